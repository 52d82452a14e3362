package view

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
)

// A Panel is what a screen puts beside the board.
type Panel struct {
	Label string
	// On a phone, Lead stays next to the board, Controls go under the transport
	// and Rest goes below the views.
	Lead, Controls, Rest []*ui.Node
	// Reading asks for a wider panel that never hides behind a tab. On a phone it
	// puts Lead above the board.
	Reading bool
	// Overlay is the screen's own addition to the board's picture, if it has one.
	Overlay board.Overlay
}

// LeavesRoomToRead reports whether a Reading panel would leave the board enough
// room. In a frame, three columns do not.
func (s *Set) LeavesRoomToRead() bool {
	return s.env.Fit() != feature.Compact || len(s.shown(tall)) == 0
}

// Arrange returns a screen built around the board in front, with its transport and its views.
func (s *Set) Arrange(p Panel) *ui.Node {
	e := s.env
	if e.Fit() == feature.Stacked {
		return s.stack(p)
	}
	sideWidth := e.SideWidth()
	if p.Reading {
		sideWidth = e.ReadingWidth()
	}
	side := ui.Column(slices.Concat(p.Lead, p.Controls, p.Rest)...).Named("side").Labelled(p.Label).Styled(ui.Card, ui.Scroll).Sized(sideWidth)
	width := e.InnerWidth() - feature.Gap - sideWidth
	var tallColumn *ui.Node
	switch views := s.shown(tall); {
	case len(views) == 0:
	case e.Fit() == feature.Wide || p.Reading:
		tallWidth := max(width*39/100, 250)
		tallColumn, width = s.tallColumn(views, nil).Sized(tallWidth), width-feature.Gap-tallWidth
	default:
		// The tall views take turns with the side panel, so that the board stays large.
		side, width = s.tallColumn(views, side.Growing(1)).Sized(sideWidth+44), width-44
	}
	area := s.boardArea(p, side.Find("side") == nil).Growing(s.boardShare())
	left := ui.Column(area, s.board().Transport(width), s.strip().Growing(10))
	return ui.Row(left.Named("left").Growing(1), tallColumn, side).Styled(ui.Fill)
}

func (s *Set) boardArea(p Panel, alone bool) *ui.Node {
	var overlays []board.Overlay
	for _, e := range all {
		overlays = append(overlays, s.views[e.name])
	}
	if p.Overlay != nil {
		overlays = append(overlays, p.Overlay)
	}
	return s.board().Area(alone, overlays)
}

// boardShare returns the board's share of the height, against the strip's 10.
func (s *Set) boardShare() int {
	if s.env.Fit() == feature.Compact && s.env.Device.Height < 600 {
		return 14
	}
	return 15
}

func (s *Set) stack(p Panel) *ui.Node {
	b, width, window := s.board(), s.env.InnerWidth(), s.env.Device.Height
	height := min(max(width*3/5, 210), 380)
	if b.Game.Puzzle.Discs() > 10 {
		height = max(height, 300)
	}
	// A phone on its side must still see the whole board at once.
	area := s.boardArea(p, window < height+200).Sized(max(min(height, window-64), 150))
	lead := ui.Column(p.Lead...).Named("side").Labelled(p.Label).Styled(ui.Card).OrNil()
	// A tall view's own buttons move discs, so it must be in sight together with them.
	var tallColumn *ui.Node
	if views := s.shown(tall); len(views) > 0 {
		tallColumn = s.tallColumn(views, nil).Sized(520)
	}
	transport, controls := b.Transport(width), ui.Column(p.Controls...).Named("side-controls").Styled(ui.Card).OrNil()
	column := ui.Column(area, tallColumn, lead, transport, controls)
	if p.Reading && transport != nil {
		column = ui.Column(lead, area, tallColumn, transport, controls)
	} else if p.Reading {
		column = ui.Column(lead, area, controls, tallColumn)
	}
	return column.Add(s.strip(), ui.Column(p.Rest...).Named("side-rest").Styled(ui.Card).OrNil())
}

// strip returns the views that lie under the board. Their cards give their own shares or heights.
func (s *Set) strip() *ui.Node {
	var cards []*ui.Node
	for _, name := range s.shown(strip) {
		cards = append(cards, s.views[name].Controls())
	}
	if s.env.Piled() {
		slices.Reverse(cards) // the short ones come last in a row, and first in a pile
		return ui.Column(cards...).Named("pile").OrNil()
	}
	row := ui.Row(cards...).Named("strip").Styled(ui.Fill).OrNil()
	if s.env.Fit() == feature.Stacked {
		row.Sized(240)
	}
	return row
}

// tallColumn returns the tall views, behind tabs where they do not all fit. The
// side panel, if given, takes a tab too.
func (s *Set) tallColumn(views []string, side *ui.Node) *ui.Node {
	const heightForTwo = 900
	e, column := s.env, ui.Column().Named("tall").Styled(ui.Tight)
	if side == nil && e.Fit() == feature.Wide && e.Device.Height >= heightForTwo && len(views) > 1 {
		column.Add(s.views[views[0]].Controls())
		views = views[1:]
	}
	front := views[0]
	if side != nil {
		views = append([]string{feature.SideTab}, views...)
	}
	if slices.Contains(views, e.Tab) {
		front = e.Tab
	}
	if len(views) > 1 {
		column.Add(ui.Tabs("tab", e.Plain("view.tabs"), front, e.Options("view", views), func(tab string) { e.Tab = tab }).Styled(ui.Small))
	}
	if front == feature.SideTab {
		return column.Add(side)
	}
	return column.Add(s.views[front].Controls())
}
