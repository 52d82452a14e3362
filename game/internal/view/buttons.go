package view

import (
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

// stageButtons returns the rows under the board, in a card of some width.
func (s *Set) stageButtons(st Stage, width int) []*ui.Node {
	const leastBetween, mostBetween, slimPadding, padding = 540, 760, 8, 24
	left, right := ui.Row(st.Left...).Children, ui.Row(st.Right...).Children
	row, room := ui.Row(left...).Named("move-buttons").Styled(ui.Tight), width-slimPadding
	if width >= roomyStage {
		room = width - padding
	}
	between := min(room-lineWidth(slices.Concat(left, right))-2*device.Gap, mostBetween)
	if between >= leastBetween && !st.LongNumbers {
		middle := ui.Row(st.Offers...).Named("offers").Styled(ui.Tight).OrNil()
		if middle == nil {
			middle = s.stageTransport(st, between).Sized(between)
		}
		return []*ui.Node{row.Add(ui.Spacer(), middle, ui.Spacer()).Add(right...)}
	}
	above := ui.Equal(st.Offers...).Named("offers")
	if above == nil {
		above = s.stageTransport(st, room)
	}
	if width < narrowStage && len(right) > 1 {
		// The transport's two lines would push Undo and Hint out of a low window.
		offered := above != nil && above.ID == "offers"
		return []*ui.Node{ui.If(offered, above), row, ui.Equal(right...).Named("help-buttons"), ui.If(!offered, above)}
	}
	squeeze(slices.Concat(left, right), room)
	return []*ui.Node{above, row.Add(ui.Spacer()).Add(right...)}
}

// stageTransport returns the transport, if it is wanted, without a card of its own.
func (s *Set) stageTransport(st Stage, width int) *ui.Node {
	const cardPadding = 8
	transport := ui.If(st.Watching, s.board().Transport(width+cardPadding))
	if transport != nil {
		transport.Style = ui.Tight
	}
	return transport
}

// squeeze keeps buttons on one line: first in small type, and then with the longest label on two lines.
func squeeze(buttons []*ui.Node, room int) {
	if lineWidth(buttons) <= room {
		return
	}
	for _, button := range buttons {
		button.Styled(ui.Small).Sized(buttonWidth(button))
	}
	if excess := lineWidth(buttons) - room; excess > 0 {
		slices.MaxFunc(buttons, func(a, b *ui.Node) int { return len(a.Text) - len(b.Text) }).Size -= excess
	}
}

// lineWidth returns the width of some buttons in a tight row.
func lineWidth(buttons []*ui.Node) (width int) {
	for _, button := range buttons {
		width += buttonWidth(button) + device.Gap/2
	}
	return width
}

// buttonWidth measures a label in the window's font, which is a little wider than the page's.
func buttonWidth(button *ui.Node) int {
	const iconWidth = 28
	font, width := sprite.Font{Size: 16, Bold: button.Is(ui.Primary)}, 26
	if button.Is(ui.Small) {
		font.Size, width = 14, 18
	}
	switch {
	case button.Text == "":
		return device.ControlSize
	case button.Icon != "":
		width += iconWidth
	}
	return max(width+int(font.Width(button.Text)), device.ControlSize)
}
