package solver_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"hanoi/solver"
)

func BenchmarkAt64(b *testing.B) {
	r := must(solver.Solve(tower(64, 3, 1), 3))
	b.ReportAllocs()
	// Odd, scattered move numbers are the worst case: all 64 bits, unpredictably.
	for k := uint64(1); b.Loop(); k = k*6364136223846793005 + 1442695040888963407 {
		r.At(k | 1)
	}
}

// BenchmarkAt40 sets the rules side by side, at the tallest tower that they all take.
func BenchmarkAt40(b *testing.B) {
	for _, rule := range []solver.Rule{solver.Classic, solver.Adjacent, solver.Cyclic} {
		b.Run(rule.String(), func(b *testing.B) {
			r := must(rule.Solve(tower(solver.MaxRuleDiscs, 3, 1), 3))
			random, moves := rand.New(rand.NewPCG(1, 1)), make([]uint64, 1<<16)
			for i := range moves {
				moves[i] = 1 + random.Uint64N(r.Len())
			}
			b.ReportAllocs()
			for i := uint16(0); b.Loop(); i++ {
				r.At(moves[i])
			}
		})
	}
}

const streamedDiscs = 26

// BenchmarkMoves writes every move as a pair of pegs.
func BenchmarkMoves(b *testing.B) {
	r := must(solver.Solve(tower(streamedDiscs, 3, 1), 3))
	b.ReportAllocs()
	for b.Loop() {
		writePairs(io.Discard, r)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(r.Len()), "ns/move")
}

func writePairs(w io.Writer, r *solver.Route) {
	buffer := make([]byte, 0, 4096)
	for m := range r.Moves(0) {
		if buffer = append(buffer, byte('0'+m.From), ' ', byte('0'+m.To), '\n'); len(buffer) == cap(buffer) {
			must(w.Write(buffer))
			buffer = buffer[:0]
		}
	}
	must(w.Write(buffer))
}

// BenchmarkTable measures the first answer at each size, search included.
func BenchmarkTable(b *testing.B) {
	for _, size := range [][2]int{{12, 4}, {10, 5}, {11, 5}, {9, 6}, {10, 6}} {
		discs, pegs := size[0], size[1]
		b.Run(fmt.Sprintf("%ddiscs%dpegs", discs, pegs), func(b *testing.B) {
			p, steps := scrambled(rand.New(rand.NewPCG(1, 1)), discs, pegs), 0
			b.ReportAllocs()
			for b.Loop() {
				table := must(solver.NewTable(discs, pegs))
				for done := false; !done; steps++ {
					done = table.Step()
				}
				must(table.Route(p, pegs))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(steps), "ns/step")
		})
	}
}

// BenchmarkLaterAnswer measures a route from a finished table.
func BenchmarkLaterAnswer(b *testing.B) {
	random, table := rand.New(rand.NewPCG(1, 1)), fullTables()[4]
	must(table.Route(tower(12, 4, 1), 4))
	for b.Loop() {
		must(table.Route(scrambled(random, 12, 4), 4))
	}
}

// BenchmarkSolve measures Solve at 64 discs: from a scrambled position, and one
// move away from the route between whole towers.
func BenchmarkSolve(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	for pegs := solver.MinPegs; pegs <= solver.MaxPegs; pegs++ {
		b.Run(fmt.Sprintf("scrambled%dpegs", pegs), func(b *testing.B) {
			for b.Loop() {
				must(solver.Solve(scrambled(random, 64, pegs), pegs))
			}
		})
		b.Run(fmt.Sprintf("stray%dpegs", pegs), func(b *testing.B) {
			r := must(solver.Solve(tower(64, pegs, 1), pegs))
			for b.Loop() {
				_, p := r.At(random.Uint64N(r.Len()))
				moves := p.LegalMoves()
				must(solver.Solve(play(b, p, moves[random.IntN(len(moves))]), pegs))
			}
		})
	}
}
