package statemap

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

func TestEveryMoveIsOneStepOnTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := solver.ParsePosition(string(rapid.SliceOfN(rapid.ByteRange('1', '3'), 1, 64).Draw(t, "position")), 3)
		here := siteOf(p)
		if here.position(p.Discs()) != p || here.right&here.up != 0 {
			t.Fatalf("%v is at %v, which holds %v", p, here, here.position(p.Discs()))
		}
		w := viewportAround(here, min(p.Discs(), 4), sprite.At(0, 0), 300)
		for _, move := range p.LegalMoves() {
			after, _ := p.Move(move.From, move.To)
			if from, to, shown := w.segment(here, siteOf(after)); !shown || math.Abs(from.Distance(to)/w.step-1) > 0.001 {
				t.Fatalf("%v from %v is drawn from %v to %v, with steps of %v", move, p, from, to, w.step)
			}
		}
	})
}
