// Package pupil answers the lessons' steps through their controls. It is for
// tests, and no part of the product imports it.
package pupil

import (
	"slices"
	"strconv"

	"hanoi/game/internal/model/calls"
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
	if q.Kind == lesson.Solve {
		route, _ := q.Puzzle.Rule.Solve(q.Puzzle.Start, q.Puzzle.To)
		if q.Shortest {
			return append(tapAlong(route), check)
		}
		return tapAlong(route)
	}
	return give(q, q.Answer)
}

// Wrong returns a wrong answer to a step, or nil if it has none.
func Wrong(q *lesson.Step) []Use {
	route, _ := q.Puzzle.Rule.Solve(q.Puzzle.Start, q.Puzzle.To)
	first, after := route.At(1)
	switch q.Kind {
	case lesson.Number:
		return []Use{{"answer", "0"}, check}
	case lesson.Formula:
		return []Use{{"answer", "-" + q.Letter}, check}
	case lesson.Order:
		return []Use{{ID: "lesson-down:" + strconv.Itoa(q.Jumbled.Line(0))}, check} // one swap never mends it
	case lesson.Choice, lesson.Guess:
		return give(q, lesson.Answer{Option: (q.Answer.Option + 1) % len(q.Options)})
	case lesson.Peg:
		return give(q, lesson.Answer{Peg: q.Answer.Peg%3 + 1})
	case lesson.Paint:
		return give(q, lesson.Answer{Bases: lesson.Bases{lesson.LikeLargest, lesson.LikeLargest, lesson.LikeLargest}})
	case lesson.Repair:
		return give(q, lesson.Answer{Recipe: calls.Recipe{Base: calls.NoBase, First: calls.Orders[5], Second: calls.Orders[5]}})
	case lesson.Build:
		return give(q, lesson.Answer{Position: after})
	case lesson.Solve:
		if q.Shortest { // there and back, and then the right way
			return append(tap(first.From, first.To, first.To, first.From), Right(q)...)
		}
	case lesson.Move:
		_, position := route.At(q.At)
		for _, m := range position.LegalMoves() {
			if (lesson.Hop{From: m.From, To: m.To}) != q.Answer.Move {
				return append(tap(m.From, m.To), check)
			}
		}
	}
	return nil
}

func give(q *lesson.Step, answer lesson.Answer) (uses []Use) {
	switch q.Kind {
	case lesson.Number:
		return []Use{{"answer", strconv.FormatFloat(answer.Number, 'f', int(min(q.Tolerance*10, 1)), 64)}, check}
	case lesson.Choice, lesson.Guess:
		return []Use{{ID: "lesson-option:" + strconv.Itoa(answer.Option)}, check}
	case lesson.Formula:
		return []Use{{"answer", q.Written}, check}
	case lesson.Order:
		order := q.Jumbled
		for place := range len(order) {
			line := answer.Order.Line(place)
			for at := order.Place(line); at > place; at-- {
				order = order.Swap(at, at-1)
				uses = append(uses, Use{ID: "lesson-up:" + strconv.Itoa(line)})
			}
		}
		return append(uses, check)
	case lesson.Peg:
		return append(tap(answer.Peg), check)
	case lesson.Move:
		return append(tap(answer.Move.From, answer.Move.To), check)
	case lesson.Build:
		// Both the right position and the wrong one lie on the solution.
		route, _ := q.Puzzle.Rule.Solve(q.Puzzle.Start, q.Puzzle.To)
		for k, position := uint64(1), q.Puzzle.Start; position != answer.Position; k++ {
			var m solver.Move
			m, position = route.At(k)
			uses = append(uses, tap(m.From, m.To)...)
		}
		return append(uses, check)
	case lesson.Paint:
		for i, colour := range answer.Bases {
			for range colour { // each tap gives the next colour
				uses = append(uses, tap(i+1)...)
			}
		}
		return append(uses, check)
	case lesson.Repair:
		order := func(o calls.Order) string { return strconv.Itoa(slices.Index(calls.Orders[:], o)) }
		r := answer.Recipe
		return []Use{{"lesson-line:base", strconv.Itoa(int(r.Base))}, {"lesson-line:first", order(r.First)}, {"lesson-line:second", order(r.Second)}, check}
	}
	return nil
}

func tapAlong(route *solver.Route) (uses []Use) {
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
