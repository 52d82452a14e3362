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

// pegLines gathers a board that is printed a peg to a line.
type pegLines struct {
	statement
	first  meaning // the name of its first peg
	last   int     // line
	all    uint64  // discs
	broken bool
}

// pegLineClasses are all that a line with one peg's discs may hold.
const pegLineClasses = 1<<number | 1<<letter | 1<<place | 1<<role | 1<<named | 1<<pegNoun | 1<<arrow

// gatherPeg holds back a line such as "A: [3, 2]" and reports whether it did.
func (p *parser) gatherPeg(text []byte, line int) bool {
	t, b := phrase(p.tokens), &p.shown
	if !t.showsPeg(p.tail) || t[0].is('n') || p.classes.has(role) && t.fieldKey(p.block.keys) != filler || p.tail&gapBracket == gapOpen ||
		p.block.inBrackets || len(p.block.text) > 0 || len(p.header) > 0 {
		return false
	}
	const mostBlankLines = 8
	name := t.after(-1)
	if t[name].meaning == b.first || b.pegs == solver.MaxPegs || line-b.last > mostBlankLines {
		p.endPegLines()
	}
	if b.pegs == 0 {
		b.first, b.line, b.last = t[name].meaning, line, line
	}
	for ; b.last < line; b.last++ {
		b.text = append(b.text, '\n')
	}
	b.text = append(b.text, text...)
	for _, disc := range t[name+1:] {
		if disc.class == number && disc.n != 0 { // an array's empty places are 0
			bit := uint64(1) << uint32(disc.n-1)
			b.broken = b.broken || bit&^b.all == 0
			b.all |= bit
			b.stacks[b.pegs] |= bit
		}
	}
	b.pegs++
	p.asking = false
	return true
}

func (p *parser) endPegLines() {
	b := &p.shown
	if b.pegs == 0 {
		return
	}
	b.from, b.to, b.disc, b.end = -1, -1, -1, int32(len(b.text))
	if b.broken || b.pegs < solver.MinPegs || b.all == 0 || b.all&(b.all+1) != 0 {
		b.pegs = 0
	} else {
		b.form, b.discs = board, bits.Len64(b.all)
	}
	p.emit(&b.statement)
	*b = pegLines{statement: statement{text: b.text[:0]}}
}

// areStacks reports whether rows such as "[3, 2]" are the discs on a peg and not
// moves, as many rows such as "[1]" among them show.
func areStacks(opening []statement, moves int) bool {
	var widths [maxValues + 1]int
	for i := range opening {
		if s := &opening[i]; s.form == row && !s.has(inSeries) && s.text[0] == '[' && s.text[s.values[0].start-1] == '[' {
			widths[s.width]++
		}
	}
	return widths[1] >= 2 && 4*widths[1] >= moves && 2*(widths[2]+widths[3]) >= moves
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
