package view

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
)

// A Stage is a screen that is all board: one card, with its controls around the edge.
type Stage struct {
	Label string
	// Corners go on either side of the instruction.
	LeftCorner, RightCorner *ui.Node
	// Left and Right are the buttons under the board. Between them go Offers, or else the transport.
	Left, Right, Offers []*ui.Node
	// Watching shows the transport.
	Watching bool
	// LongNumbers gives the left corner and the transport the room that a tall tower's counts need.
	LongNumbers bool
	// Drawer, if it has anything, is open beside or under the card.
	Drawer []*ui.Node
	// Overlay is the screen's own addition to the board's picture, if it has one.
	Overlay board.Overlay
}

// Lengths, in CSS pixels. web/src/styles/first-board.css follows them for a bare link.
const (
	drawerWidth = 300
	// narrowStage is the narrowest card with its buttons on one line, and so with a column beside it.
	narrowStage = 390
	// roomyStage is the narrowest card with the instruction and its corners on one line.
	roomyStage = 860
	// fairBoard and fairStrip are heights. Views go under the board only if both can be had.
	fairBoard, fairStrip = 180, 160
	// aroundScreen is the height of the header and the window's margins.
	aroundScreen = 64
	lineHeight   = device.ControlSize + device.Gap/2
)

// A stagePlan says what goes where in a window that does not scroll.
type stagePlan struct {
	// sideWidth is that of the column of views, and drawerWidth is 0 if the drawer has no column of its own.
	sideWidth, drawerWidth int
	// What is not below the board goes in the side column.
	stripBelow, notesBelow bool
}

// planStage puts the board first. It always leaves room for the transport, so that no view moves when that appears.
func (s *Set) planStage(drawer bool) stagePlan {
	const notesHeight = 61
	e, tricks := s.env, s.board().Display().Tricks()
	width := e.Device.InnerWidth()
	p := stagePlan{sideWidth: max(width*31/100, min(width-device.Gap-narrowStage, 290))}
	if drawer && e.Device.Fit() == device.Wide {
		p.drawerWidth = drawerWidth
		width -= drawerWidth + device.Gap
	}
	spare := func(withSide bool) int {
		card := width
		if withSide {
			card -= p.sideWidth + device.Gap
		}
		spare := e.Device.Height - aroundScreen - aroundBoard(card) - 2*lineHeight - fairBoard
		if tricks {
			spare -= notesHeight
		}
		return spare
	}
	withSide := len(s.shown(tall)) > 0 || drawer && p.drawerWidth == 0
	p.stripBelow = spare(withSide) >= fairStrip+device.Gap
	p.notesBelow = !tricks || p.stripBelow || spare(withSide || len(s.shown(strip)) > 0) >= 0
	return p
}

// aroundBoard returns the height of a stage's padding, corners and instruction.
func aroundBoard(width int) int {
	if width < roomyStage {
		return 130
	}
	return 92
}

// ArrangeStage returns a screen built around a large board, with its views.
func (s *Set) ArrangeStage(st Stage) *ui.Node {
	e := s.env
	drawer := ui.Column(st.Drawer...).Named("side").Labelled(e.Plain("button.more")).Styled(ui.Card).OrNil()
	if e.Device.Fit() == device.Stacked {
		return s.stackStage(st, drawer)
	}
	plan := s.planStage(drawer != nil)
	drawer.Styled(ui.Scroll).Sized(plan.drawerWidth)
	side, notes := s.sideViews(plan), ui.If(plan.notesBelow, s.notes())
	if drawer != nil && plan.drawerWidth == 0 { // they take turns
		side, drawer = s.overNotes(drawer, plan), nil
	}
	width := e.Device.InnerWidth()
	for _, column := range []*ui.Node{side.Sized(plan.sideWidth), drawer} {
		if column != nil {
			width -= column.Size + device.Gap
		}
	}
	card := s.stageCard(st, width, s.boardArea(st.Overlay, false)).Add(notes).Add(s.stageButtons(st, width)...)
	left := ui.Column(card.Growing(20), ui.If(plan.stripBelow, s.strip().Growing(10)))
	return ui.Row(left.Named("left").Growing(1), side, drawer).Styled(ui.Fill)
}

// sideViews returns the views that are not under the board. Beside a tall one, each takes a tab.
func (s *Set) sideViews(plan stagePlan) *ui.Node {
	views := s.shown(tall)
	switch {
	case len(views) == 0 && plan.stripBelow:
		return nil
	case len(views) == 0:
		column := ui.Column().Named("strip")
		for _, card := range s.cards(strip) {
			column.Add(card.Growing(1))
		}
		return s.overNotes(column.OrNil(), plan)
	case !plan.stripBelow:
		views = append(views, s.shown(strip)...)
	}
	if !plan.notesBelow {
		views = append(views, notesTab)
	}
	return s.tallColumn(views, nil)
}

// overNotes puts the notes under a side column, unless they are under the board.
func (s *Set) overNotes(side *ui.Node, plan stagePlan) *ui.Node {
	if plan.notesBelow {
		return side
	}
	return ui.Column(side.Growing(1), ui.If(s.notes() != nil, s.card(notesTab)))
}

func (s *Set) stackStage(st Stage, drawer *ui.Node) *ui.Node {
	width, tallViews := s.env.Device.InnerWidth(), s.shown(tall)
	// A phone on its side must see the whole board, under the header and the instruction.
	const aboveBoard = 192
	room := s.env.Device.Height - aboveBoard
	if s.env.Device.Width < device.WidthForTabs && s.env.May.UseMenu {
		room -= device.ControlSize
	}
	area := s.boardArea(st.Overlay, len(tallViews) > 0 || room < board.LeastHeight).Sized(max(min(s.boardHeight(), room), board.LeastHeight))
	card, buttons := s.stageCard(st, width, area), append([]*ui.Node{s.notes()}, s.stageButtons(st, width)...)
	if len(tallViews) == 0 {
		return ui.Column(card.Add(buttons...), drawer, s.strip())
	}
	// A tall view's own buttons move discs, so it must share the window with the board. The instruction gives way.
	if i := slices.IndexFunc(card.Children, func(n *ui.Node) bool { return n.ID == board.InstructionID }); i >= 0 {
		buttons = slices.Insert(buttons, 0, card.Children[i])
		card.Children = slices.Delete(card.Children, i, i+1)
	}
	return ui.Column(card, s.stackedTall(area), ui.Column(buttons...).Named("stage-buttons").Styled(ui.Card, ui.Slim, ui.Tight), drawer, s.strip())
}

// stageCard returns the card as far as the board. What lies above the board has a
// fixed height, so that no sentence moves it.
func (s *Set) stageCard(st Stage, width int, area *ui.Node) *ui.Node {
	card := ui.Column().Named("stage").Labelled(st.Label).Styled(ui.Card, ui.Board, ui.Tight)
	b := s.board()
	area.Style = "" // the card is its background
	if width < roomyStage {
		height := 70
		if width < narrowStage {
			height = 84
		}
		// The empty rows keep the corners' text off the edge of a slim card.
		corners := ui.Row(ui.Row(), st.LeftCorner.Growing(1), st.RightCorner, ui.Row()).Styled(ui.Tight).Sized(device.ControlSize)
		if width < 330 || st.LongNumbers && width < narrowStage {
			corners = ui.Column(ui.Row(ui.Row(), st.LeftCorner).Styled(ui.Tight).Sized(device.ControlSize), ui.Row(st.RightCorner).OrNil()).Styled(ui.Tight)
		}
		return card.Styled(ui.Slim).Add(corners.Named("corners"), b.Instruction(ui.Large, ui.Small).Sized(height), area)
	}
	cornerWidth, detail := max(width/7, 188), ui.Style("")
	if width < 1100 {
		detail = ui.Small
	}
	right := ui.Row(ui.Spacer(), st.RightCorner).Named("right-corner").Styled(ui.Tight)
	top := ui.Row(st.LeftCorner.Sized(cornerWidth), b.Instruction(ui.Title, detail).Growing(1), right.Sized(cornerWidth))
	return card.Add(top.Named("corners").Sized(64), area)
}
