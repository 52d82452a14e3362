package solver

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
)

// A Method is a rule for choosing each move. Wherever two methods both apply
// they give the same moves, which are those of [Solve].
type Method int

// The four methods.
const (
	// Recursive parks the smaller discs, carries the rest and brings the smaller
	// ones back. It works from any position, on any number of pegs.
	Recursive Method = iota
	// Iterative moves the smallest disc round and round, and in between makes
	// the only other legal move. It needs a whole tower on three pegs.
	Iterative
	// Binary counts, and moves the disc whose bit turns on: see [Counter]. It
	// works from any position on three pegs.
	Binary
	// Colours paints the discs alternately, never puts like on like and never
	// moves one disc twice running. It needs a whole tower on three pegs.
	Colours
)

// The reasons why a rule may not apply. Test for them with [errors.Is].
var (
	ErrNeedsThreePegs = errors.New("solver: this needs three pegs")
	ErrNeedsTower     = errors.New("solver: this needs a whole tower to start from")
)

// Moves yields the moves that the method makes from p to the whole tower on the
// goal peg, in constant memory. Where the method does not apply the error
// matches [ErrNeedsThreePegs] or, failing that, [ErrNeedsTower].
func (m Method) Moves(p Position, goal int) (iter.Seq[Move], error) {
	if err := p.checkPeg(goal); err != nil {
		return nil, err
	}
	var rule func(p Position, goal int, yield func(Move) bool)
	switch m {
	case Recursive:
		rule = byRecursion
	case Iterative:
		rule = byIteration
	case Binary:
		rule = byCounting
	case Colours:
		rule = byColours
	default:
		return nil, fmt.Errorf("solver: there is no method %d", int(m))
	}
	if m != Recursive && p.Pegs() != MinPegs {
		return nil, ErrNeedsThreePegs
	}
	if (m == Iterative || m == Colours) && p.TowerPeg() == 0 {
		return nil, ErrNeedsTower
	}
	return func(yield func(Move) bool) { rule(p, goal, yield) }, nil
}

func byRecursion(p Position, goal int, yield func(Move) bool) {
	for _, t := range solve(p, goal).Transfers() {
		if !t.walk(yield) {
			return
		}
	}
}

func byIteration(p Position, goal int, yield func(Move) bool) {
	here, tower := p.Peg(1), smallest(p.Discs())
	next := goal
	if p.Discs()%2 == 0 {
		next = third(here, goal)
	}
	for odd := true; !p.holds(goal, tower); odd = !odd {
		from, to := here, next
		if odd {
			here, next = next, third(here, next)
		} else if from = third(here, next); !p.Legal(from, to) {
			from, to = to, from
		}
		if !yield(p.play(from, to)) {
			return
		}
	}
}

func byCounting(p Position, goal int, yield func(Move) bool) {
	// Bits do not name pegs. A disc is wanted on the same peg as the next larger
	// one if that is already there, and out of its way if not.
	var wanted [MaxDiscs + 1]int
	disc := p.Discs()
	wanted[disc] = goal
	for count, _ := Counter(p, goal); count != smallest(p.Discs()); count++ {
		for ; disc > 1; disc-- {
			wanted[disc-1] = wanted[disc]
			if count&discBit(disc) == 0 {
				wanted[disc-1] = third(p.Peg(disc), wanted[disc])
			}
		}
		disc = 1 + bits.TrailingZeros64(count+1)
		if !yield(p.play(p.Peg(disc), wanted[disc])) {
			return
		}
	}
}

func byColours(p Position, goal int, yield func(Move) bool) {
	// A disc's colour is its parity. The start and goal bases have the colour
	// opposite to the largest disc, and the spare base has the same.
	start, tower := p.Peg(1), smallest(p.Discs())
	colour := func(peg int) int {
		if top := p.Top(peg); top != 0 {
			return top % 2
		}
		if peg == start || peg == goal {
			return (p.Discs() + 1) % 2
		}
		return p.Discs() % 2
	}
	for last := (Move{}); !p.holds(goal, tower); {
		for pair := range MinPegs * MinPegs {
			from, to := 1+pair/MinPegs, 1+pair%MinPegs
			if from != last.To && p.Legal(from, to) && colour(from) != colour(to) {
				last = p.play(from, to)
				break
			}
		}
		if !yield(last) {
			return
		}
	}
}
