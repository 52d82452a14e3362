package board_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/solver"
)

func TestEveryIdeaIsTrueOfEveryShortestRoute(t *testing.T) {
	for _, c := range []struct {
		rule        solver.Rule
		discs, pegs int
	}{{solver.Classic, 5, 3}, {solver.Adjacent, 5, 3}, {solver.Cyclic, 5, 3}, {solver.Classic, 4, 4}, {solver.Classic, 3, 5}} {
		for _, to := range []int{2, 3, settings.AnyPeg} {
			z := game.Classic(c.discs, c.pegs)
			z.Rule, z.To = c.rule, to
			nearest, byGoal := shelltest.Distances(z, z.Goals()...), map[int]map[solver.Position]uint64{}
			for _, goal := range z.Goals() {
				byGoal[goal] = shelltest.Distances(z, goal)
			}
			for z.Start = range nearest {
				g := game.NewGame(z)
				distances := byGoal[g.Ahead.Goal()]
				if distances[z.Start] != nearest[z.Start] {
					t.Fatalf("%+v: peg %d is not a nearest goal", z, g.Ahead.Goal())
				}
				checkIdea(t, g, distances)
			}
		}
	}
}

func checkIdea(t *testing.T, g *game.Game, distances map[solver.Position]uint64) {
	t.Helper()
	z, idea := g.Puzzle, explain.IdeaOf(g)
	largest := z.Discs()
	for largest > 0 && z.Start.Peg(largest) == g.Ahead.Goal() {
		largest--
	}
	isFree := slices.ContainsFunc(bestMoves(z.Rule, z.Start, distances), func(m solver.Move) bool { return m.Disc == largest })
	if (idea.Disc == 0) != (isFree || largest == 0) {
		t.Fatalf("%+v: the idea is %+v, and disc %d is free: %t", z, idea, largest, isFree)
	}
	if idea.Disc == 0 {
		return
	}
	if len(idea.InWay) == 0 || (idea.For == 0) != (idea.Disc == largest) || idea.For != 0 && idea.For <= idea.Disc {
		t.Fatalf("%+v: %+v", z, idea)
	}
	// Follow every shortest route until it moves this disc or a larger one.
	seen := map[solver.Position]bool{}
	for queue := []solver.Position{z.Start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, m := range bestMoves(z.Rule, p, distances) {
			if m.Disc >= idea.Disc {
				checkArrival(t, z, idea, m, p)
			} else if next, _ := p.Move(m.From, m.To); !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
}

// checkArrival compares an idea with the move that a shortest route makes from a position.
func checkArrival(t *testing.T, z game.Puzzle, idea explain.Idea, m solver.Move, p solver.Position) {
	t.Helper()
	if m != idea.Move {
		t.Fatalf("%+v: the idea is %+v, but a shortest route plays %+v", z, idea, m)
	}
	for disc := 1; disc < idea.Disc; disc++ {
		blocks := z.Start.Peg(disc) == m.From || z.Start.Peg(disc) == m.To
		if blocks != slices.Contains(idea.InWay, disc) || idea.Aside != 0 && p.Peg(disc) != idea.Aside {
			t.Fatalf("%+v: %+v is wrong about disc %d, which waits on peg %d", z, idea, disc, p.Peg(disc))
		}
	}
}

func bestMoves(rule solver.Rule, p solver.Position, distances map[solver.Position]uint64) []solver.Move {
	return slices.DeleteFunc(p.LegalMoves(), func(m solver.Move) bool {
		next, _ := p.Move(m.From, m.To)
		return !shelltest.Allows(rule, m.From, m.To) || distances[next]+1 != distances[p]
	})
}
