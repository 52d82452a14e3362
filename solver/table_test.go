package solver_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"hanoi/solver"
)

// fullTables holds the largest table for each number of pegs.
var fullTables = sync.OnceValue(func() map[int]*solver.Table {
	return map[int]*solver.Table{
		4: must(solver.NewTable(12, 4)),
		5: must(solver.NewTable(11, 5)),
		6: must(solver.NewTable(10, 6)),
	}
})

func scrambled(random *rand.Rand, discs, pegs int) solver.Position {
	digits := make([]byte, discs)
	for i := range digits {
		digits[i] = byte('1' + random.IntN(pegs))
	}
	return parse(string(digits), pegs)
}

func TestEveryPositionOfSmallTowersMatchesSearch(t *testing.T) {
	for pegs, tallest := range []int{3: 7, 4: 7, 5: 6, 6: 5} {
		for discs := 1; discs <= tallest; discs++ {
			solvers := []func(solver.Position, int) (*solver.Route, error){solver.Solve}
			if pegs > 3 {
				solvers = append(solvers, must(solver.NewTable(discs, pegs)).Route)
			}
			for goal := 1; goal <= pegs; goal++ {
				_, distances := search(towerDigits(discs, goal), pegs)
				for digits, want := range distances {
					p := parse(digits, pegs)
					for _, solve := range solvers {
						r := must(solve(p, goal))
						if r.Len() != want || !r.Exact() {
							t.Fatalf("%v to %d on %d pegs: %d moves, exact %v, want %d", p, goal, pegs, r.Len(), r.Exact(), want)
						}
						replay(t, r, p, tower(discs, pegs, goal))
					}
				}
			}
		}
	}
}

func TestKnownDistances(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/distances.tsv")))), "\n")[1:]
	if len(lines) != 48 {
		t.Fatalf("read %d distances, want 48", len(lines))
	}
	for _, line := range lines {
		var pegs, goal int
		var digits string
		var want uint64
		must(fmt.Sscan(line, &pegs, &digits, &goal, &want))
		p := parse(digits, pegs)
		r := must(solver.Shortest(p, goal))
		if r.Len() != want || !r.Exact() {
			t.Errorf("%s: %d moves, exact %v", line, r.Len(), r.Exact())
		}
		replay(t, r, p, tower(p.Discs(), pegs, goal))
	}
}

// This is the search that lets Solve call towers on five and six pegs exact.
// A table's route leaves the Frame–Stewart one wherever it knows a shorter.
func TestSearchConfirmsFrameStewart(t *testing.T) {
	for pegs, table := range fullTables() {
		for discs := 1; solver.Searchable(discs, pegs); discs++ {
			for pair := range pegs * pegs {
				p, goal := tower(discs, pegs, 1+pair/pegs), 1+pair%pegs
				searched, known := must(table.Route(p, goal)), must(solver.Solve(p, goal))
				if !slices.Equal(searched.Transfers(), known.Transfers()) {
					t.Fatalf("%v to %d on %d pegs: the search gives %v, Solve %v", p, goal, pegs, searched.Transfers(), known.Transfers())
				}
			}
		}
	}
}

func TestTableProgress(t *testing.T) {
	for pegs := 4; pegs <= solver.MaxPegs; pegs++ {
		table, twin := must(solver.NewTable(9, pegs)), must(solver.NewTable(9, pegs))
		if table.Done() || table.Progress() != 0 {
			t.Fatalf("%d pegs: a new table has progress %v", pegs, table.Progress())
		}
		steps := 0
		for done := false; !done; steps++ {
			before := table.Progress()
			done = table.Step()
			twin.Step()
			if now := table.Progress(); now <= before || now != twin.Progress() || done != table.Done() || done != (now == 1) {
				t.Fatalf("%d pegs: progress went from %v to %v (its twin's %v), done %v", pegs, before, now, twin.Progress(), done)
			}
		}
		if steps < 10 || !table.Step() || table.Progress() != 1 {
			t.Errorf("%d pegs: %d steps, and one more gives progress %v", pegs, steps, table.Progress())
		}
	}
}

func TestRouteFinishesAHalfFilledTable(t *testing.T) {
	table := must(solver.NewTable(10, 4))
	for table.Progress() < 0.5 {
		table.Step()
	}
	if r := must(table.Route(tower(10, 4, 1), 4)); r.Len() != 49 || !table.Done() {
		t.Errorf("%d moves, done %v; want 49, done", r.Len(), table.Done())
	}
}

func TestSearchableSizes(t *testing.T) {
	tallest := map[int]int{4: 12, 5: 11, 6: 10}
	for pegs := -1; pegs <= 8; pegs++ {
		for discs := -1; discs <= 66; discs++ {
			want := discs >= 1 && discs <= tallest[pegs]
			if _, err := solver.NewTable(discs, pegs); solver.Searchable(discs, pegs) != want || (err == nil) != want {
				t.Errorf("%d discs on %d pegs: NewTable's error is %v, want searchable %v", discs, pegs, err, want)
			}
		}
	}
}

func TestShortestIsSolveBeyondTheSearch(t *testing.T) {
	p := parse("12341234123412", 4)
	if r := must(solver.Shortest(p, 4)); r.Exact() || !slices.Equal(r.Transfers(), must(solver.Solve(p, 4)).Transfers()) {
		t.Errorf("%v: %d moves, exact %v", p, r.Len(), r.Exact())
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	var group sync.WaitGroup
	var lengths [4][3]uint64
	for worker := range lengths {
		group.Go(func() {
			for i := range 3 {
				lengths[worker][i] = must(solver.Shortest(parse("213421342", 4+i), 3)).Len()
			}
		})
	}
	group.Wait()
	for _, got := range lengths {
		if got != lengths[0] {
			t.Errorf("one goroutine got %v and another %v", got, lengths[0])
		}
	}
}
