package lesson

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A Kind is a way of answering.
type Kind int

// The kinds of step.
const (
	Tell    Kind = iota // nothing is asked
	Number              // a number is typed
	Choice              // an option is picked
	Guess               // as Choice, but an estimate: it earns no mark and needs no second try
	Peg                 // a peg is tapped
	Move                // one move is made by hand; see FirstWrongMove
	Solve               // a whole tower is carried by hand; see FirstWrongMove
	Build               // a position is made by hand
	Paint               // the bases are painted
	Repair              // an algorithm's lines are changed
	Formula             // a formula in one letter is typed
	Order               // lines are put in order
)

// A Step is one question, with what the board shows before and after its answer.
type Step struct {
	// Key is what the keys of the step's messages begin with: see Says.
	Key string
	// ID names the question in hand-in codes and reports. It is the Key's last word, unless the seed
	// picks or orders like questions: a lesson has the same IDs for every seed, so that two computers' work can be merged.
	ID   string
	Kind Kind
	// Options are those of a Choice or a Guess.
	Options []locale.Msg
	// Table, if any, has the answer in its cell number Cell.
	Table *Table
	Cell  int
	// Recipe, if any, is the algorithm that the question is about.
	Recipe *calls.Recipe
	// Letter is a Formula's variable, and Written one way to type its answer.
	Letter, Written string
	// Lines are those of an Order, which the pupil is given Jumbled.
	Lines   []locale.Msg
	Jumbled Sequence
	// Stages, if any, are shown under the board, and Smaller names the tower that rests on the largest disc.
	Stages  []Stage
	Smaller locale.Msg
	// StagesExplain keeps them back until the answer is shown.
	StagesExplain bool
	// Note, if any, is what the step has taught, in a line.
	Note locale.Msg
	// Chapter, if any, gives the reason for what the explanation only states.
	Chapter string

	Puzzle game.Puzzle
	// At is the move of the solution after which the board waits for the answer.
	At uint64
	// Free lets the pupil experiment on the board before answering.
	Free bool
	// Shortest means that a Solve must take the fewest moves.
	Shortest bool
	// Before and After are the views around the board, until the answer and from then on.
	Before, After settings.Set
	// Circuit draws the smallest disc's way round, and Labels the rhythm's facts, with the answer.
	Circuit, Labels bool
	// Aimless means that the question is about a position, so no peg is the start or the goal.
	Aimless bool
	Demo    Demo

	// Answer is the right one.
	Answer Answer
	// Tolerance is how far a Number may be from the Answer. With none, it is whole.
	Tolerance float64
	// OneDecimal means that a Number is right if it rounds to the same tenth. Tolerance is then for the slips.
	OneDecimal bool

	args  []any
	slips []slip
	// nudges are right answers in the wrong form, which cost no try.
	nudges []slip
	needs  []need
	// binary means that the number is typed in bits.
	binary bool
	// endsRow means that the answer fills in the rest of its row too.
	endsRow bool
	// unsimplified means that a Formula must show its working, and not only the result.
	unsimplified bool
}

// A Demo is what the board plays to show an answer.
type Demo struct {
	// From and Until bound a stretch of the solution, or of Moves if there are any.
	From, Until uint64
	Moves       []solver.Move
	// Refused is an illegal move that is tried at the end.
	Refused solver.Move
}

// A slip is a likely wrong answer, and the name of the message aimed at it.
type slip struct {
	answer Answer
	name   string
}

// Says returns one of the step's messages: "ask", "why", "hint" or a slip's. In
// all of them {1} is the answer, {2} the number of discs, {3}, {4} and {5} the
// start, spare and goal pegs, and the rest are the step's own.
func (q *Step) Says(name string) locale.Msg { return locale.Msg{Key: q.Key + "." + name, Args: q.args} }

// Scored reports whether the step counts towards the score.
func (q *Step) Scored() bool { return q.Kind != Tell && q.Kind != Guess }

// Typed reports whether the answer is typed.
func (q *Step) Typed() bool { return q.Kind == Number || q.Kind == Formula }

// ByHand reports whether the pupil moves discs before the answer is shown.
func (q *Step) ByHand() bool { return q.Free || q.Kind == Move || q.Kind == Solve || q.Kind == Build }

// RecipeOnShow returns the algorithm to show beside the answer.
func (q *Step) RecipeOnShow() calls.Recipe {
	if q.Recipe == nil || q.Kind == Repair {
		return calls.Correct
	}
	return *q.Recipe
}

// A Table fills up, row by row, as its cells are asked for.
type Table struct {
	head    locale.Msg
	columns []any
	rows    []locale.Msg
	cells   []any
}

// Rows returns the table as far as a step has filled it, under its header.
func (q *Step) Rows(l locale.Lang, shown bool) [][]string {
	t := q.Table
	rows := [][]string{{l.Say(t.head)}}
	for _, column := range t.columns {
		rows[0] = append(rows[0], l.T("lessons.cell", column))
	}
	for i, cell := range t.cells {
		if i%len(t.columns) == 0 {
			rows = append(rows, []string{l.Say(t.rows[len(rows)-1])})
		}
		text := l.T("lessons.cell", cell)
		switch {
		case i > q.Cell && (!shown || !q.endsRow):
			text = ""
		case i == q.Cell && shown:
			text = locale.Bold(text)
		case i == q.Cell:
			text = locale.Bold("?")
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], text)
	}
	return rows[:min(q.Cell/len(t.columns)+2, len(rows))]
}
