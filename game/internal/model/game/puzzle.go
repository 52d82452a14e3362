// Package game is one game: its puzzle, its timeline and its undo history.
package game

import (
	"slices"

	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A Puzzle is where a game starts, where it must end, and the rule for getting there.
type Puzzle struct {
	Start solver.Position
	From  int
	To    int // a peg, or settings.AnyPeg for any but From
	Rule  solver.Rule
}

// PuzzleOf returns the puzzle that settings describe.
func PuzzleOf(s settings.Settings) Puzzle {
	return Puzzle{Start: s.Position(), From: s.From, To: s.To, Rule: s.Rule}
}

// Classic returns the puzzle of taking a tower from the first peg to the last.
// The size must be one that the solver accepts.
func Classic(discs, pegs int) Puzzle {
	s := settings.Default()
	s.Discs, s.Pegs, s.To = discs, pegs, pegs
	return PuzzleOf(s)
}

// Discs returns the number of discs.
func (z Puzzle) Discs() int { return z.Start.Discs() }

// Pegs returns the number of pegs.
func (z Puzzle) Pegs() int { return z.Start.Pegs() }

// Goals returns the pegs on which the tower may end, highest first.
func (z Puzzle) Goals() []int { return settings.Goals(z.Pegs(), z.From, z.To) }

// SolvedAt reports whether a position wins.
func (z Puzzle) SolvedAt(p solver.Position) bool { return slices.Contains(z.Goals(), p.TowerPeg()) }

// nearest returns, on three pegs, the goal that is fewest moves away, the highest on a tie, and those moves.
func (z Puzzle) nearest(p solver.Position) (goal int, moves uint64) {
	for _, peg := range z.Goals() {
		if distance, _ := z.Rule.Distance(p, peg); goal == 0 || distance < moves {
			goal, moves = peg, distance
		}
	}
	return goal, moves
}

// Counter returns the counter for the nearest goal, or 0 if the puzzle has none.
func (z Puzzle) Counter(p solver.Position) uint64 {
	goal, _ := z.nearest(p)
	counter, _ := z.Rule.Counter(p, goal)
	return counter
}

// plan returns the best known route to the nearest goal, the highest on a tie.
// It is exact when the table is a finished search for this size of tower.
func (z Puzzle) plan(p solver.Position, table *solver.Table) Plan {
	best := Plan{Exact: true}
	for _, goal := range z.Goals() {
		route := z.route(p, goal, table)
		if best.Route == nil || route.Len() < best.Route.Len() {
			best.Route = route
		}
		// The nearest goal is only proved when the distance to each one is.
		best.Exact = best.Exact && route.Exact()
	}
	best.Exact = best.Exact || best.Route.Len() <= 1
	return best
}

// A Plan is what is left of a route to the goal.
type Plan struct {
	Route *solver.Route
	Done  uint64 // the moves of the route that are already made
	Exact bool   // no shorter way exists
}

// Len returns the number of moves left.
func (p Plan) Len() uint64 { return p.Route.Len() - p.Done }

// Next returns the next move, or the zero Move at the goal.
func (p Plan) Next() solver.Move {
	if p.Len() == 0 {
		return solver.Move{}
	}
	move, _ := p.Route.At(p.Done + 1)
	return move
}

// Goal returns the peg on which the plan ends.
func (p Plan) Goal() int { return p.Route.End().TowerPeg() }
