package game

import (
	"errors"
	"testing"

	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// noWayBack forbids moves onto the first peg, so some moves cannot be reversed.
type noWayBack struct{ classicRule }

func (noWayBack) Move(p solver.Position, from, to int) (solver.Position, error) {
	if to == 1 {
		return p, errors.New("there is no way back")
	}
	return p.Move(from, to)
}

func (noWayBack) Patterns(int) Patterns { return Patterns{} }

func TestAGameObeysARuleWhoseMovesCannotBeReversed(t *testing.T) {
	z := Classic(2, 3)
	z.Rule = noWayBack{}
	g := NewGame(z)
	if err := g.Move(1, 3); err != nil {
		t.Fatal(err)
	}
	if g.Move(3, 1) == nil || z.Legal(g.Position, 3, 1) || len(z.Neighbours(g.Position)) != 2 {
		t.Errorf("the way back is open: %v", z.Neighbours(g.Position))
	}
	if g.Extend([]solver.Move{{From: 3, To: 1}}) == nil {
		t.Error("a list may take the way back")
	}
	// Two discs take 3 moves, and still do after this one.
	if waste := g.WasteOf(count.Of(1)); waste != 1 || g.Counter() != 0 || z.IsClassic() {
		t.Errorf("it wastes %d, with the counter at %d", waste, g.Counter())
	}
	after := g.Position
	g.Undo()
	if shifted, _ := Shift(after, g.Position); shifted != (solver.Move{Disc: 1, From: 3, To: 1}) {
		t.Errorf("Undo shifts %v", shifted)
	}
}
