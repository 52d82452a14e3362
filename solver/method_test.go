package solver_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

var methods = []solver.Method{solver.Recursive, solver.Iterative, solver.Binary, solver.Colours}

func TestEveryMethodGivesThePublishedMoves(t *testing.T) {
	const want = "a1→2 b1→3 a2→3 c1→2 a3→1 b3→2 a1→2 d1→3 a2→3 b2→1 a3→1 c2→3 a1→2 b1→3 a2→3"
	for _, method := range methods {
		var words []string
		for m := range must(method.Moves(tower(4, 3, 1), 3)) {
			words = append(words, fmt.Sprintf("%c%d→%d", 'a'+m.Disc-1, m.From, m.To))
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("method %d: %s", method, got)
		}
	}
}

// checkMethods compares the first moves of each method with Solve's, or its
// error with the reason why it does not apply.
func checkMethods(t tester, p solver.Position, goal int) {
	const limit = 300
	want := first(must(solver.Solve(p, goal)).Moves(0), limit)
	for _, method := range methods {
		var reason error
		if method != solver.Recursive && p.Pegs() > 3 {
			reason = solver.ErrNeedsThreePegs
		} else if (method == solver.Iterative || method == solver.Colours) && p.TowerPeg() == 0 {
			reason = solver.ErrNeedsTower
		}
		moves, err := method.Moves(p, goal)
		if !errors.Is(err, reason) {
			t.Fatalf("method %d from %v on %d pegs: error %v, want %v", method, p, p.Pegs(), err, reason)
		}
		if err != nil {
			continue
		}
		for pass := range 2 { // a sequence can be ranged over again
			if got := first(moves, limit); !slices.Equal(got, want) {
				t.Fatalf("method %d from %v to %d, pass %d: %v, want %v", method, p, goal, pass, got, want)
			}
		}
	}
}

func TestMethodsAgreeFromEverySmallPosition(t *testing.T) {
	for discs := 1; discs <= 6; discs++ {
		all, _ := search(towerDigits(discs, 1), 3)
		for _, digits := range all {
			for goal := 1; goal <= 3; goal++ {
				checkMethods(t, parse(digits, 3), goal)
			}
		}
	}
}

func TestMethodsAgreeAtAnySize(t *testing.T) {
	for discs := 1; discs <= solver.MaxDiscs; discs++ {
		for pair := range 9 {
			checkMethods(t, tower(discs, 3, 1+pair/3), 1+pair%3)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		p, goal := drawPuzzle(t, 3, 6)
		checkMethods(t, p, goal)
	})
}

func TestMethodsStopAtTheEndOf64Discs(t *testing.T) {
	checkMethods(t, parse(towerDigits(60, 3)+"1212", 3), 3)
}
