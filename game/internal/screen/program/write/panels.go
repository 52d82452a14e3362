package write

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/model/trace"
)

// The panels under the board. Two of them are views.
const (
	callsPanel   = "calls"
	rhythmPanel  = "rhythm"
	binaryPanel  = "binary"
	printedPanel = "printed"
	comparePanel = "compare"
)

// panelCard returns what the program had done by the playhead, once it has been run.
func (t *Tab) panelCard() *ui.Node {
	if t.report == nil {
		return nil
	}
	e := t.env
	panels := []string{callsPanel, rhythmPanel, binaryPanel, printedPanel}
	switch {
	case t.task == task.Count || t.task == task.Tidy:
		panels = []string{callsPanel, printedPanel}
	case t.compares():
		panels = []string{comparePanel, callsPanel, printedPanel}
	}
	tabs := ui.Tabs("task-panel", e.Plain("task.panels"), t.panel, e.Options("task.panel", panels), func(panel string) { t.panel = panel })
	if e.Device.Width < 1000 {
		tabs.Styled(ui.Small)
	}
	card := ui.Column(tabs).Named("task-panel-card").Styled(ui.Card, ui.Tight)
	var lines []*ui.Node
	switch {
	case t.trial() == nil:
	case t.panel == comparePanel:
		return card.Add(ui.Column(t.comparison()).Named("task-compare").Styled(ui.Scroll, ui.Tight).Growing(1))
	case t.panel == callsPanel && t.report.Passed() && t.openQuestion() >= 0: // they hold the answers
		lines = t.aside("task.calls.held")
	case t.panel == callsPanel:
		lines = t.calls()
	case t.panel == printedPanel:
		lines = t.printout()
	default:
		return card.Add(t.views.Named(t.panel).Controls().Children[1:]...) // the tab is its title
	}
	text := ui.Column(lines...).Styled(ui.Tight)
	return card.Add(ui.Column(text).Named("task-"+t.panel).Labelled(e.Plain("task.panel."+t.panel)).Styled(ui.Scroll, ui.Tail).Growing(1))
}

func (t *Tab) aside(key string, args ...any) []*ui.Node {
	return []*ui.Node{ui.Text(t.env.T(key, args...), ui.Small, ui.Muted)}
}

// calls returns the stack at the playhead or, for a program that made no move, its calls in order.
func (t *Tab) calls() []*ui.Node {
	trial := t.trial()
	switch moment, known := t.moment(); {
	case known && moment.Call != trace.NoCall:
		return t.stack(moment)
	case known && trial.Untraced || !known && !t.replay.Game.Head.IsZero():
		return t.aside("task.calls.untraced")
	case known && moment.Line > 0 && len(trial.Moves)+len(trial.Calls)+len(trial.Prints) > 0:
		return append([]*ui.Node{t.frame(0, t.env.T("task.calls.top"), moment.Line, true)}, t.justFinished(moment, 1))
	case !t.replay.AtEnd():
		return t.aside("task.calls.start")
	case len(trial.Calls) == 0:
		return t.aside("task.calls.none")
	}
	return t.callsInOrder()
}

// stack returns the open calls, each with the line that it has reached. A deep one loses its middle.
func (t *Tab) stack(moment trace.Moment) (lines []*ui.Node) {
	const ends = 5
	trial := t.trial()
	stack := trial.Stack(moment.Call)
	for depth, call := range stack {
		innermost, line := depth == len(stack)-1, moment.Line
		if !innermost {
			line = trial.Calls[stack[depth+1]].Line
		}
		if trial.Calls[call].Line == line && task.IsGiven(trial.Calls[call].Name) {
			line = 0 // its own lines are not the pupil's
		}
		switch skipped := len(stack) - 2*ends; {
		case skipped < 2 || depth < ends || depth >= ends+skipped:
			lines = append(lines, t.frame(len(lines), t.written(trial.Calls[call]), line, innermost))
		case depth == ends:
			lines = append(lines, t.frame(ends, t.env.T("task.calls.more", skipped), 0, false))
		}
	}
	return append(lines, t.justFinished(moment, len(lines)))
}

func (t *Tab) justFinished(moment trace.Moment, depth int) *ui.Node {
	call := t.trial().JustFinished(moment)
	if call == trace.NoCall {
		return nil
	}
	return t.frame(depth, t.finished(t.trial().Calls[call]), 0, false).Styled(ui.Muted)
}

func (t *Tab) finished(call trace.Call) string {
	switch {
	case !call.Finished:
		return t.written(call)
	case call.Result == "None":
		return t.env.T("task.calls.finished", locale.Rich(t.written(call)))
	}
	return t.env.T("task.calls.returned", locale.Rich(t.written(call)), locale.Excerpt(call.Result, 40))
}

func (t *Tab) callsInOrder() (lines []*ui.Node) {
	const most = 12
	trial := t.trial()
	for i, call := range trial.Calls[:min(len(trial.Calls), most)] {
		lines = append(lines, t.frame(len(trial.Stack(i))-1, t.finished(call), 0, false))
	}
	if more := len(trial.Calls) - most; more > 0 {
		lines = append(lines, t.frame(0, t.env.T("task.calls.more", more), 0, false).Styled(ui.Muted))
	}
	return lines
}

func (t *Tab) frame(depth int, text string, line int, current bool) *ui.Node {
	if line > 0 && !t.edited() {
		text = t.env.T("task.calls.at-line", locale.Rich(text), line)
	}
	node := ui.Text(strings.Repeat("  ", depth)+text, ui.Code, ui.Frame)
	if current {
		node.Styled(ui.Note)
	}
	return node
}

// written writes a call with its arguments in bold, and named where there is room.
func (t *Tab) written(call trace.Call) string {
	named := t.env.Device.Fit() == device.Wide || len(call.Args) == 1
	args := make([]string, len(call.Args))
	for i, arg := range call.Args {
		args[i] = locale.Bold(locale.Excerpt(arg.Value, 40))
		if named {
			args[i] = locale.Excerpt(arg.Name, 40) + "=" + args[i]
		}
	}
	return locale.Excerpt(call.Name, 40) + "(" + strings.Join(args, ", ") + ")"
}

// printout returns the last lines that had been printed by the playhead.
func (t *Tab) printout() []*ui.Node {
	const mostLines, longestLine = 200, 300
	text := t.printed()
	switch {
	case text == "" && t.trial().Printed == "":
		return t.aside("task.printed.nothing")
	case text == "":
		return t.aside("task.printed.not-yet")
	}
	var lines []string
	for text != "" && len(lines) < mostLines {
		text = strings.TrimSuffix(text, "\n")
		start := strings.LastIndexByte(text, '\n') + 1
		lines, text = append(lines, locale.Excerpt(text[start:], longestLine)), text[:start]
	}
	slices.Reverse(lines)
	printout := ui.Text(strings.Join(lines, "\n"), ui.Code)
	if text == "" {
		return []*ui.Node{printout}
	}
	return append(t.aside("task.printed.earlier", strings.Count(text, "\n")), printout)
}
