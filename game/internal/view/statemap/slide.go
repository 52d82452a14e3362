package statemap

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

func (*view) Suits(z game.Puzzle) bool { return z.Patterns().Map }

func (v *view) Slide() (area *ui.Node, percent int) {
	b := v.Board()
	here := v.Env.Plain("map.here", b.Game.Notation().Stacks(b.Game.Position))
	return ui.Area("map", here, func(s *ui.Surface) { draw(b.Painter(s), v.levels(b)) }), 52
}
