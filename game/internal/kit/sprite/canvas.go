// Package sprite describes a picture as a list of placements, and makes the
// masks that draw them at any pixel density. It does not import Ebitengine.
package sprite

import (
	"math"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/theme"
)

// A Shape is a sort of placement.
type Shape uint8

// The shapes.
const (
	ShapeBox      Shape = iota // Rect with corners of Radius, filled or outlined Width thick
	ShapeShade                 // Rect shaded from Color at the top to Below
	ShapeLine                  // from the corner of Rect, W across and H down, Width thick
	ShapeTriangle              // pointing up, inside Rect
	ShapeText                  // Text in Font, starting at Rect's X and centred on its height
	ShapeIcon                  // the Icon in Text, filling the square Rect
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
type Canvas struct {
	Placements []Placement
	// DiscColour colours the chips in text. Without it they are plain labels.
	DiscColour func(disc int) theme.Color
}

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

// Arrowhead paints two strokes that meet at a tip, for a line that comes from a point.
func (c *Canvas) Arrowhead(from, tip Point, length, width float64, color theme.Color) {
	back := tip.Toward(from, length/max(tip.Distance(from), 1))
	dx, dy := (back.Y-tip.Y)*0.6, (tip.X-back.X)*0.6
	c.Line(At(back.X+dx, back.Y+dy), tip, width, color)
	c.Line(At(back.X-dx, back.Y-dy), tip, width, color)
}

// Triangle paints the triangle whose apex is the middle of r's top edge.
func (c *Canvas) Triangle(r Rect, color theme.Color) {
	c.place(Placement{Shape: ShapeTriangle, Rect: r, Color: color})
}

// Dots paints circles along a trail, evenly spaced from its start.
func (c *Canvas) Dots(t Trail, radius, spacing float64, color theme.Color) {
	for distance, length := 0.0, t.Length(); distance <= length; distance += spacing {
		c.Dot(t.After(distance), radius, color)
	}
}

// An Icon is an SVG path on a 24-unit grid, using only M, L, Q and Z. It is
// stroked two units wide with round ends, and also filled if it has a Z.
type Icon string

// Icon paints an icon.
func (c *Canvas) Icon(icon Icon, centre Point, size float64, color theme.Color) {
	c.place(Placement{Shape: ShapeIcon, Rect: Around(centre, size, size), Text: string(icon), Color: color})
}

// Bold returns a bold font of a whole size, since each size costs room in the atlas.
func Bold(size float64) Font { return Font{Size: math.Floor(size), Bold: true} }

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
	font.eachRun(text, func(r run) {
		box, ink := Rect{x + r.padding, anchor.Y - r.rise - r.font.Size/2, r.font.advance(r.text), r.font.Size}, color
		if r.padding > 0 && c.DiscColour != nil {
			fill := c.DiscColour(locale.DiscOfLabel(r.text))
			pill := Around(box.Centre(), box.W+2*r.padding, font.Size*1.2)
			c.Fill(pill, pill.H/2, fill)
			ink = theme.InkOn(fill)
		}
		c.place(Placement{Shape: ShapeText, Rect: box, Text: r.text, Font: r.font, Color: ink})
		x += box.W + 2*r.padding
	})
	return width
}

// A run is a stretch of marked text in one font.
type run struct {
	text string
	font Font
	// rise is that of an exponent, and padding is on each side of a chip's label.
	rise, padding float64
}

func (f Font) eachRun(text string, visit func(run)) {
	locale.EachRun(text, func(marked locale.Run) {
		r := run{text: marked.Text, font: f}
		r.font.Bold = f.Bold || marked.Bold || marked.Chip
		switch {
		case marked.Chip:
			r.padding = f.Size * 0.5
		case marked.Power:
			r.font.Size, r.rise = f.Size*0.72, f.Size*0.3
		}
		visit(r)
	})
}
