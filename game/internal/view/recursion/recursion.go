// Package recursion is the view of the algorithm as a running program, and
// "Break it", which runs a changed one.
package recursion

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// name is the view's name in the list.
const name = "recursion"

type view struct {
	board.BaseView
	// trial is the open "Break it" experiment, or nil.
	trial *trial

	playhead board.Place
	step     int // among the calls and returns that follow the playhead's move
	// pinned is true when the frame at pinnedDepth is explained, instead of the innermost.
	pinned      bool
	pinnedDepth int
	// used is the last change that was made with this view, which then has it read aloud.
	used feature.Change
}

// New returns the view.
func New(base board.BaseView) board.View { return &view{BaseView: base} }

func (v *view) Changed() {
	v.checkTrial()
	now := v.Board().Place()
	if v.Env.Present { // it steps by moves, and a later call would give the next one away
		v.step = 0
	}
	if now == v.playhead {
		return
	}
	v.pinned = v.pinned && now.Board == v.playhead.Board && !now.Head.IsZero()
	v.playhead, v.step = now, 0
}

// moment returns the moment that the recursion has reached, and the depth of the frame to explain.
func (v *view) moment(g *game.Game) (m calls.Moment, depth int) {
	plan := planUnderWay(g)
	m = calls.At(plan.Route, plan.Done, v.step)
	if innermost := len(m.Stack) - 1; !v.pinned || v.pinnedDepth >= innermost {
		return m, innermost
	}
	return m, v.pinnedDepth
}

// planUnderWay returns the plan that the playhead is on. A player who keeps to the
// opening route, or comes back to it, stays inside its calls.
func planUnderWay(g *game.Game) game.Plan {
	if opening := g.Opening(); opening.Len() >= g.Ahead.Len() {
		opening.Done = opening.Len() - g.Ahead.Len()
		if _, position := opening.Route.At(opening.Done); position == g.Position && opening.Next() == g.Ahead.Next() {
			return opening
		}
	}
	if plan, planned := g.PlanOf(g.Head); planned && plan.Next() == g.Ahead.Next() {
		return plan
	}
	return g.Ahead
}

// handler returns a handler that works on the moment at which it is used.
func (v *view) handler(do func(m calls.Moment, depth int)) func() {
	return func() {
		v.Board().MarkUsed()
		v.used = v.Env.ThisChange()
		do(v.moment(v.Board().Game))
	}
}

// pinCaller explains the next frame out, and after the outermost the innermost again.
func (v *view) pinCaller(_ calls.Moment, depth int) { v.pinned, v.pinnedDepth = depth > 0, depth-1 }

func (v *view) pinner(depth int) func() {
	return v.handler(func(m calls.Moment, _ int) { v.pinned, v.pinnedDepth = depth < len(m.Stack)-1, depth })
}

// visitor returns what goes to the beginning of a call, given the moves before it and its depth.
func (v *view) visitor(done uint64, depth int) func() {
	return v.handler(func(m calls.Moment, _ int) { v.travel(m, calls.Find(m.Route, done, calls.Called, depth)) })
}

func (v *view) stepForward(m calls.Moment, _ int) {
	if head := v.Board().Game.Head; m.Step+1 < m.Steps {
		v.stopAt(head, m.Step+1)
	} else {
		v.stopAt(head.Plus(1), 0)
	}
}

func (v *view) stepBack(m calls.Moment, _ int) {
	const pastTheLastStep = 2*solver.MaxDiscs + 2
	if head := v.Board().Game.Head; m.Step > 0 {
		v.stopAt(head, m.Step-1)
	} else {
		v.stopAt(head.Minus(1), pastTheLastStep)
	}
}

// stopAt puts the playhead at a move, and the recursion at one of its steps.
func (v *view) stopAt(move count.Count, step int) {
	b := v.Board()
	b.Seek(move)
	v.playhead, v.step, v.pinned = b.Place(), step, false
}

// stepOver runs the explained call's current or next line to its end, as a
// debugger does. A sub-tower that had not set out yet flies as one.
func (v *view) stepOver(m calls.Moment, depth int) {
	if depth == len(m.Stack)-1 && m.Event == calls.Returned && depth > 0 {
		depth--
	}
	parts := m.Stack[depth].Parts(nil)
	switch inner := depth + 1; {
	case inner < len(m.Stack)-1 || inner < len(m.Stack) && m.Event != calls.Returned:
		parts = m.Stack[inner:] // the call that is under way
	default:
		for len(parts) > 0 && parts[0].End <= m.Done {
			parts = parts[1:]
		}
	}
	if len(parts) == 0 {
		v.travel(m, calls.Find(m.Route, m.Done, calls.Returned, depth))
		return
	}
	part, b := parts[0], v.Board()
	before, end := b.Game.Position, calls.At(m.Route, part.End, 0)
	if part.Kind != calls.Move {
		end = calls.Find(m.Route, part.End, calls.Returned, depth+1)
	}
	arrived := v.travel(m, end)
	if arrived && part.Kind == calls.Tower && part.Start == m.Done {
		move := solver.Move{Disc: part.Largest, From: part.From, To: part.To}
		b.Fly(board.Flight{Move: move, Before: before, Riders: part.N() - 1}, 2*board.MoveTime)
	}
}

// travel goes to another moment of the same route, and reports whether the
// timeline holds it. If a detour lies between, it goes one move that way.
func (v *view) travel(from, to calls.Moment) bool {
	b := v.Board()
	g := b.Game
	_, wanted := to.Route.At(to.Done)
	move := g.Head.Plus(to.Done).Minus(from.Done)
	holds := func() bool {
		_, position := g.At(move)
		return position == wanted && !b.Reach().Less(move)
	}
	if g.Head.Less(move) && !holds() && !b.May().Replay {
		g.Continue() // as Solve does
	}
	switch {
	case holds():
		v.stopAt(move, to.Step)
		return true
	case move.Less(g.Head):
		v.stopAt(g.Head.Minus(1), 0)
	case g.Head != b.Reach():
		v.stopAt(g.Head.Plus(1), 0)
	}
	return false
}
