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
	// On a phone, Lead stays next to the board. Replies and Setup go right under it, so that
	// it is in sight and still while they change. Controls go under the transport, and Rest below the views.
	Lead, Replies, Setup, Controls, Rest []*ui.Node
	// Reading asks for a wider panel that never hides behind a tab. On a phone it
	// puts Lead above the board.
	Reading bool
	// Charted keeps the strip's views in sight with the board on a phone, which makes the board smaller.
	Charted bool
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
	side := ui.Column(slices.Concat(p.Lead, p.Replies, p.Setup, p.Controls, p.Rest)...).Named("side").Labelled(p.Label).Styled(ui.Card, ui.Scroll).Sized(sideWidth)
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

// stack lays a screen out in one column that scrolls.
func (s *Set) stack(p Panel) *ui.Node {
	const header, lowestBoard = 52, 150
	b, width, window := s.board(), s.env.InnerWidth(), s.env.Device.Height
	tallViews, strip := s.shown(tall), s.strip()
	height := min(max(width*3/5, 210), 380)
	switch {
	case p.Charted && strip != nil && s.env.Piled():
		height = lowestBoard
	case b.Game.Puzzle.Discs() > 10 && len(tallViews) == 0:
		height = max(height, 300)
	}
	// A phone on its side must still see the whole board at once.
	area := s.boardArea(p, window < height+200 || len(tallViews) > 0 && !p.Reading).Sized(max(min(height, window-64), lowestBoard))
	card := func(id string, nodes []*ui.Node) *ui.Node {
		return ui.Column(nodes...).Named(id).Styled(ui.Card).OrNil()
	}
	lead := card("side", p.Lead).Labelled(p.Label)
	// A tall view's own buttons move discs, so it must be in sight together with them.
	var tallColumn *ui.Node
	if len(tallViews) > 0 {
		tallColumn = s.tallColumn(tallViews, nil).Sized(min(max(window-header-area.Size-2*feature.Gap, 400), 520))
	}
	replies, setup, transport, controls := card("side-replies", p.Replies), card("side-setup", p.Setup), b.Transport(width), card("side-controls", p.Controls)
	var column *ui.Node
	switch {
	case p.Charted:
		column = ui.Column(lead, area, replies, strip, tallColumn, transport, controls)
	case p.Reading:
		column = ui.Column(lead, area, replies, tallColumn, transport, controls, strip)
	case tallColumn != nil && setup != nil:
		column = ui.Column(setup, area, tallColumn, lead, replies, transport, controls, strip)
	default:
		column = ui.Column(area, tallColumn, lead, replies, setup, transport, controls, strip)
	}
	return column.Add(card("side-rest", p.Rest))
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
