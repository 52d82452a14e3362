package view

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

// Slides returns the names of the views that Present offers for a puzzle.
func (s *Set) Slides(z game.Puzzle) (names []string) {
	for _, e := range all {
		slide, ok := s.views[e.name].(board.Slide)
		if ok && slide.Suits(z) && (s.env.May.ChooseViews || s.env.Views.Has(e.name)) {
			names = append(names, e.name)
		}
	}
	return names
}

// FrontSlide returns the slide that was chosen or else the last of the views that
// are on, which is the least usual. It returns "" if there are no slides.
func (s *Set) FrontSlide(z game.Puzzle, chosen string) (front string) {
	names := s.Slides(z)
	if slices.Contains(names, chosen) {
		return chosen
	}
	for _, name := range names {
		if front == "" || s.env.Views.Has(name) {
			front = name
		}
	}
	return front
}

// ArrangeSlide returns the board beside a slide, if one is named, for a window of some width. A control may go over the board.
func (s *Set) ArrangeSlide(name string, width int, control *ui.Node) *ui.Node {
	area := s.boardArea(nil, false)
	area.Style = "" // the card is its background
	card := ui.Column(ui.If(control != nil, ui.Row(ui.Spacer(), control)), area.Growing(5)).Named("stage").Styled(ui.Card, ui.Board, ui.Slim).Growing(1)
	// A short tower cannot fill a narrow card, and is seen better near its middle.
	if s.board().Game.Puzzle.Discs() <= 6 && width < 900 {
		card.Add(ui.Spacer())
	}
	both := ui.Row(card).Styled(ui.Fill)
	if s.env.Device.Height > s.env.Device.Width {
		both = ui.Column(card)
	}
	if slide, ok := s.views[name].(board.Slide); ok {
		picture, percent := slide.Slide()
		card.Growing(100 - percent)
		both.Add(ui.Column(picture).Named("slide-card").Styled(ui.Card).Growing(percent))
	}
	return both.Named("slides").Growing(1)
}
