package task

import (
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

func (m *Marking) limitCause(o *Outcome) locale.Msg {
	switch name := o.Trial.Ending.Name; {
	case name == "unavailable":
	case m.Task == Count && repeatsACall(o.Trial):
		return locale.M("task.count.twice", m.called, o.Discs)
	case m.Task == Count && o.Discs > 10 && (name == "time" || name == "moves"):
		return locale.M("task.count.one-by-one", o.Discs)
	case m.Task == Free && name != "stopped" && firstRecursion(o.Trial) != trace.NoCall && !runsAway(o.Trial) && m.lineWith("while") == 0:
		return locale.M("task.limit.too-tall")
	case name != "stopped":
		return locale.M("task.limit.endless")
	}
	return locale.Msg{}
}

func (m *Marking) explainError(o *Outcome) {
	t, name := o.Trial, m.called
	e := mistake.Error{Line: t.Ending.Line, Type: t.Ending.Name, Message: t.Ending.Text}
	o.Python = e.String()
	// With no line of the pupil's, it is the task's own call that failed.
	inCall := name != "" && e.Line == 0
	switch call := runaway(t); {
	case inCall && e.Type == "NameError":
		o.fail(m.lineDefining(""), locale.M("task.renamed", name))
	case inCall && e.Type == "TypeError" && strings.Contains(e.Message, "argument") && m.Task == Count:
		o.fail(m.lineDefining(name), locale.M("task.count.parameters", name))
	case inCall && e.Type == "TypeError" && strings.Contains(e.Message, "argument"):
		o.fail(m.lineDefining(name), locale.M("task.parameters"))
	case call != trace.NoCall:
		m.explainRunaway(o, call)
	default:
		line, advice := mistake.Explain(m.Code, e, m.given()...)
		o.fail(line, advice)
	}
}

// explainRunaway is for the call that shows why a recursion has no end.
func (m *Marking) explainRunaway(o *Outcome, call int) {
	t := o.Trial
	c := t.Calls[call]
	says := func(key string) locale.Msg { return locale.M(key, c.Name, c.Args[0].Name, c.Args[0].Value) }
	if c.Numbers()[0] >= 0 {
		o.fail(c.Line, says("task.never-smaller"))
		return
	}
	var lines []int
	for _, open := range t.Stack(call) {
		lines = append(lines, t.Calls[open].Line)
	}
	if line, advice := mistake.BaseCase(m.Code, lines); !advice.IsZero() {
		o.fail(line, advice, says("task.got-to"))
		return
	}
	o.fail(c.Line, says("task.past-zero"))
}
