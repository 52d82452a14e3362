package statement

import (
	"slices"
	"strings"

	"hanoi/game/internal/model/movelist/token"
)

// A seam is what may come between two moves on one line: some punctuation or
// else one symbol, then the first symbol of the next move.
type seam struct {
	before, after uint32
	gap           token.Gap
}

func seamAt(p token.Phrase, i int) seam {
	s := seam{after: p[i].Symbol(), gap: p[i].Gap & (token.Punctuation | token.Dot | token.Tab)}
	if s.gap == 0 {
		s.before = p[i-1].Symbol()
	}
	return s
}

// cutSeries returns where each part ends, if a line says the same thing over and over with other values.
func (p *Parser) cutSeries(t token.Phrase, unfinished bool) []int {
	if t.Values() < 4 || t.Shape() == p.single {
		return nil
	}
	// A series repeats wherever it is cut, but only the right seam leaves the first move whole.
	const longestStart = 48 // a preamble and one move
	var tried [longestStart]seam
	var best seam
	earliest := len(t)
	for i := 1; i < min(len(t), longestStart); i++ {
		tried[i] = seamAt(t, i)
		if slices.Contains(tried[:i], tried[i]) {
			continue
		}
		if start, ok := p.cutAt(t, tried[i]); ok && start < earliest {
			best, earliest = tried[i], start
		}
	}
	if earliest < len(t) {
		p.cutAt(t, best)
	} else if p.cutEvenly(t, unfinished) == nil {
		p.single = t.Shape()
		return nil
	}
	return p.cuts
}

// cutAt cuts a line at every seam of one kind. If the parts make a series, it
// returns where the first whole one starts.
func (p *Parser) cutAt(t token.Phrase, at seam) (start int, ok bool) {
	p.cuts = p.cuts[:0]
	for i := 1; i < len(t); i++ {
		if seamAt(t, i) == at {
			p.cuts = append(p.cuts, i)
		}
	}
	p.cuts = append(p.cuts, len(t))
	// Of two neighbours the longer is the model, since a broken move is short.
	first, last := p.cuts[0], p.cuts[len(p.cuts)-2]
	model := t[first:p.cuts[1]]
	if len(p.cuts) > 3 && p.cuts[2]-p.cuts[1] > len(model) {
		model = t[p.cuts[1]:p.cuts[2]]
	}
	// A title may come before the first move, and a total after the last.
	shape, size := model.Shape(), len(model)
	if first > size && t[first-size:first].Shape() == shape {
		p.cuts = slices.Insert(p.cuts, 0, first-size)
	}
	if last+size < len(t) && t[last:last+size].Shape() == shape {
		p.cuts = slices.Insert(p.cuts, len(p.cuts)-1, last+size)
	}
	alike, from := 0, 0
	start = len(t)
	for _, to := range p.cuts {
		if t[from:to].Shape() == shape {
			alike, start = alike+1, min(start, from)
		}
		from = to
	}
	// "T1 T3" is one move, but "(1, 2), (1, 3)" and "A → B, A → C" are two.
	marked := model.Classes()&(1<<token.Arrow|1<<token.To|1<<token.Verb) != 0 || at.gap&token.Close != 0 && at.gap&token.Open != 0
	return start, model.Values() >= 2 && 3*alike*size >= len(t) && (alike > 2 || alike == 2 && marked)
}

// cutEvenly cuts "1 2 1 3 2 3", where nothing marks the end of a move.
func (p *Parser) cutEvenly(t token.Phrase, unfinished bool) []int {
	first := slices.IndexFunc(t, func(t token.Token) bool { return t.Class.IsValue() })
	values := t[first:]
	spanish := true // "A a B A a C"
	for i := range values {
		if values[i].Symbol() != values[0].Symbol() || i > 1 && values[i].Gap != values[1].Gap {
			return nil
		}
		spanish = spanish && (i%3 != 1 || values[i].Meaning == token.CharacterOf('a'))
	}
	period := max(p.Period, 2)
	if spanish {
		period = 3
	}
	if len(values) < 6 || len(values) == period || len(values)%period != 0 && !unfinished {
		return nil
	}
	p.cuts = p.cuts[:0]
	for i := first; i < len(t); i += period {
		p.cuts = append(p.cuts, min(i+period, len(t)))
	}
	return p.cuts
}

// splitTouching parts two pegs that were printed with nothing between them, as
// in "AC" and in "1->21->32->3".
func (p *Parser) splitTouching(t token.Phrase, text []byte) token.Phrase {
	pairs, words, arrows := 0, 0, 0
	for i := range t {
		switch {
		case isLetterPair(&t[i], text):
			pairs++
		case t[i].Class == token.Arrow:
			arrows++
		case t[i].Class == token.Word || t[i].Class == token.Letter:
			words++
		}
	}
	runOn := arrows >= 3 && len(t) == 2*arrows+1
	if !runOn && (pairs == 0 || pairs < 3*(words+arrows)) {
		return t
	}
	p.spare = p.spare[:0]
	for i := range t {
		between := t.At(i-1).Class == token.Arrow && t.At(i+1).Class == token.Arrow
		if isLetterPair(&t[i], text) || between && isDigitPair(&t[i]) {
			p.spare = append(p.spare, halves(t[i], text)...)
		} else {
			p.spare = append(p.spare, t[i])
		}
	}
	return p.spare
}

func isLetterPair(t *token.Token, text []byte) bool {
	return t.End-t.Start == 2 && t.Class == token.Word && slices.ContainsFunc(pairedLetters, func(pegs string) bool {
		return strings.IndexByte(pegs, text[t.Start]|0x20) >= 0 && strings.IndexByte(pegs, text[t.Start+1]|0x20) >= 0
	})
}

var pairedLetters = strings.Fields("abcdef wxyz pqr lmr lcr icd sad oad")

func isDigitPair(t *token.Token) bool {
	return t.Class == token.Number && t.End-t.Start == 2 && t.N >= 0
}

// halves makes a token of two characters two tokens, with a comma between them.
func halves(t token.Token, text []byte) []token.Token {
	return []token.Token{
		{Meaning: token.CharacterOf(rune(text[t.Start])), Gap: t.Gap, Capital: true, Start: t.Start, End: t.Start + 1},
		{Meaning: token.CharacterOf(rune(text[t.Start+1])), Gap: token.Comma, Capital: true, Start: t.Start + 1, End: t.End},
	}
}

// IsDigitPair reports whether the statement is only two digits, such as 13.
func (s *Statement) IsDigitPair() bool { return len(s.Tokens) == 1 && isDigitPair(&s.Tokens[0]) }

// SplitDigitPair makes a digit pair two numbers.
func (s *Statement) SplitDigitPair() { s.Tokens = halves(s.Tokens[0], s.text) }
