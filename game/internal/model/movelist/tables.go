package movelist

import "slices"

// A column is what one value of a row is.
type column uint8

const (
	skipColumn column = iota
	discColumn
	fromColumn
	toColumn
	spareColumn // the peg that the move does not use
)

// readHeader returns the columns that a line such as "step;disc;from;to"
// names. It is unsure of "source target", which may be a move.
func (p phrase) readHeader(tail gap) (columns []column, sure bool) {
	gaps, set := p.gaps(), p.classes()
	if len(p) > 3*maxValues || gaps&gapColon != 0 || set&(1<<number|1<<ordinal|1<<place|1<<arrow) != 0 {
		return nil, false
	}
	cells := gaps&gapCell != 0
	if g := p.at(0).gap; g&gapFiller != 0 && (!cells && p[0].class != verb && p[0].class != asideLabel || g&gapCell != 0) {
		columns = append(columns, skipColumn) // #, but "No. of move" is one column
	}
	for i := range p {
		t, kind := &p[i], skipColumn
		if i > 0 && t.gap&(gapEmpty|gapFiller) == gapEmpty|gapFiller {
			columns = append(columns, skipColumn) // a heading such as "size" leaves no token
		}
		switch {
		case t.hash == hashDE && p.at(i-1).class == pegNoun && p.at(i+1).class == role && p[i+1].gap&gapCell == 0:
			continue // "torre de origen"
		case t.class == via, t.class == role && t.n%4 == spareRole && (cells || !set.has(toMark) || !set.has(verb) && set.has(discNoun) && i+2 == len(p)):
			kind = spareColumn
		case t.class == discNoun:
			kind = discColumn
		case t.class == role && t.n == startRole, t.class == fromMark && (t.hash != hashDE || !cells || p.at(i+1).gap&gapCell != 0):
			kind = fromColumn
		case t.class == role && t.n == goalRole, t.class == toMark, t.is('a') && set.has(fromMark) && (cells || !set.has(unknown) && !set.has(verb)):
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
	if tail&gapFiller != 0 && (!cells || tail&gapCell != 0) {
		columns = append(columns, skipColumn)
	}
	// Under "step,disc,to", the disc must not be taken for the missing peg.
	if cells && len(p) == len(columns) && slices.Contains(columns, discColumn) &&
		(namesEachOnce(append(columns, fromColumn)) || namesEachOnce(append(columns, toColumn))) {
		return columns, true
	}
	if !namesEachOnce(columns) {
		return nil, false
	}
	// Whatever stands between "from" and "to" in a sentence is a peg.
	if from, to := slices.Index(columns, fromColumn), slices.Index(columns, toColumn); !cells && slices.Contains(columns[min(from, to):max(from, to)], skipColumn) {
		return nil, false
	}
	return columns, sure
}

func namesEachOnce(columns []column) bool {
	var uses [spareColumn + 1]int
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
		case spareColumn:
			s.values[at].class = aside
		}
	}
}

// readTableRow reads a line under a header, where any word may name a peg.
func (p phrase) readTableRow(s *statement, columns []column) bool {
	values, cells := 0, p.gaps()&gapCell != 0
	var between gap
	for i := range p {
		between |= p[i].gap
		switch t := &p[i]; {
		case t.class.isValue() || t.class == aside:
			values++
			fallthrough
		case t.class == unknown:
			if cells && between&gapCell == 0 && s.width > 0 {
				s.values[s.width-1].meaning = meaning{unknown, t.n} // a cell of several values is none of them
				s.values[s.width-1].end = t.end
			} else if s.width < maxValues {
				s.values[s.add(t)].gap = between
			}
			between = 0
		case t.class != pegNoun && t.class != discNoun && t.class != asideLabel && t.class != verb:
			return false
		}
	}
	needed := len(columns)
	for columns[needed-1] == skipColumn || columns[needed-1] == spareColumn {
		needed--
	}
	extra := s.width - int8(len(columns))
	if needed < len(columns) {
		extra = 0 // the last columns may be empty or hold several words
	}
	if int(s.width) < needed || extra < 0 || extra > 1 || values == 0 && int(s.width) != len(columns) {
		return false
	}
	for _, v := range s.values[1:needed] {
		if v.gap&gapEmpty != 0 {
			return false
		}
	}
	s.assign(columns[:needed], extra) // one value too many is an index without a heading
	if !s.isComplete() {
		if s.form, s.traits = arrival, inTable; s.to < 0 {
			s.form = fragment
		}
		return s.values[s.disc].class != unknown
	}
	if s.disc >= 0 && s.values[s.disc].class == unknown && (s.values[s.from].class == unknown) || extra == 1 && s.values[0].class != number {
		return false
	}
	s.form, s.traits = sentence, inTable
	if s.values[s.from].class == unknown && s.values[s.to].class == unknown {
		s.form, s.traits = doubtful, inTable|hasStrange
	}
	return true
}
