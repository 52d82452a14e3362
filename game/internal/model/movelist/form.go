package movelist

import (
	"bytes"
	"slices"

	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
)

// A form is what one print statement produces: the same wording, with slots for values.
type form struct {
	lines       []*statement.Statement
	first, last int           // its place among the opening's statements
	late        bool          // it first appears after the opening
	header      []token.Class // of the table that it is in
	inBoards    int           // how many of its lines are one peg of a board
	afterCrash  bool

	tokens  token.Phrase // of its first line
	classes token.Set
	slots   []*slot
	guesses []guess
}

// maxSlots leaves room for a move, a step and a date and time.
const maxSlots = 14

// often is how many lines it takes to see what varies.
const often = 3

// survey fills in the rest of a form that has all its lines. Columns are the user's, if any.
func (f *form) survey(columns []token.Class) {
	f.tokens, f.classes = f.lines[0].Tokens, f.lines[0].Tokens.Classes()
	if f.tokens.Values() > maxSlots {
		return
	}
	for at := range f.tokens {
		if f.tokens[at].Class.IsValue() {
			s := newSlot(f.lines, at)
			s.label, s.labelAt = f.labelOf(at)
			f.slots = append(f.slots, s)
		}
	}
	if !f.isAside() {
		f.guesses = f.guess(columns)
	}
}

// slotAt returns the slot at a token, or nil.
func (f *form) slotAt(at int) *slot {
	if i := slices.IndexFunc(f.slots, func(s *slot) bool { return s.at == at }); i >= 0 {
		return f.slots[i]
	}
	return nil
}

func (f *form) has(test func(*slot) bool) bool { return slices.ContainsFunc(f.slots, test) }

// labelOf looks back from a value for a word such as "from", past nouns and words that it does not know.
func (f *form) labelOf(at int) (label token.Class, labelAt int) {
	if before := f.tokens.At(at - 1).Class; before == token.Disc || before == token.Step {
		return before, at - 1
	}
	const farthest = 5
	for i := at - 1; i >= max(at-farthest, 0); i-- {
		switch t, s := &f.tokens[i], f.slotAt(i); {
		case t.Class == token.Peg, statement.MeansOf(f.tokens, i), t.Class == token.Word && t.Gap&token.Punctuation == 0:
		case t.Class >= token.From && t.Class <= token.BackArrow:
			return t.Class, i
		case s == nil || s.varies() || label != token.Word:
			return label, labelAt
		case t.Class.IsRole() && f.tokens.After(i) == at: // "source: A", unless "from" or "to" comes before it
			label, labelAt = statement.AsLabel(t.Class), i
		case f.meansTo(i, at):
			return token.To, i
		case t.Class != token.Letter || i+1 == at && f.tokens[at].Gap != 0: // but the T of T1 is a noun
			return label, labelAt
		}
	}
	return label, labelAt
}

// meansTo reports whether a letter that never varies may be the Spanish "a" before a value.
func (f *form) meansTo(letter, value int) bool {
	a, v := &f.tokens[letter], &f.tokens[value]
	if a.Meaning != token.CharacterOf('a') || a.Capital && letter > 0 && bytes.ContainsAny(f.lines[0].Text(), "aeiou") {
		return false
	}
	return f.tokens.After(letter) == value || v.Class != token.Letter || v.Capital != a.Capital || f.tokens[letter+1].Gap&token.Filler != 0
}

func (f *form) recurs() bool { return len(f.lines) >= often }
func (f *form) varies() bool { return f.has((*slot).varies) }
func (f *form) isBare() bool { return len(f.slots) == len(f.tokens) }

func (f *form) namesDisc() bool { return f.has(func(s *slot) bool { return s.label == token.Disc }) }

// isAside reports whether the form is a part of a board, of source code or of an error message, which indents what it quotes.
func (f *form) isAside() bool {
	foreign := f.afterCrash && f.lines[0].Text()[0] <= ' ' || f.classes.Has(token.Code) || f.classes.Has(token.Crash)
	return 2*f.inBoards > len(f.lines) || foreign && (!f.recurs() || !f.varies())
}

// talks reports whether the form's words are those of a title, a total or a
// call: about many discs or a whole tower, and not about one disc.
func (f *form) talks() bool {
	t := f.tokens
	talks := f.classes&(1<<token.Discs|1<<token.Pegs|1<<token.Moves|1<<token.Title|1<<token.Prompt|1<<token.Bound) != 0
	for i := range t {
		moves := t.At(i+1).Class == token.Verb || t.At(i+1).Class == token.From && !statement.MeansOf(t, i+1)
		talks = talks || t[i].Class == token.Peg && moves && !t.At(i-1).Class.IsValue()
	}
	return talks && !f.namesDisc()
}

// isCall reports whether the form has the values of a recursive call: the spare peg
// but no disc, or a height that often repeats: 3, 2, 1, 1.
func (f *form) isCall(p parts) bool {
	to := f.slotAt(p.to)
	return f.has(func(s *slot) bool {
		spare := to != nil && s.isNumber() == to.isNumber() && (s.label == token.Via || !s.isNumber() && s.varies() && s.isAkinTo(to))
		height := f.recurs() && s.isNumber() && s.isLive() && s.repeats()
		return s.at != p.from && s.at != p.to && (height || spare && s.at != p.disc && !f.namesDisc() && f.header == nil)
	})
}
