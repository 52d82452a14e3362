package explain

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/solver"
)

// ruleListing returns the lines of a call under the adjacent or the cyclic rule.
// Each rule has a procedure for a tower that goes one step and another for two,
// and which of them they call is what tells the rules apart. The lines are
// always calls.MostLines, some empty, so that what lies under them stays still.
func ruleListing(f *calls.Frame) []locale.Msg {
	role := func(peg int) locale.Msg {
		switch peg {
		case f.From:
			return Roles[calls.Source]
		case f.To:
			return Roles[calls.Target]
		}
		return Roles[calls.Spare]
	}
	call := func(n string, from, to int) locale.Msg {
		return locale.M("recursion.code.rule-call", procedure(f.Rule, from, to), n, role(from), role(6-from-to), role(to))
	}
	lines := make([]locale.Msg, calls.MostLines)
	lines[calls.LineHeader] = locale.M("recursion.code.split-header", call("n", f.From, f.To))
	lines[calls.LineBase] = BaseCase(calls.MoveAtOne)
	if f.TwoSteps() {
		lines[calls.LineBase] = locale.M("recursion.code.base-two-steps")
	}
	// Two discs are the fewest that run every line.
	parts := solver.Carry{Rule: f.Rule, Smallest: 1, Largest: 2, From: f.From, To: f.To}.Parts()
	for i, part := range parts {
		lines[calls.LinePart+i] = call("n − 1", part.From, part.To)
		if part.Largest == 2 {
			lines[calls.LinePart+i] = locale.M("recursion.code.rule-move", role(part.From), role(part.To))
		}
	}
	lines[calls.LinePart+len(parts)] = locale.M("recursion.code.return")
	if f.Kind == calls.Gather {
		lines[calls.LineHeader] = locale.M("recursion.code.gather-one-step")
		if f.TwoSteps() {
			lines[calls.LineHeader] = locale.M("recursion.code.gather-two-steps")
		}
		lines[calls.LineBase] = locale.M("recursion.code.skip")
		lines[calls.LinePart] = locale.M("recursion.code.gather-call", role(parts[0].To))
	}
	return lines
}

func procedure(rule solver.Rule, from, to int) locale.Msg {
	if rule.Allows(from, to) {
		return locale.M("recursion.code.one-step")
	}
	return locale.M("recursion.code.two-steps")
}
