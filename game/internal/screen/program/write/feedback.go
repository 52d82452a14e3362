package write

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// feedback returns what there is to say about the code, the newest first.
func (t *Tab) feedback() *ui.Node {
	e := t.env
	box := ui.Column().Named(feedbackID).Labelled(e.Plain("task.feedback")).Styled(ui.Tight, t.env.TextSize())
	if t.hinting {
		hide := ui.IconButton("task-hint-close", ui.IconClose, e.Plain("task.hint-close"), t.hideHint).Styled(ui.Quiet)
		hints := ui.Column().Styled(ui.Tight)
		for number := t.hint; number > 0; number-- {
			hints.Add(ui.Text(e.Lang.Say(t.hintText(number))))
		}
		box.Add(ui.Row(hints.Growing(1), hide).Named("task-hint-text").Styled(ui.Note, ui.Tight))
	}
	if !t.news.IsZero() {
		box.Add(ui.Row(ui.Text(e.Lang.Say(t.news)).Growing(1), t.takeBackButton()).Named("task-news").Styled(ui.Note))
	}
	switch {
	case t.run != nil && t.run.asking:
		box.Add(t.question())
	case t.run != nil:
		box.Add(ui.Text(e.T("task.running"), ui.Note).Named("task-running"))
	case t.report != nil:
		box.Add(t.verdictNote())
	}
	return box.Add(t.linesOffer(), t.keepingNote()).OrNil()
}

func (t *Tab) hideHint() {
	t.hinting = false
	t.env.Focus(runID)
}

// question returns the field for an answer to input().
func (t *Tab) question() *ui.Node {
	e, prompt := t.env, strings.TrimSpace(t.report.Ending.Text)
	caption := e.T("task.asks-silently")
	if prompt != "" {
		caption = e.T("task.asks", locale.Excerpt(prompt, 200))
	}
	field := ui.Field(answerID, caption, t.run.answer, func(typed string) { t.run.answer = typed }).Styled(ui.Eager).Limited(1000)
	field.OnEnter = t.sendAnswer
	return ui.Row(field.Growing(1), e.Button("task-send", t.sendAnswer)).Named("task-question").Styled(ui.Note, ui.Bottom)
}

// verdict returns the sentences about the last run, and the trial of it that is on show.
func (t *Tab) verdict() []locale.Msg {
	sentences := t.report.Verdict(t.outcome)
	switch passed, total := t.Tally(); {
	case !t.report.Passed():
	case t.openQuestion() >= 0:
		sentences = append(sentences, locale.M("task.question.waiting"))
	case passed == total && total > 1 && !t.env.Plan.HasPath():
		sentences = append(sentences, locale.M("task.all-passed"))
	}
	return sentences
}

func (t *Tab) verdictNote() *ui.Node {
	e, o, tone := t.env, t.outcome, ui.Bad
	switch {
	case t.edited() || o.Passed && !t.report.Passed() || o.Trial == nil:
		tone = ""
	case o.Passed:
		tone = ui.Good
	}
	note := ui.Column(
		ui.If(t.edited(), ui.Text(e.T("task.edited"), ui.Small, ui.Muted).Named("task-edited")),
		ui.Text(e.Lang.Join(t.verdict()...)).Named("verdict"),
		ui.Text(locale.Excerpt(o.Python, 300), ui.Code).Named("task-python"),
		t.readingControls(),
		t.looseNote(),
	)
	return note.Named("task-verdict").Styled(ui.Note, ui.Tight, tone)
}

// keepingNote warns of code that will not be there at the next visit, or was not at this one.
func (t *Tab) keepingNote() *ui.Node {
	e := t.env
	var titles []string
	for _, id := range t.notebook.NotKept() {
		titles = append(titles, e.T("task."+id+".title"))
	}
	var text string
	switch list := strings.Join(titles, ", "); {
	case t.notebook.Lost(t.task):
		text = e.T("task.lost")
	case list != "" && e.Device.LMS:
		text = e.T("task.no-room", list)
	case list != "":
		text = e.T("task.too-long", list)
	}
	return ui.Text(text, ui.Note, ui.Warn, ui.Small).Named("task-not-kept")
}
