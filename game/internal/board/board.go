// Package board is a game being played or watched: the hand, flights, playback,
// the transport, and the board's controls and drawing.
package board

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A Board is a game, plus what cannot be undone.
type Board struct {
	Game *game.Game
	Motion
	// Hint is what was last suggested, until the position changes.
	Hint Hint
	// Remark answers the last thing that the person did, until the next.
	Remark Remark
	// StandIn is a board that a view shows in this one's place, if Experiment permits.
	StandIn *Board

	// proof is the search behind needsProof, which nothing that a person does stops.
	proof proof

	env   *feature.Env
	owner Owner
}

// Motion is everything about a board that Rest stops.
type Motion struct {
	// Lifted is the peg whose top disc is in the hand, or 0.
	Lifted int
	Drag   Drag
	Flight Flight
	Playback
	// Search is the search that Hint or Solve is waiting for, or nil.
	Search *Search
	// confettiLeft is in seconds.
	confettiLeft float64
	demo         demo
}

// An Owner is the feature that a board belongs to. Each field may be nil.
type Owner struct {
	// Adjust changes what is shown around the board, and what is permitted.
	Adjust func(*Display)
	// SetSpeed is for an owner that keeps a speed of its own.
	SetSpeed func(movesPerSecond float64)
	// TakeTap and TakePlay get the first look at a tap on a peg and at the play
	// button, and report whether they took it.
	TakeTap  func(peg int) bool
	TakePlay func() bool
	// Used is called when a person works the board, by hand or along its timeline.
	Used func()
	// Solved is called when a change of position reaches the goal.
	Solved func()
	// Win describes a win, in place of the usual comparison with the minimum.
	Win func() (headline locale.Msg, details []locale.Msg)
}

// New returns a board at rest.
func New(env *feature.Env, g *game.Game, owner Owner) *Board {
	return &Board{Game: g, env: env, owner: owner}
}

// Front returns the board that is on show in this one's place.
func (b *Board) Front() *Board {
	if b != nil && b.StandIn != nil {
		return b.StandIn
	}
	return b
}

// Rest stops everything that moves. Whatever changes the game starts here,
// which is why animation never holds up input.
func (b *Board) Rest() {
	b.Motion, b.Remark = Motion{}, Remark{serial: b.Remark.serial}
}

// MarkUsed tells the owner that a person has worked the board.
func (b *Board) MarkUsed() {
	b.StopDemo()
	if b.owner.Used != nil {
		b.owner.Used()
	}
}

// A Display is what is shown around a board, and what a person may do with it.
type Display struct {
	Views  settings.Set
	Method string
	Speed  float64
	May    settings.Permissions
	// Covered means that a class is predicting the next move.
	Covered bool
	// Painted holds the bases that a pupil has painted, which show without SeeBases.
	Painted [solver.MinPegs]Paint
	// Discovering means that the pattern waits for the player to find it, or to win.
	Discovering bool
	// Narrated is for a board under its Instruction. A screen reader hears that, not just each
	// move, and the board needs neither a banner nor words under its pegs.
	Narrated bool
}

// A Paint is one of the colour trick's pair, on a base that has any.
type Paint struct {
	On   bool
	Pair int
}

// Display returns the person's choices and the link's permissions, as the owner adjusts them.
func (b *Board) Display() Display {
	d := Display{Views: b.env.Views, Method: b.Game.Puzzle.Method(b.env.Method), Speed: b.env.Speed, May: b.env.May}
	if b.owner.Adjust != nil {
		b.owner.Adjust(&d)
	}
	return d
}

// May returns the Display's permissions.
func (b *Board) May() settings.Permissions { return b.Display().May }

// Colours reports whether the colour trick is asked for.
func (d Display) Colours() bool { return d.Views.Has("colours") || d.Method == "colours" }

// Tricks reports whether either trick is asked for.
func (d Display) Tricks() bool { return d.Colours() || d.Method == "iterative" }

// Label names one of the board's discs.
func (b *Board) Label(disc int) string { return b.Game.Notation().Disc(disc) }

// A Remark is a sentence beside the board.
type Remark struct {
	Text    locale.Msg
	Refusal bool
	// Fault is the rule that a refused move broke, or 0 for any other remark.
	Fault solver.Fault
	// serial tells a repeated remark from the one before, so that it is announced again.
	serial int
}

// Say puts a sentence beside the board.
func (b *Board) Say(text locale.Msg) { b.Remark = Remark{Text: text, serial: b.Remark.serial + 1} }

// Refuse is Say, for something that could not be done.
func (b *Board) Refuse(text locale.Msg) {
	b.Say(text)
	b.Remark.Refusal = true
}

// SameRemark reports whether a remark is still the one on show.
func (b *Board) SameRemark(r Remark) bool {
	return b.Remark.serial == r.serial && !b.Remark.Text.IsZero()
}

// A Place is a playhead in a game. Views reset when it changes.
type Place struct {
	Board    *Board
	Head     count.Count
	Position solver.Position
}

// Place returns where the playhead is. A nil board is nowhere.
func (b *Board) Place() Place {
	if b == nil {
		return Place{}
	}
	return Place{b, b.Game.Head, b.Game.Position}
}
