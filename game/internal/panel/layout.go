package panel

import (
	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/ui"
)

// A fit is a family of window sizes that share a layout.
type fit int

const (
	stacked fit = iota // phones, upright tablets and strong zoom: one column that scrolls
	compact            // a frame in a school site: board and one side column
	wide               // room for a second side column, for the tall views
)

func fitOf(d app.Device) fit {
	switch {
	case d.Width < 720 || d.Height < 440 || d.Width < 900 && d.Height > d.Width*6/5:
		return stacked
	case d.Width < app.WideWidth || d.Height < 560:
		return compact
	}
	return wide
}

const (
	margin = 12 // around the root
	gap    = 8
	// controlSize is the height of every control, and the width of an icon button.
	controlSize = 44
)

// A stage is a screen built around the board. arrange adds the board, the
// transport and the views, as the Display asks.
type stage struct {
	// lead is the part of the side panel that stays next to the board on a
	// phone, and rest is what goes below the views there.
	lead, rest []*ui.Node
	// label names the side panel.
	label string
	// reading asks for a wider side panel that never hides behind a tab. On a
	// phone it puts lead above the board.
	reading bool
}

func (p *page) sideWidth(reading bool) int {
	width := min(max(p.Device.Width*24/100, 268), 380)
	if reading {
		width = min(max(p.Device.Width*30/100, 300), 480)
	}
	return width
}

func (p *page) arrange(st stage) *ui.Node {
	if p.fit == stacked {
		return p.stack(st)
	}
	sideWidth := p.sideWidth(st.reading)
	side := ui.Column(st.lead...).Add(st.rest...).Named("side").Labelled(st.label).Styled(ui.Card, ui.Scroll).Sized(sideWidth)
	width := p.Device.Width - 2*margin - gap - sideWidth
	var tall *ui.Node
	switch views := p.tallViews(); {
	case len(views) == 0:
	case p.fit == wide || st.reading:
		tallWidth := max(width*39/100, 250)
		tall, width = p.tallColumn(views, nil).Sized(tallWidth), width-gap-tallWidth
	default:
		// The tall views take turns with the side panel, so that the board stays large.
		side, width = p.tallColumn(views, side.Growing(1)).Sized(sideWidth+44), width-44
	}
	left := ui.Column(p.boardArea(side.Find("side") == nil).Growing(p.boardShare()), p.transport(width), p.strip(width).Growing(10))
	return ui.Row(left.Named("left").Growing(1), tall, side).Styled(ui.Fill)
}

// boardShare returns the board's share of the height, against the strip's 10.
func (p *page) boardShare() int {
	if p.fit == compact && p.Device.Height < 600 {
		return 14
	}
	return 15
}

func (p *page) stack(st stage) *ui.Node {
	width := p.Device.Width - 2*margin
	height := min(max(width*3/5, 210), 380)
	if p.game.Puzzle.Discs() > 10 {
		height = max(height, 300)
	}
	// A phone on its side must still see the whole board at once.
	board := p.boardArea(p.Device.Height < height+200).Sized(max(min(height, p.Device.Height-64), 150))
	lead := ui.Column(st.lead...).Named("side").Labelled(st.label).Styled(ui.Card).OrNil()
	// A tall view's own buttons move discs, so it must be in sight together with them.
	var tall *ui.Node
	if views := p.tallViews(); len(views) > 0 {
		tall = p.tallColumn(views, nil).Sized(520)
	}
	column := ui.Column(board, tall, lead)
	if st.reading {
		column = ui.Column(lead, board, tall)
	}
	return column.Add(p.transport(width), p.strip(width), ui.Column(st.rest...).Named("side-rest").Styled(ui.Card).OrNil())
}
