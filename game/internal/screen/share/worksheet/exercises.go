package worksheet

import (
	"math/bits"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

// pools holds each lesson's exercises, the most important first. Any of them may share a sheet, so
// none states what another asks for: a tower whose minimum is given has a height that no other uses.
var pools = map[string]func(dice) []question{
	"rules":     dice.rules,
	"pattern":   dice.pattern,
	"tricks":    dice.tricks,
	"rhythm":    dice.rhythm,
	"binary":    dice.binary,
	"recursion": dice.recursion,
	"growth":    dice.growth,
	"beyond":    dice.beyond,
	"variants":  dice.variants,
	"induction": dice.induction,
}

// exercises returns those of a lesson, which are the same whatever other lessons are chosen.
func exercises(id, seed string) []question { return pools[id](dice{chance.New(seed, "worksheet", id)}) }

func (d dice) rules() []question {
	p := d.Scramble(d.tower(4, 5).Start())
	legal := question{topic: "legal", board: p, args: []any{list(p.LegalMoves(), p.Discs())}}
	return []question{legal, d.shortestWay(), d.illegalMoves(), d.replay()}
}

func (d dice) shortestWay() question {
	for {
		p, goal := d.Scramble(route(3, 3, 1, 3).Start()), d.Between(1, 3)
		if r, _ := solver.Solve(p, goal); r.Len() >= 5 {
			return question{topic: "shortest", board: p, goal: goal, args: []any{goal, r.Len(), written(r, r.Len())}}
		}
	}
}

// illegalMoves shows a move onto a smaller disc, and one whose only fault is a disc on top.
func (d dice) illegalMoves() question {
	t := d.tower(5, 5)
	for {
		p := d.Scramble(t.Start())
		buried := p.Stack(t.to)
		moving, under := p.Top(t.from), p.Top(t.spare())
		if under == 0 || moving < under || len(buried) < 2 || buried[len(buried)-2] > moving {
			continue
		}
		onto := solver.Move{Disc: moving, From: t.from, To: t.spare()}
		covered := solver.Move{Disc: buried[len(buried)-2], From: t.to, To: t.from}
		return question{topic: "illegal", board: p, args: []any{list([]solver.Move{onto, covered}, t.discs), t.chip(under), t.chip(p.Top(t.to))}}
	}
}

func (d dice) replay() question {
	start := d.tower(4, 4).Start()
	var moves []solver.Move
	p := start
	for len(moves) < 6 {
		legal := p.LegalMoves()
		if m := legal[d.Between(0, len(legal)-1)]; moves == nil || m.Disc != moves[len(moves)-1].Disc {
			p, _ = p.Move(m.From, m.To)
			moves = append(moves, m)
		}
	}
	return question{topic: "replay", room: 1, board: start, drawn: p, args: []any{list(moves, 4), list(p.LegalMoves(), 4)}}
}

func (d dice) pattern() []question {
	discs, t := append(run(1, 6), d.Between(11, 13)), d.tower(4, 5)
	_, halfway := t.At(t.Len() / 2)
	tall, low := d.Between(20, 22), d.Between(8, 10)
	return []question{
		{topic: "minimums", room: 1, table: []row{newRow("discs", discs, itself), newRow("moves", discs, func(n int) any { return fewest(n) })}},
		{topic: "halfway", room: 1, board: t.Start(), goal: t.to, drawn: halfway, args: []any{t.to, t.Len() / 2}},
		{topic: "neighbours", room: 2, args: []any{tall, fewest(tall), fewest(tall + 1), fewest(tall - 1)}},
		{topic: "no-shorter", room: 3, args: []any{low, fewest(low) - 2, low - 1, fewest(low - 1), fewest(low)}},
	}
}

func (d dice) tricks() []question {
	t := d.tower(5, 8)
	taller := route(t.discs+1, 3, t.from, t.to)
	first := question{topic: "first", room: 2, args: []any{t.discs, t.from, t.to, t.discs + 1, written(t.Route, 1), written(taller, 1)}}

	t, times := d.tower(5, 9), run(1, 6)
	circuit := question{topic: "circuit", room: 1, args: []any{t.discs, t.from, t.to, t.circle(1)}, table: []row{
		newRow("turn", times, itself), newRow("peg", times, func(turn int) any { return t.move(2*turn - 1).To }),
	}}

	t = d.tower(5, 5)
	last, p := t.At(uint64(2*d.Between(2, 12) + 1))
	rest, _ := solver.Solve(p, t.to)
	carryOn := question{topic: "carry-on", board: p, goal: t.to, args: []any{list([]solver.Move{last}, t.discs), written(rest, 4)}}

	t = d.tower(5, 8)
	smallest := locale.M("worksheet.colour-" + strconv.Itoa(t.discs%2))
	colours := question{topic: "colours", room: 2, args: []any{t.discs, t.from, t.to, t.spare(), t.move(1).To, smallest}}
	return []question{first, carryOn, circuit, colours}
}

func (t tower) circle(disc int) string {
	return explain.Circle(solver.Direction(t.discs, disc, t.from, t.to))
}

func (t tower) discOf(k int) any { return t.chip(t.move(k).Disc) }

func (d dice) rhythm() []question {
	t, disc := d.tower(7, 9), d.Between(2, 3)
	turns := t.turns(disc)
	firstTurns := question{topic: "rhythm", room: 2, args: []any{t.discs, t.chip(disc), turns[0], turns[1], turns[2], len(turns)}}

	t, disc, nth := d.tower(9, 9), 4, d.Between(12, 25)
	turns = t.turns(disc)
	term := question{topic: "term", room: 2, args: []any{t.chip(disc), nth, turns[0], turns[1] - turns[0], turns[nth-1]}}
	moves := run(d.Between(9, 25), 8)
	beats := question{topic: "beats", room: 1, table: []row{newRow("move", moves, itself), newRow("disc", moves, t.discOf)}}

	t = d.tower(5, 6)
	discs := run(1, t.discs)
	return []question{firstTurns, term, beats, {topic: "shares", room: 1, args: []any{t.discs, t.Len()}, table: []row{
		newRow("disc", discs, t.chip), newRow("moves", discs, func(disc int) any { return len(t.turns(disc)) }),
	}}}
}

func (d dice) binary() []question {
	inBinary := func(k int) any { return strconv.FormatInt(int64(k), 2) }
	t, k := d.tower(7, 7), 2*d.Between(16, 23)
	write := question{topic: "binary", room: 2, args: []any{t.discs, k, inBinary(k), bits.TrailingZeros(uint(k)), t.discOf(k)}}

	moves := run(d.Between(11, 26), 5)
	count := question{topic: "count", room: 1, table: []row{newRow("move", moves, itself), newRow("bits", moves, inBinary), newRow("disc", moves, t.discOf)}}

	k = 4 * d.Between(17, 31)
	read := question{topic: "read", room: 2, args: []any{inBinary(k), k, t.discOf(k), slices.Index(t.turns(t.move(k).Disc), k)}}

	k = 2 * d.Between(24, 31)
	m := t.move(k)
	lands := question{topic: "lands", room: 3, args: []any{
		t.discs, t.from, t.to, k, inBinary(k), t.circle(m.Disc), slices.Index(t.turns(m.Disc), k) + 1, list([]solver.Move{m}, t.discs),
	}}
	return []question{write, count, read, lands}
}

func (d dice) recursion() []question {
	plan, t, small, tall := d.tower(5, 7), d.tower(8, 10), d.tower(3, 3), d.Between(4, 6)
	return []question{
		{topic: "recursion", room: 3, args: []any{plan.discs, plan.from, plan.to, plan.discs - 1, plan.spare(), plan.chip(plan.discs)}},
		{topic: "calls", room: 2, args: []any{t.discs, t.from, t.spare(), t.to, t.discs - 1}},
		{topic: "tree", room: 5, args: []any{small.from, small.spare(), small.to, tall, fewest(tall)}},
		{topic: "no-base", room: 2},
	}
}

func (d dice) growth() []question {
	const secondsInAnHour, secondsInADay = 60 * 60, 24 * 60 * 60
	speed, discs := uint64(10*d.Between(1, 9)), 1
	for fewest(discs+1) <= speed*secondsInAnHour {
		discs++
	}
	minutes, extra, square := d.Between(3, 9), d.Between(3, 6), d.Between(14, 18)
	tall := d.Between(24, 29)
	return []question{
		{topic: "growth", room: 2, args: []any{tall, fewest(tall), (fewest(tall) + secondsInADay/2) / secondsInADay}},
		{topic: "extra", room: 2, args: []any{minutes, extra, minutes << extra}},
		{topic: "wheat", room: 2, args: []any{square, square - 1, fewest(square-1) + 1, fewest(square)}},
		{topic: "robot", room: 3, args: []any{speed, speed * secondsInAnHour, discs, fewest(discs), fewest(discs + 1)}},
	}
}

func (d dice) beyond() []question {
	discs, tall := append(run(1, 4), d.Between(6, 8)), d.Between(6, 7)
	// The adjacent rule's solution visits every position once.
	positions := func(n int) any { return routeUnder(solver.Adjacent, n, 1, 3).Len() + 1 }
	low := d.Between(4, 5)
	r := route(low, 4, 1, 4)
	return []question{
		{topic: "four-pegs", board: r.Start(), goal: 4, args: []any{r.Len(), fewest(low) - r.Len(), written(r, r.Len())}},
		{topic: "positions", room: 1, table: []row{newRow("discs", discs, itself), newRow("positions", discs, positions)}},
		{topic: "park", room: 2, args: []any{tall, tall - 3, fewest(tall - 3), route(tall, 4, 1, 4).Len()}},
		{topic: "map", room: 5},
	}
}

func (d dice) variants() []question {
	discs := append(run(1, 4), d.Between(5, 7))
	nextDoor := func(n int) any { return routeUnder(solver.Adjacent, n, 1, 3).Len() }
	from := 2*d.Between(0, 1) + 1
	across := routeUnder(solver.Adjacent, 2, from, 4-from)
	t, k := tower{4, 1, 3, routeUnder(solver.Adjacent, 4, 1, 3)}, 3*d.Between(10, 26)
	goal := d.Between(1, 3)
	round := routeUnder(solver.Cyclic, 2, goal%3+1, goal)
	return []question{
		{topic: "next-door", board: across.Start(), goal: 4 - from, args: []any{4 - from, across.Len(), written(across, across.Len())}},
		{topic: "next-door-table", room: 2, table: []row{newRow("discs", discs, itself), newRow("moves", discs, nextDoor)}},
		{topic: "ternary", room: 2, args: []any{k, strconv.FormatInt(int64(k), 3), t.discOf(k)}},
		{topic: "one-way", board: round.Start(), goal: goal, args: []any{goal, round.Len(), written(round, round.Len())}},
	}
}

func (d dice) induction() []question {
	times := d.Between(3, 9)
	return []question{
		{topic: "prove", room: 5},
		{topic: "false-base", room: 3, args: []any{times, 2*times - 3}},
		{topic: "false-step", room: 3},
		{topic: "prove-twins", room: 4},
	}
}
