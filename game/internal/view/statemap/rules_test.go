package statemap_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/solver"
)

// strokesBetween returns the colours of the lines that join two points, and of the arrowheads from the first to the second.
func strokesBetween(picture []sprite.Placement, a, b sprite.Point) (lines, arrowheads []theme.Color) {
	const near = 0.01
	for _, p := range picture {
		from, to := sprite.At(p.X, p.Y), sprite.At(p.Right(), p.Bottom())
		switch {
		case p.Shape != sprite.ShapeLine:
		case from.Distance(a)+to.Distance(b) < near || from.Distance(b)+to.Distance(a) < near:
			lines = append(lines, p.Color)
		case a.Distance(to)+to.Distance(b)-a.Distance(b) < near && min(to.Distance(a), to.Distance(b)) > 1 && to.Distance(b) < from.Distance(b):
			arrowheads = append(arrowheads, p.Color)
		}
	}
	return lines, arrowheads
}

// shortestWay follows a breadth-first search downhill.
func shortestWay(s *shelltest.Visit) (way [][2]solver.Position) {
	g := s.Game()
	distance := shelltest.Distances(g.Puzzle, g.Ahead.Goal())
	for p := g.Position; distance[p] > 0; p = way[len(way)-1][1] {
		for _, m := range p.LegalMoves() {
			if next, _ := p.Move(m.From, m.To); shelltest.Allows(g.Puzzle.Rule, m.From, m.To) && distance[next] < distance[p] {
				way = append(way, [2]solver.Position{p, next})
			}
		}
	}
	return way
}

func TestTheMapHasARulesMovesTheirDirectionsAndThePaths(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.WanderUnder(t, "map", 6, "adjacent", "cyclic")
		g, palette, picture := s.Game(), s.Palette(), s.Picture("map", shelltest.TallAreas[0])
		_, place, positions := fitTo(s, picture)
		var taken [][2]solver.Position
		for k := range g.Head.Uint64() {
			_, a := g.At(count.Of(k))
			_, b := g.At(count.Of(k + 1))
			taken = append(taken, [2]solver.Position{a, b})
		}
		onward := shortestWay(s)
		for _, a := range positions {
			for _, m := range a.LegalMoves() {
				b, _ := a.Move(m.From, m.To)
				on := func(path [][2]solver.Position) bool {
					return slices.Contains(path, [2]solver.Position{a, b}) || slices.Contains(path, [2]solver.Position{b, a})
				}
				forwards, backwards := shelltest.Allows(g.Puzzle.Rule, m.From, m.To), shelltest.Allows(g.Puzzle.Rule, m.To, m.From)
				lines, arrowheads := strokesBetween(picture, place(a), place(b))
				got := [...]bool{
					len(lines) > 0, len(arrowheads) > 0,
					slices.Contains(lines, palette.Accent) || slices.Contains(lines, palette.Bad), slices.Contains(lines, theme.Fade(palette.Good, 0.22)),
				}
				if want := [...]bool{forwards || backwards, forwards && !backwards, on(taken), on(onward)}; got != want {
					t.Fatalf("from %v to %v the line, the arrowhead, the path taken and the way on are %v, want %v", a, b, got, want)
				}
			}
		}
	})
}

func TestAWindingRouteIsDrawnOnlyAsFinelyAsTheMap(t *testing.T) {
	for _, rule := range []string{"adjacent", "cyclic"} {
		v := shelltest.Open(t, "discs=40&views=map&move=99999999999999999&rule="+rule)
		for v.Use("zoom-out", "") {
			if drawn := len(v.Picture("map", shelltest.TallAreas[0])); drawn < 300 || drawn > 3000 {
				t.Errorf("%s: %s takes %d placements", rule, v.Text("map-caption"), drawn)
			}
		}
	}
}

func TestTheCaptionSaysWhatTheRuleDoesToTheMap(t *testing.T) {
	for query, caption := range map[string]string{
		"rule=adjacent":              "One path goes through all 27 positions.",
		"rule=adjacent&hide=minimum": "All 27 positions. Each line is a move.",
		"rule=cyclic":                "All 27 positions. Each arrow is a move.",
	} {
		v := shelltest.Open(t, "discs=3&views=map&"+query)
		v.Says("map-caption", caption)
		v.AsText().Says("map-card", caption)
		v.Lacks("neighbour:1")
	}
}
