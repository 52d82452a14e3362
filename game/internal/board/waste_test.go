package board_test

import (
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/solver"
)

func TestWastedMovesAreThoseThatTheSolverSaysCostSomething(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.Wander(t, "none", 6, 5, "", "to=any", "start=random")
		g := s.Game()
		distance := func(p solver.Position) uint64 {
			nearest := ^uint64(0)
			for _, goal := range g.Puzzle.Goals() {
				route, _ := solver.Shortest(p, goal)
				nearest = min(nearest, route.Len())
			}
			return nearest
		}
		before := g.Puzzle.Start
		for k := count.Of(1); !g.Total().Less(k); k = k.Plus(1) {
			_, after := g.At(k)
			if got, want := g.WasteOf(k), distance(after)+1-distance(before); got != want {
				t.Fatalf("move %v wastes %d, want %d", k, got, want)
			}
			before = after
		}
	})
}
