// Package pupil answers the lessons' steps through their controls. It is for
// tests, and no part of the product imports it.
package pupil

import (
	"strconv"

	"hanoi/game/internal/model/lesson"
	"hanoi/solver"
)

// A Use is one use of a control: its node's ID, and the value that it sends.
type Use struct {
	ID    string `json:"id"`
	Value string `json:"value,omitempty"`
}

var check = Use{ID: "lesson-check"}

// Right returns a way to answer a step rightly, from how it is first set.
func Right(q *lesson.Step) []Use {
	switch q.Kind {
	case lesson.Solve:
		route, _ := solver.Solve(q.Puzzle.Start, q.Puzzle.To)
		return follow(route)
	case lesson.Build:
		position, _ := solver.ParsePosition(strconv.Itoa(int(q.Answer)), q.Puzzle.Pegs())
		route, _ := solver.Between(q.Puzzle.Start, position)
		return append(follow(route), check)
	case lesson.Number:
		return []Use{{"answer", strconv.FormatFloat(q.Answer, 'f', int(min(q.Tolerance*10, 1)), 64)}, check}
	}
	return give(q, int(q.Answer))
}

// Wrong returns a wrong answer to a step, or nil if it has none.
func Wrong(q *lesson.Step) []Use {
	route, _ := solver.Solve(q.Puzzle.Start, q.Puzzle.To)
	first, after := route.At(1)
	switch answer := int(q.Answer); q.Kind {
	case lesson.Number:
		return []Use{{"answer", "0"}, check}
	case lesson.Choice, lesson.Guess:
		return give(q, (answer+1)%len(q.Options))
	case lesson.Peg:
		return give(q, answer%3+1)
	case lesson.Paint:
		return give(q, 111)
	case lesson.Repair:
		return give(q, 555)
	case lesson.Build:
		return append(tap(first.From, first.To), check)
	case lesson.Solve:
		if after.Top(first.From) != 0 { // the second disc, onto the first
			return append(tap(first.From, first.To), tap(first.From, first.To)...)
		}
	case lesson.Move:
		_, position := route.At(q.At)
		for _, m := range position.LegalMoves() {
			if 10*m.From+m.To != answer {
				return tap(m.From, m.To)
			}
		}
	}
	return nil
}

func give(q *lesson.Step, answer int) (uses []Use) {
	switch q.Kind {
	case lesson.Choice, lesson.Guess:
		return []Use{{ID: "lesson-option:" + strconv.Itoa(answer)}}
	case lesson.Peg:
		return tap(answer)
	case lesson.Move:
		return tap(answer/10, answer%10)
	case lesson.Paint:
		for i, taps := range strconv.Itoa(answer) {
			for range taps - '0' {
				uses = append(uses, tap(i+1)...)
			}
		}
		return append(uses, check)
	case lesson.Repair:
		for _, place := range []int{100, 10, 1} {
			uses = append(uses, Use{"lesson-line:" + strconv.Itoa(place), strconv.Itoa(answer / place % 10)})
		}
		return append(uses, check)
	}
	return nil
}

func follow(route *solver.Route) (uses []Use) {
	for m := range route.Moves(0) {
		uses = append(uses, tap(m.From, m.To)...)
	}
	return uses
}

func tap(pegs ...int) (uses []Use) {
	for _, peg := range pegs {
		uses = append(uses, Use{ID: "peg:" + strconv.Itoa(peg)})
	}
	return uses
}
