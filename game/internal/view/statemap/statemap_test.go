package statemap_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/game/internal/view/statemap"
	"hanoi/solver"
)

// markOnMap returns where the map marks the current position.
func markOnMap(s *shelltest.Visit, area sprite.Rect) (mark sprite.Point) {
	for _, p := range s.Picture("map", area) {
		if p.Shape == sprite.ShapeBox && p.Color == s.Palette().Ink {
			mark = p.Centre()
		}
	}
	return mark
}

// fitTo finds a picture's viewport again, from the ends of the lowest row of positions.
func fitTo(s *shelltest.Visit, picture []sprite.Placement) (step float64, place func(solver.Position) sprite.Point, all []solver.Position) {
	left, right := sprite.At(math.Inf(1), 0), 0.0
	for _, p := range picture {
		if c := p.Centre(); p.Shape == sprite.ShapeBox && p.Color == s.Palette().Line {
			left, right = sprite.At(min(left.X, c.X), max(left.Y, c.Y)), max(right, c.X)
		}
	}
	return statemap.Fit(s.Game().Position, statemap.Levels(s.Feature("map"), s.Board()), left, right-left.X)
}

func TestTheMapsPathsJoinTheTimelinesPositionsAndNoOthers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, area := shelltest.Wander(t, "map", 7, 3), shelltest.TallAreas[0]
		g, palette := s.Game(), s.Palette()
		placements, levels := s.Picture("map", area), statemap.Levels(s.Feature("map"), s.Board())
		step, place, positions := fitTo(s, placements)
		if markOnMap(s, area).Distance(place(g.Position)) > 0.01 {
			t.Fatal("the mark is not on the position")
		}
		inside := func(p solver.Position) bool {
			return p.String()[:p.Discs()-levels] == g.Position.String()[:p.Discs()-levels]
		}
		want := map[[2]solver.Position][3]bool{} // taken, wasted, still to come
		mark := func(a, b solver.Position, how int) {
			for _, edge := range [][2]solver.Position{{a, b}, {b, a}} {
				marks := want[edge]
				marks[how] = true
				want[edge] = marks
			}
		}
		for k := uint64(1); k <= g.Head.Uint64(); k++ {
			_, a := g.At(count.Of(k - 1))
			_, b := g.At(count.Of(k))
			mark(a, b, map[bool]int{true: 1}[g.PlanFrom(b).Len() >= g.PlanFrom(a).Len()])
		}
		onward, _ := solver.Solve(g.Position, g.Puzzle.To)
		for k := range onward.Len() {
			_, a := onward.At(k)
			_, b := onward.At(k + 1)
			mark(a, b, 2)
		}
		covered := func(spot sprite.Point, colour theme.Color) bool {
			return slices.ContainsFunc(placements, func(p sprite.Placement) bool {
				from, to := sprite.At(p.X, p.Y), sprite.At(p.Right(), p.Bottom())
				if p.Color != colour || colour == palette.Good {
					return p.Color == colour && p.Shape == sprite.ShapeBox && p.Centre().Distance(spot) < min(step*0.3, 8)
				}
				return p.Shape == sprite.ShapeLine && from.Distance(spot)+spot.Distance(to)-from.Distance(to) < 0.001
			})
		}
		for _, a := range positions {
			for _, move := range a.LegalMoves() {
				b, _ := a.Move(move.From, move.To)
				middle := place(a).Toward(place(b), 0.5)
				got := [3]bool{covered(middle, palette.Accent), covered(middle, palette.Bad), covered(middle, palette.Good)}
				marks := want[[2]solver.Position{a, b}]
				if levels == statemap.Detail { // its dots fall on the positions, not between them
					got[2] = marks[2] && covered(place(a), palette.Good)
				}
				if !inside(a) || got != marks {
					t.Fatalf("the line from %v to %v is marked %v, want %v", a, b, got, marks)
				}
			}
		}
	})
}

func TestChoosingOnTheMapOffersExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, area := shelltest.Wander(t, "map", 64, 3), rapid.SampledFrom(shelltest.TallAreas).Draw(t, "area")
		var got, want []string
		for _, p := range s.Picture("map", area) {
			if centre := p.Centre(); p.Shape == sprite.ShapeBox && p.Color == s.Palette().Ink {
				if _, target := s.PointAt("map", area, centre); target.Choose != nil {
					got = append(got, target.ID)
				}
			}
		}
		for _, move := range s.Game().Position.LegalMoves() {
			want = append(want, fmt.Sprintf("move:%d%d", move.From, move.To))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the marks offer %q, want %q", got, want)
		}
	})
}

func TestAMarkOrAButtonMakesItsMove(t *testing.T) {
	v := shelltest.Open(t, "discs=3&views=map").Still()
	v.Pick("map", shelltest.TallAreas[0], "move:12").Shows("112")
	v.Press("neighbour:0").Shows("132")
}

func TestZoomingChangesHowManyPositionsAreDrawn(t *testing.T) {
	v := shelltest.Open(t, "discs=6&views=map")
	for _, c := range []struct {
		control string
		want    int
	}{{"zoom-in", 27}, {"zoom-in", 9}, {"zoom-out", 27}, {"zoom-out", 81}, {"zoom-out", 243}} {
		v.Press(c.control).Says("map-caption", strconv.Itoa(c.want))
		dots := 0
		for _, p := range v.Picture("map", shelltest.TallAreas[0]) {
			if p.Shape == sprite.ShapeBox && p.Color == v.Palette().Line {
				dots++
			}
		}
		if dots != c.want {
			t.Errorf("after %s there are %d positions, want %d", c.control, dots, c.want)
		}
	}
}
