package panel

import (
	"math"
	"strings"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

func (p *page) rhythmView() *ui.Node {
	g := p.game
	threePegs := g.Puzzle.Pegs() == solver.MinPegs
	summary := p.plain("rhythm.summary-moves", g.Head)
	if threePegs && !p.hides(app.HideLabels) {
		summary = p.plain("rhythm.summary", g.Counter())
	}
	var card *ui.Node
	switch {
	case !p.showsText():
		card = p.viewCard("rhythm", ui.Area("rhythm", summary))
	case threePegs && !p.hides(app.HideLabels):
		card = p.viewCard("rhythm", p.textView("rhythm", ui.Text(summary, ui.Small), p.rhythmTable()))
	default:
		card = p.viewCard("rhythm", p.textView("rhythm", ui.Text(summary, ui.Small), p.nearbyMoves()))
	}
	// Off the route the axis is no longer the move number, and the title says so.
	if threePegs && g.Head.Uint64() != g.Counter() {
		card.Children[0].Text = p.t("rhythm.title-counter")
	}
	return card
}

func (p *page) rhythmTable() *ui.Node {
	g := p.game
	known := uint64(math.MaxUint64)
	if p.hides("minimum") {
		known = g.Counter()
	}
	rows := [][]string{{p.t("rhythm.disc"), p.t("rhythm.moves-at"), p.t("rhythm.period")}}
	classic := g.OnClassicRoute()
	if classic {
		rows[0] = append(rows[0], p.t("rhythm.direction"))
	}
	table := ui.Table(p.plain("rhythm.title"), nil)
	for disc := 1; disc <= g.Puzzle.Discs(); disc++ {
		row := []string{p.label(disc), explain.Progression(p.Lang, disc, g.Puzzle.Discs(), 3, known), ""}
		if explain.ShowsPeriod(disc, known) {
			row[2] = explain.CaptionsOf(p.Lang, disc).Period
		}
		if classic {
			row = append(row, explain.Circle(explain.Direction(g, disc)))
		}
		if rows = append(rows, row); disc == explain.DiscOfCount(g.Counter()) {
			table.Min = disc
		}
	}
	table.Rows = rows
	return table
}

// nearbyMoves lists, for each disc, its moves around the playhead.
func (p *page) nearbyMoves() *ui.Node {
	const around = 16
	g := p.game
	last := g.Head.Plus(around).Min(p.Reach())
	if p.hides("minimum") {
		last = g.Head
	}
	moves := make([][]string, g.Puzzle.Discs()+1)
	for k := g.Head.Minus(around).Plus(1); !last.Less(k); k = k.Plus(1) {
		move, _ := g.At(k)
		number := p.Lang.Number(k)
		if k == g.Head {
			number = locale.Bold(number)
		}
		moves[move.Disc] = append(moves[move.Disc], number)
	}
	rows := [][]string{{p.t("rhythm.disc"), p.t("rhythm.moves-at")}}
	for disc, numbers := range moves {
		if len(numbers) > 0 {
			rows = append(rows, []string{p.label(disc), strings.Join(numbers, "; ")})
		}
	}
	return ui.If(len(rows) > 1, ui.Table(p.plain("rhythm.title"), rows))
}
