package game

import (
	"testing"

	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

func TestAGameObeysARuleWhoseMovesCannotBeReversed(t *testing.T) {
	z := Classic(2, 3)
	z.Rule = solver.Cyclic
	g := NewGame(z)
	if err := g.Move(1, 2); err != nil {
		t.Fatal(err)
	}
	if g.Move(2, 1) == nil || z.Legal(g.Position, 2, 1) || len(z.Neighbours(g.Position)) != 1 {
		t.Errorf("the way back is open: %v", z.Neighbours(g.Position))
	}
	if g.Extend([]solver.Move{{From: 2, To: 1}}) == nil {
		t.Error("a list may take the way back")
	}
	if waste := g.WasteOf(count.Of(1)); waste != 0 || g.Ahead.Len() != 6 || z.IsClassic() {
		t.Errorf("it wastes %d, and leaves %d", waste, g.Ahead.Len())
	}
	after := g.Position
	g.Undo()
	if shifted, _ := Shift(after, g.Position); shifted != (solver.Move{Disc: 1, From: 2, To: 1}) {
		t.Errorf("Undo shifts %v", shifted)
	}
}
