// Package sprite describes a picture as a list of placements, and makes the
// masks that draw them at any pixel density. It does not import Ebitengine.
package sprite

import (
	"math"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// A Point is a place in CSS pixels.
type Point struct{ X, Y float64 }

// Toward returns the point a share of the way from p to q.
func (p Point) Toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// A Rect is a rectangle in CSS pixels.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns r with each side moved inwards.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// A Shape is a sort of placement.
type Shape uint8

// The shapes.
const (
	ShapeBox      Shape = iota // Rect with corners of Radius, filled or outlined Width thick
	ShapeShade                 // Rect shaded from Color at the top to Below
	ShapeLine                  // from the corner of Rect, W across and H down, Width thick
	ShapeTriangle              // pointing up, inside Rect
	ShapeText                  // Text in Font, starting at Rect's X and centred on its height
	ShapeIcon                  // the ui.Icon in Text, filling the square Rect
	ShapeClip                  // later placements show only inside Rect
)

// A Placement is one shape in one place.
type Placement struct {
	Shape        Shape
	Color, Below theme.Color
	Rect
	Radius, Width float64
	Text          string
	Font          Font
}

// A Canvas collects placements, back to front.
type Canvas struct{ Placements []Placement }

// Reset empties the canvas and keeps its memory.
func (c *Canvas) Reset() { c.Placements = c.Placements[:0] }

func (c *Canvas) place(p Placement) {
	if p.Color.A != 0 || p.Shape == ShapeClip {
		c.Placements = append(c.Placements, p)
	}
}

// Clip limits later placements to r, replacing any earlier limit.
func (c *Canvas) Clip(r Rect) { c.place(Placement{Shape: ShapeClip, Rect: r}) }

// Fill paints a rectangle with rounded corners.
func (c *Canvas) Fill(r Rect, radius float64, color theme.Color) {
	c.place(Placement{Shape: ShapeBox, Rect: r, Radius: radius, Color: color})
}

// Outline paints the inside of the edge of a rectangle with rounded corners.
func (c *Canvas) Outline(r Rect, radius, width float64, color theme.Color) {
	c.place(Placement{Shape: ShapeBox, Rect: r, Radius: radius, Width: width, Color: color})
}

// Shade paints a rectangle that changes colour from top to bottom.
func (c *Canvas) Shade(r Rect, top, bottom theme.Color) {
	c.place(Placement{Shape: ShapeShade, Rect: r, Color: top, Below: bottom})
}

// Dot paints a filled circle.
func (c *Canvas) Dot(centre Point, radius float64, color theme.Color) {
	c.Fill(Around(centre, 2*radius, 2*radius), radius, color)
}

// Ring paints the outline of a circle.
func (c *Canvas) Ring(centre Point, radius, width float64, color theme.Color) {
	c.Outline(Around(centre, 2*radius, 2*radius), radius, width, color)
}

// Line paints a straight line.
func (c *Canvas) Line(from, to Point, width float64, color theme.Color) {
	c.place(Placement{Shape: ShapeLine, Rect: Rect{from.X, from.Y, to.X - from.X, to.Y - from.Y}, Width: width, Color: color})
}

// Triangle paints the triangle whose apex is the middle of r's top edge.
func (c *Canvas) Triangle(r Rect, color theme.Color) {
	c.place(Placement{Shape: ShapeTriangle, Rect: r, Color: color})
}

// Icon paints an icon.
func (c *Canvas) Icon(icon ui.Icon, centre Point, size float64, color theme.Color) {
	c.place(Placement{Shape: ShapeIcon, Rect: Around(centre, size, size), Text: string(icon), Color: color})
}

// An Align says which part of a line of text is at its anchor.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text paints one line, which may hold locale's marks, centred on the anchor's
// y. It returns the line's width.
func (c *Canvas) Text(text string, anchor Point, align Align, font Font, color theme.Color) float64 {
	width := font.Width(text)
	x := anchor.X - width*float64(align)
	font.eachRun(text, func(run string, font Font, rise float64) {
		box := Rect{x, anchor.Y - rise - font.Size/2, font.advance(run), font.Size}
		c.place(Placement{Shape: ShapeText, Rect: box, Text: run, Font: font, Color: color})
		x += box.W
	})
	return width
}

// eachRun visits the stretches of marked text with the font of each.
func (f Font) eachRun(text string, visit func(run string, font Font, rise float64)) {
	locale.EachRun(text, func(run locale.Run) {
		font, rise := Font{Size: f.Size, Bold: f.Bold || run.Bold}, 0.0
		if run.Power {
			font.Size, rise = f.Size*0.72, f.Size*0.3
		}
		visit(run.Text, font, rise)
	})
}
