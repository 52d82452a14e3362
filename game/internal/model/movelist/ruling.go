package movelist

import "slices"

// A ruling is what to do with a statement.
type ruling uint8

const (
	skip          ruling = iota
	move                 // replay it
	garbled              // it is meant as a move and cannot be read
	moveInside           // a move between moves; a title before or after them
	garbledInside        // likewise
)

// rule decides what a statement is in this list.
func (l *layout) rule(s *statement) ruling {
	if s.form == prose {
		return skip
	}
	usual := s.form == l.usual.form && s.words == l.usual.words && (s.form != row || s.width == l.usual.width)
	if s.width >= 2 && s.values[s.width-1].class == role && s.values[s.width-2].class == role && s.disc < 0 && !s.has(hasVerb) && l.pegKinds&(1<<number|1<<letter) != 0 && !l.pegKinds.has(role) {
		return skip // a heading, "source → target", over pegs with other names
	}
	switch l.form {
	case board, digits:
		if s.form == l.form {
			return move
		}
		return l.ruleStray(s)
	case row:
		return l.ruleAmongRows(s, usual)
	}
	if usual && (l.form != doubtful || s.discs == 0 || s.has(isAnswer)) {
		if s.has(afterPrompt) && s.width != l.example.width {
			return skip
		}
		return move
	}
	switch s.form {
	case sentence:
		return l.ruleOddSentence(s)
	case doubtful:
		switch {
		case s.has(hasVia) && s.disc >= 0 && !l.traced:
			return move
		case s.has(hasTitle|hasVia|hasCount) && !s.has(inTable):
			if l.form == doubtful && s.discs == 0 && l.timesSeen(s) > 1 && s.traits&(hasTitle|hasVia) == l.example.traits&(hasTitle|hasVia) {
				return move
			}
			return skip
		case s.has(hasStrange) && (l.printsLike(s) || s.disc >= 0 && s.values[s.from].class != s.values[s.to].class):
			return move
		}
	}
	return l.ruleStray(s)
}

// ruleOddSentence decides on a whole sentence that is not worded as the usual move is.
func (l *layout) ruleOddSentence(s *statement) ruling {
	otherNames := l.pegKinds != 0 && !l.pegKinds.has(s.values[s.from].class) && !l.pegKinds.has(s.values[s.to].class)
	switch {
	case s.disc >= 0:
		return move
	case otherNames && !s.has(hasVerb), s.has(afterPrompt):
		return skip
	case s.has(inSeries), l.usual.count == 1 && !s.has(hasProse):
		return move
	case l.namesDisc && l.usual.words&^s.words == 0: // only its disc is missing
		return move
	case s.has(hasVerb) && (!l.namesDisc || s.words&^l.usual.words == 0):
		return move
	case l.timesSeen(s) > 2: // a second print statement
		return move
	case !s.has(hasProse) && !l.namesDisc && s.width == 2 && !several(s.words) && !several(l.usual.words): // another arrow
		return move
	}
	return moveInside
}

// several reports whether a fingerprint has more than one word.
func several(words uint64) bool { return words&(words-1) != 0 }

// printsLike reports whether some sentence has just the same words.
func (l *layout) printsLike(s *statement) bool {
	return slices.ContainsFunc(l.prints, func(p print) bool { return p.form == sentence && p.words == s.words })
}

// isCompanion reports whether a statement comes with most moves, as a board does.
func (l *layout) isCompanion(s *statement) bool {
	seen := l.timesSeen(s)
	return seen >= 3 && 3*seen >= l.usual.count
}

func (l *layout) ruleAmongRows(s *statement, usual bool) ruling {
	switch {
	case s.form == sentence && !s.has(afterPrompt):
		if s.disc >= 0 {
			return move
		}
		return moveInside
	case s.form != row:
		return l.ruleStray(s)
	case usual:
		return move
	case s.width == l.usual.width && (s.has(inSeries|afterPrompt) || !s.has(hasProse|hasTitle) && s.words&^l.usual.words == 0):
		return move
	case s.width == l.usual.width+1 && s.has(inSeries) && s.values[1].gap&(gapColon|gapOpen) != 0:
		s.width = int8(copy(s.values[:], s.values[1:s.width])) // a count before the first move
		return move
	case s.width == l.usual.width && !l.isCompanion(s) && !s.has(hasTitle):
		return moveInside
	}
	return l.ruleStray(s)
}

// ruleStray decides whether something that is not a whole move was meant as one.
func (l *layout) ruleStray(s *statement) ruling {
	if s.form == board || s.discs > 0 || s.has(hasTitle|afterPrompt) && (s.words != l.usual.words || s.disc < 0) {
		return skip
	}
	pegs, spelt := 0, false
	for i := range s.width {
		if v := s.values[i]; i != s.disc && l.names.peg(v.meaning) > 0 {
			pegs++
			spelt = spelt || v.class != number
		}
	}
	foreign := s.words &^ l.usual.words // words that the usual move lacks
	bare, companion := s.form == row || s.form == digits, l.isCompanion(s)
	if l.form == row || l.form == digits || l.example.has(inTable) {
		switch {
		case companion && (foreign != 0 || s.width != l.usual.width), several(foreign), pegs == 0 && foreign != 0:
			return skip
		case bare && s.width > l.example.width, foreign > 1 && (!bare || s.values[0].start > s.start+1): // it opens with some other word
			return garbledInside
		case !bare, spelt, pegs > 0 && s.width >= 2 && l.example.width > 2:
			return garbled
		}
		return garbledInside // a lone number at either end is a count
	}
	movesDisc := s.has(hasVerb) && s.disc >= 0
	switch {
	case bare && s.width == 2 && pegs == 2 && spelt && s.words == 0 && !companion: // "A C" among "A → B"
		s.from, s.to = 0, 1
		return moveInside
	case s.has(hasStrange) && pegs == 0 && s.disc < 0: // "vamos a seguir"
		return skip
	case foreign == 0 && (movesDisc || !bare && (s.has(hasVerb) || s.width <= l.example.width)): // the usual words, with a part missing
		return garbled
	case companion:
		return skip
	case movesDisc && (!bare || !several(foreign)), !bare && s.disc >= 0 && pegs > 0 && !several(foreign):
		return garbled
	case movesDisc, foreign == 0 && s.words != 0 && (pegs > 0 || s.disc >= 0):
		return garbledInside
	case pegs == 0, bare && l.rowsAbound():
		return skip
	case !bare, spelt && (s.has(hasVerb) || s.words == 0), pegs >= 2 && !several(foreign):
		return garbledInside
	}
	return skip
}

// rowsAbound reports whether bare values come between most moves: a board, drawn in rows.
func (l *layout) rowsAbound() bool {
	rows := 0
	for _, p := range l.prints {
		if p.form == row || p.form == digits {
			rows += p.count
		}
	}
	return rows >= 3 && 2*rows >= l.usual.count
}
