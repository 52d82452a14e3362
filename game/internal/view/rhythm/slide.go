package rhythm

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

func (*view) Suits(game.Puzzle) bool { return true }

func (v *view) Slide() (area *ui.Node, percent int) {
	b := v.Board()
	summary := v.Env.Plain("rhythm.summary-moves", b.Game.Head)
	return ui.Area("rhythm", summary, func(s *ui.Surface) { v.draw(b.Painter(s)) }), 55
}
