package explain

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

func TestProgressions(t *testing.T) {
	for _, c := range []struct {
		disc, discs int
		limit       uint64
		want        string
	}{
		{3, 5, math.MaxUint64, "4, 12, 20…"}, {4, 5, math.MaxUint64, "8, 24"}, {5, 5, math.MaxUint64, "16"},
		{10, 11, math.MaxUint64, "512; 1,536"}, {3, 5, 13, "4, 12"}, {3, 5, 3, ""}, {63, 64, math.MaxUint64, "2^62, 3×2^62"}, {64, 64, math.MaxUint64, "2^63"},
	} {
		if got := locale.Strip(Progression(locale.English, game.Binary, c.disc, 3, min(c.limit, 1<<c.discs-1))); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestBothTricksPickTheSolversMoveForAnyStartAndGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pegs := rapid.Permutation([]int{1, 2, 3}).Draw(t, "pegs")
		tower, _ := solver.Tower(rapid.IntRange(1, 64).Draw(t, "discs"), 3, pegs[0])
		g := game.NewGame(game.Puzzle{Start: tower, From: pegs[0], To: pegs[1]})
		g.Seek(count.Of(rapid.Uint64Range(0, g.Opening().Len()-1).Draw(t, "move")))
		next := g.Ahead.Next()
		for _, m := range g.Position.LegalMoves() {
			if allowed := ColourRule(g, g.Position, m.From, m.To) == Allowed; allowed != (m == next) {
				t.Fatalf("at %v the colour rule says %v of %v, and the solver moves %v", g.Position, allowed, m, next)
			}
		}
		if (next.From+Direction(g, next.Disc)+2)%3+1 != next.To {
			t.Fatalf("%v is not in direction %d", next, Direction(g, next.Disc))
		}
		if smallest := Turn(g).Key == "trick.smallest-turn"; smallest != (next.Disc == 1) {
			t.Fatalf("%v, but the solver moves %v", Turn(g), next)
		}
	})
}
