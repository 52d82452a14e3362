package lesson

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// Mark returns feedback aimed at what is wrong with an answer, or the zero Msg
// if it is right.
func (q *Step) Mark(answer Answer) locale.Msg {
	switch {
	case q.Kind == Repair:
		return q.markRecipe(answer.Recipe)
	case q.Kind == Order:
		return q.markOrder(answer.Order)
	case q.matches(answer, q.Answer):
		return locale.Msg{}
	case q.Kind == Build:
		return q.markBuilt(answer.Position)
	case q.Kind == Paint:
		return q.markPaint(answer.Bases)
	}
	for _, likely := range q.slips {
		if q.matches(answer, likely.answer) {
			return q.Says(likely.name)
		}
	}
	return q.Says("hint")
}

// matches reports whether an answer is the right one or a slip. A slip is
// allowed the same share of error as the right answer.
func (q *Step) matches(given, expected Answer) bool {
	if q.Tolerance == 0 {
		return given == expected
	}
	if q.OneDecimal && expected == q.Answer {
		return math.Round(10*given.Number) == math.Round(10*expected.Number)
	}
	return math.Abs(given.Number-expected.Number) <= q.Tolerance*expected.Number/q.Answer.Number
}

// FirstWrongMove returns the number of the first move by hand that a Move or a Solve does not accept, or 0.
func (q *Step) FirstWrongMove(g *game.Game) uint64 {
	if q.Kind == Move && moving(g.Last) != q.Answer {
		return g.Head.Uint64()
	}
	if q.Shortest {
		// Between two whole towers there is only one shortest way.
		route, _ := q.Puzzle.Rule.Solve(q.Puzzle.Start, q.Puzzle.To)
		for k := uint64(1); k <= g.Head.Uint64(); k++ {
			made, _ := g.At(count.Of(k))
			if best, _ := route.At(min(k, route.Len())); made != best {
				return k
			}
		}
	}
	return 0
}

// MarkMove returns the feedback on that move, which is the game's last, and what is kept of it.
func (q *Step) MarkMove(g *game.Game) (locale.Msg, Miss) {
	if q.Kind == Move {
		return locale.M("lessons.taken-back", q.Mark(moving(g.Last))), q.MissOf(moving(g.Last), "")
	}
	feedback := locale.M("lessons.cell", []locale.Msg{locale.M("lessons.wasted", g.Head), explain.ColourWarning(g)})
	return feedback, Miss{Mistake: OtherMistake, Given: digits(g.Last.From, g.Last.To)}
}

// markBuilt finds what keeps the largest disc from going straight to the goal.
func (q *Step) markBuilt(p solver.Position) locale.Msg {
	switch z := q.Puzzle; {
	case p.Peg(z.Discs()) != z.From:
		return q.Says("moved")
	case p.Height(z.From) > 1:
		return q.Says("covered")
	}
	return q.Says("hint")
}

func (q *Step) markPaint(given Bases) locale.Msg {
	switch z, right := q.Puzzle, q.Answer.Bases; {
	case given[z.From-1] != right[z.From-1]:
		return q.Says("start")
	case given[z.To-1] != right[z.To-1]:
		return q.Says("goal")
	}
	return q.Says("hint")
}

// Run returns what the board shows of a recipe at work on the step's tower.
func (q *Step) Run(r calls.Recipe) Demo {
	o := q.outcome(r)
	demo := Demo{Until: uint64(len(o.Moves)), Moves: o.Moves}
	if o.Ending == calls.Illegal {
		pegs := o.Stack[len(o.Stack)-1].Pegs
		demo.Refused = solver.Move{Disc: o.End.Top(pegs[calls.Source]), From: pegs[calls.Source], To: pegs[calls.Target]}
	}
	return demo
}

func (q *Step) outcome(r calls.Recipe) calls.Outcome {
	return calls.Run(r, q.Puzzle.Discs(), q.Puzzle.From, q.Puzzle.To)
}

// story says how a run ended.
func story(o calls.Outcome) locale.Msg {
	return locale.M("lessons.ending-"+strconv.Itoa(int(o.Ending)), len(o.Moves), locale.Refusal(o.Fault, o.End))
}

// markRecipe runs the recipe, so any that works is right. Otherwise it says what
// happened, and what the first faulty line is there for.
func (q *Step) markRecipe(r calls.Recipe) locale.Msg {
	o, faulty := q.outcome(r), "second"
	switch {
	case o.Ending == calls.Solved:
		return locale.Msg{}
	case r.Base > calls.ReturnAtZero:
		faulty = "base"
	case r.First != calls.Correct.First:
		faulty = "first"
	}
	return locale.M("lessons.cell", []locale.Msg{story(o), locale.M("lessons.purpose-" + faulty)})
}
