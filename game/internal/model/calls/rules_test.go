package calls

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

// A ruleTracer is the textbook's program for a rule that forbids some moves.
type ruleTracer struct {
	tracer
	forbidden []int // 13 is from peg 1 to peg 3
}

// carry brings the n smallest discs to a peg, from wherever they are.
func (t *ruleTracer) carry(n, target int) {
	for n > 0 && t.pegOf[n] == target {
		n--
	}
	if n == 0 {
		return
	}
	source := t.pegOf[n]
	spare := 6 - source - target
	line := func(line int) int {
		if n == 1 {
			return LineBase
		}
		return line
	}
	t.enter(n, source, spare, target)
	if !slices.Contains(t.forbidden, 10*source+target) {
		t.carry(n-1, spare)
		t.move(n, target, line(3))
		t.carry(n-1, target)
		t.leave(line(5))
		return
	}
	t.carry(n-1, target)
	t.move(n, spare, line(3))
	t.carry(n-1, source)
	t.move(n, target, line(5))
	t.carry(n-1, target)
	t.leave(line(7))
}

func TestMomentsUnderTheOtherRulesAreThoseOfAPlainRecursiveProgram(t *testing.T) {
	for rule, forbidden := range map[solver.Rule][]int{solver.Adjacent: {13, 31}, solver.Cyclic: {21, 32, 13}} {
		rapid.Check(t, func(t *rapid.T) {
			p, goal := anyPosition(t, 5, 3), rapid.IntRange(1, 3).Draw(t, "goal")
			want := ruleTracer{tracer{pegOf: make([]int, p.Discs()+1)}, forbidden}
			for disc := range want.pegOf {
				want.pegOf[disc] = p.Peg(disc)
			}
			want.carry(p.Discs(), goal)

			route, _ := rule.Solve(p, goal)
			if got := traceOf(route); !slices.Equal(got, want.events) {
				t.Fatalf("%v:\ngot  %q\nwant %q", rule, got, want.events)
			}
		})
	}
}
