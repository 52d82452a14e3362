package movelist

import (
	"math/bits"

	"hanoi/solver"
)

// rank orders separators: a line of several rows divides at its strongest.
func (g gap) rank() int {
	switch {
	case g&gapClose != 0 && g&gapOpen != 0:
		return 6
	case g&gapBar != 0:
		return 5
	case g&gapComma != 0:
		return 4
	case g&(gapDash|gapColon) != 0:
		return 1
	case g&gapSpace != 0:
		return 2
	}
	return 0
}

var hashDE = hashOf([]byte("de"))

// splitPairs rewrites AC as A C, where a line has no other letters or prose.
func (p phrase) splitPairs(text []byte, spare phrase) phrase {
	isPair := func(t *token) bool {
		return (t.class == unknown || t.hash == hashDE) && t.end-t.start == 2 && isLetterPair(text[t.start]|0x20, text[t.start+1]|0x20)
	}
	pairs, others := 0, 0
	for i := range p {
		if isPair(&p[i]) {
			pairs++
		} else if c := p[i].class; c != number && c != aside && c != verb && c != discNoun && c != asideLabel {
			others++
		}
	}
	if pairs == 0 || others > 0 && pairs < 3*others {
		return nil
	}
	for _, t := range p {
		if isPair(&t) {
			t.meaning, t.hash, t.end = meaning{letter, int32(text[t.start]|0x20-'a') + 1}, 0, t.start+1
			spare = append(spare, t)
			t.n, t.gap, t.start, t.end = int32(text[t.end]|0x20-'a')+1, 0, t.end, t.end+1
		}
		spare = append(spare, t)
	}
	return spare
}

// readRows appends the rows of bare values on a line. If period is not zero, it
// is how many values a move has. A line that is cut may end in the middle of one.
func (p phrase) readRows(out []statement, period int, cut bool) []statement {
	values, strongest, weakest := 0, 0, 9
	var between gap
	var kinds [3]class
	for i := range p {
		if between |= p[i].gap; p[i].class.isValue() {
			if values > 0 {
				strongest, weakest = max(strongest, between.rank()), min(weakest, between.rank())
			}
			if values < len(kinds) {
				kinds[values] = p[i].class
			}
			values, between = values+1, 0
		}
	}
	flat := strongest == weakest
	if flat && period == 0 {
		if period = 2; kinds[0] != kinds[1] || kinds[1] != kinds[2] {
			period = 3
		}
	}
	first := len(out)
	if values >= 4 && (!flat || values >= 6 && values > period && (cut || values%period == 0)) {
		count, start := 0, 0
		between = 0
		for i, last := 0, 0; i < len(p); i++ {
			if between |= p[i].gap; p[i].class.isValue() {
				if flat && count == period || !flat && count > 0 && between.rank() == strongest {
					out, start, count = p[start:last+1].readRow(out), last+1, 0
				}
				count, between, last = count+1, 0, i
			}
		}
		out = p[start:].readRow(out)
		whole := 0
		for i := range out[first:] {
			if out[first+i].width >= 2 {
				whole++
			}
		}
		if whole == len(out)-first || whole >= 3 {
			return out
		}
	}
	return p.readRow(out[:first])
}

func (p phrase) readRow(out []statement) []statement {
	out = append(out, blankStatement())
	s := &out[len(out)-1]
	s.form, s.start, s.end = row, p[0].start, p[len(p)-1].end
	for i := range p {
		switch t := &p[i]; {
		case t.class.isValue() || t.class == aside:
			if at := s.add(t); p.at(i-1).class == discNoun && s.disc < 0 && (t.class == number || t.class == letter) {
				s.disc = at
			}
		case t.class >= titleWord || t.class == discsNoun || t.class == pegsNoun || t.class == movesNoun || t.class == via:
			s.traits |= hasTitle
		default:
			s.note(t)
		}
	}
	if first := &s.values[0]; s.width == 0 || s.has(hasTitle) && !s.has(hasVerb) && len(out) == 1 && len(p) < 16 {
		s.form = prose
	} else if len(p) == 1 && first.class == number && first.end-first.start == 2 && first.n/10 <= solver.MaxPegs && first.n%10 <= solver.MaxPegs && first.n >= 0 {
		s.form = digits
	}
	return out
}

// showsPeg reports whether a line is one peg and its discs: "A: 3 2 1".
func (p phrase) showsPeg() bool {
	name := p.after(-1)
	if t := p.at(name); !t.class.isValue() || t.class == number && name == 0 {
		return false
	}
	first := name + 1
	if p.at(first).class == arrow && (p.at(first+1).gap&gapOpen != 0 || p.at(first+2).class == number) && p[name].class != number {
		first++
	} else if first < len(p) && p[first].gap&(gapColon|gapOpen) == 0 && (p[first].gap&gapBar == 0 || name == 0 && len(p) == 3) {
		return false
	}
	for _, t := range p[first:] {
		if t.class != number {
			return false
		}
	}
	return first < len(p) || name > 0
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

// A column is what one value of a row is.
type column uint8

const (
	skipColumn column = iota
	discColumn
	fromColumn
	toColumn
)

// readHeader returns the columns that a line such as "step;disc;from;to"
// names. It is unsure of "source target", which may be a move.
func (p phrase) readHeader() (columns []column, sure bool) {
	var gaps gap
	for i := range p {
		if c := p[i].class; c == number || c == place || c == arrow || len(p) > 3*maxValues {
			return nil, false
		} else if i > 0 {
			gaps |= p[i].gap
		}
	}
	if gaps&gapColon != 0 {
		return nil, false
	}
	cells := gaps&gapCell != 0
	if g := p.at(0).gap; g&gapFiller != 0 && (!cells || g&gapCell != 0) {
		columns = append(columns, skipColumn) // #
	}
	for i := range p {
		t, kind := &p[i], skipColumn
		switch {
		case t.class == discNoun:
			kind = discColumn
		case t.class == role && t.n == startRole, t.class == fromMark && (t.hash != hashDE || !cells || p.at(i+1).gap&gapCell != 0):
			kind = fromColumn
		case t.class == role && t.n == goalRole, t.class == toMark, t.is('a'):
			kind = toColumn
		case t.class == pegNoun && !cells:
			continue
		}
		sure = sure || t.class != role && t.class != verb && t.class != pegNoun
		if last := len(columns) - 1; !cells || i == 0 || t.gap&gapCell != 0 {
			columns = append(columns, kind)
		} else if columns[last] == skipColumn {
			columns[last] = kind
		} else if kind != skipColumn {
			return nil, false
		}
	}
	if !namesEachOnce(columns) {
		return nil, false
	}
	return columns, sure
}

func namesEachOnce(columns []column) bool {
	var uses [toColumn + 1]int
	for _, c := range columns {
		uses[c]++
	}
	return uses[fromColumn] == 1 && uses[toColumn] == 1 && uses[discColumn] <= 1 && len(columns) <= maxValues
}

// assign gives a statement's values their parts, from value number first on.
func (s *statement) assign(columns []column, first int8) {
	s.from, s.to, s.disc = -1, -1, -1
	for i, c := range columns {
		switch at := first + int8(i); c {
		case discColumn:
			s.disc = at
		case fromColumn:
			s.from = at
		case toColumn:
			s.to = at
		}
	}
}

// readTableRow reads a line under a header, where any word may name a peg.
func (p phrase) readTableRow(s *statement, columns []column) bool {
	values := 0
	for i := range p {
		switch t := &p[i]; {
		case t.class.isValue() || t.class == aside:
			values++
			fallthrough
		case t.class == unknown:
			if s.width < maxValues {
				s.add(t)
			}
		case t.class != pegNoun && t.class != discNoun && t.class != asideLabel && t.class != verb:
			return false
		}
	}
	needed := len(columns)
	for columns[needed-1] == skipColumn {
		needed--
	}
	extra := s.width - int8(len(columns))
	if needed < len(columns) {
		extra = 0 // the last columns may be empty or hold several words
	}
	if int(s.width) < needed || extra < 0 || extra > 1 || values == 0 && int(s.width) != len(columns) {
		return false
	}
	s.assign(columns[:needed], extra) // one value too many is an index without a heading
	if s.disc >= 0 && s.values[s.disc].class == unknown && s.values[s.from].class == unknown || extra == 1 && s.values[0].class != number {
		return false
	}
	s.form, s.traits = sentence, inTable
	if s.values[s.from].class == unknown && s.values[s.to].class == unknown {
		s.form, s.traits = doubtful, inTable|hasStrange
	}
	return true
}
