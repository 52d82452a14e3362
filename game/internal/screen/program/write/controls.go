package write

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/model/task"
)

// The nodes that take the focus.
const (
	codeID     = "task-code:" // and the task, as is the next
	linesID    = "task-lines:"
	choiceID   = "task-choice"
	runID      = "task-run"
	moreID     = "task-more"
	answerID   = "task-answer"
	feedbackID = "task-feedback"
)

// cardPadding is both sides of a card together.
const cardPadding = 24

// Controls returns the editor under the screen's tabs, beside the board and what the program did.
func (t *Tab) Controls(tabs *ui.Node) *ui.Node {
	e := t.env
	var page *ui.Node
	if task.UsesBlocks(t.task) {
		page = t.blocksPage()
	} else if e.Device.Fit() == device.Stacked {
		stage := t.stage(e.Device.InnerWidth(), min(max(e.Device.InnerWidth()/2, 190), 300))
		page = ui.Column(t.editorCard(tabs, e.Device.InnerWidth()), stage, t.panelCard().Sized(260))
		if t.compares() { // the verdict speaks of it
			page.Children[1], page.Children[2] = page.Children[2].Sized(200), stage
		}
	} else {
		width := max(e.Device.InnerWidth()*44/100, min(e.Device.InnerWidth()*54/100, 520))
		panelShare := 3
		if t.panel == comparePanel {
			panelShare = 4
		}
		watch := ui.Column(t.stage(e.Device.InnerWidth()-device.Gap-width, 0).Growing(5), t.panelCard().Growing(panelShare))
		page = ui.Row(t.editorCard(tabs, width).Sized(width), watch.Named("task-watch").Growing(1)).Styled(ui.Fill)
	}
	// Run turns into Stop, and Hint gives away more, which the second half of a double tap must not reach.
	page.Subject = t.task + "/" + strconv.FormatBool(t.run != nil) + "/" + strconv.Itoa(t.hint) + "/" + strconv.Itoa(t.openQuestion())
	return page.Announcing(t.announcement())
}

func (t *Tab) editorCard(tabs *ui.Node, width int) *ui.Node {
	const widthForOneLine, widthForLargeTabs, widthForSpace = 376, 520, 640
	e := t.env
	var top *ui.Node
	switch {
	case tabs == nil:
		top = ui.Row(t.taskChoice().Styled(t.env.TextSize()).Sized(min(width-cardPadding, 260)))
	case width >= widthForSpace:
		top = ui.Row(tabs, ui.Spacer(), t.taskChoice().Sized(230))
	case width >= widthForLargeTabs:
		top = ui.Row(tabs, t.taskChoice().Growing(1))
	case width >= widthForOneLine && e.Device.Fit() != device.Stacked:
		top = ui.Row(tabs.Styled(ui.Small, t.env.TextSize()), t.taskChoice().Styled(ui.Small).Growing(1))
	default:
		top = ui.Column(tabs.Styled(ui.Small), t.taskChoice())
	}
	statement := ui.Text(e.Lang.Join(t.statement()...), t.env.TextSize()).Named("task-statement")
	card := ui.Column(top.Named("task-top"), statement, t.editor()).Named("task-card").Labelled(e.Plain("program.tab.write")).Styled(ui.Card)
	tools := ui.If(t.tools, t.toolButtons())
	// The buttons stay still: under what changes where the card's height is fixed, and above it where the page grows.
	if e.Device.Fit() == device.Stacked {
		return card.Add(t.buttons(), tools, t.feedback())
	}
	if e.Device.Fit() == device.Compact {
		card.Styled(ui.Tight)
	}
	roomForBoth := !t.tools || e.Device.Fit() == device.Wide
	return card.Add(ui.If(roomForBoth, t.feedback().Styled(ui.Scroll)), tools, t.buttons())
}

func (t *Tab) taskChoice() *ui.Node {
	e, ids := t.env, t.listed
	if e.Plan.Alone {
		return ui.Heading(2, e.Lang.Say(e.Plan.Title(steps.Step{Kind: steps.Task, ID: t.task})))
	}
	if !slices.Contains(ids, t.task) {
		ids = append(slices.Clip(ids), t.task)
	}
	var options []ui.Option
	for _, id := range ids {
		text := locale.Strip(e.Lang.Say(task.Title(id)))
		if t.notebook.Passed(id) {
			text += " ✓"
		}
		options = append(options, ui.Option{Value: id, Text: text})
	}
	return ui.Choice(choiceID, "", t.task, options, t.Open).Labelled(e.Plain("task.choice"))
}

func (t *Tab) editor() *ui.Node {
	editor := ui.Editor(codeID+t.task, t.env.Plain("task.editor"), t.code(), t.edit).Styled(t.env.TextSize())
	if t.hasLines() {
		editor.ID, editor.Items = linesID+t.task, task.Lines(t.code())
	}
	editor.OnEnter = t.start
	line, faulty := t.litLine()
	editor.MarkedRow = line
	if faulty {
		editor.Styled(ui.Bad)
	}
	if t.env.Device.Fit() == device.Stacked && t.hasLines() {
		return editor
	}
	if t.env.Device.Fit() == device.Stacked {
		return editor.Sized(min(max(t.env.Device.Height/3, 180), 360))
	}
	return editor.Growing(1)
}

func (t *Tab) buttons() *ui.Node {
	const widthForMore, widthForMoreBesideNext = 350, 800
	e := t.env
	run := e.Button(runID, t.start)
	run.Icon = ui.IconPlay
	if t.run != nil {
		run = ui.Button(runID, e.T("button.task-stop"), t.stop)
		run.Icon = ui.IconStop
	}
	next := cmp.Or(t.questionsButton(), t.nextButton())
	if next == nil {
		run.Styled(ui.Primary)
	}
	more := ui.Button(moreID, e.T("button.more"), func() { t.tools = !t.tools }).Styled(ui.Quiet).Unfolding(t.tools)
	if width := e.Device.Width; width < widthForMore || next != nil && width < widthForMoreBesideNext {
		more.Iconic(more.Icon, more.Text)
	}
	hint := ui.If(e.May.Hint && next == nil, ui.Button("task-hint", e.T("button.hint"), t.showHint))
	run.Sized(116)
	if next != nil && task.UsesBlocks(t.task) && e.Device.Fit() == device.Compact {
		run.Iconic(run.Icon, run.Text).Sized(0)
	}
	return ui.Row(run, hint, next, ui.Spacer(), more).Named("task-buttons").Styled(ui.Wrap)
}

// nextButton returns the way on from code that has just passed, if there is any further to go.
func (t *Tab) nextButton() *ui.Node {
	next := t.nextTask()
	switch {
	case t.run != nil || t.report == nil || !t.report.Passed() || t.edited():
		return nil
	case next == "" || t.env.Plan.HasPath():
		return t.env.NextStep()
	}
	return t.env.Button("task-next", func() {
		t.Open(next)
		t.env.Focus(choiceID)
	}).Styled(ui.Primary)
}
