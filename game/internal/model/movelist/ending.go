package movelist

import (
	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// What comes after the last move may look like one more, or hide the last. Each rule
// here holds only at the end: if a move follows such a line, the reader asks about it.

// isFigure reports whether a token that names no peg is a total or a timing, as in "4 15" or
// "0.002 3". Its line has only numbers, and it could be no peg, or the moves could be complete.
func isFigure(s *statement.Statement, at int, moves int64) bool {
	if at == absent || s.Tokens.Classes()&^(1<<token.Number|1<<token.Decimal) != 0 {
		return false
	}
	t := s.Tokens[at]
	return t.Class == token.Decimal || moves >= often && (t.N > solver.MaxPegs || moves&(moves+1) == 0)
}

// unglue returns the move that a statement begins with, if the program printed no newline after it and the console's
// own words follow: "A -> CPress any key". Otherwise it returns the statement. Unless a move is due,
// words that stand apart from the move are left to the layout.
func (l *layout) unglue(s *statement.Statement, isDue bool) *statement.Statement {
	if l.main == nil {
		return s
	}
	model, last := l.main.lines[0], len(l.main.tokens)-1
	t := s.Tokens.At(last)
	isWhole := t.Class == token.Number || t.Class == token.Letter || l.names.peg(t.Meaning) != 0 || t.Meaning == model.Tokens[last].Meaning
	if last < len(s.Tokens) && (isDue || !isWhole) && t.Class != token.Decimal && s.Tokens[:last].Shape() == model.Tokens[:last].Shape() {
		spellings, meanings := l.names.spelt, l.names.values
		if isWhole {
			spellings, meanings = []string{s.Spell(last)}, []token.Meaning{t.Meaning}
		} else if last != l.from && last != l.to {
			spellings, meanings = []string{model.Spell(last)}, []token.Meaning{model.Tokens[last].Meaning}
		}
		for i, spelling := range spellings {
			if cut := s.Unglued(last, spelling, meanings[i]); cut != nil && cut.Shape == model.Shape {
				return cut
			}
		}
	}
	if l.partner != nil {
		l.partner.names = l.names
		return l.partner.unglue(s, isDue)
	}
	return s
}

// unglueOpening unglues the opening's statements by a first layout, and reports whether any has changed.
func (o *opening) unglueOpening(l *layout) (changed bool) {
	for i, s := range o.statements {
		o.statements[i] = l.unglue(s, false)
		changed = changed || o.statements[i] != s
	}
	return changed
}
