package movelist

import (
	"slices"

	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// A slot is a place in a form where a value stands.
type slot struct {
	at       int             // among the tokens
	values   []token.Meaning // on each line
	distinct []token.Meaning // the first few
	counts   bool            // it runs one way, as a step number does; discs and pegs go up and down
	label    token.Class     // the word before it that says what it is, or Word
	labelAt  int
}

func newSlot(lines []*statement.Statement, at int) *slot {
	s := &slot{at: at}
	up, down := 0, 0
	for i, line := range lines {
		v := line.Tokens[at].Meaning
		s.values, s.distinct = append(s.values, v), addNew(s.distinct, v)
		if i > 0 && v.N > s.values[i-1].N {
			up++
		} else if i > 0 && v.N < s.values[i-1].N {
			down++
		}
	}
	s.counts = s.isNumber() && len(lines) >= often && 4*max(up, down) > 3*(len(lines)-1)
	return s
}

func (s *slot) varies() bool    { return len(s.distinct) > 1 }
func (s *slot) isNumber() bool  { return s.values[0].Class == token.Number }
func (s *slot) isReached() bool { return s.label == token.To || s.label == token.Arrow }

// isLive reports whether the slot varies as a disc or a peg does.
func (s *slot) isLive() bool { return s.varies() && !s.counts && s.label != token.Step }

// repeats reports whether a value often comes twice running, as no disc does.
func (s *slot) repeats() bool { return 5*ties(s.values, s.values[1:]) >= len(s.values) }

// startsAsDiscs reports whether the slot opens 1, 2, 1, as the discs of any
// solution do, or 2, 1, 3, 1 if the first move shares a line with a prompt.
func (s *slot) startsAsDiscs() bool {
	v := s.values
	if s.repeats() {
		return false
	}
	if len(v) > often && v[1] == v[3] && v[0].N == v[1].N+1 && v[2].N == v[1].N+2 {
		return v[1].N <= 1
	}
	return len(v) >= often && v[0].N <= 1 && v[0] == v[2] && v[1].Class == v[0].Class && v[1].N == v[0].N+1
}

// isAkinTo reports whether two slots draw on one small set of names.
func (s *slot) isAkinTo(other *slot) bool {
	a, b := s.values[0], other.values[0]
	near := a.Class == b.Class && max(a.N-b.N, b.N-a.N) < solver.MaxPegs
	return near || a.Class > token.Letter && b.Class > token.Letter || overlap(s.distinct, other.distinct)
}

// addNew adds a value to a set that need only show whether it is small.
func addNew(set []token.Meaning, m token.Meaning) []token.Meaning {
	if len(set) > 2*solver.MaxPegs || slices.Contains(set, m) {
		return set
	}
	return append(set, m)
}

func overlap(a, b []token.Meaning) bool {
	return slices.ContainsFunc(a, func(m token.Meaning) bool { return slices.Contains(b, m) })
}

// ties counts the places where two series agree.
func ties(a, b []token.Meaning) (ties int) {
	for i := range min(len(a), len(b)) {
		ties += one(a[i] == b[i])
	}
	return ties
}

func count[T any](all []T, test func(T) bool) (passed int) {
	for _, each := range all {
		passed += one(test(each))
	}
	return passed
}

// one is 1 if something holds, for adding up.
func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
