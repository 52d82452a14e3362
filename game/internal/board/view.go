package board

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

// An Overlay adds to the board's own picture.
type Overlay interface {
	// DrawUnder draws on the stand, behind the discs.
	DrawUnder(*Painter, Geometry)
	// DrawOver draws in front of the discs at rest. It returns a name for each
	// peg, to replace its role, or nil. The first overlay to give names wins.
	DrawOver(*Painter, Geometry) (pegNames []string)
}

// NoOverlay is for an Overlay to embed, so that it writes only the method that it needs.
type NoOverlay struct{}

func (NoOverlay) DrawUnder(*Painter, Geometry)         {}
func (NoOverlay) DrawOver(*Painter, Geometry) []string { return nil }

// A View is a feature that shows something about whichever board is in front.
// Its Controls are its card. As an Overlay it is asked even while it is turned off.
type View interface {
	feature.Feature
	Overlay
}

// A Slide is a View that Present can show.
type Slide interface {
	// Suits reports whether the view has anything to show of a puzzle.
	Suits(game.Puzzle) bool
	// Slide returns its picture alone, and the share of the width that it asks for.
	Slide() (area *ui.Node, percent int)
}

// BaseView is for a View to embed.
type BaseView struct {
	feature.Defaults
	NoOverlay
	Env *feature.Env
	// Board returns the board in front, or nil on a screen without one.
	Board func() *Board
}
