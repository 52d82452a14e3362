package tricks_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/shell/shelltest"
)

func TestTheNoteLeadsBackToTheRoute(t *testing.T) {
	v := shelltest.Open(t, "discs=3&method=iterative").Moves("13 12 31")
	v.Press("rejoin").Shows("123")
	v.Lacks("rejoin")
}

func TestTheBasesWearThePairOfColours(t *testing.T) {
	v := shelltest.Open(t, "discs=3&views=colours")
	var bases []theme.Color
	area := sprite.Box(0, 0, 600, 300)
	for _, p := range v.Picture("board", area) {
		if p.Y == board.Measure(area, v.Game().Position).Floor && p.Radius == 4 {
			bases = append(bases, p.Color)
		}
	}
	// Only the spare base is like the largest disc.
	if pair := v.Palette().Pair; !slices.Equal(bases, []theme.Color{pair[1], pair[0], pair[1]}) {
		t.Errorf("the bases are %v", bases)
	}
}
