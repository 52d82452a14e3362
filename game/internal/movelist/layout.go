package movelist

import "slices"

// A layout is how one list writes its moves, learnt from its opening.
type layout struct {
	form    form
	columns []column // from Options, or nil
	prints  []print  // every kind of statement in the opening
	usual   print    // the commonest kind of move
	example *statement

	traced    bool // calls with a via-peg come before the first move
	namesDisc bool // the usual move does
	spareDisc int  // where a sentence has an unlabelled disc: see spare
	rowLayout []column
	pegKinds  classSet
	names     pegNames
}

// A print is a kind of statement: what one print call in the program produces.
type print struct {
	form  form
	words uint64
	width int8 // of a row
	count int
}

func printOf(s *statement) print {
	p := print{form: s.form, words: s.words}
	if s.form == row {
		p.width = s.width
	}
	return p
}

func (l *layout) find(s *statement) *print {
	want := printOf(s)
	for i := range l.prints {
		if want.count = l.prints[i].count; l.prints[i] == want {
			return &l.prints[i]
		}
	}
	return nil
}

func (l *layout) timesSeen(s *statement) int {
	if p := l.find(s); p != nil {
		return p.count
	}
	return 0
}

// isTrace reports whether a row is as likely a recursive call: (3, A, C, B).
func (s *statement) isTrace() bool {
	pegs := 0
	for _, v := range s.values[:s.width] {
		if v.class != number && v.class != aside {
			pegs++
		}
	}
	return pegs >= 3
}

// chooseForm finds the form of the moves, and reports whether there are any.
func (l *layout) chooseForm(opening []statement) bool {
	const maxPrints = 64
	var counts [forms]int
	var traces, counted int
	l.prints, l.usual, l.traced = nil, print{}, false
	for i := range opening {
		s := &opening[i]
		if p := l.find(s); p != nil {
			p.count++
		} else if len(l.prints) < maxPrints && s.form != prose {
			l.prints = append(l.prints, printOf(s))
			l.prints[len(l.prints)-1].count = 1
		}
		switch {
		case s.form == row && s.width < 2, s.form == doubtful && s.discs > 0 && !s.has(isAnswer):
		case s.form == row && s.isTrace():
			traces++
		case s.form == row && s.has(hasProse|hasTitle) && !s.has(inSeries) && l.timesSeen(s) < 3:
		case s.form == doubtful && s.has(hasVerb) && !s.has(hasTitle), s.form == doubtful && s.has(inTable):
			counted++
			fallthrough
		default:
			l.traced = l.traced || s.has(hasVia) && s.disc >= 0 && counts[sentence] == 0
			counts[s.form]++
		}
	}
	others := max(counts[row], counts[board], counts[digits], counts[arrival], counted)
	switch {
	case counts[sentence] >= 3 || 3*counts[sentence] > others:
		l.form = sentence
	case counted >= 3 && counted >= counts[row]:
		l.form = doubtful
	case counts[arrival] > 0 && 3*counts[arrival] > counts[row]:
		l.form = arrival
	case counts[row] > 0 && 3*counts[row] > max(counts[board], counts[digits], counts[doubtful]):
		l.form = row
	case counted > 0 || counts[doubtful] >= 3:
		l.form = doubtful
	case counts[digits] >= 3:
		l.form = digits
	case counts[board] > 0:
		l.form = board
	case traces > 0:
		l.form = row
	default:
		return false
	}
	for i := range opening {
		s := &opening[i]
		eligible := s.form == l.form && (s.form != row || s.width >= 2 && (counts[row] == 0 || !s.isTrace())) && (s.form != doubtful || s.discs == 0 || s.has(isAnswer))
		if p := l.find(s); eligible && p != nil && (p.count > l.usual.count || p.count == l.usual.count && s.disc >= 0 && !l.namesDisc) {
			l.usual, l.example, l.namesDisc = *p, s, s.disc >= 0
		}
	}
	return l.usual.count > 0
}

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
		case s.has(hasStrange) && (l.printsLike(s) || s.disc >= 0):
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
	case usual && l.pegKinds != 0 && s.values[s.width-1].class == role && !l.pegKinds.has(role):
		return skip // a header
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
	if s.form == board || s.has(hasTitle|afterPrompt) || s.discs > 0 {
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
	if l.form == row || l.example.has(inTable) {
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
	return l.form != digits && rows >= 3 && 2*rows >= l.usual.count
}
