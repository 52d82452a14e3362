package movelist

import (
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

func (t *token) isPair(text []byte) bool {
	return (t.class == unknown || t.hash == hashDE) && t.end-t.start == 2 && isLetterPair(text[t.start]|0x20, text[t.start+1]|0x20)
}

// splitPairs rewrites AC as A C, where a line has no other letters or prose.
func (p phrase) splitPairs(text []byte, spare phrase) phrase {
	pairs, others := 0, 0
	for i := range p {
		if p[i].isPair(text) {
			pairs++
		} else if c := p[i].class; c != number && c != aside && c != verb && c != discNoun && c != asideLabel {
			others++
		}
	}
	if pairs == 0 || others > 0 && pairs < 3*others {
		return nil
	}
	for _, t := range p {
		if t.isPair(text) {
			t.meaning, t.hash, t.end = meaning{letter, int32(text[t.start]|0x20-'a') + 1}, 0, t.start+1
			spare = append(spare, t)
			t.n, t.gap, t.start, t.end = int32(text[t.end]|0x20-'a')+1, 0, t.end, t.end+1
		}
		spare = append(spare, t)
	}
	return spare
}

// splitRunOn parts the moves of "A->BA->CB->C", printed with nothing between them.
func (p phrase) splitRunOn(text []byte, spare phrase) phrase {
	if len(p) < 7 || p[1].class != arrow {
		return nil
	}
	for i, t := range p {
		switch edge := i == 0 || i == len(p)-1; {
		case i%2 == 1 && t.class == arrow, edge:
		case i%2 == 0 && t.end-t.start == 2 && (t.class == number && t.n >= 0 || t.isPair(text)):
			kind, zero := letter, int32('a'-1)
			if t.class == number {
				kind, zero = number, '0'
			}
			t.meaning, t.hash, t.end = meaning{kind, int32(text[t.start]|0x20) - zero}, 0, t.start+1
			spare = append(spare, t)
			t.n, t.gap, t.start, t.end = int32(text[t.end]|0x20)-zero, gapComma, t.end, t.end+1
		default:
			return nil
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
		case t.class == role && t.gap&gapColon != 0 && p.at(i-1).class == letter:
			s.form = prose // "A = source"
		case t.class.isValue() || t.class == aside:
			if at := s.add(t); p.at(i-1).class == discNoun && s.disc < 0 && (t.class == number || t.class == letter) {
				s.disc = at
			}
		case t.class >= titleWord || t.class == discsNoun || t.class == pegsNoun || t.class == movesNoun || t.class == via:
			s.traits |= hasTitle
		case t.class != pegNoun:
			s.note(t)
		}
	}
	if first := &s.values[0]; s.width == 0 || s.width >= 4 && first.meaning == (meaning{letter, 'n' - 'a' + 1}) || s.has(hasTitle) && !s.has(hasVerb) && len(out) == 1 && len(p) < 16 {
		s.form = prose
	} else if len(p) == 1 && first.class == number && first.end-first.start == 2 && first.n/10 <= solver.MaxPegs && first.n%10 <= solver.MaxPegs && first.n >= 0 {
		s.form = digits
	}
	return out
}
