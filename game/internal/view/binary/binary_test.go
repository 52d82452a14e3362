package binary_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/solver"
)

func TestTheCounterShowsHowFarTheGoalIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.Wander(t, "binary", 64, 3)
		g := s.Game()
		var cells []sprite.Placement
		area := sprite.Box(0, 0, 440, 190)
		for _, p := range s.Picture("binary", area) {
			if p.Shape == sprite.ShapeText && p.Font.Bold && p.Color != s.Palette().Ink {
				cells = append(cells, p)
				if p.Font.Size < 12 {
					t.Fatalf("a bit is %v pixels high", p.Font.Size)
				}
			}
		}
		slices.SortFunc(cells, func(a, b sprite.Placement) int { return int((a.Y-b.Y)*1000 + a.X - b.X) })
		var digits strings.Builder
		for _, cell := range cells {
			digits.WriteString(cell.Text)
		}
		route, _ := solver.Solve(g.Position, g.Puzzle.To)
		if want := fmt.Sprintf("%0*b", g.Puzzle.Discs(), 1<<g.Puzzle.Discs()-1-route.Len()); digits.String() != want {
			t.Fatalf("the counter shows %s, want %s", digits.String(), want)
		}
		disc := rapid.IntRange(1, len(cells)).Draw(t, "bit")
		pointer := cells[len(cells)-disc].Centre()
		if _, got := s.PointAt("binary", area, pointer); got.ID != "bit:"+strconv.Itoa(disc) {
			t.Fatalf("choosing bit %d offers %q", disc, got.ID)
		}
	})
}

func TestABitLeadsToTheCountThatDiffersInIt(t *testing.T) {
	v := shelltest.Open(t, "discs=4&move=5")
	v.Pick("binary", sprite.Box(0, 0, 440, 190), "bit:4").IsAt(13)
	v.AsText().Press("bit:1").IsAt(12)
}
