package binary_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

var stackArea = sprite.Box(0, 0, 300, 200)

func TestTheStackShowsEachCountWithItsDisc(t *testing.T) {
	v := shelltest.Open(t, "discs=4&move=8", "stacked")
	picture := v.Picture("binary", stackArea)
	var want []string
	for i, disc := range "abacabad" {
		want = append(want, fmt.Sprintf("%d|%s|%c|", i+1, strings.Join(strings.Split(fmt.Sprintf("%04b", i+1), ""), "|"), disc))
	}
	if got := shelltest.LinesOfText(picture, stackArea); !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
	// In each row, one bit and then the chip lie on the disc's colour.
	var lit []string
	for i, p := range picture[1:] {
		for disc := 1; disc <= 4 && p.Shape == sprite.ShapeText; disc++ {
			if picture[i].Shape == sprite.ShapeBox && picture[i].Color == v.Palette().Disc(disc) {
				lit = append(lit, fmt.Sprint(p.Text, ":", disc))
			}
		}
	}
	if got := strings.Join(lit, " "); got != "1:1 a:1 1:2 b:2 1:1 a:1 1:3 c:3 1:1 a:1 1:2 b:2 1:1 a:1 1:4 d:4" {
		t.Errorf("the colours are %s", got)
	}
	v.Pick("binary", stackArea, "count:6").IsAt(6)
	v.AsText().Says("binary-card", "0 | 0000 | –", "5 | 0101 | a", "6 | 0110 | b")
	if text := v.Press("stacked").Text("binary-card"); strings.Contains(text, "0101") {
		t.Errorf("the stack stays: %s", text)
	}
}

func TestTheStackOfATallTowerKeepsItsLowBitsInSight(t *testing.T) {
	v := shelltest.Open(t, "discs=64&move=18446744073709551615", "stacked")
	picture := v.Picture("binary", stackArea)
	lines := shelltest.LinesOfText(picture, stackArea)
	if len(lines) != 8 || !strings.HasPrefix(lines[6], "…|1|") || !strings.HasSuffix(lines[6], "|1|1|0|2|") {
		t.Errorf("the rows are %q", lines)
	}
	for _, p := range picture {
		if p.X < 0 || p.Right() > stackArea.W {
			t.Errorf("%+v is cut off", p)
		}
	}
}
