package lessons

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

func (s *Screen) summaryControls() *ui.Node {
	e := s.env
	right, _, total := s.open.Score()
	var onward *ui.Node
	if next := s.nextUnfinished(); next != nil {
		onward = ui.Button(cardID(next), e.T("lessons.onward", next.Says("title")), func() { s.openLesson(next) }).Styled(ui.Primary)
	} else if all, _, of, _ := s.Tally(); len(s.listed) > 1 {
		onward = ui.Text(e.T("lessons.all-done", all, of), ui.Centred)
	}
	again := ui.Button("lesson-again", e.T("lessons.again"), func() { s.goToStep(0) }).Styled(ui.Quiet)
	return e.CentredPage(620, ui.Column(
		s.heading(""),
		ui.If(e.Fit() != feature.Compact, picture(s.open.ID).Sized(130)),
		ui.Text(locale.Bold(e.T("lessons.complete"))+" "+e.T("lessons.score", right, total), ui.Note, ui.Good, ui.Large).Named("lesson-question"),
		ui.Heading(3, e.T("lessons.learnt")),
		ui.Text(e.Lang.Say(s.open.Says("summary"))),
		onward,
		ui.Equal(ui.Button("lesson-copy", e.T("lessons.copy"), s.copyReport).Styled(ui.Quiet), s.keepButton().Styled(ui.Quiet), again),
		ui.Text(e.Lang.Join(s.reply.text, locale.M("lessons.marks-stay")), ui.Small, ui.Muted).Named("lesson-feedback"),
	).Named("lesson-summary").Styled(ui.Card)).Announcing(s.announcement(s.reply.text))
}

func (s *Screen) copyReport() {
	s.reply = reply{}
	s.env.Copy(s.report(), func() { s.say(locale.M("lessons.copied"), advice) })
}

// keepButton prints the report or, on the desktop, saves it.
func (s *Screen) keepButton() *ui.Node {
	e := s.env
	if e.Device.Desktop {
		return ui.Button("lesson-print", e.T("lessons.download"), func() { e.Download("hanoi-"+s.open.ID+".txt", s.report(), nil) })
	}
	return ui.Button("lesson-print", e.T("lessons.print"), func() {
		e.Ask(feature.Effect{Kind: "print-text", Name: e.Lang.Say(s.open.Says("title")), Data: s.report()})
	})
}

// report returns the open lesson's results as plain text, to hand in or to keep.
func (s *Screen) report() string {
	e := s.env
	right, _, total := s.open.Score()
	text := e.T("lessons.report", locale.M("title"), s.open.Says("title"), right, total, s.open.Seed(), s.open.Says("summary"))
	number := 0
	for i, step := range s.open.Steps() {
		if step.Scored() {
			number++
			mark := locale.M("lessons.later")
			if s.open.Marks[i] == lesson.Right {
				mark = locale.M("lessons.at-once")
			}
			text += e.T("lessons.report-line", number, mark, step.Says("ask"), step.Says("why"))
		}
	}
	return locale.Strip(text) + "\n"
}
