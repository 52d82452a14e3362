package solver

import "iter"

// A Route is a sequence of legal moves. It is immutable, and safe to share
// between goroutines.
type Route struct {
	start, end Position
	legs       []leg
	length     uint64
	exact      bool
}

// A leg is one transfer within a route.
type leg struct {
	transfer
	start  Position
	before uint64 // the moves in earlier legs
}

func newRoute(start Position) *Route { return &Route{start: start, end: start} }

// add extends the route by a transfer that is legal at its end.
func (r *Route) add(t transfer) {
	if t.height == 0 || t.from == t.to {
		return
	}
	r.legs = append(r.legs, leg{transfer: t, start: r.end, before: r.length})
	r.length += t.length()
	r.end.shift(t.discs(), t.from, t.to)
}

// Len returns the number of moves.
func (r *Route) Len() uint64 { return r.length }

// Exact reports whether the route is proved to be a shortest one. If not, its
// length is an upper bound.
func (r *Route) Exact() bool { return r.exact }

// Start returns the position before the first move.
func (r *Route) Start() Position { return r.start }

// End returns the position after the last move.
func (r *Route) End() Position { return r.end }

// At returns move k, counting from 1, and the position after it. For k = 0 it
// returns the zero Move and the start; past the end, the zero Move and the end.
func (r *Route) At(k uint64) (Move, Position) {
	if k == 0 {
		return Move{}, r.start
	}
	if k > r.length {
		return Move{}, r.end
	}
	low, high := 0, len(r.legs)
	for high-low > 1 {
		if middle := (low + high) / 2; r.legs[middle].before < k {
			low = middle
		} else {
			high = middle
		}
	}
	current := &r.legs[low]
	position := current.start
	move := current.advance(&position, k-current.before)
	return move, position
}

// Moves yields the moves that follow the first skip moves, in constant memory.
func (r *Route) Moves(skip uint64) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for k := skip; k < r.length; k++ {
			if move, _ := r.At(k + 1); !yield(move) {
				return
			}
		}
	}
}
