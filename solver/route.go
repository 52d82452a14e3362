package solver

// A Route is a sequence of legal moves. It is immutable, and safe to share
// between goroutines.
type Route struct {
	start, end Position
	legs       []leg
	length     uint64
	exact      bool
	rule       Rule
}

// A leg is one transfer within a route.
type leg struct {
	Transfer
	start  Position
	before uint64 // the moves in earlier legs
}

func newRoute(start Position) *Route { return &Route{start: start, end: start} }

// add extends the route by a transfer that is legal at its end.
func (r *Route) add(t Transfer) {
	if t.Len() == 0 {
		return
	}
	r.legs = append(r.legs, leg{Transfer: t, start: r.end, before: r.length})
	r.length += r.rule.length(t)
	r.end.shift(t.discs(), t.From, t.To)
}

// addMove extends the route by one legal move.
func (r *Route) addMove(m Move) {
	r.add(Transfer{m.Disc, m.Disc, m.From, m.To, allPegs(r.end.Pegs())})
}

// Len returns the number of moves.
func (r *Route) Len() uint64 { return r.length }

// Exact reports whether the route is proved to be a shortest one. If not, its
// length is an upper bound.
func (r *Route) Exact() bool { return r.exact }

// Rule returns the rule that the moves obey.
func (r *Route) Rule() Rule { return r.rule }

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
	current := &r.legs[r.legAfter(k-1)]
	position := current.start
	move := r.rule.advance(current.Transfer, &position, k-current.before)
	return move, position
}

// Transfers returns the route's top-level legs in order. Splitting each until
// only single discs are left gives exactly the route's moves. Under any
// rule but [Classic] there are none: see [Route.Carries].
func (r *Route) Transfers() []Transfer {
	if r.rule != Classic {
		return nil
	}
	transfers := make([]Transfer, len(r.legs))
	for i := range r.legs {
		transfers[i] = r.legs[i].Transfer
	}
	return transfers
}

// Carries is [Route.Transfers] for three pegs, under any rule. On more there are none.
func (r *Route) Carries() []Carry {
	if r.start.Pegs() != MinPegs {
		return nil
	}
	carries := make([]Carry, len(r.legs))
	for i := range r.legs {
		carries[i] = r.rule.carryOf(r.legs[i].Transfer)
	}
	return carries
}

// legAfter returns the index of the leg that holds the move after move k.
func (r *Route) legAfter(k uint64) int {
	low, high := 0, len(r.legs)
	for high-low > 1 {
		if middle := (low + high) / 2; r.legs[middle].before <= k {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
