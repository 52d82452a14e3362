package game

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// maxUndo is the number of steps that the history keeps.
const maxUndo = 2000

// A Game is the current timeline, the history around it and what follows from
// its playhead. Change it only through its methods.
type Game struct {
	Timeline
	// Position is the board at the playhead, and Last the move that led to it.
	Position solver.Position
	Last     solver.Move
	// Ahead is the best known way on from Position.
	Ahead Plan
	// DiscNames, if any, are what a replayed list calls the discs, from the smallest.
	DiscNames []string

	past, future []Timeline
	// seeking is true during a run of playback or seeking, which is one undo step.
	seeking bool
	rounds  int
	// table is a finished search, for towers of the same size as searched.
	table    *solver.Table
	searched solver.Position
	plans    planCache
}

// NewGame returns a game with no history.
func NewGame(z Puzzle) *Game {
	g := &Game{Timeline: Timeline{Puzzle: z}}
	g.settle()
	return g
}

// Notation returns the way to write this game's discs and moves.
func (g *Game) Notation() locale.Notation {
	return locale.Notation{Discs: g.Puzzle.Discs(), Names: g.DiscNames}
}

// Extend adds legal moves by hand after those made, outside the undo history
// and without moving the playhead. It is for replaying a list.
func (g *Game) Extend(moves []solver.Move) error {
	steps := make([]step, len(moves))
	for i, m := range moves {
		steps[i] = stepOf(m.From, m.To)
	}
	longer := g.Timeline
	if err := longer.extend(steps, true); err != nil {
		return err
	}
	g.Timeline = longer
	g.settle()
	return nil
}

// Searched reports whether distances for this size of tower come from a finished search.
func (g *Game) Searched() bool {
	return g.searched.Discs() == g.Puzzle.Discs() && g.searched.Pegs() == g.Puzzle.Pegs()
}

// UseTable makes plans exact from now on. The table is a finished search for
// the current size of tower.
func (g *Game) UseTable(table *solver.Table) {
	g.table, g.searched = table, g.Puzzle.Start
	g.settle()
}

// PlanFrom returns the best known way to the goal from any position of this puzzle.
func (g *Game) PlanFrom(p solver.Position) Plan {
	if g.Searched() {
		return g.Puzzle.plan(p, g.table)
	}
	return g.Puzzle.plan(p, nil)
}

// settle works out everything that follows from the timeline.
func (g *Game) settle() {
	improvable := func(p Plan) bool { return p.Route == nil || !p.Exact && g.Searched() }
	if improvable(g.opening) {
		g.opening = g.PlanFrom(g.Puzzle.Start)
	}
	if improvable(g.onward) {
		if g.onward.Route != nil && g.Made().Less(g.Head) {
			g.cut(g.Head)
		}
		g.onward = g.PlanFrom(g.lastMade())
	}
	g.Head = g.Head.Min(g.Total())
	g.Last, g.Position = g.At(g.Head)

	// The timeline's own route is preferred, so that a hint agrees with playback.
	plan, planned := g.PlanOf(g.Head.Plus(1))
	plan.Done--
	if planned && plan.Exact {
		g.Ahead = plan
		return
	}
	g.Ahead = g.PlanFrom(g.Position)
	if planned && plan.Len() <= g.Ahead.Len() {
		plan.Exact = g.Ahead.Exact
		g.Ahead = plan
	}
}

// remember starts a new undo step.
func (g *Game) remember() {
	g.past = append(g.past[max(0, len(g.past)+1-maxUndo):], g.Timeline)
	g.future, g.seeking = nil, false
}

// Move makes a move by hand, which replaces everything after the playhead.
func (g *Game) Move(from, to int) error {
	if _, err := g.Puzzle.Move(g.Position, from, to); err != nil {
		return err
	}
	g.remember()
	g.cut(g.Head)
	err := g.extend([]step{stepOf(from, to)}, true)
	g.Head, g.hinted = g.Made(), count.Count{}
	g.settle()
	return err
}

// Seek puts the playhead at move k, or at the end if that comes first.
func (g *Game) Seek(k count.Count) {
	k = k.Min(g.Total())
	if k == g.Head {
		return
	}
	if !g.seeking {
		g.remember()
	}
	g.Head, g.seeking = k, true
	// A run that is back where it began leaves nothing to undo.
	if began := &g.past[len(g.past)-1]; began.Head == k && began.onward == g.onward {
		g.past, g.seeking = g.past[:len(g.past)-1], false
	}
	g.settle()
}

// Continue makes the solver's route follow the playhead, dropping any later
// moves by hand. With the playback that follows, it is one undo step.
func (g *Game) Continue() {
	g.seeking = false
	if g.Head.Less(g.Made()) || g.Head.Plus(g.Ahead.Len()) != g.Total() {
		g.remember()
		g.cut(g.Head)
		g.seeking = true
		g.settle()
	}
}

// Restart begins a new game, which can be undone.
func (g *Game) Restart(z Puzzle) {
	if z == g.Puzzle && g.Head.IsZero() && len(g.spans) == 0 && g.Hints == 0 {
		return
	}
	g.remember()
	g.rounds++
	g.Timeline = Timeline{Puzzle: z, round: g.rounds}
	g.settle()
}

// CanUndo reports whether there is a step to undo.
func (g *Game) CanUndo() bool { return len(g.past) > 0 }

// CanRedo reports whether there is a step to redo.
func (g *Game) CanRedo() bool { return len(g.future) > 0 }

// Undo reverses one move by hand, one run of playback or seeking, or one new game.
func (g *Game) Undo() { g.travel(&g.past, &g.future) }

// Redo repeats what Undo reversed.
func (g *Game) Redo() { g.travel(&g.future, &g.past) }

func (g *Game) travel(from, to *[]Timeline) {
	if len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	if next.round == g.round {
		next.Hints = g.Hints // undoing a move does not take back the hint that showed it
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, g.Timeline)
	g.Timeline, g.seeking, g.spared = next, false, false
	g.settle()
}

// Hint returns the best known move. Asking again for the same hint is not another hint.
func (g *Game) Hint() solver.Move {
	if next := g.Head.Plus(1); g.hinted != next {
		g.hinted = next
		g.Hints++
	}
	return g.Ahead.Next()
}

// Solved reports whether the position at the playhead wins.
func (g *Game) Solved() bool { return g.Ahead.Len() == 0 }

// Counter returns the counter at the playhead.
func (g *Game) Counter() uint64 { return g.Puzzle.Counter(g.Position) }

// LastCount returns what the counter will read at the nearest goal.
func (g *Game) LastCount() uint64 { return g.Counter() + g.Ahead.Len() }

// Open puts the playhead at move k with nothing to undo, as a link's "move" does.
func (g *Game) Open(k count.Count) {
	g.Head = k
	g.settle()
}
