package solver_test

import (
	"iter"
	"strings"

	"pgregory.net/rapid"

	"hanoi/solver"
)

// tester is what testing.T, testing.B and rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// must unwraps a call whose arguments the test knows to be good.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tower(discs, pegs, peg int) solver.Position { return must(solver.Tower(discs, pegs, peg)) }
func parse(digits string, pegs int) solver.Position {
	return must(solver.ParsePosition(digits, pegs))
}

func towerDigits(discs, peg int) string { return strings.Repeat(string(rune('0'+peg)), discs) }

// neighbours yields the legal moves from a position and where they lead. It
// works on digit strings, and shares no code with the package.
func neighbours(digits string, pegs int) iter.Seq2[solver.Move, string] {
	return func(yield func(solver.Move, string) bool) {
		for from := 1; from <= pegs; from++ {
			top := strings.LastIndexByte(digits, byte('0'+from))
			for to := 1; to <= pegs; to++ {
				if top <= strings.LastIndexByte(digits, byte('0'+to)) {
					continue
				}
				next := []byte(digits)
				next[top] = byte('0' + to)
				if !yield(solver.Move{Disc: len(digits) - top, From: from, To: to}, string(next)) {
					return
				}
			}
		}
	}
}

// search is a plain breadth-first search. It returns every position, nearest
// first, and its distance from the start.
func search(start string, pegs int) ([]string, map[string]uint64) {
	order, distance := []string{start}, map[string]uint64{start: 0}
	for i := 0; i < len(order); i++ {
		for _, next := range neighbours(order[i], pegs) {
			if _, seen := distance[next]; !seen {
				distance[next] = distance[order[i]] + 1
				order = append(order, next)
			}
		}
	}
	return order, distance
}

// play makes a move, which must be legal and name the right disc.
func play(t tester, p solver.Position, m solver.Move) solver.Position {
	next, err := p.Move(m.From, m.To)
	if err != nil || p.Top(m.From) != m.Disc {
		t.Helper()
		t.Fatalf("from %v, the move %v is illegal or names the wrong disc: %v", p, m, err)
	}
	return next
}

// replay checks that a route is Len legal moves from one position to another.
func replay(t tester, r *solver.Route, from, to solver.Position) {
	p, moves := from, uint64(0)
	for m := range r.Moves(0) {
		p = play(t, p, m)
		moves++
	}
	if r.Start() != from || r.End() != to || p != to || moves != r.Len() {
		t.Helper()
		t.Fatalf("from %v to %v: the route claims %d moves from %v to %v, and makes %d to %v",
			from, to, r.Len(), r.Start(), r.End(), moves, p)
	}
}

func first(moves iter.Seq[solver.Move], limit int) []solver.Move {
	var list []solver.Move
	for m := range moves {
		if list = append(list, m); len(list) == limit {
			break
		}
	}
	return list
}

// drawPosition draws runs of discs, so that towers, near-towers and thoroughly
// scrambled positions all come up.
func drawPosition(t *rapid.T, discs, pegs int) solver.Position {
	longestRun := rapid.SampledFrom([]int{1, 1, 4, 16, solver.MaxDiscs}).Draw(t, "longest run")
	var digits string
	for len(digits) < discs {
		digits += towerDigits(rapid.IntRange(1, longestRun).Draw(t, "run"), rapid.IntRange(1, pegs).Draw(t, "peg"))
	}
	return parse(digits[:discs], pegs)
}

func drawPuzzle(t *rapid.T, fewestPegs, mostPegs int) (p solver.Position, goal int) {
	pegs := rapid.IntRange(fewestPegs, mostPegs).Draw(t, "pegs")
	// Counting down makes rapid's liking for small numbers favour tall towers.
	discs := rapid.OneOf(rapid.IntRange(1, solver.MaxDiscs), rapid.Map(rapid.IntRange(0, solver.MaxDiscs-1),
		func(n int) int { return solver.MaxDiscs - n })).Draw(t, "discs")
	return drawPosition(t, discs, pegs), rapid.IntRange(1, pegs).Draw(t, "goal")
}
