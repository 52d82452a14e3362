package worksheet

import (
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/steps"
	"hanoi/solver"
)

// A question is words, and what goes with them on paper. Both messages take the
// same arguments: first the givens, then the answers.
type question struct {
	topic string
	args  []any
	// board is shown with the question, with a flag on the goal if there is one.
	board solver.Position
	goal  int
	// drawn is a position that the pupil draws, and table has rows after the first that the pupil fills.
	drawn solver.Position
	table []row
	// room is the number of ruled lines that the answer needs. A single board has lines beside it already.
	room int
	// heading is the lesson whose exercises begin here, if any.
	heading string
	// written is set for a question that is answered in the pupil's own words, which has only this and its room.
	written *steps.Question
}

// A row of a table is headed by the message "worksheet.row.HEAD".
type row struct {
	head  string
	cells []any
}

func newRow(head string, columns []int, cell func(column int) any) row {
	r := row{head: head}
	for _, column := range columns {
		r.cells = append(r.cells, cell(column))
	}
	return r
}

func itself(column int) any { return column }

// run returns so many consecutive numbers.
func run(first, length int) (numbers []int) {
	for i := range length {
		numbers = append(numbers, first+i)
	}
	return numbers
}

// A tower is a whole tower on three pegs, with the shortest route to its goal.
type tower struct {
	discs, from, to int
	*solver.Route
}

func (t tower) spare() int { return 6 - t.from - t.to }

func (t tower) move(k int) solver.Move {
	m, _ := t.At(uint64(k))
	return m
}

func (t tower) chip(disc int) any { return locale.Rich(locale.Chip(locale.DiscLabel(disc, t.discs))) }

// turns returns the numbers of a disc's moves.
func (t tower) turns(disc int) (turns []int) {
	for k := 1; k <= int(t.Len()); k++ {
		if t.move(k).Disc == disc {
			turns = append(turns, k)
		}
	}
	return turns
}

// dice draws the numbers of a question.
type dice struct{ *chance.Source }

func (d dice) tower(low, high int) tower {
	discs, from := d.Between(low, high), d.Between(1, 3)
	to := (from+d.Between(0, 1))%3 + 1
	return tower{discs, from, to, route(discs, 3, from, to)}
}

// The sizes that questions use are all within the solver's range, so it returns no errors.

func route(discs, pegs, from, to int) *solver.Route {
	start, _ := solver.Tower(discs, pegs, from)
	r, _ := solver.Solve(start, to)
	return r
}

func routeUnder(rule solver.Rule, discs, from, to int) *solver.Route {
	start, _ := solver.Tower(discs, 3, from)
	r, _ := rule.Solve(start, to)
	return r
}

func fewest(discs int) uint64 { return route(discs, 3, 1, 3).Len() }

func list(moves []solver.Move, discs int) locale.Rich {
	labels := make([]string, len(moves))
	for i, move := range moves {
		labels[i] = string(locale.Notation{Discs: discs}.Chip(move))
	}
	return locale.Rich(strings.Join(labels, ", "))
}

// written lists a route's first moves.
func written(r *solver.Route, length uint64) locale.Rich {
	var moves []solver.Move
	for k := range length {
		move, _ := r.At(k + 1)
		moves = append(moves, move)
	}
	return list(moves, r.Start().Discs())
}
