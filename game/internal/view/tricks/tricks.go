// Package tricks is the colour trick and the smallest-disc trick: aids drawn on
// the board, and a note beside it.
package tricks

import (
	"hanoi/game/internal/board"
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
	iterative := d.Method == "iterative"
	if !iterative && !d.Colours() || g.Solved() || b.Racing() {
		return nil
	}
	note := ui.Column().Named("trick")
	if limit := explain.TrickLimit(g); !limit.IsZero() {
		back := ui.If(g.Puzzle.IsClassic(), e.Button("rejoin", func() { rejoin(b) }))
		return note.Add(ui.Text(e.Lang.Say(limit), ui.Small, ui.Note, ui.Warn), back)
	}
	if iterative {
		note.Add(ui.Text(e.Lang.Say(explain.Turn(g)), ui.Small))
	}
	if d.Colours() {
		note.Add(ui.Text(e.T("trick.colour-rule"), ui.Small))
	}
	if d.Colours() && e.ShowsText() {
		note.Add(ui.Text(e.Lang.Say(explain.ColoursInWords(g)), ui.Small))
	}
	return note
}

// rejoin goes back to the last position that was on the classic route.
func rejoin(b *board.Board) {
	if move, ok := b.Game.LastOnClassicRoute(); ok {
		b.Seek(move)
	}
}
