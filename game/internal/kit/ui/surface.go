package ui

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// A Surface is an area being drawn. Drawing and hit testing are one pass, so
// they cannot disagree.
type Surface struct {
	*sprite.Canvas
	Area    sprite.Rect
	Palette *theme.Palette
	// Pointer is nil unless it is inside the area.
	Pointer *sprite.Point
	// Target is what lies under the pointer.
	Target Target
}

// A Target is a part of a drawing that can be chosen.
type Target struct {
	// ID names it in tests, as a node's does.
	ID     string
	Choose func()
}

// PointsAt reports whether the pointer is inside r.
func (s *Surface) PointsAt(r sprite.Rect) bool { return s.Pointer != nil && r.Contains(*s.Pointer) }

// Offer says what choosing the place under the pointer does.
func (s *Surface) Offer(id string, choose func()) { s.Target = Target{id, choose} }

// Font returns the theme's font at a whole size.
func (s *Surface) Font(size float64) sprite.Font {
	return sprite.Font{Size: math.Floor(size), Bold: s.Palette.Heavy}
}

// Stroke returns a line's width, which a projector needs thicker.
func (s *Surface) Stroke(width float64) float64 {
	if s.Palette.Heavy {
		return width + 1
	}
	return width
}

// Paint draws an area node inside a rectangle, and returns what lies under the
// pointer, which may be nil. It leaves a clip set.
func (n *Node) Paint(canvas *sprite.Canvas, area sprite.Rect, palette *theme.Palette, pointer *sprite.Point) Target {
	const narrowest, lowest = 40, 24
	if n == nil || n.Draw == nil || area.W < narrowest || area.H < lowest {
		return Target{}
	}
	s := &Surface{Canvas: canvas, Area: area, Palette: palette}
	if pointer != nil && area.Contains(*pointer) {
		s.Pointer = pointer
	}
	canvas.Clip(area)
	n.Draw(s)
	return s.Target
}
