package panel

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/solver"
)

func (p *page) mapView() *ui.Node {
	g := p.game
	discs, pegs, levels := g.Puzzle.Discs(), g.Puzzle.Pegs(), p.MapLevels()
	if pegs > solver.MinPegs {
		return p.viewCard("map", p.textView("map", ui.Text(p.t("map.needs-three-pegs", pegs, discs, pegs*(pegs-1)/2), ui.Small, ui.Muted)))
	}
	caption := p.t("map.whole", p.positions(discs))
	if levels < discs && !p.showsText() {
		caption = p.t("map.part", p.positions(levels), p.positions(discs))
	}
	neighbours, moves := ui.Row().Named("neighbours").Styled(ui.Tight), g.Position.LegalMoves()
	for i, move := range moves {
		button := ui.Button("neighbour:"+strconv.Itoa(i), locale.MoveLabel(move, discs)).Styled(ui.Small).Growing(1)
		button.Label = button.Text + ". " + p.Lang.Say(locale.MoveSentence(move, discs))
		neighbours.Add(button.Enabled(!p.display.Locked))
	}
	neighbours = ui.If(!p.Racing(), neighbours)
	here := p.t("map.here", locale.Stacks(g.Position))
	if !p.showsText() {
		card := p.viewCard("map", ui.Area("map", locale.Strip(here)), ui.Text(caption, ui.Small, ui.Muted).Named("map-caption"), neighbours)
		return titled(card, p.iconButton("zoom-out", ui.IconMinus).Enabled(levels < discs), p.iconButton("zoom-in", ui.IconPlus).Enabled(p.CanZoomIn()))
	}
	facts := ui.List(here, p.t("map.taken", g.Head))
	if wasted, _ := g.Wasted(); !wasted.IsZero() {
		facts.Items = append(facts.Items, p.t("explain.wasted", wasted))
	}
	if p.ShowsWayOn() && !g.Solved() {
		facts.Items = append(facts.Items, p.t("map.onward", g.Ahead.Len(), locale.MoveLabel(g.Ahead.Next(), discs)))
	}
	table := ui.Table(p.plain("map.neighbours"), [][]string{{p.t("map.move"), p.t("map.leads-to")}})
	for _, move := range moves {
		after, _ := g.Position.Move(move.From, move.To) // it is legal
		table.Rows = append(table.Rows, []string{locale.MoveLabel(move, discs), locale.Stacks(after)})
	}
	return p.viewCard("map", p.textView("map", ui.Text(caption, ui.Small), facts.Styled(ui.Small), table), neighbours)
}

// positions writes the number of positions of some discs on three pegs.
func (p *page) positions(discs int) locale.Msg {
	const mostInFull = 8
	if discs > mostInFull {
		return locale.M("map.power", discs)
	}
	n := 1
	for range discs {
		n *= 3
	}
	return locale.M("map.count", n)
}
