package write

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/question"
	"hanoi/game/internal/screen/program/notebook"
)

const questionsDialog, askID, replyID, markedID = "task-questions", "own-question", "own-reply", "own-line"

// A quiz is the work on the question on show, about the pupil's own program. Only its outcome is saved.
type quiz struct {
	index int
	// asks is the question as it was put, which another tab may replace.
	asks  string
	form  question.Form
	reply locale.Msg
	tone  ui.Style
	// checks counts the presses of Check.
	checks int
}

// openQuestion returns the index of the first question that awaits its answer, or -1.
func (t *Tab) openQuestion() int {
	return slices.IndexFunc(t.notebook.Questions(t.task), notebook.Question.Open)
}

func (t *Tab) questionsButton() *ui.Node {
	return ui.If(t.openQuestion() >= 0 && t.run == nil, t.env.Button(questionsDialog, t.askNext).Styled(ui.Primary))
}

func (t *Tab) askNext() {
	next := t.openQuestion()
	if next < 0 {
		t.env.CloseDialog()
		t.env.Focus(cmp.Or(t.nextButton(), &ui.Node{ID: runID}).ID)
		return
	}
	t.replay.Rest()
	t.env.Dialog = questionsDialog
	t.ask(next)
	if t.notebook.Questions(t.task)[next].Line() > 0 {
		t.env.ScrollTo(markedID)
	}
	t.env.Focus(askID)
}

func (t *Tab) ask(index int) {
	q, step := t.notebook.Questions(t.task)[index], &lesson.Step{Kind: lesson.Number}
	for _, option := range q.Options {
		step.Kind, step.Options = lesson.Choice, append(step.Options, locale.M("lessons.cell", option))
	}
	t.quiz = quiz{index: index, asks: t.env.Lang.Say(q.Says("ask")), form: question.Form{Env: t.env, Step: step, Prefix: "own", Check: t.check}}
}

// followQuestion keeps an answer from being put together for one question and given to another.
func (t *Tab) followQuestion() {
	switch questions := t.notebook.Questions(t.task); {
	case t.env.Dialog != questionsDialog:
	case t.quiz.index >= len(questions):
		t.env.CloseDialog()
	case t.env.Lang.Say(questions[t.quiz.index].Says("ask")) != t.quiz.asks:
		t.ask(t.quiz.index)
	}
}

func (t *Tab) check() {
	z := &t.quiz
	q := t.notebook.Questions(t.task)[z.index]
	answer, advice := z.form.Answer()
	given := strconv.FormatFloat(answer.Number, 'f', -1, 64)
	if len(q.Options) > 0 {
		given = q.Options[answer.Option]
	}
	z.checks++
	switch {
	case !advice.IsZero():
		z.reply, z.tone = advice, ui.Warn
	case given != q.Right:
		t.notebook.Answer(t.task, z.index, handin.Missed, given)
		z.form.Reject()
		z.reply, z.tone = locale.M("lessons.not-yet", q.Says("hint")), ui.Bad
	case q.Outcome == handin.NotReached:
		t.settle(handin.FirstTry)
		return
	default:
		t.settle(handin.Later)
		return
	}
	t.env.Focus(replyID)
	if len(q.Options) == 0 {
		t.env.Focus(question.FieldID)
	}
	t.env.ScrollTo(replyID)
}

func (t *Tab) settle(outcome handin.Outcome) {
	t.notebook.Answer(t.task, t.quiz.index, outcome, "")
	t.env.Focus(replyID)
}

// Dialog returns the question on show beside the program that passed, which the editor may no longer hold.
func (t *Tab) Dialog() *ui.Node {
	e, questions := t.env, t.notebook.Questions(t.task)
	if e.Dialog != questionsDialog || t.quiz.index >= len(questions) {
		return nil
	}
	q := questions[t.quiz.index]
	asking := ui.Column(ui.Text(t.quiz.asks, t.env.TextSize()).Named(askID)).Add(t.answering(q)...)
	title, listing := e.T("task.question.title", t.quiz.index+1, len(questions)), t.listing(q.Line())
	if e.Device.Fit() != device.Wide {
		return e.Modal(title, 640, listing, asking.Styled(ui.Tight))
	}
	return e.Modal(title, 960, ui.Row(listing.Growing(1), asking.Growing(1)).Styled(ui.Fill))
}

// answering returns the way to answer a question, or else its explanation and the way on.
func (t *Tab) answering(q notebook.Question) []*ui.Node {
	e, z := t.env, &t.quiz
	if !q.Open() {
		verdict, tone, onward := "lessons.right", ui.Good, "lessons.next"
		switch q.Outcome {
		case handin.FirstTry:
			verdict = "lessons.first-try"
		case handin.Shown:
			verdict, tone = "lessons.shown", ""
		}
		if t.openQuestion() < 0 {
			onward = "lessons.finish"
		}
		return []*ui.Node{
			ui.Text(e.Lang.Join(locale.M(verdict), q.Says("why")), ui.Note, tone, t.env.TextSize()).Named(replyID),
			question.Halves(ui.Button("own-next", e.T(onward), t.askNext).Styled(ui.Primary), nil),
		}
	}
	const stuck = 3
	tried, show := q.Outcome != handin.NotReached, func() { t.settle(handin.Shown) }
	giveUp := ui.If(tried || z.checks >= stuck, z.form.ShowButton(!tried, show))
	reply := ui.Text(e.Lang.Say(z.reply), ui.Note, z.tone, t.env.TextSize(), ui.Alert).Named(replyID)
	if len(q.Options) == 0 {
		return []*ui.Node{z.form.Typing(), reply, z.form.Readings(), cmp.Or(z.form.Warning(show), question.Halves(giveUp, nil))}
	}
	return []*ui.Node{z.form.Options(t.env.TextSize()), question.Halves(giveUp, z.form.CheckButton().Enabled(z.form.Chosen != 0)), reply}
}

// listing returns the program that passed, numbered, with one line picked out.
func (t *Tab) listing(marked int) *ui.Node {
	const longestLine = 200
	listing := ui.Column().Named("own-program").Labelled(t.env.Plain("task.editor")).Styled(ui.Scroll)
	for i, line := range strings.Split(strings.TrimRight(t.notebook.Work(t.task).Code, " \n"), "\n") {
		number := strconv.Itoa(i + 1)
		line = locale.Excerpt(strings.ReplaceAll(line, "\t", "    "), longestLine)
		text := ui.Text(strings.Repeat(" ", max(2-len(number), 0))+number+" "+line, ui.Code, ui.Frame)
		if i+1 == marked {
			text.Named(markedID).Styled(ui.Note)
		}
		listing.Add(text)
	}
	return listing
}
