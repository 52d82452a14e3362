package calls

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

// A tracer is the textbook's program, writing down each event with its stack and line.
type tracer struct {
	pegOf     []int // by disc
	forbidden []int // 13 is from peg 1 to peg 3
	stack     []Call
	events    []string
	moves     int
}

func (t *tracer) note(event Event, line int) {
	t.events = append(t.events, fmt.Sprint(t.moves, event, line, t.stack))
}

func (t *tracer) move(disc, to, line int) {
	t.pegOf[disc] = to
	t.moves++
	t.note(Moved, line)
}

func (t *tracer) enter(n, source, spare, target int) {
	t.stack = append(t.stack, Call{n, [3]int{source, spare, target}})
	t.note(Called, LineHeader)
}

func (t *tracer) leave(line int) {
	t.note(Returned, line)
	t.stack = t.stack[:len(t.stack)-1]
}

// carry brings the n smallest discs to a peg, from wherever they are.
func (t *tracer) carry(n, target int) {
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

func anyPosition(t *rapid.T, mostDiscs, pegs int) solver.Position {
	digits := rapid.SliceOfN(rapid.ByteRange('1', byte('0'+pegs)), 1, mostDiscs).Draw(t, "position")
	if rapid.Bool().Draw(t, "whole tower") {
		digits = slices.Repeat(digits[:1], len(digits))
	}
	p, _ := solver.ParsePosition(string(digits), pegs)
	return p
}

func everyMoment(route *solver.Route, visit func(Moment)) {
	for done := range route.Len() + 1 {
		for step := range At(route, done, 0).Steps {
			visit(At(route, done, step))
		}
	}
}

// traceOf writes down a route's moments as a tracer does.
func traceOf(route *solver.Route) (events []string) {
	everyMoment(route, func(m Moment) {
		var stack []Call
		for _, f := range m.Stack {
			stack = append(stack, Call{f.N(), [3]int{f.From, f.Spare(), f.To}})
		}
		events = append(events, fmt.Sprint(m.Done, m.Event, m.LineOf(len(stack)-1), stack))
	})
	return events
}

func TestMomentsAreThoseOfAPlainRecursiveProgram(t *testing.T) {
	for rule, forbidden := range map[solver.Rule][]int{solver.Classic: nil, solver.Adjacent: {13, 31}, solver.Cyclic: {21, 32, 13}} {
		rapid.Check(t, func(t *rapid.T) {
			p, goal := anyPosition(t, 6, 3), rapid.IntRange(1, 3).Draw(t, "goal")
			want := tracer{pegOf: make([]int, p.Discs()+1), forbidden: forbidden}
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

func TestOnMorePegsEveryCallDoesWhatItSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pegs := rapid.IntRange(4, 6).Draw(t, "pegs")
		route, _ := solver.Solve(anyPosition(t, 14, pegs), pegs)
		open, deepest := 0, 0
		everyMoment(route, func(m Moment) {
			f := m.Stack[len(m.Stack)-1]
			move, position := route.At(m.Done)
			if m.Event == Called {
				open++
			}
			deepest = max(deepest, open)
			if open != len(m.Stack) {
				t.Fatalf("%d calls are open, but the stack has %d", open, len(m.Stack))
			}
			for disc := f.Smallest; disc <= f.Largest; disc++ {
				if on := position.Peg(disc); m.Event == Called && f.Kind == Tower && on != f.From || m.Event == Returned && on != f.To {
					t.Fatalf("event %d of %+v finds %v", m.Event, f, position)
				}
			}
			if m.Event == Moved && f.Kind == Tower && move != (solver.Move{Disc: f.Largest, From: f.From, To: f.To}) {
				t.Fatalf("%+v made %v", f, move)
			}
			if m.Event == Returned {
				open--
			}
		})
		if route.Len() == 0 {
			return
		}
		if root := Root(route); open != 0 || root.Height() != deepest {
			t.Fatalf("%d calls never return; the height is %d, but the stack reached %d", open, root.Height(), deepest)
		}
	})
}

func TestTheSplitOnFourPegsGivesThePublishedLengths(t *testing.T) {
	a007664 := []uint64{0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289}
	for n := 2; n < len(a007664); n++ {
		tower, _ := solver.Tower(n, 4, 1)
		route, _ := solver.Solve(tower, 4)
		root := Root(route)
		if parked := root.Parked(); 2*a007664[parked]+1<<(n-parked)-1 != a007664[n] {
			t.Errorf("%d discs park %d, which does not give %d moves", n, parked, a007664[n])
		}
	}
}

func TestSixtyFourDiscsUnwindAfterTheLastMove(t *testing.T) {
	tower, _ := solver.Tower(64, 3, 1)
	route, _ := solver.Solve(tower, 3)
	for _, c := range []struct {
		done               uint64
		step, steps, depth int
		event              Event
	}{
		{0, 0, 64, 1, Called}, {0, 99, 64, 64, Called}, {1 << 63, 0, 64, 1, Moved},
		{math.MaxUint64, 0, 65, 64, Moved}, {math.MaxUint64, 64, 65, 1, Returned},
	} {
		if m := At(route, c.done, c.step); m.Steps != c.steps || len(m.Stack) != c.depth || m.Event != c.event {
			t.Errorf("%+v: event %d with %d frames, of %d steps", c, m.Event, len(m.Stack), m.Steps)
		}
	}
}
