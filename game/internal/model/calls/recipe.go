// Package calls is the recursive algorithm as a running program: the call stack
// at any moment of a route, and what happens when its lines are changed.
package calls

import "hanoi/solver"

// The pegs' roles, in the order of the algorithm's parameters.
const (
	Source = iota
	Spare
	Target
)

// An Order says which of its own pegs a call passes on as the next call's
// source, spare and target.
type Order [3]int

// Orders holds every Order.
var Orders = [...]Order{
	{Source, Spare, Target}, {Source, Target, Spare}, {Spare, Source, Target},
	{Spare, Target, Source}, {Target, Source, Spare}, {Target, Spare, Source},
}

// A Base is a base case.
type Base int

// The base cases. MoveAtOne and ReturnAtZero are both right.
const (
	MoveAtOne    Base = iota // if n = 1: move and return
	ReturnAtZero             // if n = 0: return
	ReturnAtOne              // if n = 1: return
	MoveAtZero               // if n = 0: move and return
	MoveAtTwo                // if n = 2: move and return
	NoBase
	Bases // how many there are
)

// A Recipe is a version, right or wrong, of
//
//	hanoi(n, source, spare, target):
//	  Base
//	  hanoi(n − 1, First)
//	  move source → target
//	  hanoi(n − 1, Second)
type Recipe struct {
	First, Second Order
	Base          Base
}

// Correct is the textbook's recipe.
var Correct = Recipe{First: Order{Source, Target, Spare}, Second: Order{Spare, Source, Target}}

// An Ending is how a run ended.
type Ending int

// The endings.
const (
	Solved     Ending = iota
	WrongPeg          // the whole tower is on the spare peg
	Unfinished        // every move was legal, but the tower is not on another peg
	Illegal           // the move after the last of Moves broke a rule
	Runaway           // the calls went past every base case
)

// A Call is hanoi(N, Pegs[Source], Pegs[Spare], Pegs[Target]).
type Call struct {
	N    int
	Pegs [3]int
}

// An Outcome is what a run did.
type Outcome struct {
	Ending Ending
	// Moves are the legal moves made, and End is the position after them.
	Moves []solver.Move
	End   solver.Position
	// Fault is the *solver.IllegalMoveError of an Illegal ending.
	Fault error
	// Stack holds the calls that were open at an Illegal or Runaway ending, outermost first.
	Stack []Call
}

const (
	// MaxDiscs is the tallest tower that Run takes, since it lists every move.
	MaxDiscs = 10
	// lowest is the n at which a runaway is stopped: far enough below zero to be plain.
	lowest = -3
)

// Run follows a recipe for a tower of 1 to MaxDiscs discs, between two of three pegs.
func Run(recipe Recipe, discs, from, to int) Outcome {
	var o Outcome
	discs = min(max(discs, 1), MaxDiscs)
	o.End, _ = solver.Tower(discs, solver.MinPegs, from) // from is a peg
	if !o.call(recipe, Call{discs, [3]int{from, 6 - from - to, to}}) {
		return o
	}
	switch o.End.TowerPeg() {
	case to:
	case 0, from:
		o.Ending = Unfinished
	default:
		o.Ending = WrongPeg
	}
	return o
}

// call reports whether the call returned.
func (o *Outcome) call(r Recipe, c Call) (returned bool) {
	o.Stack = append(o.Stack, c)
	switch {
	case c.N == lowest:
		o.Ending = Runaway
	case c.N != [Bases]int{1, 0, 1, 0, 2, lowest}[r.Base]:
		returned = o.call(r, c.Inner(r.First)) && o.move(c) && o.call(r, c.Inner(r.Second))
	default:
		returned = r.Base == ReturnAtZero || r.Base == ReturnAtOne || o.move(c)
	}
	if returned {
		o.Stack = o.Stack[:len(o.Stack)-1]
	}
	return returned
}

// Inner returns the call that c makes with its pegs in some order.
func (c Call) Inner(order Order) Call {
	return Call{c.N - 1, [3]int{c.Pegs[order[0]], c.Pegs[order[1]], c.Pegs[order[2]]}}
}

func (o *Outcome) move(c Call) bool {
	from, to := c.Pegs[Source], c.Pegs[Target]
	o.End, o.Fault = o.End.Move(from, to)
	if o.Fault != nil {
		o.Ending = Illegal
		return false
	}
	o.Moves = append(o.Moves, solver.Move{Disc: o.End.Top(to), From: from, To: to})
	return true
}
