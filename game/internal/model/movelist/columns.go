package movelist

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// counts reports whether a column only runs one way, as a step number or a
// clock does. Discs and pegs go up and down.
func counts(values []meaning, strictly bool) bool {
	up, down, same := 0, 0, 0
	for i, v := range values {
		switch {
		case v.class == aside:
			return true
		case v.class != number && strictly:
			return false
		case i == 0:
		case v.n > values[i-1].n:
			up++
		case v.n < values[i-1].n:
			down++
		default:
			same++
		}
	}
	steps := len(values) - 1
	if strictly {
		return steps > 0 && 4*max(up, down) > 3*steps
	}
	return steps == 0 || 4*(max(up, down)+same) > 3*steps
}

// The places where a sentence may have a disc without saying so.
const (
	noSpare = iota
	justBefore
	justAfter
	twoBefore
	spares
)

// spare returns the index of a sentence's unlabelled value at a place, or -1.
func (s *statement) spare(where int) int8 {
	first, last := min(s.from, s.to), max(s.from, s.to)
	at := [spares]int8{-1, first - 1, last + 1, first - 2}[where]
	if where == justBefore && last-first == 2 {
		at = first + 1
	}
	if !s.isFree(at) {
		return -1
	}
	return at
}

// findSpareDisc looks for a column of discs in "1: A → C" or "a1 → 3".
func (l *layout) findSpareDisc(moves []*statement) {
	for where := justBefore; where < spares; where++ {
		var column []meaning
		unlabelled, lettered := 0, false
		for _, s := range moves {
			if s.disc >= 0 || !s.isComplete() {
				continue
			}
			unlabelled++
			if at := s.spare(where); at >= 0 {
				v := s.values[at]
				if v.class == number && v.n <= solver.MaxDiscs || v.class == letter && s.values[s.from].class != letter {
					column = append(column, v.meaning)
					lettered = v.class == letter && s.values[s.from].gap == 0
				}
			}
		}
		if 4*len(column) > 3*unlabelled && (lettered || !counts(column, false)) {
			l.spareDisc = where
			return
		}
	}
}

// mayBePegs reports whether "disc 1 → 3" could as well mean from peg 1 to peg 3
// throughout. Discs' numbers meet their destination's, or outgrow them.
func mayBePegs(moves []*statement) bool {
	for _, s := range moves {
		if s.disc >= 0 && s.to >= 0 {
			if disc, to := s.values[s.disc], s.values[s.to]; disc.class != to.class || disc.n == to.n || disc.n > solver.MinPegs {
				return false
			}
		}
	}
	return true
}

// findColumns works out what each value of a row is, or says why it cannot.
func (l *layout) findColumns(moves []*statement) locale.Msg {
	example := l.example
	table := make([][]meaning, example.width)
	for _, s := range moves {
		if s.form == row {
			for i := range table {
				table[i] = append(table[i], s.values[i].meaning)
			}
		}
	}
	l.rowLayout = make([]column, example.width)
	var open []int
	for i := range example.width {
		if i == example.disc {
			l.rowLayout[i] = discColumn
		} else if example.isFree(i) {
			open = append(open, int(i))
		}
	}
	for i := 0; i < len(open) && len(open) > 2; i++ {
		// Three rows of discs or pegs may rise by chance, so a short count must be in its usual place.
		if column := table[open[i]]; counts(column, true) && (len(column) > 3 || i == 0 && column[0].n <= 1 && int(column[len(column)-1].n-column[0].n) == len(column)-1) {
			open = slices.Delete(open, i, i+1)
			i--
		}
	}
	if len(open) == 3 {
		if disc := discAmong(example, open, table); disc >= 0 {
			if example.disc < 0 && (len(table[0]) < 3 || !counts(table[open[disc]], false)) {
				l.rowLayout[open[disc]] = discColumn
			}
			open = slices.Delete(open, disc, disc+1)
		}
	}
	if len(open) != 2 {
		return locale.M("judge.ambiguous.columns", example.line, example.quote(), example.width)
	}
	first, second := table[open[0]], table[open[1]]
	l.rowLayout[open[0]], l.rowLayout[open[1]] = fromColumn, toColumn
	spanishTo := meaning{letter, 1}
	switch {
	case example.disc >= 0 && len(first) >= 3 && !slices.ContainsFunc(first, func(v meaning) bool { return v != spanishTo }):
		l.rowLayout[open[0]] = skipColumn // "disco 1 a C"
	case example.disc < 0 && commonClass(first) == number && commonClass(second) == letter:
		l.rowLayout[open[0]] = discColumn // "1 C"
	}
	return locale.Msg{}
}

// commonClass returns the class that most of the values have, if one does.
func commonClass(values []meaning) class {
	var uses [aside + 1]int
	for _, v := range values {
		if v.class == place {
			v.class = role
		}
		if uses[v.class]++; 2*uses[v.class] > len(values) {
			return v.class
		}
	}
	return unknown
}

// discAmong returns which of three columns holds discs, or -1 if nothing shows it.
func discAmong(example *statement, open []int, table [][]meaning) int {
	for i := range open {
		kind, others := commonClass(table[open[i]]), commonClass(table[open[(i+1)%3]])
		if kind != others && others == commonClass(table[open[(i+2)%3]]) {
			return i
		}
	}
	if commonClass(table[open[0]]) != number {
		return -1
	}
	// Punctuation may set the disc apart: "1: 1 3" or "1 3 (1)".
	const apart = gapColon | gapBracket | gapDot
	left, right := example.values[open[1]].gap, example.values[open[2]].gap
	switch {
	case left&apart != 0 && right&apart == 0, right&gapDash != 0 && left&gapDash == 0:
		return 0
	case right&apart != 0 && left&apart == 0, left&gapDash != 0 && right&gapDash == 0:
		return 2
	}
	// Two columns of pegs share a few values; the discs bring more.
	var spread, ties [2]int
	for side := range spread {
		var seen uint64
		a, b := table[open[side]], table[open[side+1]]
		for i := range a {
			for _, n := range [...]int32{a[i].n, b[i].n} {
				if bit := uint64(1) << (n & 63); seen&bit == 0 {
					seen |= bit
					spread[side]++
				}
			}
			if a[i] == b[i] {
				ties[side]++
			}
		}
	}
	for side := range spread {
		if spread[side] >= solver.MinPegs && spread[side] < spread[1-side] && 8*ties[side] <= len(table[0]) {
			return 2 - 2*side
		}
	}
	return -1
}

// place gives a move's values their parts, and reports whether they fit.
func (l *layout) place(s *statement) bool {
	switch {
	case s.form == digits:
		pair := s.values[0]
		s.values[0] = value{meaning: meaning{number, pair.n / 10}, start: pair.start, end: pair.start + 1}
		s.values[1] = value{meaning: meaning{number, pair.n % 10}, start: pair.start + 1, end: pair.end}
		s.form, s.width, s.from, s.to = sentence, 2, 0, 1
	case len(l.columns) == int(s.width):
		s.assign(l.columns, 0)
	case l.columns != nil:
		return s.isComplete() && s.form != row
	case s.form == row && l.form == row:
		s.assign(l.rowLayout, 0)
	case s.disc < 0 && s.isComplete():
		s.disc = s.spare(l.spareDisc)
	}
	return true
}

// columnsNote says what each value of the example was taken for.
func (l *layout) columnsNote() locale.Msg {
	s := l.example
	var parts []locale.Msg
	if s.disc >= 0 {
		parts = append(parts, locale.M("judge.read.disc", s.spell(s.disc)))
	}
	if s.from >= 0 {
		parts = append(parts, locale.M("judge.read.from", s.spell(s.from)))
	}
	return locale.M("judge.read.move", s.line, s.quote(), append(parts, locale.M("judge.read.to", s.spell(s.to))))
}
