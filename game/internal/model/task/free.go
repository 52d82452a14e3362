package task

import (
	"cmp"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/judge"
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
		options := m.Reading
		options.Discs = cmp.Or(m.linkDiscs(), m.askedDiscs())
		m.judge = startJudge(m.list, options)
	case m.judge.Step():
		result := m.judge.Result()
		m.takeReplay(o, &result)
		m.judgeList(o, &result)
		return true
	}
	return false
}

// linkDiscs returns the height that the link sets, or 0.
func (a Attempt) linkDiscs() int { return cmp.Or(len(a.Reading.Start), a.Reading.Discs) }

func unquoted(argument string) string { return strings.Trim(argument, `'"`) }

// takeReplay takes the judge's puzzle and moves, and finds where each move was printed.
func (m *Marking) takeReplay(o *Outcome, r *judge.Result) {
	if r.Goal == 0 {
		return
	}
	o.Puzzle = game.Puzzle{Start: r.Start, From: max(m.Reading.From, 1), To: r.Goal, Rule: r.Rule}
	o.Discs, o.Replay, o.PegNames, o.DiscNames = r.Discs, r.Replay, r.PegNames, r.DiscNames
	if m.listed == 0 {
		o.moments = printedAt(o.Trial, r)
	}
}

func (m *Marking) judgeList(o *Outcome, r *judge.Result) {
	t, set, asked := o.Trial, m.linkDiscs(), m.askedDiscs()
	switch line, field := m.unfilledField(t); {
	case line > 0 && !r.Solved() && t.Ending.Kind == "":
		o.fail(line, locale.M("task.free.no-f", field))
		return
	case set > 0 && asked > 0 && asked != set && t.Ending.Kind != trace.Error:
		o.fail(0, locale.M("task.free.other-answer", set, asked))
		return
	case (r.Verdict == judge.Illegal || r.Verdict == judge.WrongDisc) && !m.runsAway(t):
		o.refuse(r.FaultMove, append(r.Why, m.heightSource())...)
	case t.Ending.Kind != "":
		m.explainEnding(o)
		return
	case r.Solved():
		o.Passed, o.Minimum = true, r.Minimum
	case len(m.list) == 0 && m.outline.LineWith("def") > 0 && len(t.Calls) == 0:
		o.fail(m.outline.LineWith("def"), locale.M("task.never-called"))
	case r.Goal == 0 && r.Fix == "" && r.Fault.Number == 0:
		o.fail(0, locale.M("task.free.no-moves"))
	case r.Verdict == judge.Unreadable:
		o.fail(0, locale.M("task.free.unreadable", r.Message))
	case r.Verdict == judge.OtherPeg:
		o.fail(0, r.Message)
	default:
		height := m.heightSource()
		if height.IsZero() {
			height = locale.M("task.free.height", r.Discs)
		}
		o.fail(0, height, locale.M("task.unfinished", r.Moves, r.PegNames[r.Goal-1]))
	}
	o.Reading = r
}

// heightSource says where the tower's height came from, if not from the moves.
func (m *Marking) heightSource() locale.Msg {
	switch {
	case m.linkDiscs() > 0:
		return locale.M("task.free.height", m.linkDiscs())
	case m.askedDiscs() > 0:
		return locale.M("task.free.asked", m.askedDiscs())
	case m.seesSample():
		return locale.M("task.free.sees", sampleDiscs)
	}
	return locale.Msg{}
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
