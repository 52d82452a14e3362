package binary

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

func (*view) Suits(z game.Puzzle) bool { return z.Patterns().Counter }

func (v *view) Slide() (area *ui.Node, percent int) {
	b := v.Board()
	g := b.Game
	// A wasted move that is being replayed does not add one.
	_, next := g.At(g.Head.Plus(1))
	asks := b.Display().Covered && g.Puzzle.Counter(next) == g.Counter()+1
	return v.stackArea(b, asks), min(35+2*g.Puzzle.Discs(), 52)
}
