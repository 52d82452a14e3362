package explain

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/solver"
)

// Roles names a call's pegs, in the order of calls.Source, Spare and Target.
var Roles = [3]locale.Msg{{Key: "recursion.source"}, {Key: "recursion.spare"}, {Key: "recursion.target"}}

// Recursive writes a recursive call whose arguments are in some order.
func Recursive(order calls.Order) locale.Msg {
	return locale.M("recursion.code.call", Roles[order[0]], Roles[order[1]], Roles[order[2]])
}

// BaseCase writes a base case.
func BaseCase(base calls.Base) locale.Msg {
	n := [calls.Bases]int{1, 0, 1, 0, 2}[base]
	switch base {
	case calls.NoBase:
		return locale.M("recursion.code.no-base")
	case calls.ReturnAtZero, calls.ReturnAtOne:
		return locale.M("recursion.code.base-returns", n)
	}
	return locale.M("recursion.code.base-moves", n)
}

// Listing returns the lines that the call at a depth runs, and which of them it has reached.
func Listing(m *calls.Moment, depth int, showsWayOn bool, names locale.Notation) (lines []locale.Msg, lit int) {
	f := &m.Stack[depth]
	if f.Rule != solver.Classic {
		return ruleListing(f), m.LineOf(depth)
	}
	lines = []locale.Msg{
		{Key: "recursion.code.header"}, BaseCase(calls.Correct.Base), Recursive(calls.Correct.First),
		{Key: "recursion.code.move"}, Recursive(calls.Correct.Second), {Key: "recursion.code.return"},
	}
	switch pegs := f.Pegs.Len(); {
	case f.Kind == calls.Plan:
		return subGoals(m, showsWayOn, names)
	case f.Kind == calls.Gather:
		lines[0], lines[1], lines[2] = locale.M("recursion.code.gather"), locale.M("recursion.code.skip"), locale.M("recursion.code.gather-call", Roles[calls.Spare])
	case pegs > solver.MinPegs:
		var all, parked, rest any = "n", "t", "n − t"
		if f.N() > 1 {
			all, parked, rest = f.N(), f.Parked(), f.N()-f.Parked()
		}
		source, spare, target := Roles[calls.Source], Roles[calls.Spare], Roles[calls.Target]
		lines[0] = locale.M("recursion.code.split-header", locale.M("recursion.code.split", all, source, target, pegs))
		lines[2] = locale.M("recursion.code.split", parked, source, spare, pegs)
		lines[3] = locale.M("recursion.code.split", rest, source, target, pegs-1)
		lines[4] = locale.M("recursion.code.split", parked, spare, target, pegs)
	}
	return lines, m.LineOf(depth)
}

// subGoals lists the parts of a plan around the one that is under way.
func subGoals(m *calls.Moment, showsWayOn bool, names locale.Notation) (lines []locale.Msg, lit int) {
	const shown = calls.LineReturn
	lines = make([]locale.Msg, shown+1)
	parts, current := m.Stack[0].Parts(nil), 0
	for parts[current].End < m.Reached() {
		current++
	}
	lines[0] = locale.M("recursion.code.plan", m.Stack[0].To)
	if !showsWayOn {
		parts = parts[:current+int(min(m.Done, 1))]
	}
	first := max(min(current-1, len(parts)-shown), 0)
	for i, part := range parts[first:min(first+shown, len(parts))] {
		lines[i+1] = locale.M("recursion.code.goal", first+i+1, Discs(&part, names), part.From, part.To)
	}
	if len(m.Stack) > 1 || m.Event == calls.Moved {
		lit = current - first + 1
	}
	return lines, lit
}

// Discs names the discs that a call looks after.
func Discs(f *calls.Frame, names locale.Notation) locale.Msg {
	smallest, largest := names.DiscChip(f.Smallest), names.DiscChip(f.Largest)
	if f.N() == 1 {
		return locale.M("recursion.disc", largest)
	}
	return locale.M("recursion.discs", smallest, largest)
}

// Doing says what the call at a depth has just done, or is waiting for.
func Doing(m *calls.Moment, depth int, names locale.Notation) locale.Msg {
	f := &m.Stack[depth]
	who := Discs(f, names)
	move, _ := m.Route.At(m.Done)
	stopped := f.TwoSteps() && move.To != f.To
	switch {
	case depth+1 < len(m.Stack):
		return locale.M("recursion.waits", who, f.To)
	case m.Event == calls.Returned:
		return locale.M("recursion.returns", who, f.To, f.N())
	case m.Event == calls.Moved && stopped && f.N() == 1:
		return locale.M("recursion.base-first-step", who, f.To, move.To)
	case m.Event == calls.Moved && stopped:
		return locale.M("recursion.first-step", names.DiscChip(move.Disc), f.To, move.To)
	case m.Event == calls.Moved && f.N() == 1 && f.TwoSteps():
		return locale.M("recursion.base-second-step", who, move.From, move.To)
	case m.Event == calls.Moved && f.N() == 1:
		return locale.M("recursion.base", who, move.From, move.To)
	case m.Event == calls.Moved:
		return locale.M("recursion.moves", names.DiscChip(move.Disc), move.From, move.To)
	case f.Kind != calls.Tower:
		return locale.M("recursion.gathers", who, f.To)
	case f.N() > 1 && f.Pegs.Len() > solver.MinPegs:
		return locale.M("recursion.splits", who, f.To, f.Parked(), f.Spare())
	}
	return locale.M("recursion.calls", who, f.From, f.To)
}
