package board

import (
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// How long animations last, in seconds.
const (
	liftTime     = 0.14
	dropTime     = 0.24
	MoveTime     = 0.4
	BounceTime   = 0.5
	confettiTime = 2.5
)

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

// Active reports whether a disc is flying.
func (f Flight) Active() bool { return f.Move.Disc != 0 }

// Progress goes from 0 to 1, and is 1 when nothing flies.
func (f Flight) Progress() float64 {
	if !f.Active() {
		return 1
	}
	return f.elapsed / f.duration
}

// Fly starts a flight, unless the device shows none.
func (b *Board) Fly(f Flight, seconds float64) {
	b.Flight = Flight{}
	if !b.env.Device.ReducedMotion {
		f.duration = seconds
		b.Flight = f
	}
}

// ActOutRefusal has a disc try an illegal move and come back.
func (b *Board) ActOutRefusal(m solver.Move, seconds float64) {
	back := solver.Move{Disc: m.Disc, From: m.From, To: m.From}
	b.Fly(Flight{Move: back, Origin: FromLift, Bounce: m.To, Before: b.Game.Position}, seconds)
}

// Change does something to the game with the board at rest.
func (b *Board) Change(do func()) {
	before := b.Game.Position
	b.Rest()
	do()
	b.arrive(before, Flight{}, MoveTime)
}

// arrive comes after every change of position. It animates one that shifts a single disc.
func (b *Board) arrive(before solver.Position, flight Flight, seconds float64) {
	g := b.Game
	if g.Position == before {
		return
	}
	b.Hint, b.Flight = Hint{}, Flight{}
	if seconds > 0 {
		if move, single := game.Shift(before, g.Position); single {
			flight.Move, flight.Before = move, before
			b.Fly(flight, seconds)
		}
	}
	if g.Solved() && !g.Head.IsZero() && b.owner.Solved != nil {
		b.owner.Solved()
	}
}

// animate passes time for the flight and the confetti.
func (b *Board) animate(seconds float64) {
	if !b.Flight.Active() && b.confettiLeft == 0 {
		return
	}
	b.confettiLeft = max(b.confettiLeft-seconds, 0)
	b.Flight.elapsed += seconds
	if b.Flight.elapsed >= b.Flight.duration {
		b.Flight = Flight{}
	}
	b.env.Picture++
}
