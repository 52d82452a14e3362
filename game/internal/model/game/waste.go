package game

import (
	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// Wasted returns the moves made plus those remaining, minus the minimum. It
// reports false when one of those is not proved.
func (g *Game) Wasted() (count.Count, bool) {
	return g.Head.Plus(g.Ahead.Len()).Minus(g.opening.Len()), g.Ahead.Exact && g.opening.Exact
}

// WasteOf returns how many moves longer the game became with move k, where that is proved.
func (g *Game) WasteOf(k count.Count) uint64 {
	if _, planned := g.PlanOf(k); planned || k.IsZero() || g.Total().Less(k) {
		return 0
	}
	_, before := g.At(k.Minus(1))
	_, after := g.At(k)
	if g.Puzzle.Pegs() == solver.MinPegs {
		_, was := g.Puzzle.nearest(before)
		_, is := g.Puzzle.nearest(after)
		return is + 1 - was
	}
	was, is := g.plans.from(g, before), g.plans.from(g, after)
	if !was.Exact || !is.Exact {
		return 0
	}
	return is.Len() + 1 - was.Len()
}

// A planCache remembers the last few plans, which on more pegs are too slow to
// work out for every row of every frame. It changes no answer.
type planCache struct {
	puzzle   Puzzle
	searched bool
	plans    map[solver.Position]Plan
}

func (c *planCache) from(g *Game, p solver.Position) Plan {
	const kept = 256
	if c.puzzle != g.Puzzle || c.searched != g.Searched() || len(c.plans) > kept {
		*c = planCache{g.Puzzle, g.Searched(), map[solver.Position]Plan{}}
	}
	plan, known := c.plans[p]
	if !known {
		plan = g.PlanFrom(p)
		c.plans[p] = plan
	}
	return plan
}
