package lesson

import (
	"slices"
	"strconv"

	"hanoi/game/internal/model/calls"
	"hanoi/solver"
)

// digitsOf writes an answer of any kind as a number, as the brute-force oracle does. A formula is its last term.
func digitsOf(q *Step, a Answer) float64 {
	switch q.Kind {
	case Choice, Guess:
		return float64(a.Option)
	case Formula:
		return a.Terms[len(a.Terms)-1]
	case Order:
		digits, _ := strconv.ParseFloat(string(a.Order), 64)
		return digits
	case Peg:
		return float64(a.Peg)
	case Move:
		return float64(10*a.Move.From + a.Move.To)
	case Build:
		digits, _ := strconv.ParseFloat(a.Position.String(), 64)
		return digits
	case Paint:
		return float64(100*a.Bases[0] + 10*a.Bases[1] + a.Bases[2])
	case Repair:
		return float64(100*int(a.Recipe.Base) + 10*slices.Index(calls.Orders[:], a.Recipe.First) + slices.Index(calls.Orders[:], a.Recipe.Second))
	}
	return a.Number
}

// answerOf is the inverse of digitsOf.
func answerOf(q *Step, digits float64) Answer {
	switch n := int(digits); q.Kind {
	case Choice, Guess:
		return Answer{Option: n}
	case Peg:
		return Answer{Peg: n}
	case Move:
		return Answer{Move: Hop{n / 10, n % 10}}
	case Build:
		p, _ := solver.ParsePosition(strconv.Itoa(n), q.Puzzle.Pegs())
		return Answer{Position: p}
	case Paint:
		return Answer{Bases: Bases{Colour(n / 100), Colour(n / 10 % 10), Colour(n % 10)}}
	case Repair:
		return Answer{Recipe: calls.Recipe{Base: calls.Base(n / 100), First: calls.Orders[n/10%10], Second: calls.Orders[n%10]}}
	}
	return Answer{Number: digits}
}
