package solver_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

func TestMovesAndAtAgreeAnywhereOnARoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, goal := drawPuzzle(t, 3, 6)
		r := must(solver.Solve(start, goal))
		skip := rapid.Uint64Range(0, r.Len()).Draw(t, "skip")
		if rapid.Bool().Draw(t, "from the end") {
			skip = r.Len() - skip
		}
		const limit = 600
		moves := first(r.Moves(skip), limit)
		if uint64(len(moves)) != min(limit, r.Len()-skip) {
			t.Fatalf("%d moves follow move %d of %d", len(moves), skip, r.Len())
		}
		_, p := r.At(skip)
		for i, m := range moves {
			p = play(t, p, m)
			if move, after := r.At(skip + uint64(i) + 1); move != m || after != p {
				t.Fatalf("%d moves after move %d: At gives %v and %v, Moves %v and %v", i+1, skip, move, after, m, p)
			}
		}
		if _, end := r.At(r.Len()); end.TowerPeg() != goal {
			t.Fatalf("the route from %v to peg %d ends at %v", start, goal, end)
		}
	})
}

func TestRouteBeyondItsEnds(t *testing.T) {
	r := must(solver.Solve(tower(3, 3, 1), 3))
	for k, want := range map[uint64]string{0: "111", 8: "333", math.MaxUint64: "333"} {
		if move, p := r.At(k); move != (solver.Move{}) || p.String() != want {
			t.Errorf("At(%d) = %v, %v; want no move and %s", k, move, p, want)
		}
	}
	for _, skip := range []uint64{7, 8, math.MaxUint64} {
		if moves := slices.Collect(r.Moves(skip)); moves != nil {
			t.Errorf("Moves(%d) = %v", skip, moves)
		}
	}
}

func TestTransfersExpandToTheMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const limit = 2000
		var moves []solver.Move
		var expand func(solver.Transfer)
		expand = func(whole solver.Transfer) {
			if len(moves) == limit {
				return
			}
			if whole.Len() == 0 || !whole.Pegs.Has(whole.From) || !whole.Pegs.Has(whole.To) {
				t.Fatalf("%+v cannot be made", whole)
			}
			if whole.Smallest == whole.Largest {
				moves = append(moves, solver.Move{Disc: whole.Largest, From: whole.From, To: whole.To})
				return
			}
			parts := whole.Split()
			if parts[0].Len()+parts[1].Len()+parts[2].Len() != whole.Len() || parts[1].Pegs.Has(parts[0].To) {
				t.Fatalf("%+v splits into %+v", whole, parts)
			}
			for _, part := range parts {
				expand(part)
			}
		}
		r := must(solver.Solve(drawPuzzle(t, 3, 6)))
		var length uint64
		for _, leg := range r.Transfers() {
			length += leg.Len()
			expand(leg)
		}
		if length != r.Len() || !slices.Equal(moves, first(r.Moves(0), limit)) {
			t.Fatalf("the transfers from %v make %d moves, which are not the route's %d", r.Start(), length, r.Len())
		}
	})
}

func TestTransfersThatCannotSplit(t *testing.T) {
	const three = solver.PegSet(0b1110)
	for want, list := range [][]solver.Transfer{
		0: {
			{},
			{Smallest: 3, Largest: 2, From: 1, To: 3, Pegs: three},
			{Smallest: 1, Largest: 65, From: 1, To: 3, Pegs: three},
			{Smallest: 1, Largest: 2, From: 1, To: 1, Pegs: three},
			{Smallest: 1, Largest: 2, From: -1, To: 3, Pegs: three},
			{Smallest: 1, Largest: 2, From: 1, To: 4, Pegs: three},
			{Smallest: 1, Largest: 2, From: 1, To: 2, Pegs: 0b110},
			{Smallest: 1, Largest: 2, From: 1, To: 2, Pegs: 0xff},
		},
		1: {{Smallest: 5, Largest: 5, From: 1, To: 3, Pegs: three}},
	} {
		for _, transfer := range list {
			if transfer.Len() != uint64(want) || transfer.Split() != [3]solver.Transfer{1: transfer} {
				t.Errorf("%+v: %d moves, split %+v", transfer, transfer.Len(), transfer.Split())
			}
		}
	}
}
