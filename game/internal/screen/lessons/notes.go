package lessons

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// notes fills what a step leaves of the side panel with the latest things that earlier steps
// have taught or, before any, the lesson's aim.
func (s *Screen) notes(above []*ui.Node) []*ui.Node {
	const aroundPanel, padding, heading = 110, 24, 36
	e := s.env
	if s.posed || e.Device.Fit() == device.Stacked || !s.views.LeavesRoomToRead() {
		return nil
	}
	pages := s.open.Introduction()
	title, lines := e.T("lessons.notes"), []locale.Msg(nil)
	for _, earlier := range slices.Concat(pages, s.open.Steps())[:len(pages)+s.at()] {
		if !earlier.Note.IsZero() {
			lines = append(lines, earlier.Note)
		}
	}
	if lines == nil {
		title, lines = e.T("lessons.aim"), []locale.Msg{s.open.Says("aim")}
	}
	width := e.Device.ReadingWidth() - padding
	room := e.Device.Height - aroundPanel - heading - roughHeight(ui.Column(above...), width)
	var fitting []*ui.Node
	for _, line := range slices.Backward(lines) {
		note := ui.Text(e.Lang.Say(line), ui.Note, s.env.TextSize())
		room -= roughHeight(note, width) + device.Gap/2
		if room >= 0 {
			fitting = slices.Insert(fitting, 0, note)
		}
	}
	if fitting == nil {
		return nil
	}
	return []*ui.Node{ui.Row().Sized(device.Gap), ui.Column(ui.Heading(3, title)).Add(fitting...).Named("lesson-notes").Styled(ui.Tight)}
}

// roughHeight estimates a node's height, since only the host can measure it. If it falls short, the panel scrolls.
func roughHeight(n *ui.Node, width int) (height int) {
	const tableRow, notePadding = 32, 20
	for _, child := range n.Children {
		if n.Kind == ui.KindRow {
			height = max(height, roughHeight(child, width/len(n.Children)))
		} else {
			height += roughHeight(child, width) + device.Gap
		}
	}
	if n.Kind == ui.KindRow || n.Kind == ui.KindColumn {
		return height
	}
	if n.Is(ui.Note) || n.IsControl() {
		height, width = notePadding, width-notePadding
	}
	size := 16
	if n.Is(ui.Small) {
		size = 14
	} else if n.Is(ui.Large) {
		size = 20
	}
	// A letter is about half as wide as the font's size.
	for line := range strings.Lines(locale.Strip(n.Text)) {
		height += (utf8.RuneCountInString(line)*size/2/max(width, 1) + 1) * size * 7 / 5
	}
	if n.IsControl() {
		return max(height, device.ControlSize)
	}
	return height + tableRow*len(n.Rows)
}
