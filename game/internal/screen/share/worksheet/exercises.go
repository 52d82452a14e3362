package worksheet

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

// pools holds each lesson's exercises: the topics that it takes from the overview, and then
// its own. The last ones are left out when paper is short.
var pools = map[string]struct {
	shared []string
	own    func(dice) []question
}{
	"rules":     {[]string{"legal", "shortest"}, dice.rules},
	"pattern":   {[]string{"minimums", "halfway"}, dice.pattern},
	"tricks":    {[]string{"first"}, dice.tricks},
	"rhythm":    {[]string{"rhythm"}, dice.rhythm},
	"binary":    {[]string{"binary"}, dice.binary},
	"recursion": {[]string{"recursion"}, dice.recursion},
	"growth":    {[]string{"growth"}, dice.growth},
	"beyond":    {[]string{"four-pegs"}, dice.beyond},
	"variants":  {nil, dice.variants},
	"induction": {nil, dice.induction},
}

// exercises returns those of a lesson, which are the same whatever other lessons are chosen.
func exercises(id, seed string) []question {
	pool := pools[id]
	all := slices.DeleteFunc(overview(seed), func(q question) bool { return !slices.Contains(pool.shared, q.topic) })
	all = append(all, pool.own(dice{chance.New(seed, "worksheet", id)})...)
	all[0].heading = id
	return all
}

func (d dice) rules() []question { return []question{d.illegalMoves(), d.replay()} }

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
	tall, low := d.Between(14, 18), d.Between(5, 7)
	return []question{
		{topic: "neighbours", room: 2, args: []any{tall, fewest(tall), fewest(tall + 1), fewest(tall - 1)}},
		{topic: "no-shorter", room: 3, args: []any{low, fewest(low) - 2, low - 1, fewest(low - 1), fewest(low)}},
	}
}

func (d dice) tricks() []question {
	t, times := d.tower(5, 9), run(1, 6)
	circuit := question{topic: "circuit", room: 1, args: []any{t.discs, t.from, t.to, t.circle(1)}, table: []row{
		newRow("turn", times, itself), newRow("peg", times, func(turn int) any { return t.move(2*turn - 1).To }),
	}}

	t = d.tower(5, 5)
	last, p := t.At(uint64(2*d.Between(2, 12) + 1))
	rest, _ := solver.Solve(p, t.to)
	carryOn := question{topic: "carry-on", board: p, goal: t.to, args: []any{list([]solver.Move{last}, t.discs), written(rest, 4)}}

	t = d.tower(5, 8)
	colours := question{topic: "colours", room: 2, args: []any{t.discs, t.from, t.to, t.spare(), t.move(1).To, t.discs % 2}}
	return []question{carryOn, circuit, colours}
}

func (t tower) circle(disc int) string {
	return explain.Circle(solver.Direction(t.discs, disc, t.from, t.to))
}

func (t tower) discOf(k int) any { return t.chip(t.move(k).Disc) }

func (d dice) rhythm() []question {
	t, disc, nth := d.tower(9, 9), d.Between(2, 4), d.Between(12, 25)
	turns := t.turns(disc)
	term := question{topic: "term", room: 2, args: []any{t.chip(disc), nth, turns[0], turns[1] - turns[0], turns[nth-1]}}
	moves := run(d.Between(9, 25), 8)
	beats := question{topic: "beats", room: 1, table: []row{newRow("move", moves, itself), newRow("disc", moves, t.discOf)}}

	t = d.tower(5, 7)
	discs := run(1, t.discs)
	return []question{term, beats, {topic: "shares", room: 1, args: []any{t.discs, t.Len()}, table: []row{
		newRow("disc", discs, t.chip), newRow("moves", discs, func(disc int) any { return len(t.turns(disc)) }),
	}}}
}

func (d dice) binary() []question {
	inBinary := func(k int) any { return strconv.FormatInt(int64(k), 2) }
	t, moves := d.tower(7, 7), run(d.Between(11, 26), 5)
	count := question{topic: "count", room: 1, table: []row{newRow("move", moves, itself), newRow("bits", moves, inBinary), newRow("disc", moves, t.discOf)}}

	k := 4 * d.Between(17, 31)
	read := question{topic: "read", room: 2, args: []any{inBinary(k), k, t.discOf(k), slices.Index(t.turns(t.move(k).Disc), k)}}

	k = 2 * d.Between(17, 31)
	m := t.move(k)
	lands := question{topic: "lands", room: 3, args: []any{
		t.discs, t.from, t.to, k, inBinary(k), t.circle(m.Disc), slices.Index(t.turns(m.Disc), k) + 1, list([]solver.Move{m}, t.discs),
	}}
	return []question{count, read, lands}
}

func (d dice) recursion() []question {
	t, small, tall := d.tower(5, 9), d.tower(3, 3), d.Between(5, 8)
	return []question{
		{topic: "calls", room: 2, args: []any{t.discs, t.from, t.spare(), t.to, t.discs - 1}},
		{topic: "tree", room: 5, args: []any{small.from, small.spare(), small.to, tall, fewest(tall)}},
		{topic: "no-base", room: 2},
	}
}

func (d dice) growth() []question {
	const secondsInAnHour = 60 * 60
	speed, discs := uint64(10*d.Between(1, 9)), 1
	for fewest(discs+1) <= speed*secondsInAnHour {
		discs++
	}
	minutes, extra, square := d.Between(3, 9), d.Between(3, 6), d.Between(11, 18)
	return []question{
		{topic: "extra", room: 2, args: []any{minutes, extra, minutes << extra}},
		{topic: "wheat", room: 2, args: []any{square, square - 1, fewest(square-1) + 1, fewest(square)}},
		{topic: "robot", room: 3, args: []any{speed, speed * secondsInAnHour, discs, fewest(discs), fewest(discs + 1)}},
	}
}

func (d dice) beyond() []question {
	discs, tall := append(run(1, 4), d.Between(6, 8)), d.Between(6, 7)
	// The adjacent rule's solution visits every position once.
	positions := func(n int) any { return routeUnder(solver.Adjacent, n, 1, 3).Len() + 1 }
	return []question{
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
		{topic: "false-base", room: 3, args: []any{times, 2*times - 1}},
		{topic: "false-step", room: 3},
		{topic: "prove-twins", room: 4},
	}
}
