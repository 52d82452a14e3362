package app

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// A place is a playhead in a game. Views reset when it changes.
type place struct {
	board    *Board
	head     count.Count
	position solver.Position
}

func (s *State) here() place {
	b := s.Board()
	return place{b, b.Game.Head, b.Game.Position}
}

// Recursion is the state of the recursion view.
type Recursion struct {
	// Trial is the open "Break it" experiment, or nil.
	Trial *Trial
	// Stepped is true while the last change was made with this view, which then has it read aloud.
	Stepped bool

	at     place
	step   int // among the calls and returns that follow the playhead's move
	chosen int // one more than the depth of the frame that was picked, or 0
	// revision is the State's when this view was last used.
	revision int
}

// screen returns the play screen, which "Break it" takes over.
func (r *Recursion) screen() screen {
	if r.Trial != nil {
		return r.Trial
	}
	return plainScreen{}
}

// follow is called after every change.
func (r *Recursion) follow(s *State) {
	if r.Trial != nil && !r.Trial.belongs(s) {
		r.Trial = nil
	}
	r.Stepped = r.revision == s.Revision && s.Revision > 0
	if now := s.here(); now != r.at {
		if r.step = 0; now.board != r.at.board || now.head.IsZero() {
			r.chosen = 0
		}
		r.at = now
	}
}

// Calls returns the moment that the recursion has reached, and the depth of the
// frame to explain: the one that was picked, or else the innermost.
func (s *State) Calls() (m calls.Moment, chosen int) {
	plan := followed(s.Board().Game)
	m = calls.At(plan.Route, plan.Done, s.Recursion.step)
	if picked := s.Recursion.chosen; picked > 0 && picked < len(m.Stack) {
		return m, picked - 1
	}
	return m, len(m.Stack) - 1
}

// followed returns the plan that the playhead is on. A player who keeps to the
// opening route, or comes back to it, stays inside its calls.
func followed(g *game.Game) game.Plan {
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

// Steers reports whether views may move the playhead.
func (d Display) Steers() bool { return d.Replay || !d.Hide.Has("solve") }

// ShowsWayOn reports whether views may show which moves the solver would make next.
func (s *State) ShowsWayOn() bool {
	d := s.Display()
	return d.Steers() && !d.Hide.Has("minimum") && !s.Link.Hide.Has("solve")
}

func (r *Recursion) apply(s *State, a Action) bool {
	if a.Name == "break" && s.CanBreak() {
		r.Trial = newTrial(s)
		return true
	}
	if !strings.HasPrefix(a.Name, "call-") {
		return false
	}
	m, chosen := s.Calls()
	switch head := s.Board().Game.Head; {
	case len(m.Stack) == 0:
		return false
	case a.Name == "call-up": // from the outermost, round to the innermost
		r.chosen = chosen
	case a.Name == "call-frame":
		if r.chosen = max(a.Int(), 0) + 1; r.chosen >= len(m.Stack) {
			r.chosen = 0
		}
	case !s.Display().Steers():
		return false
	case a.Name == "call-next" && m.Step+1 < m.Steps:
		r.stop(s, head, m.Step+1)
	case a.Name == "call-next" && head != s.Reach():
		r.stop(s, head.Plus(1), 0)
	case a.Name == "call-back" && m.Step > 0:
		r.stop(s, head, m.Step-1)
	case a.Name == "call-back" && !head.IsZero():
		r.stop(s, head.Minus(1), 2*solver.MaxDiscs+2) // past the last step
	case a.Name == "call-over":
		r.stepOver(s, m, chosen)
	case a.Name == "call-at": // a call of the tree: the moves before it, and its depth
		moves, depth, _ := strings.Cut(a.Value, " ")
		done, _ := strconv.ParseUint(moves, 10, 64)
		r.travel(s, m, calls.Find(m.Route, min(done, m.Route.Len()), calls.Called, Action{Value: depth}.Int()))
	default:
		return false
	}
	r.revision = s.Revision
	return true
}

// stop puts the playhead at a move, and the recursion at one of its steps.
func (r *Recursion) stop(s *State, move count.Count, step int) {
	s.seek(s.Board(), move)
	r.at, r.step, r.chosen = s.here(), step, 0
}

// stepOver runs the chosen call's current or next line to its end, as a
// debugger does. A sub-tower that had not set out yet flies as one.
func (r *Recursion) stepOver(s *State, m calls.Moment, depth int) {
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
		r.travel(s, m, calls.Find(m.Route, m.Done, calls.Returned, depth))
		return
	}
	part, b := parts[0], s.Board()
	before, end := b.Game.Position, calls.At(m.Route, part.End, 0)
	if part.Kind != calls.Move {
		end = calls.Find(m.Route, part.End, calls.Returned, depth+1)
	}
	if r.travel(s, m, end) && part.Kind == calls.Tower && part.Start == m.Done {
		move := solver.Move{Disc: part.Largest, From: part.From, To: part.To}
		s.fly(b, Flight{Move: move, Before: before, Riders: part.N() - 1}, 2*moveTime)
	}
}

// travel goes to another moment of the same route, and reports whether the
// timeline holds it. If a detour lies between, it goes one move that way.
func (r *Recursion) travel(s *State, from, to calls.Moment) bool {
	b := s.Board()
	g := b.Game
	_, wanted := to.Route.At(to.Done)
	move := g.Head.Plus(to.Done).Minus(from.Done)
	holds := func() bool {
		_, position := g.At(move)
		return position == wanted && !s.Reach().Less(move)
	}
	if g.Head.Less(move) && !holds() && !s.Display().Replay {
		g.Continue() // as Solve does
	}
	switch {
	case holds():
		r.stop(s, move, to.Step)
		return true
	case move.Less(g.Head):
		r.stop(s, g.Head.Minus(1), 0)
	case g.Head != s.Reach():
		r.stop(s, g.Head.Plus(1), 0)
	}
	return false
}
