package app

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// A Board is a game, plus what cannot be undone: the hand, animation and playback.
type Board struct {
	Game *game.Game

	// Lifted is the peg whose top disc is in the hand, or 0.
	Lifted int
	Drag   Drag
	Flight Flight
	// Party is the seconds of confetti left.
	Party float64

	// Hint is the move last suggested, until the position changes.
	Hint solver.Move
	// Remark answers the last thing that the person did, until the next.
	Remark Remark

	Playing bool
	// Summary is the move last reported to a screen reader during playback.
	Summary count.Count
	Search  *Search

	// owed is the part of a move that playback has earned but not made yet.
	owed float64
	// stop, if set, ends playback before the end of the timeline.
	stop                    *count.Count
	sinceStep, sinceSummary float64
}

// NewBoard returns a board at rest.
func NewBoard(g *game.Game) *Board { return &Board{Game: g} }

// A Spot is a place on the board's area, as shares of its width and height.
type Spot struct{ X, Y float64 }

// Drag is where the lifted disc is while a pointer holds it.
type Drag struct {
	Active bool
	At     Spot
	Over   int // the peg it would land on, or 0
}

// An Origin is where a flying disc comes from.
type Origin uint8

// The origins.
const (
	FromStack   Origin = iota // its old place on Move.From
	FromLift                  // above Move.From
	FromPointer               // Flight.Spot
)

// A Flight is a disc on its way to where the state already has it.
type Flight struct {
	// Move is zero when nothing flies. From and To are the same for a disc that
	// is lifted or put back.
	Move   solver.Move
	Origin Origin
	Spot   Spot
	// Bounce is the peg that refused the disc, or 0.
	Bounce int
	// Before is the position that the move left.
	Before solver.Position
	// Riders is the number of smaller discs that travel on top, as one sub-tower.
	Riders int

	elapsed, duration float64
}

// Progress goes from 0 to 1, and is 1 when nothing flies.
func (f Flight) Progress() float64 {
	if f.Move.Disc == 0 {
		return 1
	}
	return f.elapsed / f.duration
}

// A Remark is a sentence beside the board.
type Remark struct {
	Text    locale.Msg
	Refusal bool
	// Serial tells a repeated remark from the one before, so that it is announced again.
	Serial int
}

func (b *Board) remark(text locale.Msg) { b.Remark = Remark{Text: text, Serial: b.Remark.Serial + 1} }

func (b *Board) refuse(text locale.Msg) {
	b.remark(text)
	b.Remark.Refusal = true
}

// rest stops everything that moves. Every action starts here, which is why
// animation never holds up input.
func (b *Board) rest() {
	*b = Board{Game: b.Game, Hint: b.Hint, Remark: Remark{Serial: b.Remark.Serial}}
}

func (s *State) fly(b *Board, f Flight, seconds float64) {
	b.Flight = Flight{}
	if !s.Device.ReducedMotion && !s.Device.NoCanvas {
		f.duration = seconds
		b.Flight = f
	}
}

// partyLength is the seconds of confetti after a win by hand.
const partyLength = 2.5

// PartyProgress goes from 0 to 1 while confetti falls.
func (b *Board) PartyProgress() float64 { return 1 - b.Party/partyLength }

// arrive follows every change of position. It animates one that is a single move.
func (s *State) arrive(b *Board, before solver.Position, flight Flight, seconds float64) {
	g := b.Game
	if g.Position == before {
		return
	}
	b.Hint, b.Flight = solver.Move{}, Flight{}
	if before.Discs() == g.Position.Discs() && before.Pegs() == g.Position.Pegs() && seconds > 0 {
		for _, move := range before.LegalMoves() {
			if after, _ := before.Move(move.From, move.To); after == g.Position {
				flight.Move, flight.Before = move, before
				s.fly(b, flight, seconds)
			}
		}
	}
	if g.Solved() && !g.Head.IsZero() && b == s.Play {
		s.ask(Effect{Kind: "event", Name: "solved"})
	}
}
