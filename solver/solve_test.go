package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

func TestPublishedFrameStewartNumbers(t *testing.T) {
	for pegs, published := range map[int][]uint64{ // OEIS A007664, A007665 and A182058
		4: {1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289},
		5: {1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103, 111},
		6: {1, 3, 5, 7, 9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 57, 65, 73, 81, 89},
	} {
		for i, want := range published {
			discs := i + 1
			r := must(solver.Solve(tower(discs, pegs, 1), pegs))
			if proved := pegs == 4 || solver.Searchable(discs, pegs); r.Len() != want || r.Exact() != proved {
				t.Errorf("%d discs on %d pegs: %d moves, exact %v; want %d, %v", discs, pegs, r.Len(), r.Exact(), want, proved)
			}
			replay(t, r, tower(discs, pegs, 1), tower(discs, pegs, pegs))
		}
	}
}

// drawOnRoute draws the route between two whole towers, and a move number.
func drawOnRoute(t *rapid.T) (r *solver.Route, k uint64, goal int) {
	p, goal := drawPuzzle(t, 4, 6)
	from := 1 + (goal+rapid.IntRange(0, p.Pegs()-2).Draw(t, "from"))%p.Pegs()
	r = must(solver.Solve(tower(p.Discs(), p.Pegs(), from), goal))
	// Multiplying spreads rapid's small numbers over the whole route.
	return r, rapid.Uint64().Draw(t, "k") * 2654435761 % (r.Len() + 1), goal
}

func checkStaysOnRoute(t tester, r *solver.Route, k uint64, goal int) {
	_, p := r.At(k)
	rest := must(solver.Solve(p, goal))
	if !slices.Equal(first(rest.Moves(0), 200), first(r.Moves(k), 200)) || rest.Len() != r.Len()-k || r.Exact() && !rest.Exact() {
		t.Fatalf("%v to %d on %d pegs: after move %d of %d, Solve takes another route: %d moves, exact %v",
			r.Start(), goal, p.Pegs(), k, r.Len(), rest.Len(), rest.Exact())
	}
}

func TestSolveStaysOnTheFrameStewartRoute(t *testing.T) {
	for pegs := 4; pegs <= solver.MaxPegs; pegs++ {
		for discs := 1; discs <= 16; discs++ {
			for pair := range pegs * pegs {
				goal := 1 + pair%pegs
				r := must(solver.Solve(tower(discs, pegs, 1+pair/pegs), goal))
				for k := range r.Len() {
					checkStaysOnRoute(t, r, k, goal)
				}
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		r, k, goal := drawOnRoute(t)
		checkStaysOnRoute(t, r, k, goal)
	})
}

func TestTableStaysOnTheFrameStewartRoute(t *testing.T) {
	for pegs, table := range fullTables() {
		r := must(solver.Solve(tower(10, pegs, 1), pegs))
		for k := range r.Len() {
			_, p := r.At(k)
			if rest := must(table.Route(p, pegs)); !slices.Equal(slices.Collect(rest.Moves(0)), slices.Collect(r.Moves(k))) {
				t.Errorf("%d pegs: after move %d the table takes another route", pegs, k)
			}
		}
	}
}

func TestOtherShortestRoutesAreRecognised(t *testing.T) {
	// Thirteen discs may park eight or nine, on either spare peg, for 97 moves.
	for digits, want := range map[string]uint64{
		"1111222222222": 97 - 41, "1111333333333": 97 - 41,
		"1111122222222": 97 - 33, "1111133333333": 97 - 33,
	} {
		if r := must(solver.Solve(parse(digits, 4), 4)); r.Len() != want || !r.Exact() {
			t.Errorf("%s: %d moves, exact %v; want %d, exact", digits, r.Len(), r.Exact(), want)
		}
	}
}

func TestEveryStrayMoveCostsAtMostTwo(t *testing.T) {
	for pegs := 4; pegs <= solver.MaxPegs; pegs++ {
		r := must(solver.Solve(tower(15, pegs, 1), pegs))
		for k := range r.Len() {
			_, p := r.At(k)
			for _, m := range p.LegalMoves() {
				if got := must(solver.Solve(play(t, p, m), pegs)).Len(); got > r.Len()-k+1 {
					t.Fatalf("%v on %d pegs is %d from the goal, but %d after %v", p, pegs, r.Len()-k, got, m)
				}
			}
		}
	}
}

func TestAFewStrayMovesCostAtMostTwoEach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, k, goal := drawOnRoute(t)
		_, p := r.At(k)
		for strays := 1; strays <= 9-p.Pegs(); strays++ {
			// Straying with the larger discs is what does the damage.
			moves := p.LegalMoves()
			slices.SortStableFunc(moves, func(a, b solver.Move) int { return b.Disc - a.Disc })
			p = play(t, p, rapid.SampledFrom(moves).Draw(t, "stray"))
			if got := must(solver.Solve(p, goal)).Len(); got > r.Len()-k+uint64(strays) {
				t.Fatalf("%v is %d moves from the goal, after %d strays from %d", p, got, strays, r.Len()-k)
			}
		}
	})
}

// followHints makes up to limit hinted moves, each of which must lower the count.
func followHints(t tester, p solver.Position, goal, limit int) solver.Position {
	for r := must(solver.Solve(p, goal)); r.Len() > 0 && limit > 0; limit-- {
		hint, _ := r.At(1)
		p = play(t, p, hint)
		next := must(solver.Solve(p, goal))
		if next.Len() >= r.Len() || r.Exact() && next.Len() != r.Len()-1 {
			t.Fatalf("%v to %d on %d pegs: %d moves (exact %v), then %d after the hint", r.Start(), goal, p.Pegs(), r.Len(), r.Exact(), next.Len())
		}
		r = next
	}
	return p
}

func TestEveryHintLowersTheCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, goal := drawPuzzle(t, 3, 6)
		r := must(solver.Solve(start, goal))
		if !slices.Equal(r.Transfers(), must(solver.Solve(start, goal)).Transfers()) {
			t.Fatalf("%v has two routes", start)
		}
		if start.Pegs() > 3 {
			replay(t, r, start, tower(start.Discs(), start.Pegs(), goal))
		}
		followHints(t, start, goal, 6)
		_, later := r.At(rapid.Uint64Range(0, r.Len()).Draw(t, "k"))
		followHints(t, later, goal, 6)
	})
}

func TestHintsReachTheGoal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 24 {
		p := scrambled(random, 8+i/2, 4+i%3)
		if end := followHints(t, p, 2, 1000); end.TowerPeg() != 2 {
			t.Errorf("from %v, hints end at %v", p, end)
		}
	}
}

// Solve is checked along its own routes, where its proofs begin to apply.
func TestSolveIsHonestAndCloseToTheMinimum(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for pegs := 4; pegs <= solver.MaxPegs; pegs++ {
		var planned, shortest uint64
		proved := 0
		for i := range 500 {
			p, goal := scrambled(random, 16-pegs-i%3, pegs), 1+random.IntN(pegs)
			if r := must(solver.Solve(p, goal)); i%2 == 0 {
				_, p = r.At(random.Uint64N(r.Len()/2 + 1))
			}
			r, best := must(solver.Solve(p, goal)), must(fullTables()[pegs].Route(p, goal))
			if r.Len() < best.Len() || r.Exact() && r.Len() != best.Len() {
				t.Fatalf("%v to %d on %d pegs: %d moves, exact %v; the minimum is %d", p, goal, pegs, r.Len(), r.Exact(), best.Len())
			}
			replay(t, best, p, tower(p.Discs(), pegs, goal))
			planned, shortest = planned+r.Len(), shortest+best.Len()
			if r.Exact() {
				proved++
			}
		}
		if planned*100 > shortest*110 || proved == 0 {
			t.Errorf("%d pegs: %d moves against a minimum of %d, with %d routes proved", pegs, planned, shortest, proved)
		}
	}
}

func TestEightDiscsMatchSearch(t *testing.T) {
	order, distances := search(towerDigits(8, 2), 4)
	table := must(solver.NewTable(8, 4))
	for i, digits := range order {
		p, want := parse(digits, 4), distances[digits]
		if got := must(table.Route(p, 2)).Len(); got != want {
			t.Fatalf("%v: the table gives %d moves, want %d", p, got, want)
		}
		if i%31 != 0 {
			continue
		}
		if r := must(solver.Solve(p, 2)); r.Len() < want || r.Exact() && r.Len() != want {
			t.Fatalf("%v: %d moves, exact %v; the minimum is %d", p, r.Len(), r.Exact(), want)
		}
	}
}
