package challenges

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/view"
)

// playControls returns the open challenge's board, with its stars and records beside it.
func (s *Screen) playControls() *ui.Node {
	e, b, c := s.env, s.board, s.current
	moves := ui.Text(locale.Bold(e.Lang.Number(b.Game.Head)), ui.Title).Named("moves")
	stage := view.Stage{
		Label:       locale.Strip(e.Lang.Say(name(c))),
		LeftCorner:  ui.Row(s.backButton(), moves, ui.Text(e.T("score.moves", b.Game.Head), ui.Muted, ui.Small).Named("facts")).Named("score").Styled(ui.Tight),
		RightCorner: s.badge(),
		Left:        append(b.HistoryButtons(), e.Button("new", s.restart).Styled(ui.Quiet)),
		Overlay:     prize{screen: s},
		Drawer:      s.sidePanel(),
	}
	hint := ui.If(b.May().Hint, e.Button("hint", s.hint).Styled(ui.Once))
	// Hint costs stars, so the step after a win is never where the next challenge will have it.
	const roomForOffer, roomBesideDrawer = 690, 1000
	var offer *ui.Node
	if b.Game.Solved() {
		offer = s.offer()
	}
	switch {
	case !b.Game.Solved():
		stage.Right = []*ui.Node{hint.Keyed("h")}
	case e.Device.Width < roomForOffer || e.Device.Width < roomBesideDrawer && e.Device.Fit() != device.Stacked:
		stage.Offers = []*ui.Node{ui.If(offer != nil, ui.Row(ui.Column(offer).Growing(3), ui.Spacer()))}
	default: // on the line of the buttons, so that the board keeps its size
		stage.Right = []*ui.Node{offer, hint.Enabled(false)}
	}
	page := s.views.ArrangeStage(stage)
	page.Find("side").Labelled(e.Plain("challenges.side"))
	return page
}

// badge names the open challenge, and shows the stars that it has.
func (s *Screen) badge() *ui.Node {
	e, c := s.env, s.current
	earned := s.records.Of(c).Stars
	stars := starsPicture("challenge-stars", e.Plain("challenges.stars", earned), earned)
	line := ui.Row(ui.Text(e.Lang.Say(height(c)), ui.Small, ui.Muted), stars).Styled(ui.Fill, ui.Tight)
	return ui.Column(ui.Heading(2, e.Lang.Say(groupName(c.Group))), line).Named("challenge-badge").Styled(ui.Tight)
}

func (s *Screen) sidePanel() []*ui.Node {
	e, c := s.env, s.current
	panel := []*ui.Node{ui.Heading(2, e.T("challenges.how-to-earn")), s.legend()}
	if s.hinted() && !s.board.Game.Solved() {
		panel = append(panel, ui.Text(e.T("challenges.hinted"), ui.Note, ui.Warn, ui.Small).Named("challenge-hinted"))
	}
	panel = append(panel, ui.Heading(2, e.T("challenges.records")), s.table(c.Group, c))
	if e.May.SeeMinimum && !s.records.KnowsMinimum(c) {
		panel = append(panel, ui.Button("challenge-minimum", e.T("challenges.show-minimum"), s.tellMinimum).Styled(ui.Small))
	}
	return append(panel, s.patternOffers(c.Group, s.board.Game.Solved())...)
}

func (s *Screen) tellMinimum() {
	s.records.Tell(s.current)
	if !s.board.Game.Solved() {
		s.board.Rest()
		s.board.Say(locale.M("challenges.minimum-is", s.current.Minimum))
	}
	s.env.Focus(tableID)
}
