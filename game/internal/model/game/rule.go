package game

import "hanoi/solver"

// Searchable reports whether a search would make the puzzle's routes exact.
func (z Puzzle) Searchable() bool { return solver.Searchable(z.Discs(), z.Pegs()) }

// Move returns the position after a move, or p and why the move is illegal. A
// rule may allow a move and forbid its reverse.
func (z Puzzle) Move(p solver.Position, from, to int) (solver.Position, error) {
	return z.Rule.Move(p, from, to)
}

// Legal reports whether the top disc of one peg may go to another.
func (z Puzzle) Legal(p solver.Position, from, to int) bool { return z.Rule.Legal(p, from, to) }

// route returns the best known way to gather the tower on a peg. The table is
// nil, or a finished search for this size of tower.
func (z Puzzle) route(p solver.Position, goal int, table *solver.Table) *solver.Route {
	solve := z.Rule.Solve
	if table != nil {
		solve = table.Route
	}
	route, _ := solve(p, goal) // goals are pegs of the puzzle, and its rule applies to it
	return route
}

// A Neighbour is a legal move and the position that it leads to.
type Neighbour struct {
	solver.Move
	After solver.Position
}

// Neighbours returns the legal moves from a position, ordered by their pegs.
func (z Puzzle) Neighbours(p solver.Position) (legal []Neighbour) {
	for _, move := range p.LegalMoves() {
		if after, err := z.Move(p, move.From, move.To); err == nil {
			legal = append(legal, Neighbour{move, after})
		}
	}
	return legal
}

// Shift returns the one top disc that is on another peg in the second position,
// if that is all that differs. It need not be a legal move: Undo is not one.
func Shift(before, after solver.Position) (solver.Move, bool) {
	if before.Discs() != after.Discs() || before.Pegs() != after.Pegs() {
		return solver.Move{}, false
	}
	for _, move := range before.LegalMoves() {
		if shifted, _ := before.Move(move.From, move.To); shifted == after {
			return move, true
		}
	}
	return solver.Move{}, false
}
