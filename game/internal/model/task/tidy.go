package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// untidy finds the first call of Tidy's function that moves the wrong disc, or ends without having gathered its own.
func (m *Marking) untidy(o *Outcome) (line int, advice locale.Msg) {
	t, position, recurses := o.Trial, o.Puzzle.Start, m.recurses()
	// Of the calls that end after the same move, the inner ones come first.
	var ends []int
	for i := range slices.Backward(t.Calls) {
		if t.Calls[i].Finished {
			ends = append(ends, i)
		}
	}
	slices.SortStableFunc(ends, func(a, b int) int { return t.Calls[a].MovesAfter - t.Calls[b].MovesAfter })
	for made := 0; ; made++ {
		for ; len(ends) > 0 && t.Calls[ends[0]].MovesAfter == made; ends = ends[1:] {
			if advice := m.leftScattered(o, ends[0], position); !advice.IsZero() {
				return 0, advice
			}
		}
		if made == len(t.Moves) {
			return 0, locale.Msg{}
		}
		move := t.Moves[made]
		if advice := m.wrongDisc(o, move, position); (recurses || o.Discs == 1) && !advice.IsZero() {
			return move.Line, advice
		}
		var err error
		position, err = o.Puzzle.Move(position, pegOf(move.From), pegOf(move.To))
		if err != nil {
			return 0, locale.Msg{}
		}
	}
}

// gathering reads a call of Tidy's function. It has no discs if it is not one, or if there is nothing for it to do.
func (m *Marking) gathering(o *Outcome, call int) tower {
	if call == trace.NoCall || o.Trial.Calls[call].Name != m.called.Name {
		return tower{}
	}
	discs, _ := o.Trial.Calls[call].Number(0)
	to, _ := o.Trial.Calls[call].Number(1)
	if discs < 1 || discs > o.Discs || to < 1 || to > solver.MinPegs {
		return tower{}
	}
	return tower{discs: discs, to: to}
}

func (m *Marking) leftScattered(o *Outcome, call int, position solver.Position) locale.Msg {
	g := m.gathering(o, call)
	for disc := g.discs; disc > 0; disc-- {
		switch peg := position.Peg(disc); {
		case peg != g.to && disc == g.discs:
			return locale.M("task.tidy.largest-left", m.called.call(g), disc, peg)
		case peg != g.to:
			return locale.M("task.tidy.smaller-left", m.called.call(g), g.discs)
		}
	}
	return locale.Msg{}
}

// wrongDisc asks about a move that a call makes itself, unless it takes that call's largest disc to its target.
func (m *Marking) wrongDisc(o *Outcome, move trace.Move, position solver.Position) locale.Msg {
	g, from := m.gathering(o, move.Call), pegOf(move.From)
	if g.discs == 0 || pegOf(move.To) != g.to {
		return locale.Msg{}
	}
	switch peg := position.Peg(g.discs); {
	case peg == g.to && from == g.to:
		return locale.M("task.tidy.home", m.called.call(g), g.discs, move.Line)
	case peg == g.to: // it may be going about the smaller discs in a way of its own
	case from != peg:
		return locale.M("task.tidy.source", m.called.call(g), g.discs, move.Line, peg)
	case position.Top(peg) != g.discs || position.Top(g.to) != 0 && position.Top(g.to) < g.discs:
		return locale.M("task.tidy.in-the-way", m.called.call(g), g.discs, move.Line)
	}
	return locale.Msg{}
}
