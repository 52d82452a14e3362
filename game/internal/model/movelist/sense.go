package movelist

// A phrase is a run of tokens that can be read past either end.
type phrase []token

func (p phrase) at(i int) *token {
	if i < 0 || i >= len(p) {
		return &noToken
	}
	return &p[i]
}

// after returns the index of the token after i, passing over "peg" and the like.
func (p phrase) after(i int) int {
	for i++; p.at(i).class == pegNoun; i++ {
	}
	return i
}

func (p phrase) classes() (set classSet) {
	for i := range p {
		set |= 1 << p[i].class
	}
	return set
}

// gaps returns all the punctuation between the tokens.
func (p phrase) gaps() (all gap) {
	for i := 1; i < len(p); i++ {
		all |= p[i].gap
	}
	return all
}

func (t *token) is(word rune) bool { return t.meaning == meaning{letter, word - 'a' + 1} }

func (t *token) canNamePeg() bool { return t.class.isValue() || t.class == unknown }

const linkClasses = 1<<toMark | 1<<arrow | 1<<backArrow

// settleSenses gives each word of several senses the one it has here.
func (p phrase) settleSenses() {
	set := p.classes()
	if set&^(1<<number|1<<arrow) == 0 {
		return
	}
	for i := range p {
		t, next := &p[i], p.at(i+1)
		switch t.class {
		case ordinal:
			t.class = number
			if next.class == discNoun && !p.at(i+2).class.isValue() { // the 2nd disc
				t.meaning, next.meaning = next.meaning, t.meaning
			}
		case fromMark:
			if marker := p.at(i - 2); p.at(i-1).class == pegNoun && (next.class == role || next.class == place) && (marker.class == fromMark || marker.class.isLink() || marker.is('a')) {
				t.class = pegNoun // "de la torre de origen"
			}
		case letter:
			if t.is('y') && p.at(i-1).class.isValue() && (!p.at(i-1).is('a') || !p.at(i-2).class.isValue() && next.class != fromMark) {
				if next != &noToken && !next.class.isValue() && !next.class.isLink() {
					t.class = unknown // Spanish "and"
				}
			} else if next.class == number && next.gap == 0 && (p.at(i-1).class.isLink() || t.is('t') || t.is('p')) {
				p.settlePrefix(i)
			}
		case softTo:
			if t.class = unknown; set&linkClasses == 0 && p.at(p.after(i)).class.isValue() && p.at(i+2).class != movesNoun && p.at(i+2).class != discsNoun {
				if t.class = toMark; !set.has(fromMark) && p[p.after(i):].goesOn() {
					t.class = fromMark
				}
			}
		case asideLabel:
			if before := p.at(i - 1); t.meaning == positionWord && next.gap&gapColon == 0 && (before.class == fromMark || before.class.isLink() || before.is('a')) {
				t.class = pegNoun
				continue
			}
			switch next.class {
			case number, ordinal:
				next.class = aside
				// "Step 3 of 15", and "Paso 1 de 1 a 3", where "de" is not "of".
				if total := p.at(i + 3); p.at(i+2).class == fromMark && total.class == number && p.at(i+4).gap&(gapColon|gapDash|gapClose) != 0 {
					p[i+2].class, total.class = unknown, aside
				}
			case discNoun, fromMark:
				t.class = verb // "paso el disco"
			}
		}
	}
	if set.has(letter) {
		p.settleLetterA()
	}
	if set.has(role) {
		p.settleRoles()
	}
}

// goesOn reports whether a peg is followed by "pasa a C", and so is the one left.
func (p phrase) goesOn() bool {
	for i := 1; i < len(p) && !p[i].class.isValue(); i++ {
		if p.at(i+1).is('a') && p.at(p.after(i+1)).class.isValue() {
			return true
		}
	}
	return false
}

// settlePrefix turns the letter of T1 → T3 into a noun, unless it is the disc of t1 → 3.
func (p phrase) settlePrefix(i int) {
	prefix, uses := p[i].meaning, 0
	for j := range p {
		if p[j].meaning == prefix && p.at(j+1).class == number && p.at(j+1).gap == 0 {
			if p.at(j+2).class.isLink() && p.at(j+3).class == number {
				return
			}
			uses++
		}
	}
	for j := range p {
		if uses > 1 && p[j].meaning == prefix && p.at(j+1).class == number {
			p[j].class, p[j].hash = pegNoun, uint32(prefix.n)
		}
	}
}

// settleLetterA tells Spanish "to" and the English article from peg A and disc a.
func (p phrase) settleLetterA() {
	letters, everyMiddle, lastFrom := 0, true, -1
	for i := range p {
		switch p[i].class {
		case letter:
			everyMiddle = everyMiddle && (letters%3 != 1 || p[i].is('a'))
			letters++
		case fromMark:
			lastFrom = i
		}
	}
	linked, leaving := p.classes()&linkClasses != 0, false
	for i := range p {
		t, before, next := &p[i], p.at(i-1), p.at(p.after(i))
		if t.class == fromMark || t.class.isLink() {
			leaving = t.class == fromMark
		}
		if !t.is('a') {
			continue
		}
		if before.class == verb && next.class == discNoun {
			t.class = unknown
			continue
		}
		if before.class == pegNoun && p.at(i-2).class.isValue() && p.at(i-3).class == fromMark {
			before = p.at(i - 2) // "de la primera torre a…"
		}
		spoken := p.at(i+1).gap&^(gapQuote|gapOpen|gapFiller) == gapSpace && (t.gap&gapSpace != 0 || i == 0)
		var to bool
		switch {
		case !next.canNamePeg() || before.class == fromMark || before.class.isLink() || before.class == pegNoun:
		case before.class == role:
			following := p.at(p.after(i) + 1)
			to = spoken && (next.class == role || next.class == unknown || next.class == place) && following.class != letter
		case leaving:
			to = (before.canNamePeg() || before.class == verb) && (spoken || before.class == number && next.class == number || p.at(i+1).gap&gapColon != 0 || t.gap&gapCell != 0 && !linked)
		case linked || !spoken:
		case lastFrom > i:
			to = next.class.isValue() && (before.class != discNoun || p.at(i+1).gap&gapFiller != 0 || next.class == letter)
		case before.class == letter && next.class == letter:
			to = everyMiddle && letters >= 3
		case next.class == unknown && before.class == unknown:
			to = len(p) == 3 || p.at(i-2).class == verb
		default:
			to = before.class == next.class || p.at(i-2).class == discNoun && (p.at(i+1).class == pegNoun || p.at(i+1).gap&gapFiller != 0 || next.class != letter)
		}
		if to {
			t.class, t.hash, leaving = toMark, 'a', false
		}
	}
}

// asLabel returns what a role means before a peg's name.
func (t *token) asLabel() class {
	return [...]class{startRole: fromMark, spareRole: via, goalRole: toMark}[t.n%4]
}

// settleRoles tells "from source A" and "source: A" from a peg called source.
func (p phrase) settleRoles() {
	var labels [4]bool
	isLabel := func(i int) bool {
		next := p.at(p.after(i))
		return p[i].class == role && next.class.isValue() &&
			(next.gap&gapColon != 0 || next.class != role && next.class != place && next.gap&gapCell == 0)
	}
	for i := range p {
		if isLabel(i) {
			labels[p[i].n%4] = true
		}
	}
	linked, asNames := p.classes()&linkClasses != 0, false
	for i := range p {
		t := &p[i]
		switch marked := p.at(i-1).class == fromMark || p.at(i-1).class.isLink() || p.at(i-1).class == pegNoun; {
		case t.class != role:
		case !isLabel(i) || asNames:
			asNames = asNames || linked && (marked || p.at(i+1).class.isLink())
		case linked && i == 0 && p[1].gap&gapColon != 0 && p.at(p.after(i)+1).class.isLink() && p.at(p.after(i)+2).class != role:
			t.class = titleWord // "Goal: A → C"
		case linked && (marked || t.n%4 != spareRole || p.at(p.after(i)+1).class.isLink() && !p[:i].classes().has(fromMark)):
			// Every role leaves the same fingerprint, and "Start: A → Goal: C" one that "A → C" lacks.
			t.class, t.hash = pegNoun, uint32(p.at(i+1).gap&gapColon)
		case linked || labels[startRole] && labels[goalRole] || p.at(i+1).gap&gapColon != 0:
			t.class = t.asLabel()
		}
	}
}
