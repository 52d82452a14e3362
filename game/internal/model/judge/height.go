package judge

import (
	"math/bits"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// A Height is where the number of discs came from.
type Height uint8

// From the surest to the least sure.
const (
	HeightGiven   Height = iota // by the options
	HeightPrinted               // in a title, an answer or a board
	HeightNamed                 // as the largest disc that a move names
	HeightGuessed               // from the moves alone: the first seven for five discs also solve three
)

// height weighs the evidence for the number of discs, and says what decided it.
func (r *referee) height(e movelist.Evidence) (discs int, source Height, why locale.Msg) {
	tallest := r.options.Rule.MaxDiscs()
	switch stated := e.Stated(); {
	case e.Shown.Discs > 0 && e.Shown.Discs <= tallest && e.Shown.Discs >= e.Named && e.Shown.Discs != stated.Discs:
		return e.Shown.Discs, HeightPrinted, locale.M("judge.discs.shown", e.Shown.Discs, e.Shown.Line)
	case stated.Discs > 0:
		return stated.Discs, HeightPrinted, locale.M("judge.discs.stated", stated.Discs, stated.Line)
	}
	moved := max(len(r.lifts), 1)
	if r.Stopped() && e.Unnamed {
		moved = max(moved, e.MostAway)
	}
	if r.guides != nil {
		moved = min(moved, r.mostMovedIn(uint64(e.Moves)))
	}
	seen := min(max(e.Named, moved), tallest)
	if !e.Unnamed && e.Named > 0 {
		seen = min(e.Named, tallest)
	}
	switch byLength := r.heightByLength(e); {
	case byLength > seen:
		return byLength, HeightGuessed, locale.M("judge.discs.length", byLength, e.Moves)
	case seen == e.Named:
		return seen, HeightNamed, locale.M("judge.discs.named", seen)
	}
	return seen, HeightGuessed, locale.M("judge.discs.moved", seen)
}

// heightByLength returns the tower whose recursion prints as many moves as the
// list has, right or wrong, or 0.
func (r *referee) heightByLength(e movelist.Evidence) int {
	const shortest = 3 // below that, any list is of such a length
	lines, lifted := uint64(e.Moves), len(r.lifts)
	whole := !r.Stopped() && lifted > 0 && smallestOf(r.position, lifted).TowerPeg() != 0
	discs := bits.Len64(lines)
	switch {
	case r.options.Rule != solver.Classic:
		if !whole {
			return r.heightSolvedIn(lines)
		}
	case r.guides == nil || discs < shortest:
	case lines == 1<<discs-1 && !whole:
		return discs
	case lines == 1<<discs-2 && whole && lifted == discs-1 && r.beganPerfectly(lines/2): // all but the largest disc's move
		return discs
	case lines == 1<<(discs-1) && whole && lifted == 1: // only the smallest disc's moves
		return discs
	}
	return 0
}

// mostMovedIn returns the largest disc that so many moves on three pegs can reach, and
// at least 1. Under the classic rule, disc n cannot move before move 2ⁿ⁻¹.
func (r *referee) mostMovedIn(moves uint64) int {
	from := r.start.TowerPeg()
	carry := solver.Carry{Rule: r.options.Rule, Smallest: 1, Largest: 2, From: from, To: from%solver.MinPegs + 1}
	for carry.Len() > 0 && carry.Parts()[0].Len() < moves {
		carry.Largest++
	}
	return carry.Largest - 1
}

// heightSolvedIn returns the tower whose shortest solution has so many moves, or 0.
func (r *referee) heightSolvedIn(moves uint64) int {
	carry := solver.Carry{Rule: r.options.Rule, Smallest: 1, From: r.start.TowerPeg(), To: r.goals(solver.MinPegs)[0]}
	for carry.Largest = 1; carry.Largest <= carry.Rule.MaxDiscs(); carry.Largest++ {
		if carry.Len() == moves {
			return carry.Largest
		}
	}
	return 0
}

// beganPerfectly reports whether so many moves are the start of a shortest solution.
func (r *referee) beganPerfectly(moves uint64) bool {
	for _, g := range r.guides {
		if g.left == nil || g.left.before >= moves {
			return true
		}
	}
	return false
}
