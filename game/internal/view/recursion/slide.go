package recursion

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
)

func (*view) Suits(game.Puzzle) bool { return true }

func (v *view) Slide() (area *ui.Node, percent int) {
	e, b := v.Env, v.Board()
	m, depth := v.moment(b.Game)
	if len(m.Stack) == 0 {
		return ui.Text(e.T("recursion.nothing"), ui.Muted), 60
	}
	summary := e.Plain("recursion.summary", len(m.Stack), locale.Rich(e.Lang.Say(explain.Doing(&m, depth, b.Game.Notation()))))
	return ui.Area(name, summary, func(s *ui.Surface) { v.draw(b.Painter(s)) }), 60
}
