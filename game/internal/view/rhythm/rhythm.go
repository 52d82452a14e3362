// Package rhythm is the view of when each disc moves.
package rhythm

import (
	"math"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
)

type view struct {
	board.BaseView
	// skipped is the number of small discs that have been paged out of sight.
	skipped int

	game  *game.Game
	round int
}

// New returns the view.
func New(base board.BaseView) board.View { return &view{BaseView: base} }

// Changed shows the smallest discs again for each new game.
func (v *view) Changed() {
	b := v.Board()
	if b == nil {
		return
	}
	if b.Game == v.game && b.Game.Round() != v.round {
		v.skipped = 0
	}
	v.game, v.round = b.Game, b.Game.Round()
}

func (v *view) Controls() *ui.Node {
	e, b := v.Env, v.Board()
	g := b.Game
	periodic := b.ByCounter()
	labelled := periodic && b.May().SeeLabels
	summary := e.Plain("rhythm.summary-moves", g.Head)
	if labelled && !b.Display().Discovering {
		summary = e.Plain(explain.InBase(g.Puzzle.Patterns().Base, "rhythm.summary"), g.Counter())
	}
	var card *ui.Node
	switch {
	case !e.ShowsText():
		card = e.Card("rhythm", ui.Area("rhythm", summary, func(s *ui.Surface) { v.draw(b.Painter(s)) }))
	case labelled:
		card = e.Card("rhythm", e.TextView("rhythm", ui.Text(summary, ui.Small), v.periods(b)))
	default:
		card = e.Card("rhythm", e.TextView("rhythm", ui.Text(summary, ui.Small), v.nearbyMoves(b)))
	}
	// Off the route the axis is no longer the move number, and the title says so.
	if periodic && g.Head.Uint64() != g.Counter() {
		card.Children[0].Text = e.T("rhythm.title-counter")
	}
	titleRoom := 0
	if reveal := b.RevealButton("reveal"); reveal != nil {
		if e.Device.Fit() != device.Wide && !e.Device.Piled() { // a narrow card
			reveal.Iconic(reveal.Icon, reveal.Text)
		}
		card, titleRoom = feature.Titled(card, reveal), 24
	}
	switch {
	case !e.Device.Piled():
		return card.Growing(20)
	case e.ShowsText():
		return card.Sized(300)
	}
	return card.Sized(72 + titleRoom + max(min(g.Puzzle.Discs(), 9)*22, 88))
}

// periods returns a row for each disc.
func (v *view) periods(b *board.Board) *ui.Node {
	e, g, base := v.Env, b.Game, b.Game.Puzzle.Patterns().Base
	known := uint64(math.MaxUint64)
	if !b.May().SeeMinimum {
		known = g.Counter()
	}
	table := ui.Table(e.Plain("rhythm.title"), [][]string{{e.T("rhythm.disc"), e.T("rhythm.moves-at"), e.T("rhythm.period")}})
	classic := g.OnClassicRoute() && !b.Display().Discovering
	if classic {
		table.Rows[0] = append(table.Rows[0], e.T("rhythm.direction"))
	}
	for disc := 1; disc <= g.Puzzle.Discs(); disc++ {
		counts := explain.Progression(e.Lang, base, disc, explain.TermsToSee(base), min(known, g.LastCount()))
		row := []string{string(b.Game.Notation().DiscChip(disc)), counts, ""}
		if explain.ShowsPeriod(base, disc, known) {
			row[2] = explain.CaptionsOf(e.Lang, base, disc).Period
		}
		if classic {
			row = append(row, explain.Circle(explain.Direction(g, disc)))
		}
		table.Rows = append(table.Rows, row)
	}
	table.MarkedRow = base.DiscOf(g.Counter())
	return table
}

// nearbyMoves lists, for each disc, its moves around the playhead.
func (v *view) nearbyMoves(b *board.Board) *ui.Node {
	const around = 16
	e, g := v.Env, b.Game
	last := g.Head
	if b.May().SeeMinimum {
		last = g.Head.Plus(around).Min(b.Reach())
	}
	moves := make([][]string, g.Puzzle.Discs()+1)
	for k := g.Head.Minus(around).Plus(1); !last.Less(k); k = k.Plus(1) {
		move, _ := g.At(k)
		number := e.Lang.Number(k)
		if k == g.Head {
			number = locale.Bold(number)
		}
		moves[move.Disc] = append(moves[move.Disc], number)
	}
	rows := [][]string{{e.T("rhythm.disc"), e.T("rhythm.moves-at")}}
	for disc, numbers := range moves {
		if len(numbers) > 0 {
			rows = append(rows, []string{string(b.Game.Notation().DiscChip(disc)), strings.Join(numbers, "; ")})
		}
	}
	return ui.If(len(rows) > 1, ui.Table(e.Plain("rhythm.title"), rows))
}
