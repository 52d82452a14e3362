package movelist

import (
	"math/bits"

	"hanoi/solver"
)

// showsPeg reports whether a line is one peg and its discs: "A: 3 2 1".
func (p phrase) showsPeg(tail gap) bool {
	name := p.after(-1)
	if t := p.at(name); !t.class.isValue() || t.class == number && name == 0 {
		return false
	}
	first := name + 1
	switch next := p.at(first); {
	case first == len(p):
		return tail&(gapColon|gapOpen) != 0 && tail&gapAsk == 0 || name > 0 && tail&gapBar != 0
	case next.class == arrow:
		if first++; p.at(first).list == 0 && p.at(first+1).class != number && (first < len(p) || tail&gapOpen == 0) {
			return false
		}
	case next.gap&gapAsk != 0, next.gap&(gapColon|gapOpen) == 0 && (next.gap&gapBar == 0 || name == 0):
		return false
	}
	for _, t := range p[first:] {
		if t.class != number {
			return false
		}
	}
	return true
}

// stacks has bit d-1 of element p-1 set when disc d is on peg p.
type stacks [solver.MaxPegs]uint64

// readBoard reads "[c b] [] [a]", in which each of the discs appears once.
func (p phrase) readBoard(s *statement, lists int) bool {
	if lists < solver.MinPegs || lists > solver.MaxPegs {
		return false
	}
	var all uint64
	var pegs stacks
	kind := unknown
	for i := range p {
		t := &p[i]
		if t.list == 0 {
			continue
		}
		if kind == unknown {
			kind = t.class
		}
		if t.class != kind || kind != number && kind != letter || t.n < 1 || t.n > solver.MaxDiscs || all>>(t.n-1)&1 != 0 {
			return false
		}
		all |= 1 << (t.n - 1)
		pegs[t.list-1] |= 1 << (t.n - 1)
	}
	if all == 0 || all&(all+1) != 0 {
		return false
	}
	s.form, s.stacks, s.discs, s.pegs = board, pegs, bits.Len64(all), lists
	return true
}
