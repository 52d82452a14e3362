package binary_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

func TestTheCounterSaysWhyItIsNotTheMoveCount(t *testing.T) {
	area := sprite.Box(0, 0, 440, 190)
	footer := func(v *shelltest.Visit) string {
		lines := shelltest.LinesOfText(v.Picture("binary", area), area)
		return strings.ReplaceAll(lines[len(lines)-1], "|", "")
	}
	for _, c := range []struct{ link, moves, want string }{
		{"discs=3", "13", "1"},
		{"discs=3", "12", "Progress: 0. That move made none."},
		{"discs=3", "12 23", "Progress: 1"},
		{"discs=3", "13 12 21", "Progress: 1. That move went back."},
		{"discs=3&rule=adjacent", "12 21", "Progress: 0. That move went back."},
	} {
		if got := footer(shelltest.Open(t, c.link).Still().Moves(c.moves)); got != c.want {
			t.Errorf("%s after %s: %q, want %q", c.link, c.moves, got, c.want)
		}
	}
	v := shelltest.Open(t, "discs=3").Still().Moves("12").Press("stacked")
	if drawn := strings.Join(shelltest.LinesOfText(v.Picture("binary", area), area), ""); !strings.Contains(drawn, "made none") {
		t.Errorf("the stack reads %s", drawn)
	}
	v.Press("stacked").AsText().Says("binary-card", "That move made none.")
}
