// Package worksheet makes the questions of the printed worksheet from a seed.
// Every answer comes from the solver.
package worksheet

import (
	"math/bits"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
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
	// drawn is a position that the pupil draws, and table has a second row that the pupil fills.
	drawn solver.Position
	table [][]uint64
}

// A tower is a whole tower on three pegs, with the shortest route to its goal.
type tower struct {
	discs, from, to int
	*solver.Route
}

// The sizes below are all within the solver's range, so it returns no errors.

func route(discs, pegs, from, to int) *solver.Route {
	start, _ := solver.Tower(discs, pegs, from)
	r, _ := solver.Solve(start, to)
	return r
}

func questions(seed string) []question {
	random := chance.New(seed, "worksheet")
	pick := func(low, high int) tower {
		discs, from := random.Between(low, high), random.Between(1, 3)
		to := (from+random.Between(0, 1))%3 + 1
		return tower{discs, from, to, route(discs, 3, from, to)}
	}
	return []question{
		legalMoves(random.Scramble(pick(4, 5).Start())),
		shortestWay(random),
		minimums(random.Between(8, 12)),
		halfway(pick(4, 5)),
		firstMoves(pick(5, 8)),
		rhythm(pick(6, 8), random.Between(2, 4)),
		binary(pick(6, 6), uint64(2*random.Between(5, 30))),
		recursion(pick(5, 9)),
		growth(pick(20, 28)),
		fourPegs(random.Between(3, 5)),
	}
}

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

func legalMoves(p solver.Position) question {
	return question{topic: "legal", board: p, args: []any{list(p.LegalMoves(), p.Discs())}}
}

func shortestWay(random *chance.Source) question {
	for {
		p, goal := random.Scramble(route(3, 3, 1, 3).Start()), random.Between(1, 3)
		if r, _ := solver.Solve(p, goal); r.Len() >= 5 {
			return question{topic: "shortest", board: p, goal: goal, args: []any{goal, r.Len(), written(r, r.Len())}}
		}
	}
}

func minimums(tall int) question {
	table := make([][]uint64, 2)
	for _, discs := range []int{1, 2, 3, 4, 5, 6, tall} {
		table[0], table[1] = append(table[0], uint64(discs)), append(table[1], route(discs, 3, 1, 3).Len())
	}
	return question{topic: "minimums", table: table}
}

func halfway(t tower) question {
	_, before := t.At(t.Len() / 2)
	return question{topic: "halfway", board: t.Start(), goal: t.to, drawn: before, args: []any{t.to, t.Len() / 2}}
}

func firstMoves(t tower) question {
	taller := route(t.discs+1, 3, t.from, t.to)
	return question{topic: "first", args: []any{t.discs, t.from, t.to, t.discs + 1, written(t.Route, 1), written(taller, 1)}}
}

func rhythm(t tower, disc int) question {
	var turns []uint64
	for k := uint64(1); k <= t.Len(); k++ {
		if move, _ := t.At(k); move.Disc == disc {
			turns = append(turns, k)
		}
	}
	return question{topic: "rhythm", args: []any{t.discs, locale.DiscLabel(disc, t.discs), turns[0], turns[1], turns[2], len(turns)}}
}

func binary(t tower, k uint64) question {
	move, _ := t.At(k)
	return question{topic: "binary", args: []any{
		t.discs, k, strconv.FormatUint(k, 2), bits.TrailingZeros64(k), locale.DiscLabel(move.Disc, t.discs),
	}}
}

func recursion(t tower) question {
	largest, before := t.At(t.Len() / 2)
	return question{topic: "recursion", args: []any{t.discs, t.from, t.to, t.discs - 1, before.Peg(largest.Disc), locale.DiscLabel(t.discs, t.discs)}}
}

func growth(t tower) question {
	const secondsInADay = 24 * 60 * 60
	return question{topic: "growth", args: []any{t.discs, t.Len(), (t.Len() + secondsInADay/2) / secondsInADay}}
}

func fourPegs(discs int) question {
	r := route(discs, 4, 1, 4)
	return question{topic: "four-pegs", board: r.Start(), goal: 4, args: []any{r.Len(), route(discs, 3, 1, 3).Len() - r.Len(), written(r, r.Len())}}
}
