package board

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
)

// HistoryButtons returns Undo and Redo.
func (b *Board) HistoryButtons() []*ui.Node {
	e, g := b.env, b.Game
	undo := e.IconButton("undo", ui.IconUndo, func() { b.Change(g.Undo) })
	if e.Device.Fit() == device.Wide {
		undo.Text, undo.Label = undo.Label, ""
	}
	return []*ui.Node{
		undo.Styled(ui.Quiet).Enabled(g.CanUndo()).Keyed("ctrl+z"),
		e.IconButton("redo", ui.IconRedo, func() { b.Change(g.Redo) }).Styled(ui.Quiet).Enabled(g.CanRedo()).Keyed("ctrl+y", "ctrl+shift+z"),
	}
}
