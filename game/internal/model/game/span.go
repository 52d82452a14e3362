package game

import (
	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// maxListed bounds a list of moves, and with it the cost of finding a position
// in one and of copying one to add a move.
const maxListed = 64

// A span is a stretch of the moves made: the beginning of a plan, or a list.
// Spans never change, so the timelines of the undo history share them.
type span struct {
	before     count.Count
	start, end solver.Position
	length     uint64
	plan       Plan
	listed     []step
	byHand     bool
}

// A step is a move in one byte.
type step uint8

func stepOf(from, to int) step { return step((from-1)*solver.MaxPegs + to - 1) }

func (s step) pegs() (from, to int) { return int(s)/solver.MaxPegs + 1, int(s)%solver.MaxPegs + 1 }

func (s *span) last() count.Count { return s.before.Plus(s.length) }

// at returns the span's move k, counting from 1, and the position after it.
func (s *span) at(k uint64) (solver.Move, solver.Position) {
	if s.plan.Route != nil {
		return s.plan.Route.At(k)
	}
	var move solver.Move
	position := s.start
	for _, listed := range s.listed[:k] {
		move.From, move.To = listed.pegs()
		position, _ = position.Move(move.From, move.To) // checked when it was listed
	}
	move.Disc = position.Top(move.To)
	return move, position
}

// head returns the span's first k moves.
func (s *span) head(k uint64) *span {
	if k == s.length {
		return s
	}
	shorter := *s
	shorter.length = k
	_, shorter.end = s.at(k)
	if s.listed != nil {
		shorter.listed = s.listed[:k:k]
	}
	return &shorter
}

// common returns how many moves two spans that start together have in common.
func (s *span) common(other *span) (k uint64) {
	limit := min(s.length, other.length)
	if s.plan.Route != other.plan.Route || s.byHand != other.byHand {
		return 0
	}
	if s == other || s.plan.Route != nil {
		return limit
	}
	for k < limit && s.listed[k] == other.listed[k] {
		k++
	}
	return k
}
