package lessons

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

func (s *Screen) summaryControls() *ui.Node {
	e := s.env
	right, _, total := s.open.Score()
	var onward *ui.Node
	if e.Plan.HasPath() {
		onward = e.NextStep()
	} else if next := s.nextUnfinished(); next != nil {
		onward = ui.Button(cardID(next), e.T("lessons.onward", next.Says("title")), func() { s.openLesson(next) }).Styled(ui.Primary)
	} else if all, _, of, _ := s.Tally(); len(s.listed) > 1 {
		onward = ui.Text(e.T("lessons.all-done", all, of), ui.Centred)
	}
	handIn := ui.Button("lesson-hand-in", e.T("hand-in.title"), e.OpenHandIn)
	if e.SetsWork { // the header has a button of that name
		handIn.Text = e.T("hand-in.invite")
	}
	if s.nextUnfinished() == nil && !e.Device.LMS {
		handIn.Styled(ui.Primary)
	}
	var nameless locale.Msg
	if e.Roster.Current().Name == "" {
		nameless = locale.M("lessons.nameless")
	}
	copyReport := ui.Button("lesson-copy", e.T("lessons.copy"), s.copyReport).Styled(ui.Quiet)
	again := ui.Button("lesson-again", e.T("lessons.again"), func() { s.goToStep(0) }).Styled(ui.Quiet)
	return e.CentredPage(620, ui.Column(
		s.heading(""),
		ui.If(e.Device.Fit() != device.Compact, picture(s.open.ID).Sized(130)),
		ui.Text(locale.Bold(e.T("lessons.complete"))+" "+e.T("lessons.score", right, total), ui.Note, ui.Good, ui.Large).Named("lesson-question"),
		ui.Heading(3, e.T("lessons.learnt")),
		ui.Text(e.Lang.Say(s.open.Says("summary"))),
		onward,
		ui.If(!e.Plan.HasPath(), handIn),
		ui.Row(copyReport.Growing(3), s.keepButton().Styled(ui.Quiet).Growing(2), again.Growing(2)).Styled(ui.Tight),
		ui.Text(e.Lang.Join(s.reply.text, locale.M("lessons.marks-stay"), nameless), ui.Small, ui.Muted).Named("lesson-feedback"),
	).Named("lesson-summary").Styled(ui.Card)).Announcing(s.announcement(s.reply.text))
}

func (s *Screen) copyReport() {
	s.reply = reply{}
	s.env.Copy(s.titledReport(), func() { s.say(locale.M("lessons.copied"), advice) })
}

// keepButton prints the report or, on the desktop, saves it.
func (s *Screen) keepButton() *ui.Node {
	e := s.env
	if e.Device.Desktop {
		return ui.Button("lesson-print", e.T("lessons.download"), func() { e.Download("hanoi-"+s.open.ID+".txt", s.titledReport(), nil) })
	}
	return ui.Button("lesson-print", e.T("lessons.print"), func() {
		e.Ask(effect.Effect{Kind: "print-text", Name: s.reportTitle(), Data: s.report()})
	})
}
