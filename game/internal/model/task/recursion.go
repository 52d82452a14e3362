package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
)

// A step is one thing that a call does itself: it has a tower carried, or it moves a disc.
type step struct {
	line int
	// call is the index of the call that carries the tower, or trace.NoCall for a move.
	call int
	// A move has one disc and no spare.
	discs, from, spare, to int
}

func (s step) isMove() bool { return s.call == trace.NoCall }

func moveStep(line, from, to int) step {
	return step{line: line, call: trace.NoCall, discs: 1, from: from, to: to}
}

// plan returns what a right call does. Towers of no discs are left out, since a base case may skip them.
func plan(id string, c step) []step {
	carry := func(from, spare, to int) step { return step{discs: c.discs - 1, from: from, spare: spare, to: to} }
	move := func(from, to int) step { return moveStep(0, from, to) }
	steps := []step{carry(c.from, c.to, c.spare), move(c.from, c.to), carry(c.spare, c.from, c.to)}
	if id == Adjacent {
		onward := carry(c.from, c.spare, c.to)
		steps = []step{onward, move(c.from, c.spare), carry(c.to, c.spare, c.from), move(c.spare, c.to), onward}
	}
	return slices.DeleteFunc(steps, func(s step) bool { return !s.isMove() && s.discs == 0 })
}

// carrying reads a call of the task's function, or of a given one.
func (m *Marking) carrying(t *trace.Trial, call int) (s step, ok bool) {
	c, roles := t.Calls[call], m.called.roles
	s = step{line: c.Line, call: call}
	s.discs, ok = c.Number(m.called.place(discsRole))
	if IsGiven(c.Name) && m.buildsOnGiven() {
		s.discs, roles, ok = carriedBy[c.Name], usualRoles[1:], true
	} else if c.Name != m.called.Name {
		ok = false
	}
	if !ok || len(c.Args) < len(roles) {
		return step{}, false
	}
	peg := func(r role) int { return pegOf(c.Args[slices.Index(roles, r)].Value) }
	s.from, s.to = peg(sourceRole), peg(targetRole)
	s.spare = tower{from: s.from, to: s.to}.spare()
	if slices.Contains(roles, spareRole) {
		s.spare = peg(spareRole)
	}
	return s, true
}

// stepsOf returns what a call did, or with trace.NoCall what the top level did. It
// reports false if other functions took part, so that there is nothing to compare.
func (m *Marking) stepsOf(t *trace.Trial, call int) (steps []step, ok bool) {
	next, end := 0, len(t.Moves)
	if call != trace.NoCall {
		next, end = t.Calls[call].MovesBefore, t.Calls[call].MovesAfter
	}
	movesUntil := func(end int) {
		for ; next < end; next++ {
			move := t.Moves[next]
			steps = append(steps, moveStep(move.Line, pegOf(move.From), pegOf(move.To)))
		}
	}
	for _, child := range t.Children(call) {
		c := t.Calls[child]
		if c.MovesAfter == c.MovesBefore && c.Name != m.called.Name {
			continue
		}
		s, ok := m.carrying(t, child)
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
	case m.Task == Tidy:
		return m.untidy(o)
	case len(m.outcomes) > 0 && !m.outcomes[0].Passed && o.Discs > 1: // without one disc, the parameters' roles are a guess
	case m.buildsOnGiven() && (m.usesOfGiven(t) > 0 || m.Task == Four && len(t.Calls) > 0 && IsGiven(t.Calls[0].Name)):
		return m.stray(t, step{call: trace.NoCall, discs: o.Discs, from: 1, spare: 2, to: 3})
	case (isClassic(m.Task) || m.Task == Adjacent) && len(outermost) > 0:
		root, ok := m.carrying(t, outermost[len(outermost)-1])
		if ok && (m.recurses() || root.discs == 1) {
			return m.stray(t, root)
		}
		if line := m.called.FirstSelfCall; ok && line > 0 {
			return line, locale.M("task.cause.unreached", line)
		}
		if ok && len(t.Calls) == 1 {
			return m.called.Line, locale.M("task.cause.no-recursion")
		}
	}
	return 0, locale.Msg{}
}

// recurses reports whether the task's function calls itself in any trial.
func (m *Marking) recurses() bool {
	return slices.ContainsFunc(m.trials, func(t *trace.Trial) bool {
		call := t.Recursion()
		return call != trace.NoCall && t.Calls[call].Name == m.called.Name
	})
}

// stray compares a call with the plan, and then each call that it makes.
func (m *Marking) stray(t *trace.Trial, c step) (line int, advice locale.Msg) {
	steps, comparable := m.stepsOf(t, c.call)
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
		if advice := m.difference(s, wanted, c); !advice.IsZero() {
			return s.line, advice
		}
		if !s.isMove() && !m.buildsOnGiven() {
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
		return m.called.Line, locale.M("task.cause.stops-early", c.discs)
	case wanted[0].isMove():
		return done[len(done)-1].line, locale.M("task.cause.largest-left")
	}
	return done[len(done)-1].line, locale.M("task.cause.smaller-left")
}

// does reports whether a step has the effect of another. Under the classic rule, to carry one disc is to move it.
func (m *Marking) does(s, want step) bool {
	isOneMove := s.discs == 1 && isClassic(m.Task)
	return s.discs == want.discs && s.from == want.from && s.to == want.to && (isOneMove || s.isMove() == want.isMove() && s.spare == want.spare)
}

// difference asks about a step of the call c that is not the next one wanted, or says nothing if it is.
func (m *Marking) difference(s step, wanted []step, c step) locale.Msg {
	want := wanted[0]
	// Many books move the largest disc with a third call, for one disc.
	movesLargest := s.isMove() || isClassic(m.Task) && s.discs == 1 && m.called.SelfCalls > 2
	switch {
	case m.does(s, want):
		return locale.Msg{}
	case s.isMove() && !want.isMove() && (want.discs > 1 || len(wanted) > 1 && m.does(s, wanted[1])):
		return locale.M("task.cause.too-soon", s.line)
	case !s.isMove() && want.isMove() && !movesLargest:
		return locale.M("task.cause.largest-first", s.line)
	case s.isMove() && m.Task == Adjacent && c.discs == 1 && s.from == c.from && s.to == c.to:
		return locale.M("task.cause.two-steps")
	case want.isMove() && (m.buildsOnGiven() || !s.isMove()):
		return locale.M("task.cause.largest-where", s.line)
	case s.isMove():
		return locale.M("task.cause.wrong-move", s.line, s.from, s.to, m.called.call(stacked(c.discs, c.from, c.to)))
	case s.discs != want.discs:
		return locale.M("task.cause.height", s.line, s.discs, want.discs)
	case s.from != want.from:
		return locale.M("task.cause.source", s.line, s.from, want.from)
	case s.to != want.to:
		return locale.M("task.cause.target", s.line)
	}
	return locale.M("task.cause.spare", s.line)
}
