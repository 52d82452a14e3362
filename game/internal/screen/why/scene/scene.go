// Package scene is a picture made of named pieces, and the one way in which it turns into another.
package scene

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// A Frame is all that a picture depends on besides its own state.
type Frame struct {
	Area    sprite.Rect
	Palette *theme.Palette
	Lang    locale.Lang
	// LeastText is the smallest type that may be drawn, where there is a limit.
	LeastText float64
}

// A Scene is a still picture. Its pieces are in order from the back.
type Scene struct {
	Pieces []Piece
	Grips  []Grip
	// Words say what it shows, for someone who cannot see it.
	Words []locale.Msg
	// Paired gives discs the two colours of the colour trick.
	Paired bool
}

// A Shape is a way of drawing a piece.
type Shape int

// The shapes.
const (
	Box   Shape = iota // filled, outlined or both, with its Text in the middle
	Disc               // a Box with a shine
	Arrow              // from the corner of Rect, W across and H down, bent sideways by Bow
	Brace              // along the top of Rect, with ends that reach H down, or up
	Gear               // with Teeth, turned by Turn, and an arrow that goes the way of Bow's sign
	Icon               // the one in Text
)

// A Piece is one thing that the eye can follow.
type Piece struct {
	// Key is the same in every picture that the piece is in.
	Key string
	// Parent names the piece that it comes out of when it is new, and goes into when it leaves.
	Parent string
	// Grip names the one that drags it.
	Grip string

	Shape Shape
	sprite.Rect
	Radius          float64
	Fill, Edge, Ink theme.Color
	Text            string
	Font            sprite.Font
	Bow, Turn       float64
	Teeth           int

	// Wait is the share of a movement that passes before this piece starts.
	Wait float64
	// Roll is how far below its place it appears, and above it that it disappears.
	Roll float64
	// Ceiling, if set, is the height that it rises to on its way to another place.
	Ceiling float64
	// Pivot, if set, is the point that it goes round instead.
	Pivot sprite.Point
}

// A Grip is a part of a picture that a pointer can use. Each function returns the picture's next state.
type Grip struct {
	ID string
	sprite.Rect
	// Tap is the state after a tap.
	Tap int
	// Drop is for a grip whose pieces follow the pointer, and Slide for one that changes the state all the way.
	Drop  func(from, to sprite.Point) int
	Slide func(to sprite.Point) int
}

// Add puts pieces in front of the others.
func (s *Scene) Add(pieces ...Piece) { s.Pieces = append(s.Pieces, pieces...) }

// Find returns the piece with a key, or nil.
func (s *Scene) Find(key string) *Piece {
	for i := range s.Pieces {
		if s.Pieces[i].Key == key {
			return &s.Pieces[i]
		}
	}
	return nil
}

// Dragged returns the scene with a grip's pieces moved, and in front.
func (s Scene) Dragged(grip string, by sprite.Point) Scene {
	var still, held []Piece
	for _, p := range s.Pieces {
		if p.Grip != grip {
			still = append(still, p)
			continue
		}
		// From the hand it goes straight to its place.
		p.X, p.Y, p.Ceiling, p.Pivot = p.X+by.X, p.Y+by.Y, 0, sprite.Point{}
		held = append(held, p)
	}
	s.Pieces = append(still, held...)
	return s
}
