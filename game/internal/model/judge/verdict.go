package judge

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A router returns the best route that it knows.
type router func(p solver.Position, goal int) (*solver.Route, error)

// conclude fills in all of a result that needs no route. It reports whether
// there is a puzzle to judge.
func (r *referee) conclude(reading movelist.Reading, result *Result) bool {
	*result = Result{Discs: r.options.Discs, Pegs: r.options.FixedPegs(), Skipped: reading.Skipped, SkippedCount: reading.SkippedCount, Notes: reading.Notes}
	if reading.Refusal.IsZero() && r.moves == 0 && !r.Stopped() {
		reading.Refusal = locale.M("judge.no-moves")
	}
	if !reading.Refusal.IsZero() {
		result.Verdict, result.Message, result.Fix, result.Fault = Unreadable, reading.Refusal, reading.Fix, reading.Fault
		return false
	}
	if result.Discs == 0 {
		result.Discs, result.Inferred = reading.Discs, []string{"discs"}
		result.Notes = append([]locale.Msg{reading.DiscsNote}, result.Notes...)
	}
	if result.Pegs == 0 {
		result.Pegs, result.Inferred = len(reading.PegNames), append(result.Inferred, "pegs")
	}
	r.shorten(result.Discs)
	r.label = reading.Label
	result.Start, result.End = r.start, r.position
	result.Moves, result.Replay, result.PegNames = r.moves, r.replay, reading.PegNames
	result.Sources = r.sources
	return true
}

func (r *referee) goals(pegs int) []int {
	from := max(r.options.From, 1)
	switch r.options.To {
	case 0:
		return []int{settings.DefaultGoal(pegs, from)}
	case movelist.AnyPeg:
		return settings.Goals(pegs, from, settings.AnyPeg)
	}
	return []int{r.options.To}
}

// nearest returns the length of the best route to any of the goals, which goal
// that is, and whether no route is shorter.
func (route router) nearest(p solver.Position, goals []int) (length uint64, goal int, exact bool) {
	exact = true
	for i, peg := range goals {
		best, _ := route(p, peg) // every goal is a peg
		if exact = exact && best.Exact(); i == 0 || best.Len() < length {
			length, goal = best.Len(), peg
		}
	}
	return length, goal, exact || length <= 1
}

// judge gives the verdict on a concluded list.
func (r *referee) judge(result *Result, route router) {
	goals := r.goals(result.Pegs)
	result.Minimum, result.Goal, result.Exact = route.nearest(result.Start, goals)
	if r.Stopped() {
		r.explainFault(result)
		return
	}
	name := func(peg int) string { return result.PegNames[peg-1] }
	best := locale.M("judge.best-known", result.Minimum)
	if result.Exact {
		best = locale.M("judge.minimum", result.Minimum)
	}
	switch peg := result.End.TowerPeg(); {
	case slices.Contains(goals, peg) && result.Moves <= result.Minimum:
		result.Verdict, result.Goal = Optimal, peg
		if result.Message = locale.M("judge.optimal", result.Discs, result.Moves); !result.Exact {
			result.Message = locale.M("judge.as-good", result.Discs, result.Moves)
		}
	case slices.Contains(goals, peg):
		result.Verdict, result.Goal = Longer, peg
		var wasted locale.Msg
		if at := r.firstWasted(result, goals, route); at.line.Number > 0 {
			result.Wasted, result.WastedLine = at.before+1, at.line
			wasted = locale.M("judge.wasted", result.Wasted, at.line.Number)
		}
		result.Message = locale.M("judge.longer", result.Discs, result.Moves, []locale.Msg{best, wasted})
	case peg != 0 && peg != result.Start.TowerPeg():
		result.Verdict, result.Fix = OtherPeg, movelist.FixTo
		result.Message = locale.M("judge.other-peg", name(peg), name(result.Goal))
	default:
		left, goal, exact := route.nearest(result.End, goals)
		rest := locale.M("judge.left-at-most", left)
		if exact {
			rest = locale.M("judge.left", left)
		}
		result.Verdict, result.Goal = Unfinished, goal
		result.Message = locale.M("judge.unfinished", result.Moves, name(goal), rest)
	}
}

// firstWasted finds the first move after which the minimum is out of reach.
func (r *referee) firstWasted(result *Result, goals []int, route router) (wasted mark) {
	for _, goal := range goals {
		if r.guides == nil {
			break
		}
		best, _ := route(result.Start, goal)
		if left := r.guides[goal-1].left; best.Len() == result.Minimum && left.line.Number > 0 && left.before >= wasted.before {
			wasted = left
		}
	}
	for _, at := range r.early {
		after, _ := smallestOf(at.from, result.Discs).Move(at.move.From, at.move.To)
		left, _, exact := route.nearest(after, goals)
		if !exact || !result.Exact {
			break
		}
		if at.before+1+left > result.Minimum {
			return at
		}
	}
	return wasted
}

func (r *referee) explainFault(result *Result) {
	fault, p := r.fault, result.End
	m, why := fault.move, locale.M(fault.why)
	result.Verdict, result.Fix, result.Fault = fault.verdict, fault.fix, fault.line
	label := r.label
	top := p.Top(m.From)
	result.FaultMove = solver.Move{Disc: top, From: m.From, To: m.To}
	switch {
	case fault.verdict == Unreadable:
		result.Message = locale.M("judge.at-line", fault.line.Number, why)
		return
	case fault.verdict == WrongDisc && m.From == 0:
		why = locale.M("judge.no-such-disc", fault.names[0])
	case fault.verdict == WrongDisc:
		if fault.names[0] == "" {
			fault.names[0] = label(m.Disc)
		}
		why = locale.M("judge.wrong-disc", fault.names[0], result.PegNames[m.From-1], label(top))
		if result.Moves == 0 {
			result.Fix = movelist.FixDiscOrder
		}
	case m.From == 0 || m.To == 0:
		unknown := fault.names[2]
		if m.From == 0 {
			unknown = fault.names[1]
		}
		why = locale.M("judge.no-such-peg", unknown, strings.Join(result.PegNames, ", "))
	case m.From == m.To:
		why = locale.M("refusal.same-peg", result.PegNames[m.From-1])
	case top == 0:
		why = locale.M("refusal.empty-peg", result.PegNames[m.From-1])
		if result.Moves == 0 {
			result.Fix = movelist.FixFrom
		}
	default:
		why = locale.M("refusal.larger", label(top), label(p.Top(m.To)))
	}
	result.Message = locale.M("judge.at-move", fault.line.Number, result.Moves+1, why)
}
