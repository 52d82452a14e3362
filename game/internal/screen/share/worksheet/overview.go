package worksheet

import (
	"math/bits"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// overview returns the general sheet. Teachers reprint its key from the seed, so its draws must not change.
func overview(seed string) []question {
	random := chance.New(seed, "worksheet")
	pick := dice{random}.tower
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
	discs := []int{1, 2, 3, 4, 5, 6, tall}
	return question{topic: "minimums", room: 1, table: []row{newRow("discs", discs, itself), newRow("moves", discs, func(n int) any { return fewest(n) })}}
}

func halfway(t tower) question {
	_, before := t.At(t.Len() / 2)
	return question{topic: "halfway", room: 1, board: t.Start(), goal: t.to, drawn: before, args: []any{t.to, t.Len() / 2}}
}

func firstMoves(t tower) question {
	taller := route(t.discs+1, 3, t.from, t.to)
	return question{topic: "first", room: 2, args: []any{t.discs, t.from, t.to, t.discs + 1, written(t.Route, 1), written(taller, 1)}}
}

func rhythm(t tower, disc int) question {
	turns := t.turns(disc)
	return question{topic: "rhythm", room: 2, args: []any{t.discs, locale.DiscLabel(disc, t.discs), turns[0], turns[1], turns[2], len(turns)}}
}

func binary(t tower, k uint64) question {
	move, _ := t.At(k)
	return question{topic: "binary", room: 2, args: []any{
		t.discs, k, strconv.FormatUint(k, 2), bits.TrailingZeros64(k), locale.DiscLabel(move.Disc, t.discs),
	}}
}

func recursion(t tower) question {
	largest, before := t.At(t.Len() / 2)
	return question{topic: "recursion", room: 3, args: []any{t.discs, t.from, t.to, t.discs - 1, before.Peg(largest.Disc), locale.DiscLabel(t.discs, t.discs)}}
}

func growth(t tower) question {
	const secondsInADay = 24 * 60 * 60
	return question{topic: "growth", room: 2, args: []any{t.discs, t.Len(), (t.Len() + secondsInADay/2) / secondsInADay}}
}

func fourPegs(discs int) question {
	r := route(discs, 4, 1, 4)
	return question{topic: "four-pegs", board: r.Start(), goal: 4, args: []any{r.Len(), route(discs, 3, 1, 3).Len() - r.Len(), written(r, r.Len())}}
}
