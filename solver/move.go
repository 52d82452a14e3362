package solver

import (
	"fmt"
	"math/bits"
)

// A Move takes a disc from one peg to another.
type Move struct {
	Disc, From, To int
}

// Reverse returns the move that takes m back.
func (m Move) Reverse() Move { return Move{Disc: m.Disc, From: m.To, To: m.From} }

// A Fault is the rule that an illegal move breaks.
type Fault int

// The ways in which a move can be illegal.
const (
	NoSuchPeg Fault = iota + 1
	SamePeg
	EmptyPeg
	LargerOnSmaller
	NotAdjacent // under the rule Adjacent
	WrongWay    // under the rule Cyclic
)

// An IllegalMoveError says why a move cannot be made.
type IllegalMoveError struct {
	Fault Fault
	Move  Move // Disc is 0 when there is no disc to take
	Onto  int  // the top disc of the peg it would reach, or 0
}

func (e *IllegalMoveError) Error() string {
	switch e.Fault {
	case SamePeg:
		return fmt.Sprintf("solver: the move starts and ends on peg %d", e.Move.From)
	case EmptyPeg:
		return fmt.Sprintf("solver: peg %d is empty", e.Move.From)
	case LargerOnSmaller:
		return fmt.Sprintf("solver: disc %d is larger than disc %d", e.Move.Disc, e.Onto)
	case NotAdjacent:
		return fmt.Sprintf("solver: pegs %d and %d are not neighbours, as the adjacent rule asks", e.Move.From, e.Move.To)
	case WrongWay:
		return fmt.Sprintf("solver: the cyclic rule does not go from peg %d to peg %d", e.Move.From, e.Move.To)
	default:
		return fmt.Sprintf("solver: the move from %d to %d names a peg that does not exist", e.Move.From, e.Move.To)
	}
}

// Legal reports whether the top disc of one peg may go to another.
func (p Position) Legal(from, to int) bool { return p.fault(from, to) == 0 }

// Move returns the position after the top disc of one peg goes to another. If
// that is illegal it returns p and an [*IllegalMoveError].
func (p Position) Move(from, to int) (Position, error) {
	if fault := p.fault(from, to); fault != 0 {
		return p, &IllegalMoveError{Fault: fault, Move: Move{Disc: p.Top(from), From: from, To: to}, Onto: p.Top(to)}
	}
	p.play(from, to)
	return p, nil
}

// LegalMoves returns every legal move, ordered by the peg it leaves and then
// by the peg it reaches.
func (p Position) LegalMoves() []Move {
	var moves []Move
	for from := 1; from <= p.Pegs(); from++ {
		for to := 1; to <= p.Pegs(); to++ {
			if p.Legal(from, to) {
				moves = append(moves, Move{Disc: p.Top(from), From: from, To: to})
			}
		}
	}
	return moves
}

func (p *Position) fault(from, to int) Fault {
	if from < 1 || to < 1 || from > int(p.pegs) || to > int(p.pegs) {
		return NoSuchPeg
	}
	top := p.on[from-1] & -p.on[from-1]
	switch {
	case from == to:
		return SamePeg
	case top == 0:
		return EmptyPeg
	case p.on[to-1]&(top-1) != 0:
		return LargerOnSmaller
	}
	return 0
}

// play makes a move that is known to be legal, and returns it.
func (p *Position) play(from, to int) Move {
	top := p.on[from-1] & -p.on[from-1]
	p.shift(top, from, to)
	return Move{Disc: bits.Len64(top), From: from, To: to}
}

// moveBetween returns the one legal move between two pegs, which is that of the
// smaller top disc, or a move of disc 0 if both are empty.
func (p *Position) moveBetween(a, b int) Move {
	both := p.on[a-1] | p.on[b-1]
	top := both & -both
	if p.on[a-1]&top == 0 {
		a, b = b, a
	}
	return Move{Disc: bits.Len64(top), From: a, To: b}
}
