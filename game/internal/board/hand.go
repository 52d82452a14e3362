package board

import (
	"errors"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// A Spot is a place on the board's area, as shares of its width and height.
type Spot struct{ X, Y float64 }

// Drag is where the lifted disc is while a pointer holds it.
type Drag struct {
	Active bool
	At     Spot
	Over   int // the peg it would land on, or 0
}

// Tap lifts a peg's top disc, or puts the lifted one there.
func (b *Board) Tap(peg int) {
	if b.owner.TakeTap != nil && b.owner.TakeTap(peg) {
		return
	}
	b.MarkUsed()
	switch pegs := b.Game.Puzzle.Pegs(); {
	case peg < 1 || peg > pegs:
		b.Refuse(locale.M("refusal.no-such-peg", pegs))
	case b.Lifted == 0:
		b.lift(peg)
	default:
		b.Drop(peg)
	}
}

func (b *Board) lift(peg int) {
	if !b.May().MoveDiscs {
		b.Say(locale.M("board.locked"))
		return
	}
	b.Rest()
	disc := b.Game.Position.Top(peg)
	if disc == 0 {
		b.Refuse(locale.M("refusal.empty-peg", peg))
		return
	}
	b.Lifted = peg
	b.Fly(Flight{Move: solver.Move{Disc: disc, From: peg, To: peg}, Before: b.Game.Position}, liftTime)
}

// DragTo has the lifted disc follow a pointer, which is over a peg or 0.
func (b *Board) DragTo(at Spot, over int) {
	if b.Lifted != 0 {
		b.Flight, b.Drag = Flight{}, Drag{Active: true, At: at, Over: over}
		b.env.Picture++
	}
}

// PutBack returns the lifted disc to its peg.
func (b *Board) PutBack() { b.Drop(b.Lifted) }

// Drop puts the lifted disc on a peg or, outside the board, back where it was.
func (b *Board) Drop(peg int) {
	b.MarkUsed()
	from, position := b.Lifted, b.Game.Position
	if from == 0 {
		return
	}
	flight := Flight{Move: solver.Move{Disc: position.Top(from), From: from, To: from}, Origin: FromLift, Before: position}
	if b.Drag.Active {
		flight.Origin, flight.Spot = FromPointer, b.Drag.At
	}
	b.Rest()
	if peg == from || peg < 1 || peg > position.Pegs() {
		b.Fly(flight, dropTime)
		return
	}
	b.move(from, peg, flight, dropTime)
	if b.Remark.Refusal {
		flight.Bounce = peg
		b.Fly(flight, BounceTime)
	}
}

// Move makes a whole move by hand. If it cannot, the Remark says why.
func (b *Board) Move(from, to int) {
	b.MarkUsed()
	if !b.May().MoveDiscs {
		b.Say(locale.M("board.locked"))
		return
	}
	b.Rest()
	b.move(from, to, Flight{}, MoveTime)
}

func (b *Board) move(from, to int, flight Flight, seconds float64) {
	g := b.Game
	before := g.Position
	err := g.Move(from, to)
	if illegal, refused := errors.AsType[*solver.IllegalMoveError](err); refused {
		b.Refuse(locale.Refusal(err, before))
		b.Remark.Fault = illegal.Fault
		return
	}
	b.arrive(before, flight, seconds)
	if g.Solved() && g.ByHand() && b.Flight.Active() {
		b.confettiLeft = confettiTime
	}
}
