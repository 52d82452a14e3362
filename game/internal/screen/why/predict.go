package why

import (
	"cmp"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/question"
	"hanoi/game/internal/screen/why/chapter"
)

const questionID, feedbackID = "why-question", "why-feedback"

// An attempt is the work on the prediction on show, which is not saved.
type attempt struct {
	form question.Form
	// reply answers the last press of Check, and checks counts those.
	reply  locale.Msg
	tone   ui.Style
	checks int
}

// predictions returns the open chapter's. Its At is the first without an answer on show.
func (s *Screen) predictions() *lesson.Lesson {
	if s.env.Present {
		return s.rehearsal
	}
	return s.open
}

// step returns the prediction on show, or nil.
func (s *Screen) step() *lesson.Step {
	if s.onBeat() || s.page == s.summaryPage() {
		return nil
	}
	return s.predictions().Steps()[s.page-len(s.beats)]
}

func (s *Screen) answered() bool { return s.page-len(s.beats) < s.predictions().At }

// Changed keeps to a prediction that is in reach, and follows it if Present or another tab has made it another, or answered it.
func (s *Screen) Changed() {
	if s.step() == nil {
		return
	}
	s.page = min(s.page, s.lastInReach())
	step := s.step()
	isNew := step != s.attempt.form.Step
	if isNew {
		s.attempt = attempt{form: question.Form{Env: s.env, Step: step, Prefix: "why", Check: s.check}}
	}
	if own, found := chapter.Beside(step); found && (isNew || s.stage.done() != s.answered()) {
		s.stage.open(own, s.answered())
	}
}

func (s *Screen) check() {
	a, step := &s.attempt, s.step()
	a.checks++
	answer, advice := a.form.Answer()
	switch feedback := step.Mark(answer); {
	case !advice.IsZero():
		a.reply, a.tone = advice, ui.Warn
	case feedback.IsZero():
		s.reveal(true)
		return
	default:
		s.predictions().RecordMiss(step.MissOf(answer, a.form.Typed))
		a.form.Reject()
		a.reply, a.tone = locale.M("lessons.not-yet", feedback), ui.Bad
		s.post()
	}
	if step.Typed() {
		s.env.Focus(question.FieldID)
	} else {
		s.env.Focus(feedbackID)
	}
	s.env.ScrollTo(feedbackID)
}

// reveal shows the answer, which the pupil has found or has asked for.
func (s *Screen) reveal(found bool) {
	l := s.predictions()
	l.End(found)
	l.At, l.Shown = l.At+1, false
	s.post()
	s.env.Focus(feedbackID)
}

func (s *Screen) post() {
	if !s.env.Present {
		question.Post(s.env, s.open)
	}
}

// prediction returns the question and the way to answer it, or else its explanation, and what is to be said of them.
func (s *Screen) prediction(step *lesson.Step, size ui.Style) (nodes []*ui.Node, said []locale.Msg) {
	e, a, l := s.env, &s.attempt, s.predictions()
	nodes = []*ui.Node{ui.Heading(2, e.T("why.predict")), ui.Text(e.Lang.Say(step.Says("ask")), size).Named(questionID)}
	if s.answered() {
		verdict, tone := locale.M("lessons.shown"), ui.Style("")
		switch question.OutcomeOf(l, s.page-len(s.beats)) {
		case handin.FirstTry:
			verdict, tone = locale.M("lessons.first-try"), ui.Good
		case handin.Later:
			verdict, tone = locale.M("lessons.right"), ui.Good
		}
		said = []locale.Msg{verdict, step.Says("why")}
		return append(nodes, ui.Text(e.Lang.Join(said...), ui.Note, tone, size).Named(feedbackID)), said
	}
	said = []locale.Msg{a.reply}
	if a.reply.IsZero() {
		said[0] = step.Says("ask")
	}
	const stuck = 3
	tried, show := l.At < len(l.Marks), func() { s.reveal(false) }
	giveUp := ui.If(tried || a.checks >= stuck || e.Present, a.form.ShowButton(!tried && !e.Present, show))
	feedback := ui.Text(e.Lang.Say(a.reply), ui.Note, a.tone, size).Named(feedbackID)
	if step.Typed() {
		return append(nodes, a.form.Typing(), feedback, a.form.Readings(), cmp.Or(a.form.Warning(show), question.Halves(giveUp, nil))), said
	}
	return append(nodes, a.form.Options(size), question.Halves(giveUp, a.form.CheckButton().Enabled(a.form.Chosen != 0)), feedback), said
}

// summary returns what the reader can now say, and how the predictions went.
func (s *Screen) summary(size ui.Style) (nodes []*ui.Node, said []locale.Msg) {
	e, l := s.env, s.predictions()
	right, _, total := l.Score()
	status := locale.M("lessons.score", right, total)
	if !l.Done {
		status = locale.M("why.waiting", total-l.At)
	}
	return []*ui.Node{
		ui.Heading(2, e.Lang.Say(l.Says("aim"))),
		ui.Text(e.Lang.Say(l.Says("summary")), size).Named("why-summary"),
		ui.If(!e.Present, ui.Text(e.Lang.Say(status), ui.Note, ui.Small).Named("why-status")),
		ui.If(l.Done, question.Halves(e.NextStep(), nil)),
		ui.If(!e.Present && !l.Done, question.Halves(ui.Button("why-answer", e.T("why.answer"), func() {
			s.back()
			e.Focus(questionID)
		}), nil)),
	}, []locale.Msg{l.Says("aim"), l.Says("summary")}
}
