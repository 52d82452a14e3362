package write

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
)

// hasLines reports whether the open task's program is one to arrange from given lines, and not to type.
func (t *Tab) hasLines() bool {
	return (t.task == task.Order || t.task == task.Tower && t.notebook.Work(task.Tower).Helped) && !t.typing && task.IsArranged(t.code())
}

// linesOffer returns, for a pupil who is stuck on the recursion, the way to its lines.
func (t *Tab) linesOffer() *ui.Node {
	const failedRuns = 3
	e, work := t.env, t.notebook.Work(task.Tower)
	if t.task != task.Tower || work.Passed || work.Runs < failedRuns || !e.May.Hint || t.hasLines() || t.run != nil {
		return nil
	}
	offer := ui.Text(e.T("task.lines.offer"), ui.Small, ui.Muted).Growing(1)
	return ui.Row(offer, e.Button("task-lines", t.giveLines).Styled(ui.Small)).Named("task-lines-offer").Styled(ui.Tight)
}

func (t *Tab) giveLines() {
	t.notebook.CountHelp(t.task)
	t.replace(task.Skeleton(task.Order, t.env.Lang), locale.M("task.lines.given"))
	t.env.Focus(linesID + t.task)
}

// typeButton leads from the given lines back to the editor, with the program as it has been arranged.
func (t *Tab) typeButton() *ui.Node {
	return ui.If(t.task == task.Tower && t.hasLines(), t.env.Button("task-type", func() {
		t.typing, t.tools = true, false
		t.env.Focus(codeID + t.task)
	}))
}

// compares reports whether the run on show has passed Four, so that it can be set beside Three.
func (t *Tab) compares() bool { return t.task == task.Four && t.report != nil && t.report.Passed() }

// comparison returns the two programs side by side. A pupil who skipped Three sees ours.
func (t *Tab) comparison() *ui.Node {
	e, three := t.env, t.notebook.Work(task.Three)
	head := []string{e.T("task.compare.three"), e.T("task.compare.four")}
	if !three.Passed || three.Code == "" {
		head[0], three.Code = e.T("task.three.title"), e.T("task.three.solution")
	}
	rows := append([][]string{head}, task.SideBySide(three.Code, t.report.Code)...)
	return ui.Table(e.Plain("task.panel.compare"), rows).Styled(t.env.TextSize())
}
