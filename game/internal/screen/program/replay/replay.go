// Package replay shows the moves that a pupil's program made, as far as the one that is at fault.
package replay

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/judge"
	"hanoi/solver"
)

// A Replay is a board that can only be watched. As an overlay, it draws the fault and the pegs' names.
type Replay struct {
	*board.Board
	board.NoOverlay
	// Fault is nil unless the program went on to a move that cannot be made.
	Fault *Fault
	// PegNames are the program's own, if it has any.
	PegNames []string

	// bounced is true once the fault has been acted out, until the playhead leaves it.
	bounced bool
}

// A Fault is the move that follows the last legal one. A peg that does not exist is 0.
type Fault struct {
	solver.Move
	// Illegal means that it breaks a rule, as opposed to being misworded.
	Illegal bool
}

// New returns the replay of a game. The owner's Adjust, if any, comes after the replay's own.
func New(env *feature.Env, g *game.Game, owner board.Owner) *Replay {
	adjust := owner.Adjust
	owner.Adjust = func(d *board.Display) {
		d.May = d.May.Replaying()
		if adjust != nil {
			adjust(d)
		}
	}
	return &Replay{Board: board.New(env, g, owner)}
}

// Load puts some more of the moves on a game's timeline, and reports whether all are there.
func Load(g *game.Game, moves judge.Replay) bool {
	const movesPerStep = 4096
	loaded := int(g.Made().Uint64())
	some := make([]solver.Move, min(len(moves)-loaded, movesPerStep))
	for i := range some {
		some[i].From, some[i].To = moves.At(loaded + i)
	}
	return g.Extend(some) != nil || loaded+len(some) == len(moves)
}

// AtEnd reports whether the playhead is at the last legal move.
func (r *Replay) AtEnd() bool { return r.Game.Head == r.Game.Made() }

// AtFault reports whether the replay has reached a move that it cannot pass.
func (r *Replay) AtFault() bool { return r.Fault != nil && r.AtEnd() }

// GoTo seeks a move, and has a fault there acted out again.
func (r *Replay) GoTo(move count.Count) {
	r.Seek(move)
	r.bounced = false
}

// Watch plays from the start to a move.
func (r *Replay) Watch(stop count.Count) {
	r.Rest()
	r.Game.Open(count.Count{})
	r.bounced = false
	if !stop.IsZero() {
		r.PlayUntil(stop, 0.6) // a moment to see the tower whole
	}
}

// FaultPending reports whether the fault has still to be acted out.
func (r *Replay) FaultPending() bool { return r.AtFault() && !r.bounced }

// ActOutFault does that, once the last legal move has landed.
func (r *Replay) ActOutFault() {
	const slowEnoughToSee = 1.4
	if !r.FaultPending() || r.Flight.Active() {
		return
	}
	r.bounced = true
	if f := r.Fault; f.Illegal && f.Disc != 0 && f.To != 0 && f.To != f.From {
		r.ActOutRefusal(f.Move, slowEnoughToSee)
	}
}

// Changed lets the fault be acted out again, once the playhead has left it.
func (r *Replay) Changed() { r.bounced = r.bounced && r.AtFault() }
