package view

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
)

// A Stage is a screen that is all board: one card, with its controls around the edge.
type Stage struct {
	Label string
	// Corners go on either side of the instruction.
	LeftCorner, RightCorner *ui.Node
	// Left and Right are the buttons under the board. Between them go Offers, or else the transport.
	Left, Right, Offers []*ui.Node
	// Watching shows the transport. Its keys work either way.
	Watching bool
	// LongNumbers gives the left corner and the transport the room that a tall tower's counts need.
	LongNumbers bool
	// Drawer, if it has anything, is open beside or under the card.
	Drawer []*ui.Node
	// Overlay is the screen's own addition to the board's picture, if it has one.
	Overlay board.Overlay
}

const (
	drawerWidth = 300
	// roomyStage is the narrowest card with the instruction and its corners on one line.
	roomyStage = 860
	// heightForStrip is the lowest window with room for views under the board.
	heightForStrip = 600
)

// ArrangeStage returns a screen built around a large board, with its views.
func (s *Set) ArrangeStage(st Stage) *ui.Node {
	e := s.env
	drawer := ui.Column(st.Drawer...).Named("side").Labelled(e.Plain("button.more")).Styled(ui.Card).OrNil()
	if e.Fit() == feature.Stacked {
		return s.stackStage(st, drawer)
	}
	width, stripBelow := e.InnerWidth(), e.Device.Height >= heightForStrip
	views, viewsWidth := s.shown(tall), max(width*31/100, 290)
	drawer.Styled(ui.Scroll).Sized(drawerWidth)
	var beside *ui.Node
	switch {
	case drawer != nil && e.Fit() != feature.Wide: // they take turns
	case len(views) > 0 && stripBelow:
		beside = s.tallColumn(views, nil)
	case len(views) > 0:
		beside = s.tallColumn(append(views, s.shown(strip)...), nil)
	case !stripBelow:
		beside = ui.Column().Named("strip")
		for _, card := range s.cards(strip) {
			beside.Add(card.Growing(1))
		}
		beside = beside.OrNil()
	}
	for _, column := range []*ui.Node{beside.Sized(viewsWidth), drawer} {
		if column != nil {
			width -= column.Size + feature.Gap
		}
	}
	card := s.stageCard(st, width, s.boardArea(st.Overlay, false)).Add(s.stageButtons(st, width)...)
	left := ui.Column(card.Growing(20), ui.If(stripBelow, s.strip().Growing(10)))
	return ui.Row(left.Named("left").Growing(1), beside, drawer).Styled(ui.Fill)
}

func (s *Set) stackStage(st Stage, drawer *ui.Node) *ui.Node {
	width, tallViews := s.env.InnerWidth(), s.shown(tall)
	// A phone on its side must see the whole board, under the header and the instruction.
	const aboveBoard = 192
	room := s.env.Device.Height - aboveBoard
	if s.env.Device.Width < feature.WidthForTabs && s.env.May.UseMenu {
		room -= feature.ControlSize
	}
	area := s.boardArea(st.Overlay, len(tallViews) > 0 || room < lowestBoard).Sized(max(min(s.boardHeight(), room), lowestBoard))
	card, buttons := s.stageCard(st, width, area), s.stageButtons(st, width)
	if len(tallViews) == 0 {
		return ui.Column(card.Add(buttons...), drawer, s.strip())
	}
	// A tall view's own buttons move discs, so it must share the window with the board. The instruction gives way.
	if i := slices.IndexFunc(card.Children, func(n *ui.Node) bool { return n.ID == "instruction" }); i >= 0 {
		buttons = slices.Insert(buttons, 0, card.Children[i])
		card.Children = slices.Delete(card.Children, i, i+1)
	}
	return ui.Column(card, s.stackedTall(area), ui.Column(buttons...).Named("stage-buttons").Styled(ui.Card, ui.Tight), drawer, s.strip())
}

// stageCard returns the card as far as the board. What lies above the board has a
// fixed height, so that no sentence moves it.
func (s *Set) stageCard(st Stage, width int, area *ui.Node) *ui.Node {
	card := ui.Column().Named("stage").Labelled(st.Label).Styled(ui.Card, ui.Board, ui.Tight)
	b := s.board()
	area.Style = "" // the card is its background
	if width < roomyStage {
		height := 70
		if width < 480 {
			height = 84
		}
		corners := ui.Row(st.LeftCorner.Growing(1), st.RightCorner).Named("corners").Sized(feature.ControlSize)
		if width < 340 || st.LongNumbers && width < 480 {
			corners = ui.Column(st.LeftCorner.Growing(0).Sized(feature.ControlSize), ui.Row(st.RightCorner).OrNil()).Named("corners").Styled(ui.Tight)
		}
		return card.Add(corners, b.Instruction(ui.Large, ui.Small).Sized(height), area)
	}
	cornerWidth, detail := max(width/7, 184), ui.Style("")
	if width < 1100 {
		detail = ui.Small
	}
	right := ui.Row(ui.Spacer(), st.RightCorner).Named("right-corner").Styled(ui.Tight)
	top := ui.Row(st.LeftCorner.Sized(cornerWidth), b.Instruction(ui.Title, detail).Growing(1), right.Sized(cornerWidth))
	return card.Add(top.Named("corners").Sized(64), area)
}

// stageButtons returns the rows under the board.
func (s *Set) stageButtons(st Stage, width int) []*ui.Node {
	const padding, buttonsWidth, transportWidth = 24, 530, 560
	width -= padding
	between := width - buttonsWidth
	inline := between >= transportWidth && !st.LongNumbers
	if !inline {
		between = width
	}
	offers, transport := ui.Row(st.Offers...).Named("offers").Styled(ui.Tight).OrNil(), s.board().Transport(between)
	row := ui.Row(st.Left...).Named("move-buttons").Styled(ui.Tight, ui.Wrap)
	if transport != nil {
		transport.Style = ui.Tight
		if !st.Watching || inline && offers != nil {
			transport.Walk(func(n *ui.Node) { row.Shortcuts = append(row.Shortcuts, n.Shortcuts...) })
			transport = nil
		}
	}
	notes := s.notes()
	if inline {
		row.Add(ui.Spacer(), offers, transport.Sized(min(between, 720)), ui.Spacer())
		return append(notes, row.Add(st.Right...))
	}
	var right *ui.Node
	if width >= buttonsWidth-70 || len(st.Right) < 2 {
		row.Add(ui.Spacer()).Add(st.Right...)
	} else {
		right = ui.Equal(st.Right...).Named("help-buttons")
	}
	return append(notes, ui.Equal(offers.Nodes()...).Named("offers"), row, right, transport)
}
