// Package tricks is the colour trick and the smallest-disc trick: aids drawn on
// the board, and a note beside it.
package tricks

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

type view struct{ board.BaseView }

// New returns the view.
func New(base board.BaseView) board.View { return view{base} }

// Controls says what the chosen tricks ask for next, or why they do not hold.
func (v view) Controls() *ui.Node {
	e, b := v.Env, v.Board()
	g, d := b.Game, b.Display()
	if !d.Tricks() || g.Solved() || b.Racing() {
		return nil
	}
	if limit := explain.TrickLimit(g); !limit.IsZero() {
		back := ui.If(g.Puzzle.IsClassic(), e.Button("rejoin", func() { rejoin(b) }))
		return ui.Row(ui.Text(e.Lang.Say(limit), ui.Small, ui.Warn).Growing(1), back.Styled(ui.Small).Sized(108)).Named("trick")
	}
	var advice []locale.Msg
	if d.Method == "iterative" {
		advice = append(advice, explain.Turn(g))
	}
	if d.Colours() {
		advice = append(advice, locale.M("trick.colour-rule"))
	}
	if d.Colours() && e.ShowsText() {
		advice = append(advice, explain.ColoursInWords(g))
	}
	return ui.Text(e.Lang.Join(advice...), ui.Small, ui.Centred).Named("trick")
}

// rejoin goes back to the last position that was on the classic route.
func rejoin(b *board.Board) {
	if move, ok := b.Game.LastOnClassicRoute(); ok {
		b.Seek(move)
	}
}
