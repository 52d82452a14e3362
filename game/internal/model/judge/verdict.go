package judge

import (
	"slices"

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
	*result = Result{Rule: r.options.Rule, Discs: r.options.Discs, Pegs: r.options.FixedPegs(), Account: reading.Account}
	refusal := r.refusal(reading)
	if refusal.Exists() {
		result.Verdict, result.Message, result.Fix, result.Fault = Unreadable, refusal.Why, refusal.Fix, refusal.Line
		return false
	}
	if r.heightIsOpen() {
		var why locale.Msg
		result.Discs, result.Height, why = r.height(reading.Evidence)
		result.Inferred = []string{"discs"}
		result.Notes = append([]locale.Msg{why}, result.Notes...)
		r.shorten(result.Discs)
	}
	if result.Pegs == 0 {
		result.Pegs, result.Inferred = len(reading.PegNames), append(result.Inferred, "pegs")
	}
	for disc := range result.Discs {
		result.DiscNames = append(result.DiscNames, reading.DiscName(disc+1, result.Discs))
	}
	if reading.IsUnusual() {
		result.Notes = append(result.Notes, locale.M("judge.read.smallest", result.DiscNames[0]))
	}
	result.Start, result.End = r.start, r.position
	result.Moves, result.Replay, result.Sources = r.moves, r.replay, r.sources
	return true
}

// refusal says why there can be no verdict on the moves, if there cannot.
func (r *referee) refusal(reading movelist.Reading) movelist.Problem {
	stated := reading.Stated()
	switch {
	case reading.Refusal.Exists():
		return reading.Refusal
	case reading.Limit.Exists() && !r.Stopped(): // a fault that comes before a limit still wins
		return reading.Limit
	case r.moves == 0 && !r.Stopped() && reading.Crash > 0:
		return movelist.Problem{Why: locale.M("judge.crash-first", reading.Crash)}
	case r.moves == 0 && !r.Stopped():
		return movelist.Problem{Why: locale.M("judge.no-moves")}
	case r.heightIsOpen() && stated.Discs > r.options.Rule.MaxDiscs():
		return movelist.Problem{Why: locale.M("judge.limit.discs", stated.Line, stated.Discs, r.options.Rule.MaxDiscs()), Fix: movelist.FixDiscs, Line: movelist.Line{Number: stated.Line}}
	}
	return movelist.Problem{}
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
		exact = exact && best.Exact()
		if i == 0 || best.Len() < length {
			length, goal = best.Len(), peg
		}
	}
	return length, goal, exact || length <= 1
}

// judge gives the verdict on a concluded list.
func (r *referee) judge(result *Result, route router) {
	goals := r.goals(result.Pegs)
	result.Minimum, result.Goal, result.Exact = route.nearest(result.Start, goals)
	peg := result.End.TowerPeg()
	crashed := result.Crash > 0
	switch figures := r.closingFigures(result, goals); {
	case figures != nil:
		result.Verdict, result.Fix, result.Fault = Unreadable, movelist.FixSkipLines, figures.line
		result.Message = locale.M("judge.at-line", figures.line.Number, locale.M("judge.figures"))
	case r.fault != nil:
		r.explainFault(result)
	case r.Stopped():
		result.Verdict, result.Fix, result.Fault = Unreadable, r.problem.Fix, r.problem.Line
		result.Message = locale.M("judge.at-line", r.problem.Line.Number, r.problem.Why)
	case crashed && result.Height >= HeightNamed:
		// The moves before a crash solve a smaller tower as often as not.
		result.Verdict, result.Fix = Unfinished, movelist.FixDiscs
		result.Message = locale.M("judge.crash-cut", result.Crash, result.Moves)
		return
	case slices.Contains(goals, peg):
		result.Goal = peg
		r.praise(result, goals, route)
	case peg != 0 && peg != result.Start.TowerPeg():
		result.Verdict, result.Fix = OtherPeg, movelist.FixTo
		result.Message = locale.M("judge.other-peg", result.pegName(peg), result.pegName(result.Goal))
	default:
		unfinished(result, goals, route)
		return
	}
	if crashed {
		result.Notes = append(slices.Clip(result.Notes), locale.M("judge.crash", result.Crash))
	}
}

func (r *referee) praise(result *Result, goals []int, route router) {
	if result.Moves <= result.Minimum {
		result.Verdict, result.Message = Optimal, locale.M("judge.as-good", result.Discs, result.Moves)
		if result.Exact {
			result.Message = locale.M("judge.optimal", result.Discs, result.Moves)
		}
		return
	}
	best := locale.M("judge.best-known", result.Minimum)
	if result.Exact {
		best = locale.M("judge.minimum", result.Minimum)
	}
	var wasted locale.Msg
	if at := r.firstWasted(result, goals, route); at != nil {
		result.Wasted, result.WastedLine = at.before+1, at.line
		wasted = locale.M("judge.wasted", result.Wasted, at.line.Number)
	}
	result.Verdict, result.Message = Longer, locale.M("judge.longer", result.Discs, result.Moves, []locale.Msg{best, wasted})
}

func unfinished(result *Result, goals []int, route router) {
	left, goal, exact := route.nearest(result.End, goals)
	rest := locale.M("judge.left-at-most", left)
	if exact {
		rest = locale.M("judge.left", left)
	}
	result.Verdict, result.Goal = Unfinished, goal
	result.Message = result.stopsShort(rest)
}

// stopsShort words an unfinished list's verdict, leading with the crash if there was one.
func (r *Result) stopsShort(rest locale.Msg) locale.Msg {
	stops := locale.M("judge.unfinished", r.Moves, r.pegName(r.Goal), rest)
	if r.Crash == 0 {
		return stops
	}
	return locale.M("judge.sentences", []locale.Msg{locale.M("judge.crash", r.Crash), stops})
}

// firstWasted finds the first move after which the minimum is out of reach, if that can be proved.
func (r *referee) firstWasted(result *Result, goals []int, route router) (wasted *mark) {
	if r.guides != nil {
		for _, goal := range goals {
			best, _ := route(result.Start, goal)
			left := r.guides[goal-1].left
			if best.Len() == result.Minimum && left != nil && (wasted == nil || left.before >= wasted.before) {
				wasted = left
			}
		}
		return wasted
	}
	for i, at := range r.early {
		after, _ := smallestOf(at.position, result.Discs).Move(at.move.From, at.move.To)
		left, _, exact := route.nearest(after, goals)
		if !exact || !result.Exact {
			break
		}
		if at.before+1+left > result.Minimum {
			return &r.early[i]
		}
	}
	return nil
}
