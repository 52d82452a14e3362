package task

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/mistake"
	"hanoi/game/internal/model/trace"
)

// explainEnding is for a trial that did not run to its end.
func (m *Marking) explainEnding(o *Outcome) {
	switch end := o.Trial.Ending; end.Kind {
	case trace.Error:
		m.explainError(o)
	case trace.Input:
		o.fail(end.Line, locale.M("task.no-input"))
	default:
		o.fail(end.Line, LimitReached(end), m.limitCause(o))
	}
}

// LimitReached says which limit ended a run, or nothing if none did.
func LimitReached(end trace.Ending) locale.Msg {
	switch {
	case end.Kind != trace.Limit:
		return locale.Msg{}
	case slices.Contains(trace.Limits, end.Name):
		return locale.M("task.limit." + end.Name)
	}
	return locale.M("task.limit.stopped")
}

// limitCause says why a limit was reached, where the trace shows it.
func (m *Marking) limitCause(o *Outcome) locale.Msg {
	t, limit := o.Trial, o.Trial.Ending.Name
	counts := m.Task == Count && !o.early
	switch text, loop := m.outline.TextGrownAt(t.Ending.Line), m.openWhile(t); {
	case counts && repeatsACall(t):
		return locale.M("task.count.twice", m.called.Name, o.Discs)
	case limit == "stopped" || limit == "unavailable":
	case limit == "memory" && text != "":
		return locale.M("task.limit.text", locale.Excerpt(text, 40))
	case counts && o.Discs > 10 && limit != "printing" && !slices.ContainsFunc(m.outcomes, failed):
		return locale.M("task.count.one-by-one", o.Discs)
	case t == m.own && m.triesTallTower():
		return locale.M("task.limit.too-tall")
	case loop > 0:
		return locale.M("task.limit.in-while", loop)
	}
	return locale.Msg{}
}

// triesTallTower reports whether the program's top level was working on more discs than the limits have room for.
func (m *Marking) triesTallTower() bool {
	const tallest = 12
	t, discs := m.own, m.askedDiscs()
	if call := t.Recursion(); call != trace.NoCall && (t.Untraced || t.Ending.Call != trace.NoCall) && !m.runsAway(t) {
		for i := range t.Calls[call].Args {
			smaller, _ := t.Calls[call].Number(i)
			discs = max(discs, smaller+1)
		}
	}
	return discs > tallest && len(t.Moves)+len(t.Prints) > discs
}

// openWhile returns the line of the innermost while loop that a trial ended in, or 0.
func (m *Marking) openWhile(t *trace.Trial) (line int) {
	for _, at := range openLines(t, t.Ending.Moment) {
		line = cmp.Or(m.outline.WhileAround(at), line)
	}
	return line
}

// openLines returns the line that each open call had reached at a moment, the outermost first.
func openLines(t *trace.Trial, moment trace.Moment) (lines []int) {
	for _, call := range t.Stack(moment.Call) {
		lines = append(lines, t.Calls[call].Line)
	}
	return slices.Compact(append(lines, moment.Line))
}

func (m *Marking) explainError(o *Outcome) {
	t := o.Trial
	e := mistake.Error{Line: t.Ending.Line, Type: t.Ending.Name, Message: t.Ending.Text}
	o.Python = e.String()
	// With no line of the pupil's, it is the task's own call that failed.
	inCall := t != m.own && e.Line == 0
	switch {
	case m.Task == Order && !strings.Contains(strings.TrimSpace(m.Code), "\n"):
		o.Python = ""
		o.fail(0, locale.M("task.order.empty"))
	case inCall && e.Type == "NameError":
		o.fail(m.outline.LineWith("def"), locale.M("task.renamed", m.called.Name))
	case inCall && e.Type == "TypeError" && strings.Contains(e.Message, "argument") && (m.Task == Count || m.Task == Tidy):
		o.fail(m.called.Line, locale.M("task."+m.Task+".parameters", m.called.Name))
	case inCall && e.Type == "TypeError" && strings.Contains(e.Message, "argument"):
		o.fail(m.called.Line, locale.M("task.parameters", m.called.Name))
	case e.Type == "NameError" && !m.unknownName(e).IsZero():
		o.fail(e.Line, m.unknownName(e))
	case e.Message == "there is no disc 0":
		o.fail(e.Line, locale.M("task.tidy.no-disc-0"))
	case strings.HasPrefix(e.Message, "there is no disc "):
		o.fail(e.Line, locale.M("task.tidy.no-such-disc"))
	case t != m.own && m.failsOnOwnPegs(e):
		o.fail(e.Line, locale.M("task.own-pegs", m.called.Name))
	case e.Type == "RecursionError" && m.explainDescent(o):
	default:
		_, names := given(m.Task)
		line, advice := mistake.Explain(m.Code, e, names...)
		o.fail(line, advice)
	}
}

// unknownName explains a name that a beginner has taken from the board, the statement or the task before.
func (m *Marking) unknownName(e mistake.Error) locale.Msg {
	_, name, _ := strings.Cut(e.Message, "'")
	name, _, _ = strings.Cut(name, "'")
	_, isRole := parameterRoles[name]
	isDisc := len(name) == 1 && name >= "a" && name <= "d"
	onLine := func(word string) bool { return m.outline.Has(e.Line, word) }
	switch {
	case m.outline.LineWith("def", name) > 0 || m.outline.LineWith(name, "=") > 0: // it is the pupil's own
	case fixedDiscs[m.Task] > 0 && m.outline.LineWith("def") == 0 && (isDisc || isRole && name != "n"):
		return locale.M("task.peg-numbers", name)
	case m.Task == Tidy && isDisc && slices.ContainsFunc(pegOfNames, onLine):
		return locale.M("task.tidy.no-such-disc")
	case m.Task == Tidy && isRole && (slices.ContainsFunc(moveNames, onLine) || onLine(m.called.Name)) && !m.outline.Has(m.called.Line, name):
		return locale.M("task.tidy.no-role", name)
	case m.Task == Tower && IsGiven(name):
		return locale.M("task.tower.not-given", name)
	}
	return locale.Msg{}
}

// failsOnOwnPegs reports whether an error comes of keeping the discs in lists, as some books do: passed as pegs, or looked up by them.
func (m *Marking) failsOnOwnPegs(e mistake.Error) bool {
	if m.Task == Count || !slices.Contains([]string{"AttributeError", "TypeError", "IndexError", "KeyError"}, e.Type) {
		return false
	}
	for i, role := range m.called.roles[:min(len(m.called.roles), len(m.called.Parameters))] {
		peg := m.called.Parameters[i].Name
		for _, use := range [][]string{{peg, ".", "pop"}, {peg, "[", "0", "]", ".", "pop"}, {peg, "]", ".", "pop"}} {
			if role != discsRole && m.outline.Has(e.Line, peg) && m.outline.LineWith(use...) > 0 {
				return true
			}
		}
	}
	return false
}
