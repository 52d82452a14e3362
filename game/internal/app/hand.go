package app

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// How long the hand's animations last, in seconds.
const (
	liftTime   = 0.14
	dropTime   = 0.24
	moveTime   = 0.4
	bounceTime = 0.5
)

// applyHand handles lifting and placing discs.
func (s *State) applyHand(a Action) bool {
	b := s.Board()
	switch a.Name {
	case "peg": // a tap, a key or the peg's button
		switch peg := a.Int(); {
		case peg < 1 || peg > b.Game.Puzzle.Pegs():
			b.refuse(locale.M("refusal.no-such-peg", b.Game.Puzzle.Pegs()))
		case b.Lifted == 0:
			s.lift(b, peg)
		default:
			s.place(b, peg)
		}
	case "drop": // the end of a drag; 0 is outside the board
		s.place(b, a.Int())
	case "put-back":
		s.place(b, 0)
	case "move":
		pegs := a.Floats()
		if !s.locked(b) {
			b.rest()
			s.move(b, int(pegs[0]), int(pegs[1]), Flight{}, moveTime)
		}
	default:
		return false
	}
	return true
}

func (s *State) locked(b *Board) bool {
	locked := s.Display().Locked
	if locked {
		b.remark(locale.M("board.locked"))
	}
	return locked
}

func (s *State) lift(b *Board, peg int) {
	if s.locked(b) {
		return
	}
	b.rest()
	disc := b.Game.Position.Top(peg)
	if disc == 0 {
		b.refuse(locale.M("refusal.empty-peg", peg))
		return
	}
	b.Lifted = peg
	s.fly(b, Flight{Move: solver.Move{Disc: disc, From: peg, To: peg}, Before: b.Game.Position}, liftTime)
}

// place puts the lifted disc on a peg, or back where it was.
func (s *State) place(b *Board, peg int) {
	from, position := b.Lifted, b.Game.Position
	if from == 0 {
		return
	}
	flight := Flight{Move: solver.Move{Disc: position.Top(from), From: from, To: from}, Origin: FromLift, Before: position}
	if b.Drag.Active {
		flight.Origin, flight.Spot = FromPointer, b.Drag.At
	}
	b.rest()
	switch {
	case peg == from || peg < 1 || peg > position.Pegs():
		s.fly(b, flight, dropTime)
	case !s.move(b, from, peg, flight, dropTime):
		flight.Bounce = peg
		s.fly(b, flight, bounceTime)
	}
}

// move makes a move by hand, or says why it cannot.
func (s *State) move(b *Board, from, to int, flight Flight, seconds float64) bool {
	g := b.Game
	before := g.Position
	if err := g.Move(from, to); err != nil {
		b.refuse(locale.Refusal(err, before))
		return false
	}
	s.arrive(b, before, flight, seconds)
	if g.Solved() && g.ByHand() && b.Flight.Move.Disc != 0 {
		b.Party = partyLength
	}
	return true
}

// drag follows the pointer: its value is a Spot and the peg under it.
func (b *Board) drag(a Action) {
	if numbers := a.Floats(); b.Lifted != 0 {
		b.Flight = Flight{}
		b.Drag = Drag{Active: true, At: Spot{numbers[0], numbers[1]}}
		if over := int(numbers[2]); over >= 1 && over <= b.Game.Puzzle.Pegs() {
			b.Drag.Over = over
		}
	}
}
