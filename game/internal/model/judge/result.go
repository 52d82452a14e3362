package judge

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// A Verdict is what a list comes to.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"    // solved in the minimum, or the best known number
	Longer     Verdict = "longer"     // solved with more moves
	OtherPeg   Verdict = "other-peg"  // the tower ended on neither the start nor the goal
	Unfinished Verdict = "unfinished" // legal but not solved
	Illegal    Verdict = "illegal"    // a move breaks a rule
	WrongDisc  Verdict = "wrong-disc" // a line names a disc that is not on top
	Unreadable Verdict = "unreadable" // no moves, an ambiguous form, or past a limit
)

// A Result is the judgement of one list. If no layout could be settled, the
// verdict is Unreadable, Goal is 0 and there is no puzzle to show.
type Result struct {
	Verdict Verdict
	Message locale.Msg // the verdict, in a pupil's words
	Fix     string     // the option that may mend the reading: see movelist's Fix constants

	Rule        solver.Rule
	Discs, Pegs int
	Inferred    []string // of "discs" and "pegs", those that Options did not give
	Height      Height   // where Discs came from
	Start, End  solver.Position
	Goal        int    // with AnyPeg, the one reached or else the nearest
	Moves       uint64 // legal moves replayed
	Minimum     uint64
	Exact       bool // Minimum is proved; otherwise it is the best known

	Fault     movelist.Line // the line at fault
	Why       []locale.Msg  // what is wrong with its move, without its place
	FaultMove solver.Move   // what it asks for; a peg that does not exist is 0

	Wasted     uint64 // for Longer, the first move that brings the goal no nearer; 0 if not proved
	WastedLine movelist.Line

	movelist.Account
	DiscNames []string // what the list calls each disc, from the smallest

	// With Options.KeepMoves: the legal moves, and the lines of the first few thousand.
	Replay  Replay
	Sources []movelist.Line
}

// MessageWithoutMinimum is Message for a pupil who is still to find out how few moves will do.
func (r *Result) MessageWithoutMinimum() locale.Msg {
	switch {
	case r.Solved():
		return locale.M("judge.longer", r.Discs, r.Moves, "")
	case r.Verdict == Unfinished && r.Fix == "":
		return r.stopsShort(locale.Msg{})
	}
	return r.Message
}

// Solved reports whether the tower reached the goal.
func (r *Result) Solved() bool { return r.Verdict == Optimal || r.Verdict == Longer }

// A Replay holds moves, one to a byte.
type Replay []byte

// With adds a move, as append does.
func (r Replay) With(from, to int) Replay { return append(r, byte(from<<4|to)) }

// At returns the pegs of move i, counting from 0.
func (r Replay) At(i int) (from, to int) { return int(r[i] >> 4), int(r[i] & 15) }
