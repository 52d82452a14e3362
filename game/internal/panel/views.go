package panel

import (
	"slices"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/ui"
	"hanoi/solver"
)

// showsText reports whether views show their text equivalents instead of drawing.
func (p *page) showsText() bool { return p.Switches.Has(app.TextViews) || p.Device.NoCanvas }

// viewCard returns a view's card, titled by the message "NAME.title".
func (p *page) viewCard(name string, content ...*ui.Node) *ui.Node {
	title := p.t(name + ".title")
	return ui.Column(ui.Heading(2, title)).Add(content...).Named(name+"-card").Styled(ui.Card, ui.Tight).Growing(1)
}

// textView returns a view's text equivalent, which scrolls inside its card.
func (p *page) textView(name string, content ...*ui.Node) *ui.Node {
	return ui.Column(content...).Named(name + "-text").Labelled(p.plain(name + ".title")).Styled(ui.Scroll).Growing(1)
}

// strip returns the rhythm and the counter, which lie under the board.
func (p *page) strip(width int) *ui.Node {
	var rhythm, binary *ui.Node
	discs := p.game.Puzzle.Discs()
	if p.display.Views.Has("rhythm") {
		rhythm = p.rhythmView().Growing(20)
	}
	if p.display.Views.Has("binary") {
		// The counter widens with its bits.
		binary = p.binaryView().Growing(min(10+discs/2, 20))
		if p.game.Puzzle.Pegs() > solver.MinPegs {
			binary.Growing(13)
		}
	}
	switch {
	case p.fit != stacked:
		return ui.Row(rhythm, binary).Named("strip").Styled(ui.Fill).OrNil()
	case width >= 640:
		return ui.Row(rhythm, binary).Named("strip").Styled(ui.Fill).OrNil().Sized(240)
	}
	binaryHeight, rhythmHeight := 176+min((discs-1)/16, 2)*48, 72+max(min(discs, 9)*22, 88)
	if p.showsText() {
		binaryHeight, rhythmHeight = 300, 300
	}
	if p.game.Puzzle.Pegs() > solver.MinPegs {
		binaryHeight = 130
	}
	return ui.Column(binary.Sized(binaryHeight), rhythm.Sized(rhythmHeight)).Named("pile").OrNil()
}

// tallViews returns the names of the chosen views that need a tall place.
func (p *page) tallViews() []string {
	views := p.display.Views
	if p.hides("solve") && !p.display.Replay {
		views = views.With("list", false)
	}
	return views.InOrder(app.TabbedViews)
}

// tallColumn returns the tall views, behind tabs where they do not all fit. The
// side panel, if given, takes a tab too.
func (p *page) tallColumn(views []string, side *ui.Node) *ui.Node {
	const heightForTwo = 900
	column := ui.Column().Named("tall").Styled(ui.Tight)
	if side == nil && p.fit == wide && p.Device.Height >= heightForTwo && len(views) > 1 {
		column.Add(p.tallView(views[0]))
		views = views[1:]
	}
	front := views[0]
	if side != nil {
		views = append([]string{"game"}, views...)
	}
	if slices.Contains(views, p.Tab) {
		front = p.Tab
	}
	if len(views) > 1 {
		column.Add(ui.Tabs("tab", p.plain("view.tabs"), front, p.options("view", views)).Styled(ui.Small))
	}
	if front == "game" {
		return column.Add(side)
	}
	return column.Add(p.tallView(front))
}

func (p *page) tallView(name string) *ui.Node {
	switch name {
	case "recursion":
		return p.recursionView()
	case "map":
		return p.mapView()
	}
	return p.listView()
}
