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
		switch {
		case l.pegKinds != 0 && !l.pegKinds.has(s.values[s.from].class) && !l.pegKinds.has(s.values[s.to].class) && !s.has(hasVerb) && s.disc < 0:
			return skip
		case s.has(afterPrompt) && s.disc < 0:
			return skip
		case s.disc >= 0 || s.has(inSeries) || l.usual.count == 1 && !s.has(hasProse):
			return move
		case l.namesDisc && l.isCompanion(s):
			return skip
		case l.timesSeen(s) > 2 || s.has(hasVerb) && (!l.namesDisc || s.words&^l.usual.words == 0) || !s.has(hasProse) && !l.namesDisc && l.usual.words&(l.usual.words-1) == 0 && s.width == 2 && s.words&(s.words-1) == 0:
			return move
		}
		return moveInside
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
	case s.width == l.usual.width+1 && s.has(inSeries) && s.values[s.width-int8(l.usual.width)].gap&(gapColon|gapOpen) != 0:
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
	foreign := s.words &^ l.usual.words
	bare := s.form == row || s.form == digits
	if l.form == row || l.form == digits || l.example.has(inTable) {
		switch {
		case l.isCompanion(s) && (foreign != 0 || s.width != l.usual.width), foreign&(foreign-1) != 0, pegs == 0 && foreign != 0:
			return skip
		case !bare || spelt || s.width >= 2 && foreign == 0 && l.example.width > 2 && pegs > 0:
			if foreign > 1 && (!bare || s.values[0].start > s.start+1) {
				return garbledInside
			}
			return garbled
		}
		return garbledInside
	}
	switch {
	case bare && s.width == 2 && pegs == 2 && spelt && s.words == 0 && !l.isCompanion(s):
		s.from, s.to = 0, 1
		return moveInside
	case bare && s.has(hasVerb) && s.disc >= 0 && foreign&(foreign-1) == 0 && (foreign == 0 || !l.isCompanion(s)):
		return garbled
	case !bare && foreign == 0 && (s.has(hasVerb) || s.width <= l.example.width):
		return garbled
	case foreign == 0 && s.words != 0 && pegs+int(s.disc) >= 0 && !l.isCompanion(s):
		return garbledInside
	case l.isCompanion(s) || bare && l.rowsAbound():
		return skip
	case !bare && (s.has(hasVerb) && s.disc >= 0 || foreign&(foreign-1) == 0 && pegs > 0 && s.words&l.usual.words != 0 && s.disc >= 0):
		return garbled
	case pegs > 0 && (!bare || s.has(hasVerb) && spelt || foreign&(foreign-1) == 0 && s.width >= 2 && pegs >= 2 || s.words == 0 && spelt), s.has(hasVerb) && s.disc >= 0:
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
