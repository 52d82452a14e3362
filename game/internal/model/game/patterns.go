package game

import (
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// Patterns says which mathematics describes a puzzle, and so which views apply.
type Patterns struct {
	// Counter: a counter measures the way to the goal, and each disc has a fixed period.
	Counter bool
	// Base is the counter's. Where there is none it is Binary, which is near enough to pace the discs.
	Base Base
	// Map: the positions form the Sierpiński triangle.
	Map bool
	// Tricks: the colours and the smallest disc's circuit solve a whole tower.
	Tricks bool
	// OneRoute: there is only one shortest route from each position to a peg.
	OneRoute bool
}

// Patterns returns the patterns that hold for the puzzle.
func (z Puzzle) Patterns() Patterns {
	three := z.Pegs() == solver.MinPegs
	classic, base := three && z.Rule == solver.Classic, Binary
	if z.Rule == solver.Adjacent {
		base = Ternary
	}
	return Patterns{Counter: three && z.Rule != solver.Cyclic, Base: base, Map: three, Tricks: classic, OneRoute: three}
}

// DiscsFasterThan returns how many of the smallest discs may move more often than some rate, at a speed in moves a second.
func (z Puzzle) DiscsFasterThan(rate, speed float64) (discs int) {
	if z.Rule != solver.Cyclic {
		return z.Patterns().Base.DiscsFasterThan(rate, speed)
	}
	// Between two moves of any larger discs, the smaller ones all go at least one step round.
	for ; discs < z.Discs(); discs++ {
		oneStep := solver.Carry{Rule: solver.Cyclic, Smallest: 1, Largest: discs, From: 1, To: 2}
		if speed <= rate*float64(oneStep.Len()+1) {
			break
		}
	}
	return discs
}

// Methods returns the ways in which the puzzle's moves can be explained. Recursion is always one.
func (z Puzzle) Methods() settings.Set {
	switch patterns := z.Patterns(); {
	case patterns.Tricks:
		return settings.Methods
	case patterns.Counter:
		return settings.Set{"recursive", "binary"}
	}
	return settings.Set{"recursive"}
}

// Method returns the chosen method if the puzzle has it, and otherwise recursion.
func (z Puzzle) Method(chosen string) string {
	if z.Methods().Has(chosen) {
		return chosen
	}
	return "recursive"
}
