package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
)

// A step is one thing that a call does itself: it has a smaller tower carried, or it moves a disc.
type step struct {
	line int
	// call is the index of the call that carries the tower, or trace.NoCall for a move.
	call int
	// A move has no discs and no spare.
	discs, from, spare, to int
}

func (s step) isMove() bool { return s.call == trace.NoCall }

// plan returns what a right call does. Towers of no discs are left out, since a base case may skip them.
func plan(id string, c step) []step {
	carry := func(from, spare, to int) step { return step{discs: c.discs - 1, from: from, spare: spare, to: to} }
	move := func(from, to int) step { return step{call: trace.NoCall, from: from, to: to} }
	steps := []step{carry(c.from, c.to, c.spare), move(c.from, c.to), carry(c.spare, c.from, c.to)}
	if id == Adjacent {
		onward := carry(c.from, c.spare, c.to)
		steps = []step{onward, move(c.from, c.spare), carry(c.to, c.spare, c.from), move(c.spare, c.to), onward}
	}
	return slices.DeleteFunc(steps, func(s step) bool { return !s.isMove() && s.discs == 0 })
}

// carrying reads a call as hanoi(n, source, spare, target), or as Three's given function.
func carrying(t *trace.Trial, call int) (s step, ok bool) {
	c := t.Calls[call]
	args := c.Numbers()
	if IsGiven(c.Name) {
		args = append([]int{2}, args...)
	} else if c.Name != "hanoi" {
		return step{}, false
	}
	if len(args) != 4 {
		return step{}, false
	}
	return step{c.Line, call, args[0], args[1], args[2], args[3]}, true
}

// stepsOf returns what a call did, or with trace.NoCall what the top level did. It
// reports false if other functions took part, so that there is nothing to compare.
func stepsOf(t *trace.Trial, call int) (steps []step, ok bool) {
	next, end := 0, len(t.Moves)
	if call != trace.NoCall {
		next, end = t.Calls[call].MovesBefore, t.Calls[call].MovesAfter
	}
	movesUntil := func(end int) {
		for ; next < end; next++ {
			move := t.Moves[next]
			steps = append(steps, step{line: move.Line, call: trace.NoCall, from: pegOf(move.From), to: pegOf(move.To)})
		}
	}
	for _, child := range t.Children(call) {
		c := t.Calls[child]
		if c.MovesAfter == c.MovesBefore && c.Name != "hanoi" {
			continue
		}
		s, ok := carrying(t, child)
		if !ok {
			return nil, false
		}
		movesUntil(c.MovesBefore)
		steps, next = append(steps, s), c.MovesAfter
	}
	movesUntil(end)
	return steps, true
}

// cause finds where a failed trial first strays from the recursion, and asks about that line.
// It says nothing of a program that goes about the task another way.
func (m *Marking) cause(o *Outcome) (line int, advice locale.Msg) {
	t := o.Trial
	outermost := t.Children(trace.NoCall)
	switch {
	case t.Untraced:
	case m.Task == Three && usesOfGiven(t) > 0:
		return m.stray(t, step{call: trace.NoCall, discs: 3, from: 1, spare: 2, to: 3})
	case (m.Task == Tower || m.Task == Adjacent) && len(outermost) > 0:
		root, ok := carrying(t, outermost[len(outermost)-1])
		if ok && (m.recurses() || root.discs == 1) {
			return m.stray(t, root)
		}
		if ok && !m.recurses() && len(t.Calls) == 1 {
			return 0, locale.M("task.cause.no-recursion")
		}
	}
	return 0, locale.Msg{}
}

// recurses reports whether hanoi calls itself in any trial.
func (m *Marking) recurses() bool {
	return slices.ContainsFunc(m.reader.Trials, func(t *trace.Trial) bool {
		call := firstRecursion(t)
		return call != trace.NoCall && t.Calls[call].Name == "hanoi"
	})
}

// stray compares a call with the plan, and then each call that it makes.
func (m *Marking) stray(t *trace.Trial, c step) (line int, advice locale.Msg) {
	steps, comparable := stepsOf(t, c.call)
	if !comparable {
		return 0, locale.Msg{}
	}
	wanted := plan(m.Task, c)
	for _, s := range steps {
		if !s.isMove() && s.discs < 1 && t.Calls[s.call].MovesAfter == t.Calls[s.call].MovesBefore {
			if c.discs > 1 && len(wanted) > 0 && !wanted[0].isMove() {
				return s.line, locale.M("task.cause.height", s.line, s.discs, c.discs-1)
			}
			continue
		}
		if !s.isMove() && s.discs < 1 {
			moved := t.Moves[t.Calls[s.call].MovesBefore].Line
			return moved, locale.M("task.cause.moves-nothing", moved, s.discs)
		}
		if len(wanted) == 0 {
			return s.line, locale.M("task.cause.surplus", s.line)
		}
		if advice := m.difference(s, wanted[0], c); !advice.IsZero() {
			return s.line, advice
		}
		if !s.isMove() && m.Task != Three {
			if line, advice := m.stray(t, s); !advice.IsZero() {
				return line, advice
			}
		}
		wanted = wanted[1:]
	}
	return m.missing(t, c, steps, wanted)
}

// missing asks about the steps that a call has left undone.
func (m *Marking) missing(t *trace.Trial, c step, done, wanted []step) (line int, advice locale.Msg) {
	switch {
	case len(wanted) == 0 || c.call != trace.NoCall && !t.Calls[c.call].Finished:
		return 0, locale.Msg{}
	case len(done) == 0:
		return m.lineDefining("hanoi"), locale.M("task.cause.stops-early", c.discs)
	case wanted[0].isMove():
		return done[len(done)-1].line, locale.M("task.cause.largest-left")
	}
	return done[len(done)-1].line, locale.M("task.cause.smaller-left")
}

// difference asks about a step of the call c that is not the one wanted, or says nothing if it is.
func (m *Marking) difference(s, want, c step) locale.Msg {
	switch {
	case s.isMove() && !want.isMove():
		return locale.M("task.cause.too-soon", s.line)
	case !s.isMove() && want.isMove():
		return locale.M("task.cause.largest-first", s.line)
	case s.isMove() && s.from == want.from && s.to == want.to:
		return locale.Msg{}
	case s.isMove() && m.Task == Adjacent && c.discs == 1 && s.from == c.from && s.to == c.to:
		return locale.M("task.cause.two-steps")
	case s.isMove() && m.Task == Three:
		return locale.M("task.cause.largest-where", s.line)
	case s.isMove():
		return locale.M("task.cause.wrong-move", s.line, s.from, s.to, written("hanoi", c.discs, c.from, c.spare, c.to))
	case s.discs != want.discs:
		return locale.M("task.cause.height", s.line, s.discs, want.discs)
	case s.from != want.from:
		return locale.M("task.cause.source", s.line, s.from, want.from)
	case s.to != want.to:
		return locale.M("task.cause.target", s.line)
	case s.spare != want.spare:
		return locale.M("task.cause.spare", s.line)
	}
	return locale.Msg{}
}

// runaway returns the open call that shows why a recursion has no end, or trace.NoCall: the
// first whose count of discs is below zero, or no smaller than its caller's.
func runaway(t *trace.Trial) int {
	const deeperThanAnyTower = 70
	stack := t.Stack(t.Ending.Call)
	if t.Ending.Kind == "" || len(stack) < deeperThanAnyTower {
		return trace.NoCall
	}
	for i, call := range stack[1:] {
		outer, inner := t.Calls[stack[i]], t.Calls[call]
		before, now := outer.Numbers(), inner.Numbers()
		if outer.Name == inner.Name && len(before) > 0 && len(now) > 0 && (now[0] < 0 || now[0] >= before[0]) {
			return call
		}
	}
	return trace.NoCall
}

func runsAway(t *trace.Trial) bool { return runaway(t) != trace.NoCall }
