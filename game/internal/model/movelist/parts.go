package movelist

import (
	"slices"

	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// parts says which of a statement's tokens are the move's disc and pegs.
type parts struct{ disc, from, to int }

// absent stands for a part that the statement does not give.
const absent = -1

var noParts = parts{absent, absent, absent}

// A guess is one way to read a form, and how well its text supports that.
type guess struct {
	parts
	support  int
	directed bool // a word, an arrow or a header says which peg is which
}

// sign is the support that one good sign gives. A guess that lacks only one is worth trying.
const sign = 2

// guess returns the likely ways to read a form as a move, best first.
func (f *form) guess(columns []token.Class) (all []guess) {
	if p, ok := f.byColumns(columns); ok {
		return []guess{{parts: p, directed: true}}
	}
	if f.header != nil && f.classes&(1<<token.From|1<<token.To|1<<token.Arrow) == 0 {
		if p, ok := f.byHeader(); ok {
			return []guess{{parts: p, directed: true}}
		} else if f.isBare() && len(f.slots) >= len(f.header)-1 {
			return nil
		}
	}
	for i, a := range f.slots {
		for _, b := range f.slots[i+1:] {
			for _, g := range append(f.asArrival(a, b), f.asPegs(a, b)...) {
				all = slices.Insert(all, count(all, func(other guess) bool { return other.support > g.support }), g)
			}
		}
	}
	const most = 6
	return all[:min(most, count(all, func(g guess) bool { return g.support >= max(all[0].support-sign, 0) }))]
}

// asPeg returns the support for a slot being a peg.
func (s *slot) asPeg() int {
	tooMany := one(s.counts || len(s.distinct) > solver.MaxPegs+1) * min(len(s.distinct)/often, 3)
	return sign * (one(s.varies()) - 2*tooMany - one(s.label == token.Disc) - 2*one(s.label == token.Step || s.label == token.Via))
}

// asPegs reads two slots as the move's pegs. The first is the origin unless a label says otherwise.
func (f *form) asPegs(a, b *slot) []guess {
	if a.isNumber() != b.isNumber() {
		return nil
	}
	support := a.asPeg() + b.asPeg() + sign*one(a.isAkinTo(b))
	if a.label != token.From { // one of them may be the disc
		support -= one(a.startsAsDiscs() || b.startsAsDiscs()) * (one(!f.isBare()) + 2*sign*one(count(f.slots, (*slot).isNumber) > 2))
		support -= sign * one(8*ties(a.values, b.values) > len(f.lines))
	}
	disc := f.discBeside(a, b)
	forward, backward := parts{disc, a.at, b.at}, parts{disc, b.at, a.at}
	between := b.labelAt > a.at
	reaches := between && b.isReached()
	// Without "from", the origin is whatever stands just before "to".
	leaves := a.label == token.From || reaches && f.tokens[a.at+1:b.labelAt].Values() == 0 && !f.has(func(s *slot) bool { return s.label == token.From && s.isAkinTo(b) })
	switch {
	case between && b.label == token.BackArrow, between && b.label == token.From && a.isReached():
		return []guess{{backward, support + 2*sign, true}}
	case between && b.label == token.From && a.label != token.From: // "C gets a disc from A"
		return []guess{{forward, support, false}, {backward, support + sign, true}}
	case !leaves && !reaches && f.classes.Has(token.Word): // a language that we do not know
		return []guess{{forward, support, false}, {backward, support - 1, false}}
	}
	return []guess{{forward, support + sign*(one(leaves)+one(reaches)), leaves || reaches}}
}

// discBeside returns the token that is the disc, given the pegs.
func (f *form) discBeside(a, b *slot) int {
	unlabelled := absent
	for _, s := range f.slots {
		switch next := f.tokens.At(s.at + 1); {
		case s == a || s == b || s.values[0].Class > token.Letter:
		case s.label == token.Disc && (s.isNumber() || s.at != a.labelAt && s.at != b.labelAt && (s.varies() || next.Class != token.Number)):
			return s.at
		case s.isNumber() && next.Class == token.Disc && s.isLive(), // "the 2nd disc"
			!s.isNumber() && s.at+1 == a.at && next.Gap == 0 && a.isNumber() && f.tokens.At(b.at-1).Class != token.Letter, // "a1 → 3"
			s.startsAsDiscs() && (s.isNumber() || a.isNumber()):
			unlabelled = s.at
		}
	}
	return unlabelled
}

// asArrival reads two slots as a disc and its destination, where nothing could be an origin.
func (f *form) asArrival(disc, to *slot) []guess {
	labelled, opens := disc.label == token.Disc, disc.startsAsDiscs()
	isDisc := disc.isNumber() && (labelled || opens || to.isReached() && !to.isNumber() && disc.values[0].N <= 1) || labelled && opens
	hasOrigin := f.has(func(s *slot) bool {
		isToWord := s.at == to.labelAt && s.at > disc.at && !f.isBare()
		return s.label == token.From && !isToWord || s != disc && s != to && !isToWord && s.isAkinTo(to) && !s.counts && s.label != token.Step
	})
	if !isDisc || disc.counts || hasOrigin || f.recurs() && (!to.varies() || !labelled && !disc.varies()) {
		return nil
	}
	support := to.asPeg() - 1 + (sign+1)*one(opens) + sign*(one(labelled)+one(to.isReached())+one(disc.varies()))
	return []guess{{parts{disc.at, absent, to.at}, support, to.isReached()}}
}

// isAmbiguous reports whether three values stand alike, with nothing to say
// which two are the pegs: "1 1 3", or "A → B → C".
func (f *form) isAmbiguous() bool {
	s := f.those(func(s *slot) bool { return !s.counts })
	if len(s) != 3 || f.header != nil || f.classes&^(1<<token.Arrow|1<<token.Number|1<<token.Letter) != 0 {
		return false
	}
	tall := func(m token.Meaning) bool { return m.Class == token.Number && m.N > solver.MinPegs }
	return count(slices.Concat(s[0].distinct, s[1].distinct, s[2].distinct), tall) == 0 && s[2].label != token.To &&
		f.tokens[s[0].at:s[1].at+1].Shape() == f.tokens[s[1].at:s[2].at+1].Shape()
}

// byHeader reads a row of a table, whose values may not all have headings.
func (f *form) byHeader() (p parts, ok bool) {
	named := slices.DeleteFunc(slices.Clone(f.header), func(c token.Class) bool { return c == token.Word })
	switch live, extra := f.those((*slot).isLive), len(f.slots)-len(f.header); {
	case extra != 0 && len(live) == len(named):
		p = assign(named, live)
	case extra > 0 && f.header[len(f.header)-1] != token.Word:
		p = assign(f.header, f.slots[extra:])
	default:
		p = assign(f.header, f.slots)
	}
	if p.from == absent {
		return p, p.to != absent && p.disc != absent && !slices.Contains(f.header, token.From)
	}
	return p, p.to != absent && f.slotAt(p.from).isNumber() == f.slotAt(p.to).isNumber()
}

// byColumns reads a form as the user says, if need be without the letters and roles that are wording.
func (f *form) byColumns(columns []token.Class) (p parts, ok bool) {
	values := f.slots
	if len(values) != len(columns) {
		values = f.those(func(s *slot) bool { return s.varies() || s.isNumber() })
	}
	return assign(columns, values), columns != nil && len(values) == len(columns)
}

func (f *form) those(test func(*slot) bool) []*slot {
	return slices.DeleteFunc(slices.Clone(f.slots), func(s *slot) bool { return !test(s) })
}

func assign(columns []token.Class, slots []*slot) parts {
	at := func(column token.Class) int {
		if i := slices.Index(columns, column); i >= 0 && i < len(slots) {
			return slots[i].at
		}
		return absent
	}
	return parts{at(token.Disc), at(token.From), at(token.To)}
}
