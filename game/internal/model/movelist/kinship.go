package movelist

import "hanoi/game/internal/model/movelist/token"

// A kinship is how a form is related to the one that most moves have.
type kinship uint8

const (
	stranger kinship = iota // it does not have two pegs
	damaged                 // the usual wording, with a peg missing
	alike                   // the usual wording, perhaps with less of it
	extended                // the usual wording, with something else before or after it
	reworded                // two pegs, in other words
)

// compare reads another form in the light of the main one. Preamble is how many
// of its tokens come before the usual wording.
func (l *layout) compare(f *form) (k kinship, g guess, preamble int) {
	if len(f.slots) == 0 || f.isAside() {
		return stranger, g, 0
	}
	for at := len(f.tokens) - l.core(); at >= 0; at-- {
		switch p := l.moved(func(i int) int { return i + at }); {
		case !l.matchesAt(f, at):
		case at == 0 && len(f.tokens) == len(l.main.tokens):
			return alike, l.guess, 0
		case l.hasPegs(f, p):
			return extended, guess{parts: p, directed: l.directed}, at
		}
	}
	if p, ok := l.embed(f); ok && p == noParts {
		return damaged, g, 0
	} else if ok && l.sharedWords(f) > 0 {
		return alike, guess{parts: p}, 0
	}
	for _, g := range f.guesses {
		if (g.from == absent) == (l.from == absent) && l.hasPegs(f, g.parts) {
			return reworded, g, 0
		}
	}
	return stranger, g, 0
}

// core is how much of the main form makes the move. A board may follow it, and change shape.
func (l *layout) core() int {
	if l.main.isBare() || l.main.header != nil {
		return len(l.main.tokens)
	}
	return max(l.disc, l.from, l.to) + 1
}

func (p parts) moved(to func(int) int) parts {
	for _, at := range []*int{&p.disc, &p.from, &p.to} {
		if *at != absent {
			*at = to(*at)
		}
	}
	return p
}

// isOpen reports whether the main form's token is a value that may change, and not wording.
func (l *layout) isOpen(at int) bool {
	s := l.main.slotAt(at)
	return s != nil && (at == l.disc || at == l.from || at == l.to || s.varies() || s.isNumber())
}

// sharedWords counts the main form's wording that another form has too.
func (l *layout) sharedWords(f *form) (shared int) {
	for at, usual := range l.main.tokens {
		shared += one(!l.isOpen(at) && count(f.tokens, func(t token.Token) bool { return t.Meaning == usual.Meaning }) > 0)
	}
	return shared
}

// matchesAt reports whether the main form's wording stands in f from a token on.
// Any word may stand for a value, as "None" does.
func (l *layout) matchesAt(f *form, offset int) bool {
	for at, usual := range l.main.tokens[:l.core()] {
		t := &f.tokens[offset+at]
		// Without words, punctuation is all the wording that there is. A bracket may open a peg's discs.
		punctuation := token.Open
		if l.main.isBare() {
			punctuation = token.Punctuation
		}
		if !l.isOpen(at) && t.Meaning != usual.Meaning || l.isOpen(at) && t.Class > token.Decimal || at > 0 && (t.Gap^usual.Gap)&punctuation != 0 {
			return false
		}
	}
	return !l.main.isBare() || f.tokens[offset].Class != token.Word
}

// embed finds f's tokens, in order, among at least half of the main form's. If
// a value that the move needs is missing, it returns noParts.
func (l *layout) embed(f *form) (p parts, ok bool) {
	main := l.main.tokens
	found := make([]int, len(main))
	next, whole := 0, true
	for at := range main {
		t, open := f.tokens.At(next), l.isOpen(at)
		if open && t.Symbol() == main[at].Symbol() || t.Meaning == main[at].Meaning {
			found[at] = next
			next++
			continue
		}
		// Of two values side by side, nothing shows which is the one left.
		paired := open && at < l.core() && l.isOpen(at-1) && main[at-1].Symbol() == main[at].Symbol()
		found[at], whole = absent, whole && !paired && at != l.from && at != l.to && (at != l.disc || l.from != absent)
	}
	used := next == len(f.tokens) || next == len(f.tokens)-1 && f.tokens[next].Class == token.Word // "Move disc 1 fr"
	ok = used && len(f.tokens) < len(main) && 2*len(f.tokens) >= len(main)
	if !whole {
		return noParts, ok
	}
	return l.moved(func(i int) int { return found[i] }), ok
}

// hasPegs reports whether a form's pegs have names like the main form's.
func (l *layout) hasPegs(f *form, p parts) bool {
	isPeg := func(s *slot) bool {
		return s != nil && (!s.counts || len(s.values) <= often) && s.isAkinTo(l.main.slotAt(l.to))
	}
	return isPeg(f.slotAt(p.to)) && (p.from == absent || isPeg(f.slotAt(p.from)))
}

// takesTurns reports whether a form alternates with the main one, as the smallest
// disc's own print statement does, or only repeats its pegs.
func (l *layout) takesTurns(f *form, p parts) (alternates, echoes bool) {
	ours, theirs := len(l.main.lines), len(f.lines)
	if total := ours + theirs; f.late || total < often || max(ours-theirs, theirs-ours) > 1+total/4 || f.recurs() && !f.varies() {
		return false, false
	}
	if to := f.slotAt(p.to); to != nil && ours == theirs && ties(to.values, l.main.slotAt(l.to).values) == ours {
		return false, true
	}
	changes, last := -1, uint64(0)
	for _, s := range l.statements {
		if (s.Shape == f.lines[0].Shape || s.Shape == l.main.lines[0].Shape) && s.Shape != last {
			changes, last = changes+1, s.Shape
		}
	}
	return 4*changes >= 3*(ours+theirs-1), false
}
