package solver

import (
	"iter"
	"slices"
)

// Moves yields the moves that follow the first skip moves, in constant memory
// and amortised constant time a move.
func (r *Route) Moves(skip uint64) iter.Seq[Move] {
	// This is small enough for the compiler to inline, the caller's loop body
	// included, which saves a call on every move.
	return func(yield func(Move) bool) {
		for s := r.stream(skip); s.next(); {
			for _, move := range s.batch {
				if !yield(move) {
					return
				}
			}
		}
	}
}

// maxBatch is the length of the longest transfer that is written out whole.
const maxBatch = 127

// A stream hands out a route's moves in batches.
type stream struct {
	rule    Rule
	legs    []leg      // not yet begun
	pending []Transfer // what is left of the current leg, the next part last
	skip    uint64     // moves of the current leg still to be passed over
	batch   []Move

	// A long transfer on three pegs repeats a few short ones, so the last batch
	// between each two pegs is kept. Entry 0, 0 is for single discs.
	written [MaxPegs + 1][MaxPegs + 1]struct {
		transfer Transfer
		moves    []Move
	}
}

func (r *Route) stream(skip uint64) *stream {
	if skip >= r.length {
		return &stream{}
	}
	legs := r.legs[r.legAfter(skip):]
	return &stream{rule: r.rule, legs: legs, skip: skip - legs[0].before}
}

// next fills the batch, and reports false at the end of the route.
func (s *stream) next() bool {
	for {
		var t Transfer
		switch last := len(s.pending) - 1; {
		case last >= 0:
			t, s.pending = s.pending[last], s.pending[:last]
		case len(s.legs) > 0:
			t, s.legs = s.legs[0].Transfer, s.legs[1:]
		default:
			return false
		}
		switch length := s.rule.length(t); {
		case length <= s.skip:
			s.skip -= length
		case length > maxBatch:
			later := len(s.pending)
			s.pending = s.rule.appendParts(s.pending, t)
			slices.Reverse(s.pending[later:])
		default:
			s.batch, s.skip = s.write(t)[s.skip:], 0
			return true
		}
	}
}

func (s *stream) write(t Transfer) []Move {
	kept := &s.written[t.From][t.To]
	if t.height() == 1 {
		kept = &s.written[0][0]
	}
	if kept.transfer != t {
		kept.transfer, kept.moves = t, s.rule.appendMoves(kept.moves[:0], t)
	}
	return kept.moves
}
