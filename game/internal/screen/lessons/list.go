package lessons

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

func (s *Screen) listControls() *ui.Node {
	const widest = 1320
	e := s.env
	lead := e.T("lessons.lead")
	if right, asked, _, _ := s.Tally(); asked > 0 {
		lead = e.T("lessons.score", right, asked)
	}
	list := ui.Column(ui.Heading(2, e.T("screen.lessons")), ui.Text(lead, ui.Muted)).Named("lesson-cards")
	across := cardsAcross(len(s.listed), e.Device.Width)
	var cards []*ui.Node
	for i, each := range s.listed {
		cards = append(cards, s.card(i+1, each, across))
	}
	return e.CentredPage(min(widest, max(across, 2)*400), list.Add(ui.Grid(across, cards)...))
}

// cardsAcross returns the width of the grid that has the fewest rows, and then the fewest gaps.
func cardsAcross(cards, width int) int {
	const narrowestCard, narrowestGrid, most = 200, 500, 5
	if width < narrowestGrid {
		return 1
	}
	fit := min(width/narrowestCard, most)
	rows := (cards + fit - 1) / fit
	return (cards + rows - 1) / rows
}

func cardID(l *lesson.Lesson) string { return "lesson:" + l.ID }

func (s *Screen) card(number int, each *lesson.Lesson, across int) *ui.Node {
	e := s.env
	right, asked, total := each.Score()
	status := e.T("lessons.new", total)
	if each.Done {
		status = e.T("lessons.finished", right, total)
	} else if asked > 0 {
		status = e.T("lessons.started", asked, total)
	}
	title := locale.Bold(e.T("lessons.numbered", number, each.Says("title")))
	open := ui.Button(cardID(each), title, func() { s.openLesson(each) }).Styled(s.env.TextSize())
	if each == s.nextUnfinished() {
		open.Styled(ui.Primary)
	} else {
		open.Styled(ui.Quiet)
	}
	if each.Done {
		open.Icon = ui.IconCheck
	}
	between := "\n"
	if e.Device.Fit() == device.Wide {
		between = " · "
	}
	words := ui.Column(
		open, ui.Text(e.Lang.Say(each.Says("aim")), ui.Small, ui.Centred), ui.Spacer(),
		ui.If(asked > 0, ui.Progress("progress-"+each.ID, e.Lang.Say(each.Says("title")), float64(asked)/float64(total))),
		ui.Text(e.T("lessons.age", each.Age())+between+status, ui.Small, ui.Muted, ui.Centred).Named("status-"+each.ID),
	).Styled(ui.Tight)
	if across == 1 {
		return ui.Row(picture(each.ID).Growing(2), words.Growing(3)).Styled(ui.Card, ui.Tile, ui.Fill)
	}
	// Where they can, two rows of cards fill the window.
	const aroundPictures = 480
	height := min(max((e.Device.Height-aroundPictures)/2, 72), 150)
	return ui.Column(picture(each.ID).Sized(height)).Add(words.Children...).Styled(ui.Card, ui.Tile, ui.Tight)
}

// heading returns the open lesson's title, a line under it and the ways back to the list and to the step before.
func (s *Screen) heading(under string) *ui.Node {
	title := ui.Heading(2, s.env.Lang.Say(s.open.Says("title")))
	return ui.Row(
		ui.If(s.hasList(), ui.IconButton("lesson-list", ui.IconLeft, s.env.Plain("lessons.all"), s.closeLesson).Styled(ui.Quiet)),
		ui.Column(title, ui.Text(under, ui.Small, ui.Muted).Named("lesson-place")).Styled(ui.Tight).Growing(1),
		s.backButton(),
	).Named("lesson-head")
}
