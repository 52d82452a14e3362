package movelist

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// settle learns the layout from the opening and replays it. It reports whether
// there were moves to learn from.
func (r *Reader) settle() bool {
	opening, l := r.opening, &r.layout
	if !l.chooseForm(opening) {
		for i := range opening {
			r.note(&opening[i], false)
			r.skip(&opening[i])
		}
		r.opening = opening[:0]
		return false
	}
	r.opening = nil
	if l.form == digits && opening[0].form == digits && int(opening[0].values[0].n) == l.usual.count-1 && l.usual.count&(l.usual.count-1) == 0 {
		opening[0].form = prose // the number of moves
	}
	if r.refusal = r.takeCounts(opening); r.Done() {
		return true
	}
	if l.example.form == prose {
		l.chooseForm(opening) // without the counts
	}
	if r.refusal = r.learn(opening); r.Done() {
		return true
	}
	for i := range opening {
		if !r.Done() {
			r.follow(&opening[i])
		}
	}
	return true
}

// takeCounts finds a first line such as "4 15" or "4 3" above bare pairs: the
// discs, then the moves or the pegs. Only the numbers' sizes decide.
func (r *Reader) takeCounts(opening []statement) refusal {
	var first *statement
	rest, highest := 0, 0
	for i := range opening {
		switch s := &opening[i]; {
		case r.layout.form != row || s.form != row || s.width != 2 || s.words != 0:
		case first == nil:
			first = s
		default:
			if rest++; s.isNumberPair() {
				highest = max(highest, solver.MinPegs-1, int(s.values[0].n), int(s.values[1].n))
			}
		}
	}
	if rest == 0 || !first.isNumberPair() || first.has(inSeries|afterPrompt) {
		return refusal{}
	}
	discs, second := int(first.values[0].n), int(first.values[1].n)
	if discs < 1 || discs > solver.MaxDiscs {
		return refusal{}
	}
	least := 1<<min(discs, 30) - 1
	countsPegs := second == max(highest, solver.MinPegs) && r.options.Start == ""
	switch bothPegs := max(discs, second) <= max(highest, r.options.Pegs, r.options.From); {
	case !bothPegs && discs > 1 && (second == rest || second == least && second > solver.MaxPegs || countsPegs):
		first.form, first.discs = prose, discs
	case bothPegs && rest == least && (second == rest || countsPegs) && r.options.Start == "" && (discs != max(r.options.From, 1) || discs == second) && r.options.Columns == nil:
		at := Line{first.line, first.quote()}
		return refusal{locale.M("judge.ambiguous.counts", at.Number, at.Text), FixSkipLines, at}
	}
	return refusal{}
}

func (r *Reader) learn(opening []statement) refusal {
	l, names := &r.layout, naming{options: r.options, stated: r.pegs}
	// Until the pegs are named, the last usual move shows what kind of names they have.
	for i := range opening {
		if s := &opening[i]; s.form == l.form && s.words == l.usual.words && s.width >= 2 {
			l.pegKinds = 0
			for _, v := range s.values[:s.width] {
				l.pegKinds |= 1 << v.class
			}
		}
	}
	var moves []*statement
	for i := range opening {
		s := opening[i] // a copy, which rule and place may change
		if names.stated == 0 {
			names.stated = s.pegs
		}
		if l.rule(&s) == move && !s.totals(int64(len(moves))) {
			moves = append(moves, &s)
		} else if len(moves) == 0 && s.isComplete() && names.title == nil {
			names.title = &s
		}
	}
	if len(moves) == 0 {
		return refusal{why: locale.M("judge.no-moves")}
	}
	if i := slices.IndexFunc(moves, func(s *statement) bool { return l.find(s) == l.find(l.example) }); i >= 0 {
		l.example = moves[i]
	}
	example := *l.example
	at := Line{example.line, example.quote()}
	switch {
	case l.form == board:
	case l.columns != nil && len(l.columns) != int(example.width) && l.form != digits:
		return refusal{locale.M("judge.columns-differ", at.Number, at.Text, example.width, len(l.columns)), FixColumns, at}
	case l.columns != nil:
	case l.form == row && areStacks(opening, len(moves)):
		return refusal{why: locale.M("judge.unnamed-stacks"), line: at}
	case l.form == row:
		if why := l.findColumns(moves); !why.IsZero() {
			return refusal{why, FixColumns, at}
		}
	case l.form == arrival && !example.has(inTable) && mayBePegs(moves):
		return refusal{locale.M("judge.ambiguous.columns", at.Number, at.Text, example.width), FixColumns, at}
	default:
		l.findSpareDisc(moves)
	}
	l.pegKinds = 0
	for _, s := range moves {
		if s.form != board && l.place(s) {
			names.collect(s, s.from)
			names.collect(s, s.to)
		}
	}
	if l.form == board {
		names.options.PegNames, names.used, names.total = nil, []nameUse{{meaning{number, 1}, "1", 1}}, 1
	} else {
		l.place(&example)
	}
	if why := names.choose(); !why.IsZero() {
		return refusal{why, FixPegNames, at}
	}
	for _, name := range names.values[:names.pegs] {
		l.pegKinds |= 1 << name.class
	}
	l.names, l.example = names.pegNames, &example
	r.numbering = chooseNumbering(r.options, moves)
	r.begunPlaying = true
	r.player.Begin(l.names.pegs)
	return refusal{}
}
