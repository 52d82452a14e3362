package board_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/solver"
)

func TestTheNextMoveOfADiscIsTheNextCountThatRaisesItsDigit(t *testing.T) {
	const discs = 4
	for base, last := range map[game.Base]uint64{game.Binary: 15, game.Ternary: 40} {
		for counter := range last + 1 {
			for disc := 1; disc <= discs; disc++ {
				want := counter + 1
				for want <= last && base.Digits(want, discs)[discs-disc] <= base.Digits(want-1, discs)[discs-disc] {
					want++
				}
				got, moves := base.NextMove(counter, disc, last)
				if moves != (want <= last) || moves && (got != want || base.DiscOf(got) != disc) {
					t.Errorf("base %d, disc %d, after %d: got %d, %v, want %d", base, disc, counter, got, moves, want)
				}
			}
		}
	}
	if next, moves := game.Binary.NextMove(math.MaxUint64, 1, math.MaxUint64); moves {
		t.Errorf("after the last count comes %d", next)
	}
}

func TestWasteAndCountsUnderTheOtherRulesAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := shelltest.WanderUnder(t, "none", 4, "adjacent", "cyclic").Game()
		z := g.Puzzle
		distance, before := shelltest.Distances(z, z.Goals()...), z.Start
		counts := []uint64{z.Counter(before)}
		for k := count.Of(1); !g.Total().Less(k); k = k.Plus(1) {
			_, after := g.At(k)
			if got, want := g.WasteOf(k), distance[after]+1-distance[before]; got != want {
				t.Fatalf("move %v wastes %d, want %d", k, got, want)
			}
			before, counts = after, append(counts, z.Counter(after))
		}
		for value := uint64(0); z.Patterns().Counter && value <= 81; value++ {
			k, found := g.FindCounter(value, g.Total())
			if found != slices.Contains(counts, value) || found && counts[k.Uint64()] != value {
				t.Fatalf("count %d of %v: got move %v, %v", value, counts, k, found)
			}
		}
	})
}

func TestACountIsFoundBeyondAJumpBetweenTwoGoals(t *testing.T) {
	// The counter goes 7, 6 and then 3, since the tower on peg 2 has become the nearer.
	v := shelltest.Open(t, "rule=adjacent&start=32&to=any").Moves("21 32")
	v.Shows("21")
	if k, found := v.Game().FindCounter(3, v.Game().Total()); !found || k != count.Of(2) {
		t.Errorf("count 3 is at move %v, %v", k, found)
	}
}

func TestOneCyclicMoveWastesUpTo105WithFiveDiscs(t *testing.T) {
	z, most := game.Classic(5, 3), uint64(0)
	z.Rule = solver.Cyclic
	for z.Start = range shelltest.Distances(z, 3) {
		for _, next := range z.Neighbours(z.Start) {
			if z.SolvedAt(z.Start) {
				continue
			}
			g := game.NewGame(z)
			if err := g.Move(next.From, next.To); err != nil {
				t.Fatal(err)
			}
			most = max(most, g.WasteOf(g.Head))
		}
	}
	if most != 105 {
		t.Errorf("the most is %d", most)
	}
}
