package movelist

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
