package movelist

// readSentences appends the moves that words or arrows spell out. A move ends
// where one of its parts would come twice.
func (p phrase) readSentences(out []statement) []statement {
	for i := 0; i < len(p); {
		out = append(out, blankStatement())
		s := &out[len(out)-1]
		end := i + p[i:].readSentence(s)
		s.start, s.end = p[i].start, p[end-1].end
		if i > 0 && s.form == prose {
			return out[:len(out)-1] // what trails the last move
		}
		i = end
	}
	return out
}

// readSentence reads the first move and returns where the next begins.
func (p phrase) readSentence(s *statement) int {
	var dangling, marked, guessed bool
	i := 0
	for ; i < len(p) && !s.isComplete(); i++ {
		t, j := &p[i], p.after(i)
		operand := p.at(j)
		if !t.class.isValue() && (t.class != unknown || !operand.class.isLink()) { // a word before a link may be a peg
			s.note(t)
		}
		switch t.class {
		case discNoun:
			next := p.at(i + 1)
			if before := p.at(i - 1); (next.class == number || next.class == letter) && s.disc < 0 && !p.leavesAt(i+1, s) {
				s.disc = s.add(next)
				i++
			} else if before.class == number && t.gap&^gapDash <= gapSpace {
				s.traits |= hasCount
			}
		case fromMark:
			if operand.class == unknown && p.at(j+1).class.isValue() {
				s.note(operand) // a noun for "peg" that the vocabulary lacks
				j++
				operand = &p[j]
			}
			if operand.class.isValue() || operand.class == unknown && (s.to >= 0 || p.at(p.after(j)).class.isLink()) {
				if s.from >= 0 {
					s.values[s.from].class = aside
				}
				s.from, marked, i = s.add(operand), true, j
			} else if operand.class.isLink() || operand == &noToken {
				dangling = true
			}
		case toMark, arrow, backArrow:
			if operand.class == unknown && p.at(j+1).class.isValue() && p.at(j+1).gap&^gapQuote == gapSpace && s.from >= 0 && s.values[s.from].class != unknown {
				s.note(operand)
				j++
				operand = &p[j]
			}
			switch {
			case i == 0 && t.class == arrow && len(p) > 2: // a bullet or a prompt
			case !operand.canNamePeg() || t.class != toMark && operand.gap&^t.gap&gapCell != 0:
				dangling = dangling || s.from >= 0 || s.width > 0 && (operand == &noToken || operand.gap&gapCell != 0)
			case t.class != toMark && s.from < 0 && p.at(j+1).class.isLink() && p.at(i-1).class != letter:
				// The first arrow of "disc 1 → A → C" is only a separator.
			default:
				if s.to >= 0 {
					return p.endFragment(s, i)
				}
				if t.class != toMark || s.from >= 0 || !p.leavesLater(j) {
					p.takeOrigin(s, i, operand.class)
				}
				s.to, i = s.add(operand), j
				if t.class == backArrow && s.from >= 0 {
					s.from, s.to = s.to, s.from
				}
			}
			if dangling && s.to < 0 && s.width > 0 {
				return p.endFragment(s, i+1)
			}
		case pegNoun:
			if operand.class == verb || operand.class == number && operand.gap&gapFiller != 0 && p.at(i-1).class == verb {
				operand = p.at(j + 1) // "tower moved from A", "move tower of height 3 from A"
			}
			if operand.class == fromMark && !p.at(i-1).class.isValue() && !p.at(i-1).class.isLink() {
				s.traits |= hasTitle // "move the tower from A to C"
			}
		case discsNoun, titleWord, boundWord:
			s.traits |= hasTitle
		case movesNoun:
			if s.disc < 0 && s.from < 0 && s.width == 0 || s.width > 0 && p.at(i-1).class == number && s.disc < 0 {
				s.traits |= hasTitle // but not "disc 1 moves from A to C"
			}
		case via:
			if operand.canNamePeg() {
				s.traits |= hasVia
				i = j
			}
		default:
			if t.class.isValue() || t.class == aside {
				if s.from < 0 && s.to < 0 && s.disc < 0 && s.width == maxValues-3 {
					s.width-- // leave room for the move itself
				}
				s.add(t)
			}
		}
	}
	if last := s.width - 1; marked && s.to < 0 && last == s.from+1 && s.values[last].class == s.values[s.from].class {
		s.to, guessed = last, true // "from A - C"
	} else if marked && s.to < 0 && !dangling && s.from > 0 && s.isFree(0) && s.values[0].class == s.values[s.from].class && s.values[0].class != number {
		s.to, guessed = 0, true // "C gets disc 1 from A"
	}
	switch {
	case s.isComplete():
		i = p.readEnding(s, i)
		s.form = sentence
		from, to := s.values[s.from].class, s.values[s.to].class
		if from == unknown || to == unknown {
			s.traits |= hasStrange
		} else if (from == number) != (to == number) && !marked {
			s.form = fragment // a peg and its discs, as like as not
		}
		if s.form == sentence && (guessed || s.has(hasStrange|hasVia|hasCount) || s.has(hasTitle) && s.disc < 0) {
			s.form = doubtful
		}
	case s.to >= 0 && s.disc >= 0 && !dangling:
		s.form = arrival
	case s.from >= 0 || s.to >= 0 || dangling:
		s.form = fragment
		if s.from >= 0 && !dangling {
			s.traits |= leavesOnly
		}
	}
	return i
}

func (p phrase) endFragment(s *statement, end int) int {
	if s.form = fragment; s.to >= 0 && s.disc >= 0 {
		s.form = arrival
	}
	return end
}

// leavesAt reports whether the value after "disc" is the peg that it leaves,
// as in "move disc A → C" but not "move disc 1 to C".
func (p phrase) leavesAt(i int, s *statement) bool {
	target := p.at(p.after(i + 1))
	return s.from < 0 && p.at(i+1).class.isLink() && target.class == p[i].class &&
		(p[i].class == letter || p[i].gap&gapColon != 0) && !p.leavesLater(p.after(i+1))
}

// leavesLater reports whether "from" is the next mark, as in "to C from A".
func (p phrase) leavesLater(i int) bool {
	for i++; i < len(p) && !p[i].class.isLink(); i++ {
		if p[i].class == fromMark {
			return true
		}
	}
	return false
}

// takeOrigin finds the peg on the near side of the link at i.
func (p phrase) takeOrigin(s *statement, i int, kind class) {
	before, last, short := p.at(i-1), s.width-1, kind == number || kind == letter
	if before.class == pegNoun {
		before = p.at(i - 2)
	}
	switch {
	case s.from >= 0:
		// In "1 de 7: A → C", the link's own neighbour beats an earlier "de".
		if last > s.from && s.isFree(last) && s.values[last].class == kind && s.values[last].gap&(gapColon|gapClose) != 0 {
			s.values[s.from].class, s.from = aside, last
		}
	case before.class == unknown && (!short || !s.isFree(last) && p[i].class != toMark): // but not "it goes to C"
		s.from = s.add(before)
	case s.isFree(last):
		s.from = last
		bracketed := s.values[last].gap&gapOpen != 0 && p[i].gap&gapClose != 0 && p.at(i+1).gap&gapOpen == 0
		if (s.values[last].class != kind || bracketed) && s.isFree(last-1) && s.values[last-1].class == kind {
			s.from-- // A --1--> C, or 1 (2) → 3
		}
	}
}

// readEnding takes what follows a move's pegs and still belongs to it.
func (p phrase) readEnding(s *statement, i int) int {
	next := i
	for next < len(p) && p[next].class != fromMark && (!p[next].class.isLink() || next == i) {
		next++
	}
	// With another move to come, this one takes only a part that it lacks.
	alone := next == len(p)
	led := min(s.from, s.to) > 0
	for ; i < next; i++ {
		t, following := &p[i], p.at(i+1)
		switch {
		case t.class == discNoun && s.disc < 0 && (following.class == number || following.class == letter):
			s.note(t)
			s.disc = s.add(following)
			i++
		case t.class == via && p.at(p.after(i)).canNamePeg():
			s.traits |= hasVia
			i = min(p.after(i), next-1)
		case t.class == pegNoun && t.gap == gapSpace && !following.class.isValue():
		case !alone:
			if t.class != number || led || t.gap&gapCell != 0 || i+1 == next && p[next].class != fromMark {
				return i
			}
			s.add(t)
			led = true
		case t.class == discsNoun && s.disc < 0:
			s.traits |= hasTitle
		case t.class == number && s.width < maxValues && t.list == 0 && following.class != number && !p.at(i-1).class.isWord():
			s.add(t)
		case t.class == titleWord || t.class == movesNoun:
			s.note(t)
			s.traits |= hasProse
		}
	}
	return i
}

func (c class) isWord() bool { return !c.isValue() && c != verb }
