package game

import "hanoi/solver"

// A Rule says which moves are legal, how to reach a goal, and which of the
// patterns hold. A rule may allow a move and forbid its reverse. Its values
// must be comparable, as puzzles are.
type Rule interface {
	// Move returns the position after a move, or p and why the move is illegal.
	Move(p solver.Position, from, to int) (solver.Position, error)
	// Route returns the best known way to gather the tower on a peg. The table is
	// nil, or a finished search for this size of tower.
	Route(p solver.Position, goal int, table *solver.Table) *solver.Route
	// Searchable reports whether a search would make routes of this size exact.
	Searchable(discs, pegs int) bool
	Patterns(pegs int) Patterns
}

// Patterns says which mathematics describes a puzzle, and so which views apply.
type Patterns struct {
	// Counter: a binary counter measures the way to the goal, and each disc has a fixed period.
	Counter bool
	// Map: the positions form the Sierpiński triangle.
	Map bool
	// Tricks: the colours and the smallest disc's circuit solve a whole tower.
	Tricks bool
	// OneRoute: there is only one shortest route from each position to a peg.
	OneRoute bool
}

// classicRule lets a top disc go to any peg that holds no smaller one.
type classicRule struct{}

func (classicRule) Move(p solver.Position, from, to int) (solver.Position, error) {
	return p.Move(from, to)
}

func (classicRule) Route(p solver.Position, goal int, table *solver.Table) *solver.Route {
	solve := solver.Solve
	if table != nil {
		solve = table.Route
	}
	route, _ := solve(p, goal) // goals are pegs of the puzzle
	return route
}

func (classicRule) Searchable(discs, pegs int) bool { return solver.Searchable(discs, pegs) }

func (classicRule) Patterns(pegs int) Patterns {
	three := pegs == solver.MinPegs
	return Patterns{Counter: three, Map: three, Tricks: three, OneRoute: three}
}

func (z Puzzle) rule() Rule {
	if z.Rule == nil {
		return classicRule{}
	}
	return z.Rule
}

// Patterns returns the patterns that hold for the puzzle.
func (z Puzzle) Patterns() Patterns { return z.rule().Patterns(z.Pegs()) }

// Searchable reports whether a search would make the puzzle's routes exact.
func (z Puzzle) Searchable() bool { return z.rule().Searchable(z.Discs(), z.Pegs()) }

// Move returns the position after a move, or p and why the move is illegal.
func (z Puzzle) Move(p solver.Position, from, to int) (solver.Position, error) {
	return z.rule().Move(p, from, to)
}

// Legal reports whether the top disc of one peg may go to another.
func (z Puzzle) Legal(p solver.Position, from, to int) bool {
	if !p.Legal(from, to) { // no rule allows more, and this spares making the error
		return false
	}
	_, err := z.Move(p, from, to)
	return err == nil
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
