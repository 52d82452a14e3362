package solver_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

func TestPublishedValuesOnThreePegs(t *testing.T) {
	move, after := must(solver.Solve(tower(8, 3, 1), 3)).At(216)
	if move != (solver.Move{Disc: 4, From: 3, To: 2}) || after.String() != "33122111" {
		t.Errorf("move 216 of 8 discs is %v, leaving %v", move, after)
	}
	if got := must(solver.Solve(tower(64, 3, 1), 3)).Len(); got != math.MaxUint64 {
		t.Errorf("64 discs take %d moves", got)
	}
	if count, _ := solver.Counter(parse("21312", 3), 3); count != 8 {
		t.Errorf("the counter of 21312 is %d, want 8", count)
	}
}

func TestCounterIsTheDistanceCountedUp(t *testing.T) {
	for goal := 1; goal <= 3; goal++ {
		_, distances := search(towerDigits(6, goal), 3)
		for digits, distance := range distances {
			if count, ok := solver.Counter(parse(digits, 3), goal); !ok || count != 63-distance {
				t.Fatalf("%s to %d: counter %d, want %d", digits, goal, count, 63-distance)
			}
		}
	}
	if _, ok := solver.Counter(tower(3, 4, 1), 3); ok {
		t.Error("four pegs have a counter")
	}
	if _, ok := solver.Counter(tower(3, 3, 1), 4); ok {
		t.Error("a goal that is not a peg has a counter")
	}
}

func TestBetweenMatchesSearch(t *testing.T) {
	for discs := 1; discs <= 5; discs++ {
		all, _ := search(towerDigits(discs, 1), 3)
		for _, from := range all {
			_, distances := search(from, 3)
			for to, want := range distances {
				a, b := parse(from, 3), parse(to, 3)
				r := must(solver.Between(a, b))
				if r.Len() != want || !r.Exact() {
					t.Fatalf("%v to %v: %d moves, exact %v, want %d", a, b, r.Len(), r.Exact(), want)
				}
				replay(t, r, a, b)
			}
		}
	}
}

// A function that is 0 only at b, changes by at most 1 with any move and falls
// by 1 with some move is the distance to b. Overflow would break this.
func TestBetweenIsADistanceAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, _ := drawPuzzle(t, 3, 3)
		b := drawPosition(t, a.Discs(), 3)
		r := must(solver.Between(a, b))
		if back := must(solver.Between(b, a)); r.End() != b || back.Len() != r.Len() || (r.Len() == 0) != (a == b) {
			t.Fatalf("%v to %v: %d moves ending at %v, and %d back", a, b, r.Len(), r.End(), back.Len())
		}
		for _, m := range a.LegalMoves() {
			if other := must(solver.Between(play(t, a, m), b)).Len(); max(other, r.Len())-min(other, r.Len()) > 1 {
				t.Fatalf("%v to %v takes %d moves, but %d after %v", a, b, r.Len(), other, m)
			}
		}
		k := rapid.Uint64Range(0, r.Len()).Draw(t, "k")
		if _, p := r.At(k); must(solver.Between(p, b)).Len() != r.Len()-k {
			t.Fatalf("%v to %v: move %d is not on a shortest route", a, b, k)
		}
	})
}

func TestDirectionMatchesTheRoute(t *testing.T) {
	for discs := 1; discs <= 6; discs++ {
		for pair := range 9 {
			from, to := 1+pair/3, 1+pair%3
			for m := range must(solver.Solve(tower(discs, 3, from), to)).Moves(0) {
				if way := solver.Direction(discs, m.Disc, from, to); (m.From+way+2)%3+1 != m.To {
					t.Fatalf("%d discs from %d to %d: direction %d, but the move is %v", discs, from, to, way, m)
				}
			}
		}
	}
	for _, bad := range [][4]int{{3, 0, 1, 3}, {3, 4, 1, 3}, {3, 1, 2, 2}, {3, 1, -1, 3}, {3, 1, 1, 4}} {
		if way := solver.Direction(bad[0], bad[1], bad[2], bad[3]); way != 0 {
			t.Errorf("Direction%v = %d, want 0", bad, way)
		}
	}
}
