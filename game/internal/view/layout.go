package view

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
)

// A Panel is what a screen puts beside the board.
type Panel struct {
	Label string
	// On a phone, Lead goes above the board. Replies go right under it, so that
	// it is in sight and still while they change. Controls go under the transport, and Rest below the views.
	Lead, Replies, Controls, Rest []*ui.Node
	// Reading asks for a wider panel that never hides behind a tab.
	Reading bool
	// Charted keeps the strip's views in sight with the board on a phone, which makes the board smaller.
	Charted bool
	// Under, if any, lies right under the board.
	Under *ui.Node
	// Overlay is the screen's own addition to the board's picture, if it has one.
	Overlay board.Overlay
}

// LeavesRoomToRead reports whether a Reading panel would leave the board enough
// room. In a frame, three columns do not.
func (s *Set) LeavesRoomToRead() bool {
	return s.env.Device.Fit() != device.Compact || len(s.shown(tall)) == 0
}

// Arrange returns a screen built around the board in front, with its transport and its views.
func (s *Set) Arrange(p Panel) *ui.Node {
	const narrowestBoard, narrowestTall = 300, 250
	e := s.env
	if e.Device.Fit() == device.Stacked {
		return s.stack(p)
	}
	sideWidth := e.Device.SideWidth()
	if p.Reading {
		sideWidth = e.Device.ReadingWidth()
	}
	side := ui.Column(slices.Concat(p.Lead, p.Replies, p.Controls, p.Rest)...).Named("side").Labelled(p.Label).Styled(ui.Card, ui.Scroll).Sized(sideWidth)
	width := e.Device.InnerWidth() - device.Gap - sideWidth
	var tallColumn *ui.Node
	switch views := s.shown(tall); {
	case len(views) == 0:
	case p.Reading && width-device.Gap-narrowestTall < narrowestBoard:
		// Three columns would crush the board, so it goes over the panel.
		left := ui.Column(s.tallColumn(views, nil).Growing(2), p.Under, s.board().Transport(width), s.strip().Growing(1))
		right := ui.Column(s.boardArea(p.Overlay, false).Growing(1), side.Growing(2))
		return ui.Row(left.Named("left").Growing(1), right.Sized(sideWidth)).Styled(ui.Fill)
	case e.Device.Fit() == device.Wide || p.Reading:
		tallWidth := max(width*39/100, narrowestTall)
		tallColumn, width = s.tallColumn(views, nil).Sized(tallWidth), width-device.Gap-tallWidth
	default:
		// The tall views take turns with the side panel, so that the board stays large.
		side = s.tallColumn(views, side.Growing(1)).Sized(min(sideWidth+44, e.Device.WidestSide()))
		width = e.Device.InnerWidth() - device.Gap - side.Size
	}
	area := s.boardArea(p.Overlay, side.Find("side") == nil).Growing(s.boardShare())
	left := ui.Column(area, p.Under, s.board().Transport(width), s.strip().Growing(10))
	return ui.Row(left.Named("left").Growing(1), tallColumn, side).Styled(ui.Fill)
}

func (s *Set) boardArea(screens board.Overlay, alone bool) *ui.Node {
	var overlays []board.Overlay
	for _, e := range all {
		overlays = append(overlays, s.views[e.name])
	}
	if screens != nil {
		overlays = append(overlays, screens)
	}
	return s.board().Area(alone, overlays)
}

// boardShare returns the board's share of the height, against the strip's 10.
func (s *Set) boardShare() int {
	if s.env.Device.Fit() == device.Compact && s.env.Device.Height < 600 {
		return 14
	}
	return 15
}

// In a column that scrolls, a tall view and the board are in sight together, with this much height around them.
const aroundTall, lowestTall, fairTall, highestTall = 76, 360, 420, 520

// boardHeight returns the board's usual height in a column that scrolls.
func (s *Set) boardHeight() int {
	height := min(max(s.env.Device.InnerWidth()*3/5, 210), 380)
	switch {
	case len(s.shown(tall)) > 0:
		return min(height, s.env.Device.Height-aroundTall-fairTall)
	case s.board().Game.Puzzle.Discs() > 10:
		return max(height, 300)
	}
	return height
}

// stackedBoard returns the board for a column that scrolls.
func (s *Set) stackedBoard(overlay board.Overlay, height int) *ui.Node {
	// A phone on its side must still see the whole board at once.
	window := s.env.Device.Height
	return s.boardArea(overlay, window < height+200).Sized(max(min(height, window-64), board.LeastHeight))
}

// stackedTall returns the tall views, low enough to be in sight together with the board.
func (s *Set) stackedTall(area *ui.Node) *ui.Node {
	views := s.shown(tall)
	if len(views) == 0 {
		return nil
	}
	return s.tallColumn(views, nil).Sized(min(max(s.env.Device.Height-area.Size-aroundTall, lowestTall), highestTall))
}

// stack lays a panel out in one column that scrolls.
func (s *Set) stack(p Panel) *ui.Node {
	strip, height := s.strip(), s.boardHeight()
	if p.Charted && (strip != nil || p.Under != nil) && s.env.Device.Piled() {
		height = board.LeastHeight
	} else if p.Charted {
		const aroundAnswer = 450 // the header, a question, its feedback and Check
		height = min(height, s.env.Device.Height-aroundAnswer)
	}
	card := func(id string, nodes []*ui.Node) *ui.Node {
		return ui.Column(nodes...).Named(id).Styled(ui.Card).OrNil()
	}
	area := s.stackedBoard(p.Overlay, height)
	column := ui.Column(card("side", p.Lead).Labelled(p.Label), area, p.Under, card("side-replies", p.Replies), ui.If(p.Charted, strip))
	column.Add(s.stackedTall(area), s.board().Transport(s.env.Device.InnerWidth()), card("side-controls", p.Controls))
	return column.Add(ui.If(!p.Charted, strip), card("side-rest", p.Rest))
}

func (s *Set) cards(where place) (cards []*ui.Node) {
	for _, name := range s.shown(where) {
		cards = append(cards, s.card(name))
	}
	return cards
}

// strip returns the views that lie under the board. Their cards give their own shares or heights.
func (s *Set) strip() *ui.Node {
	if s.env.Device.Piled() {
		return ui.Column(s.cards(strip)...).Named("pile").OrNil()
	}
	const lowestStrip = 100
	row := ui.Row(s.cards(strip)...).Named("strip").Styled(ui.Fill).OrNil().NoLowerThan(lowestStrip)
	if s.env.Device.Fit() == device.Stacked {
		row.Sized(240)
	}
	return row
}

// tallColumn returns the tall views, behind tabs where they do not all fit. The
// side panel, if given, takes a tab too.
func (s *Set) tallColumn(views []string, side *ui.Node) *ui.Node {
	const heightForTwo = 900
	e, column := s.env, ui.Column().Named("tall").Styled(ui.Tight)
	if side == nil && e.Device.Fit() == device.Wide && e.Device.Height >= heightForTwo && len(views) > 1 {
		column.Add(s.card(views[0]))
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
		column.Add(ui.Tabs("tab", e.Plain("view.tabs"), front, s.Options(views), func(tab string) { e.Tab = tab }).Styled(ui.Small))
	}
	if front == feature.SideTab {
		return column.Add(side)
	}
	return column.Add(s.card(front))
}
