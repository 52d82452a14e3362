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
	// LeastText is the smallest type that may be drawn, where there is a limit.
	LeastText float64
	// Pointer is nil unless it is inside the area.
	Pointer *sprite.Point
	// Pointed is the disc whose Target is under the pointer, in this area or another, or 0.
	Pointed int
	// Target is what lies under the pointer.
	Target Target
}

// A Target is a part of a drawing that can be chosen.
type Target struct {
	// ID names it in tests, as a node's does.
	ID     string
	Choose func()
	// Drag, if set, follows a press that wanders, until it is dropped. A drag that is cancelled is dropped where it began.
	Drag func(from, to sprite.Point, dropped bool)
	// Disc is the one that it stands for, if any.
	Disc int
}

// PointsAt reports whether the pointer is inside r.
func (s *Surface) PointsAt(r sprite.Rect) bool { return s.Pointer != nil && r.Contains(*s.Pointer) }

// Offer says what choosing the place under the pointer does.
func (s *Surface) Offer(id string, choose func()) { s.Target.ID, s.Target.Choose = id, choose }

// Font returns the theme's font at a whole size.
func (s *Surface) Font(size float64) sprite.Font {
	return sprite.Font{Size: max(math.Floor(size), s.LeastText), Bold: s.Palette.Heavy}
}

// Text is the Canvas's, in type no smaller than LeastText, exponents included.
func (s *Surface) Text(text string, anchor sprite.Point, align sprite.Align, font sprite.Font, color theme.Color) float64 {
	font.Size = max(font.Size, s.LeastText)
	first := len(s.Placements)
	width := s.Canvas.Text(text, anchor, align, font, color)
	for i := first; i < len(s.Placements) && s.LeastText > 0; i++ {
		s.Placements[i].Font.Size = max(s.Placements[i].Font.Size, s.LeastText)
	}
	return width
}

// Stroke returns a line's width, which a projector needs thicker.
func (s *Surface) Stroke(width float64) float64 {
	if s.Palette.Heavy {
		return width + 1
	}
	return width
}

// A Pointer is where the pointer is, if anywhere, and the disc that lies there, if that is known.
type Pointer struct {
	At   *sprite.Point
	Disc int
}

// Paint draws an area node inside a rectangle, and returns what lies under the
// pointer. It leaves a clip set.
func (n *Node) Paint(canvas *sprite.Canvas, area sprite.Rect, palette *theme.Palette, pointer Pointer) Target {
	const narrowest, lowest = 40, 24
	if n == nil || n.Draw == nil || area.W < narrowest || area.H < lowest {
		return Target{}
	}
	s := &Surface{Canvas: canvas, Area: area, Palette: palette, Pointed: pointer.Disc}
	if pointer.At != nil && area.Contains(*pointer.At) {
		s.Pointer = pointer.At
	}
	canvas.Clip(area)
	n.Draw(s)
	return s.Target
}
