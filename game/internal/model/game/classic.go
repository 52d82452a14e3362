package game

import (
	"slices"

	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// IsClassic reports whether the puzzle is to carry a whole tower where the tricks hold.
func (z Puzzle) IsClassic() bool {
	from := z.Start.TowerPeg()
	return z.Patterns().Tricks && from != 0 && !slices.Contains(z.Goals(), from)
}

// OnClassicRoute reports whether a position lies on a classic puzzle's shortest
// route. Fixed directions and the two tricks hold only there.
func (z Puzzle) OnClassicRoute(p solver.Position) bool {
	return z.IsClassic() && slices.ContainsFunc(z.Goals(), func(goal int) bool {
		route, _ := solver.Solve(z.Start, goal) // the goal is a peg
		counter, _ := solver.Counter(p, goal)
		_, reached := route.At(counter)
		return reached == p
	})
}

// OnClassicRoute reports whether the position at the playhead does.
func (g *Game) OnClassicRoute() bool { return g.Puzzle.OnClassicRoute(g.Position) }

// LastOnClassicRoute returns the latest move, up to the playhead, after which
// the player was on the classic route. A stretch by the solver counts only
// from where it began.
func (g *Game) LastOnClassicRoute() (count.Count, bool) {
	k := g.Head
	for g.Puzzle.IsClassic() {
		if _, position := g.At(k); g.Puzzle.OnClassicRoute(position) {
			return k, true
		}
		if plan, planned := g.PlanOf(k); planned {
			k = k.Minus(plan.Done)
		} else {
			k = k.Minus(1)
		}
	}
	return k, false
}

// ColourOf returns which of the colour trick's two colours a disc wears. The
// largest wears 0.
func (z Puzzle) ColourOf(disc int) int { return (z.Discs() - disc) % 2 }

// ColourOn returns the colour that a disc would meet on a peg: that of the top
// disc or, on an empty peg, that of the base.
func (g *Game) ColourOn(p solver.Position, peg int) int {
	if top := p.Top(peg); top != 0 {
		return g.Puzzle.ColourOf(top)
	}
	return g.BaseColour(peg)
}

// BaseColour returns the colour of a peg's base: the largest disc's for the
// spare peg, and the other one for the start and the goal.
func (g *Game) BaseColour(peg int) int {
	if peg == g.Puzzle.Start.Peg(g.Puzzle.Discs()) || peg == g.Ahead.Goal() {
		return 1
	}
	return 0
}
