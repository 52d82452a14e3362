package lesson

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// Mark returns feedback aimed at what is wrong with an answer, or the zero Msg
// if it is right.
func (q *Step) Mark(answer float64) locale.Msg {
	switch {
	case q.Kind == Repair:
		return q.markRecipe(RecipeOf(int(answer)))
	case math.Abs(answer-q.Answer) <= q.Tolerance:
		return locale.Msg{}
	case q.Kind == Build:
		return q.markBuilt(answer)
	case q.Kind == Paint:
		return q.markPaint(int(answer))
	}
	for _, likely := range q.slips {
		// A slip is allowed the same share of error as the answer.
		if math.Abs(answer-likely.answer)*max(q.Answer, 1) <= q.Tolerance*likely.answer {
			return q.Says(likely.name)
		}
	}
	return q.Says("hint")
}

func moveNumber(m solver.Move) float64 { return float64(10*m.From + m.To) }

// Follow marks the move just made by hand in a Move or a Solve. With feedback,
// the move must be taken back; without, finished says whether the step is over.
func (q *Step) Follow(g *game.Game) (feedback locale.Msg, finished bool) {
	if q.Kind == Move {
		return q.Mark(moveNumber(g.Last)), true
	}
	if q.strict {
		feedback = explain.ColourWarning(g)
	}
	return feedback, g.Solved()
}

// Digits writes a position as the answer to a Build.
func Digits(p solver.Position) float64 {
	n, _ := strconv.Atoi(p.String())
	return float64(n)
}

// markBuilt finds what keeps the largest disc from going straight to the goal.
func (q *Step) markBuilt(answer float64) locale.Msg {
	z := q.Puzzle
	p, _ := solver.ParsePosition(strconv.Itoa(int(answer)), z.Pegs())
	switch {
	case p.Peg(z.Discs()) != z.From:
		return q.Says("moved")
	case p.Height(z.From) > 1:
		return q.Says("covered")
	}
	return q.Says("hint")
}

func (q *Step) markPaint(answer int) locale.Msg {
	given, right := strconv.Itoa(answer), strconv.Itoa(int(q.Answer))
	switch z := q.Puzzle; {
	case len(given) != len(right) || given[z.From-1] != right[z.From-1]:
		return q.Says("start")
	case given[z.To-1] != right[z.To-1]:
		return q.Says("goal")
	}
	return q.Says("hint")
}

// RecipeNumber writes a recipe as the answer to a Repair: a digit each for the
// base case and the orders of the two calls.
func RecipeNumber(r calls.Recipe) (number int) {
	for i, order := range calls.Orders {
		if order == r.First {
			number += 10 * i
		}
		if order == r.Second {
			number += i
		}
	}
	return number + 100*int(r.Base)
}

// RecipeOf is the inverse of RecipeNumber.
func RecipeOf(number int) calls.Recipe {
	return calls.Recipe{Base: calls.Base(number / 100), First: calls.Orders[number/10%10], Second: calls.Orders[number%10]}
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
