package movelist

import (
	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
)

// A layout is how one list writes its moves.
type layout struct {
	*opening
	main *form // nil if the list has only boards
	guess
	treatments map[uint64]*treatment // by shape
	partner    *layout               // of a form that takes turns with the main one

	names     pegNames
	numbering Numbering
	outcome   // of the opening
}

// A use is what to do with the lines of a form.
type use uint8

const (
	skip      use = iota
	play          // replay them
	ask           // they are meant as moves and cannot be read
	askInside     // likewise between moves, but they may be a count or a title at either end
)

// A treatment is the use of one form, and what else the reader needs to know of it.
type treatment struct {
	use use
	guess
	preamble int  // tokens before the move
	odd      bool // see Move.Odd
	open     bool // the text leaves room for the other of skip and play
	trace    bool // it comes with many of the moves, so a height in it is not the whole tower's
	late     bool // its form is not in the opening
	heads    bool // it stands before the first move, and so may head another run
}

// newLayout takes one form for the moves and decides on each of the others.
func newLayout(o *opening, main *form, g guess) *layout {
	l := &layout{opening: o, main: main, guess: g, treatments: map[uint64]*treatment{}}
	for _, f := range o.forms {
		l.treatments[f.lines[0].Shape] = l.treat(f)
	}
	return l
}

// treatmentOf returns what to do with a statement, which may have a new form.
func (l *layout) treatmentOf(s *statement.Statement, afterCrash bool) *treatment {
	if t, ok := l.treatments[s.Shape]; ok {
		return t
	}
	f := &form{lines: []*statement.Statement{s}, late: true, afterCrash: afterCrash}
	f.survey(nil)
	t := l.treat(f)
	t.late = true
	if len(l.treatments) < 2*maxForms {
		l.treatments[s.Shape] = t
	}
	return t
}

func (l *layout) treat(f *form) *treatment {
	if l.main == nil || len(f.tokens) == 0 {
		return &treatment{}
	}
	kinship, g, preamble := l.compare(f)
	if kinship == stranger && l.partner != nil && !f.recurs() && f != l.main {
		return l.partner.treat(f)
	}
	routine := f.recurs() && 3*len(f.lines) >= len(l.main.lines)
	t := &treatment{guess: g, preamble: preamble, trace: routine, heads: !f.late && f.first < l.main.first && !routine && f.inBoards == 0}
	strayRow := f.isBare() && l.main.isBare() && !f.recurs() && !f.late && f.inBoards == 0 && len(f.slots) > 1 && f.slots[0].isAkinTo(l.main.slots[0])
	switch shares := l.sharedWords(f) > 0; {
	case f == l.main:
		t.use, t.guess = play, l.guess
	case kinship == damaged && routine && (!shares || 3*len(f.tokens) < 2*len(l.main.tokens)): // "Move 3:", above each move
	case kinship == damaged && (shares || f.header != nil && len(f.tokens) > 1):
		t.use = ask
	case kinship == damaged, kinship != alike && strayRow:
		t.use = askInside
	case kinship != stranger:
		t.trace = t.trace || len(f.lines) > 1
		l.weigh(f, kinship, t)
	}
	return t
}

// weigh decides whether a form with two pegs is more of the moves, or a title, a call or an echo.
func (l *layout) weigh(f *form, k kinship, t *treatment) {
	alternates, echoes := l.takesTurns(f, t.parts)
	shared := l.sharedWords(f)
	near := k == extended && !l.main.isBare() || shared > 0 && 3*shared >= 2*(len(f.tokens)-len(f.slots))
	t.open = true
	switch {
	case echoes, f.isCall(t.parts) && !l.main.isCall(l.parts) && (k == reworded || t.preamble > 0):
	case alternates && f.slotAt(t.to) != nil && (!f.talks() || f.recurs()) && f.isBare() == l.main.isBare():
		t.use, t.open, l.partner = play, false, &layout{opening: l.opening, main: f, guess: t.guess}
	case !f.late && f.last < l.main.first && !f.recurs():
		if l.isFirstMove(f, k, t) {
			t.use = play
		}
	case k == alike:
		t.use, t.open = play, len(f.lines) >= len(l.main.lines) || f.first > l.main.last && len(f.tokens) < len(l.main.tokens)
	case f.lines[0].InSeries && k == extended:
		t.use, t.open = askInside, false // two moves have run together
	case f.talks() && !l.main.talks():
	case f.late && (k != extended || t.preamble > 0 || l.main.isBare()):
		if t.directed {
			t.use = askInside
		}
	case near, !f.recurs() && (t.directed || len(f.slots) == 2 && !f.slots[0].isNumber()):
		t.use, t.odd = play, !f.recurs() && (k != extended || t.preamble > 0)
	}
}

// isFirstMove reports whether a line above the usual moves is one too, perhaps after
// a question whose answer was piped in. "Goal: A → C" and "3 discs: A → C" are titles.
func (l *layout) isFirstMove(f *form, k kinship, t *treatment) bool {
	question, gap := f.tokens[:t.preamble], f.tokens[t.preamble].Gap
	counts := statement.ReadCounts(question, false)
	isTitle := counts.Discs > 0 && !counts.IsAnswer || question.Classes()&(1<<token.Start|1<<token.Goal) != 0
	follows := t.preamble+len(l.main.tokens) == len(f.tokens) && (gap == 0 || gap&token.Colon != 0 || question.At(len(question)-1).Class == token.Arrow || counts.Asks || k == alike)
	return t.disc != absent && (k != reworded || f.tokens[t.disc].N == 1) || k != reworded && !isTitle && follows || k == extended && t.preamble == 0 && !f.talks()
}

// read returns the move that a statement makes, unless it is only shaped like
// one: a heading with no peg in it, or "4 15" after fifteen moves.
func (l *layout) read(s *statement.Statement, t *treatment, moves int64) (m Move, ok bool) {
	m = Move{HasOrigin: t.from != absent, Odd: t.odd, source: s, parts: t.parts}
	m.From, m.To = l.names.peg(s.Tokens.At(t.from).Meaning), l.names.peg(s.Tokens[t.to].Meaning)
	if t.disc != absent {
		m.Disc = l.numbering.discNamed(s.Tokens[t.disc].Meaning, m.HasOrigin)
	}
	isTotal := m.From == 0 && isFigure(s, t.from, moves) || m.To == 0 && isFigure(s, t.to, moves)
	return m, (m.From != 0 || m.To != 0 || t.disc != absent) && !isTotal
}
