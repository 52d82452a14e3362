package task

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/trace"
)

// judgeFree hands the judge of lists what a program moved or, if it moved nothing,
// what it printed. It reports whether the outcome is complete.
func (m *Marking) judgeFree(o *Outcome) bool {
	t := o.Trial
	switch left := t.Moves[m.listed:]; {
	case t.Ending.Kind == trace.Input:
		return true
	case len(left) > 0:
		for _, move := range left[:min(len(left), quantum)] {
			m.list = append(m.list, unquoted(move.From)+" -> "+unquoted(move.To)+"\n"...)
			m.listed++
		}
	case m.judge == nil:
		if m.listed == 0 {
			m.list = []byte(t.Printed)
		}
		options := m.terms.Reading
		options.Limits, options.KeepMoves = movelist.PageLimits, true
		m.judge = judge.Start(m.list, options)
	case m.judge.Step():
		result := m.judge.Result()
		m.takeReplay(o, &result)
		m.judgeList(o, &result)
		return true
	}
	return false
}

func unquoted(argument string) string { return strings.Trim(argument, `'"`) }

// takeReplay takes the judge's puzzle and moves, and finds where each move was printed.
func (m *Marking) takeReplay(o *Outcome, r *judge.Result) {
	if r.Goal == 0 {
		return
	}
	o.Puzzle = game.Puzzle{Start: r.Start, From: max(m.terms.Reading.From, 1), To: r.Goal, Rule: r.Rule}
	o.Discs, o.Replay, o.PegNames, o.DiscNames = r.Discs, r.Replay, r.PegNames, r.DiscNames
	sources := r.Sources
	if r.Fault.Number > 0 && len(sources) == len(r.Replay) {
		sources = append(sources, r.Fault)
	}
	if m.listed > 0 || len(sources) == 0 {
		return
	}
	lines := o.Trial.PrintedLines(sources[len(sources)-1].Number)
	for _, source := range sources {
		// The judge also ends a line at a carriage return.
		o.moments = append(o.moments, lines[min(max(source.Number, 1), len(lines))-1])
	}
}

func (m *Marking) judgeList(o *Outcome, r *judge.Result) {
	t := o.Trial
	switch line, field := m.unfilledField(t); {
	case line > 0 && !r.Solved() && t.Ending.Kind == "":
		o.fail(line, locale.M("task.free.no-f", field))
	case (r.Verdict == judge.Illegal || r.Verdict == judge.WrongDisc) && !runsAway(t):
		o.refuse(r.FaultMove, r.Why...)
	case t.Ending.Kind != "":
		m.explainEnding(o)
		return
	case r.Solved():
		o.Passed, o.Minimum = true, r.Minimum
	case len(m.list) == 0 && m.lineDefining("") > 0 && len(t.Calls) == 0:
		o.fail(m.lineDefining(""), locale.M("task.never-called"))
	case r.Goal == 0 && r.Fix == "" && r.Fault.Number == 0:
		o.fail(0, locale.M("task.free.no-moves"))
	case r.Verdict == judge.Unreadable:
		o.fail(0, locale.M("task.free.unreadable", r.Message))
	case r.Verdict == judge.OtherPeg:
		o.fail(0, r.Message)
	default:
		o.fail(0, locale.M("task.free.height", r.Discs), locale.M("task.unfinished", r.Moves, r.PegNames[r.Goal-1]))
	}
	o.Misread = !o.Passed && r.Fix != "" && m.listed == 0
}

// unfilledField finds a {name} that was printed just as the program has it, for want of an f before the quotes.
func (m *Marking) unfilledField(t *trace.Trial) (line int, field string) {
	_, rest, _ := strings.Cut(t.Printed, "{")
	name, _, closed := strings.Cut(rest, "}")
	before, _, written := strings.Cut(m.Code, "{"+name+"}")
	if !closed || !written || name == "" || m.listed > 0 || strings.ContainsAny(name, `"':`) {
		return 0, ""
	}
	return strings.Count(before, "\n") + 1, locale.Excerpt("{"+name+"}", 30)
}
