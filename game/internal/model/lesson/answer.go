package lesson

import (
	"hanoi/game/internal/model/calls"
	"hanoi/solver"
)

// An Answer holds the one field that its step's Kind uses.
type Answer struct {
	Number   float64
	Option   int // its index, for a Choice or a Guess
	Peg      int
	Move     Hop
	Position solver.Position // for a Build
	Bases    Bases           // for a Paint
	Recipe   calls.Recipe    // for a Repair
	Terms    Terms           // for a Formula
	Order    Sequence
}

// A Hop is a move without its disc, which the position decides.
type Hop struct{ From, To int }

func moving(m solver.Move) Answer { return Answer{Move: Hop{m.From, m.To}} }

// A Colour is what a base is painted with.
type Colour int

// The colours.
const (
	Unpainted Colour = iota
	LikeLargest
	UnlikeLargest
)

// Bases holds the colour of each peg's base.
type Bases [solver.MinPegs]Colour
