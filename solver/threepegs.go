package solver

import "fmt"

// gather extends a route on three pegs, in the fewest moves, until discs 1 to n
// are on the goal peg.
func (r *Route) gather(n, goal int) {
	for n > 0 && r.end.Peg(n) == goal {
		n--
	}
	if n == 0 {
		return
	}
	whole := threePegTransfer(1, n, r.end.Peg(n), goal)
	if r.end.holds(whole.From, smallest(n)) {
		r.add(whole)
		return
	}
	// It goes as a whole tower would, once the smaller discs are out of the way.
	var room [5]Transfer
	parts := r.rule.appendParts(room[:0], whole)
	r.gather(n-1, parts[0].To)
	for _, part := range parts[1:] {
		r.add(part)
	}
}

func (r Rule) gathered(p Position, n, goal int) *Route {
	route := &Route{start: p, end: p, rule: r, exact: true}
	route.gather(n, goal)
	return route
}

// Between returns a shortest route from a to b, which must have the same number
// of discs. On more than three pegs the error matches [ErrNeedsThreePegs].
func Between(a, b Position) (*Route, error) {
	if a.Pegs() != MinPegs || b.Pegs() != MinPegs {
		return nil, fmt.Errorf("%w, and the positions have %d and %d", ErrNeedsThreePegs, a.Pegs(), b.Pegs())
	}
	if a.Discs() != b.Discs() {
		return nil, fmt.Errorf("solver: one position has %d discs and the other %d", a.Discs(), b.Discs())
	}
	n := a.Discs()
	for n > 0 && a.Peg(n) == b.Peg(n) {
		n--
	}
	if n == 0 {
		return Classic.gathered(a, 0, 0), nil
	}
	// Disc n either goes straight there, with the smaller discs on the spare peg,
	// or stops on the spare peg while they cross the other way. That takes 2ⁿ⁻¹
	// more moves in the middle, but may save more than that at the two ends.
	from, to := a.Peg(n), b.Peg(n)
	spare := third(from, to)
	r, back := Classic.gathered(a, n-1, spare), Classic.gathered(b, n-1, spare)
	r2, back2 := Classic.gathered(a, n-1, to), Classic.gathered(b, n-1, from)
	if once, twice := r.length+back.length, r2.length+back2.length; twice < once && once-twice > discBit(n) {
		r, back = r2, back2
		r.addMove(Move{n, from, spare})
		r.add(threePegTransfer(1, n-1, to, from))
		from = spare
	}
	r.addMove(Move{n, from, to})
	for i := len(back.legs) - 1; i >= 0; i-- {
		t := back.legs[i].Transfer
		t.From, t.To = t.To, t.From
		r.add(t)
	}
	return r, nil
}

// Direction returns the way that a disc circles on the classic route, which
// takes a whole tower between two of three pegs: +1 for 1→2→3→1, and −1 for
// 1→3→2→1. It returns 0 if there is no such disc or no such route.
func Direction(discs, disc, from, to int) int {
	switch pegs := allPegs(MinPegs); {
	case disc < 1 || disc > discs || from == to || !pegs.Has(from) || !pegs.Has(to):
		return 0
	case (to == from%3+1) == ((discs-disc)%2 == 0):
		// The largest disc goes straight to the goal, and neighbours in size
		// circle opposite ways.
		return +1
	}
	return -1
}
