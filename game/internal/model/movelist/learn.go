package movelist

import (
	"slices"

	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
)

// A tier is how much a form's text looks like a move.
type tier int

const (
	tierCall tier = 1 + iota
	tierAmbiguous
	tierBare
	tierWorded
	tierDirected
)

func (f *form) tier() tier {
	g, t := f.guesses[0], tierBare
	switch {
	case f.isAmbiguous():
		return tierAmbiguous
	case f.talks() || f.isCall(g.parts):
		return tierCall
	case g.directed:
		t = tierDirected
	case f.classes.Has(token.Verb) || f.namesDisc():
		t = tierWorded
	}
	return t - tier(one(g.from == absent))
}

// rank prefers a likelier wording to a commoner one, once it has been seen a few times.
func (f *form) rank() int {
	return (min(len(f.lines), often)*int(f.tier())*openingStatements+len(f.lines))*2 + one(f.guesses[0].disc != absent)
}

// mayBeMoves reports whether a form varies as moves do or, with too few lines for that, is plainly one.
func (o *opening) mayBeMoves(f *form) bool {
	switch {
	case len(f.guesses) == 0 || f.recurs() && f.varies():
		return len(f.guesses) > 0
	case f.tier() == tierCall:
		return f.recurs() && f.guesses[0].directed
	}
	return f.guesses[0].directed || f.isBare() && len(f.slots) <= 3 || f.namesDisc() || len(o.forms) <= often && newLayout(o, f, f.guesses[0]).try().clean
}

// learn chooses the layout. There is none if the opening has no moves.
func (o *opening) learn() (*layout, Problem) {
	o.group()
	var ranked []*form
	for _, f := range o.forms {
		if o.mayBeMoves(f) {
			ranked = slices.Insert(ranked, count(ranked, func(other *form) bool { return other.rank() >= f.rank() }), f)
		}
	}
	if len(ranked) == 0 && o.boards == 0 {
		return nil, Problem{}
	}
	if len(ranked) == 0 || 2*len(ranked[0].lines) < o.boards && (!ranked[0].recurs() || ranked[0].tier() < tierDirected) {
		o.statedPegs, o.given = o.boardPegs, nil
		l := newLayout(o, nil, guess{})
		l.try()
		return l, Problem{}
	}
	const mostRivals = 3
	first := ranked[0]
	best := o.bestOf(first)
	for _, f := range ranked[1:min(len(ranked), 1+mostRivals)] {
		// A likely wording gives way only to one as likely: an aside may be right where the moves are wrong.
		mayWin := !first.recurs() || f.recurs() && f.tier() >= first.tier()
		if !mayWin || best.solves && len(f.lines) <= best.legal {
			continue
		}
		if rival := o.bestOf(f); rival.beats(best.outcome) {
			best = rival
		}
	}
	return best, best.problem()
}

// bestOf takes one form for the moves, and settles what its text leaves open.
func (o *opening) bestOf(f *form) (best *layout) {
	for _, g := range f.guesses {
		l := newLayout(o, f, g)
		l.reconsider()
		if best == nil || l.beats(best.outcome) || !best.solves && l.legal > best.legal && g.support == best.support {
			best = l
		}
	}
	return best
}

// reconsider tries each form that may or may not be moves the other way. One at
// either end changes if the list goes further; any other, only if that solves it.
func (l *layout) reconsider() {
	const mostTries = 16
	l.outcome = l.try()
	open := slices.DeleteFunc(slices.Clone(l.forms), func(f *form) bool { return !l.treatments[f.lines[0].Shape].open })
	for _, f := range open[:min(len(open), mostTries)] {
		t := l.treatments[f.lines[0].Shape]
		was := t.use
		t.use = map[use]use{skip: play, play: skip}[was]
		atEdge := !f.recurs() && (f.last < l.main.first || f.first > l.main.last)
		if other := l.try(); other.beats(l.outcome) || atEdge && !l.solves && other.legal > l.legal+1 {
			l.outcome = other
		} else {
			t.use = was
		}
	}
	l.try() // for its names and numbering
}

// problem says what the text leaves too doubtful for a verdict.
func (l *layout) problem() Problem {
	f, columns, at := l.main, l.options.columns(), l.main.lines[0]
	_, columnsFit := f.byColumns(columns)
	backwards := !l.directed && l.from > l.to // or else the program has swapped its pegs
	// The rows of a picture, or a peg's discs in place of its name, come in several forms and go wrong at once.
	rows := count(l.forms, func(other *form) bool { return other.isBare() && other.varies() && other.inBoards == 0 })
	listed := f.tokens[l.to].Gap&token.Open != 0 && count(l.forms, func(other *form) bool { return other.classes == f.classes }) >= often
	mayBePicture := !l.clean && l.legal < 2 && (listed || f.isBare() && !l.directed && (rows > 1 || l.legal == 0 && len(f.slots) > 2))
	switch values := len(f.those(func(s *slot) bool { return l.isOpen(s.at) })); {
	case columns != nil && !columnsFit:
		return problemAt(at, "judge.columns-differ", FixColumns, values, len(columns))
	case columns == nil && (f.isAmbiguous() || backwards):
		return problemAt(at, "judge.ambiguous.columns", FixColumns, values)
	case l.givesDirections():
		return problemAt(at, "judge.directions", "")
	case mayBePicture:
		return problemAt(at, "judge.ambiguous.moves", FixColumns)
	case !l.names.problem.IsZero():
		return Problem{l.names.problem, FixPegNames, lineOf(at)}
	}
	return Problem{}
}

// givesDirections reports whether moves such as "1 left" say which way a disc goes. As
// the names of pegs, left and right would break a rule, and nothing ever goes to the middle.
func (l *layout) givesDirections() bool {
	sides := []token.Meaning{token.Left, token.Right}
	for _, initial := range "lrid" {
		sides = append(sides, token.CharacterOf(initial))
	}
	isOther := func(name token.Meaning) bool { return !slices.Contains(sides, name) }
	return l.from == absent && !l.clean && !slices.ContainsFunc(l.main.slotAt(l.to).distinct, isOther)
}

// An outcome is how far the opening can be played.
type outcome struct {
	legal  int
	clean  bool // no move breaks a rule
	solves bool // and the tower is whole, or there is more to come
}

func (a outcome) beats(b outcome) bool { return a.solves && (!b.solves || a.legal > b.legal) }

// try names the pegs and discs as the layout stands, and plays the opening.
func (l *layout) try() (result outcome) {
	var moves []*statement.Statement
	var labels []token.Meaning
	naming := naming{opening: l.opening}
	for _, s := range l.statements {
		if t := l.treatments[s.Shape]; t != nil && t.use == play && !isFigure(s, t.from, 0) && !isFigure(s, t.to, 0) {
			for _, at := range [...]int{t.from, t.to} {
				if slices.Contains(naming.used, s.Tokens.At(at).Meaning) || !isFigure(s, at, int64(len(moves))) {
					naming.add(s, at)
				}
			}
			moves, labels = append(moves, s), append(labels, s.Tokens.At(t.disc).Meaning)
		}
	}
	l.names, l.numbering = naming.choose(), chooseNumbering(l.options, labels)
	options := l.options
	options.Discs = 0 // a wrong height must not change the reading
	position, lifted := options.StartPosition(len(l.names.values)), 0
	for _, s := range moves {
		m, ok := l.read(s, l.treatments[s.Shape], int64(result.legal))
		if !m.HasOrigin {
			m.From = position.Peg(m.Disc)
		}
		top := position.Top(m.From)
		if ok && (!position.Legal(m.From, m.To) || !m.HasOrigin && top != m.Disc) {
			return result
		} else if ok {
			position, _ = position.Move(m.From, m.To)
			lifted, result.legal = max(lifted, top), result.legal+1
		}
	}
	// The smallest disc's moves are legal by themselves, so they prove nothing.
	whole := position.Height(position.Peg(1)) == lifted || position.TowerPeg() != 0
	return outcome{result.legal, true, lifted > 1 && (whole || !l.ended)}
}
