// Package render draws sprite placements with Ebitengine.
package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// A Painter draws canvases. It owns every drawing cache. The zero value is ready.
type Painter struct {
	atlas atlas
	mesh  mesh
	scale float64
}

// Paint draws a canvas over the screen, at scale device pixels per CSS pixel.
func (p *Painter) Paint(screen *ebiten.Image, canvas *sprite.Canvas, scale float64) {
	if p.atlas.texture == nil || scale != p.scale {
		p.atlas.reset(firstAtlasSize * int(math.Ceil(min(scale, 2))))
	}
	p.scale = scale
	// A full atlas may only hold stale masks, so it is emptied before it is grown.
	for size := p.atlas.size; !p.build(screen, canvas) && size <= maxAtlasSize; size *= 2 {
		p.atlas.reset(size)
	}
	screen.DrawTriangles32(p.mesh.vertices, p.mesh.indices, p.atlas.texture, nil)
}

// build fills the mesh, and reports whether every mask fitted in the atlas.
func (p *Painter) build(screen *ebiten.Image, canvas *sprite.Canvas) bool {
	size := screen.Bounds().Size()
	p.mesh = mesh{p.mesh.vertices[:0], p.mesh.indices[:0], box{0, 0, float32(size.X), float32(size.Y)}}
	for i := range canvas.Placements {
		switch placement := &canvas.Placements[i]; placement.Shape {
		case sprite.ShapeClip:
			p.mesh.clip = p.snap(placement.Rect)
		case sprite.ShapeBox:
			p.box(placement)
		case sprite.ShapeShade:
			p.plain(p.snap(placement.Rect), placement.Color, placement.Below)
		case sprite.ShapeLine:
			p.line(placement)
		case sprite.ShapeTriangle:
			p.triangle(placement)
		case sprite.ShapeText:
			p.text(placement)
		case sprite.ShapeIcon:
			to := p.snap(placement.Rect)
			p.stamp(p.atlas.icon(placement.Text, int(to.right-to.left)), to.left, to.top, placement.Color)
		}
	}
	return !p.atlas.full
}

// pixel returns the device pixel nearest to a length; Floor is one wasm instruction.
func (p *Painter) pixel(length float64) float32 { return float32(math.Floor(length*p.scale + 0.5)) }

// snap puts a rectangle on whole device pixels, which keeps edges sharp. Its
// size does not depend on its place, so a moving shape keeps its mask.
func (p *Painter) snap(r sprite.Rect) box {
	w, h := max(p.pixel(r.W), 1), max(p.pixel(r.H), 1)
	left, top := p.pixel(r.X+r.W/2-float64(w)/2/p.scale), p.pixel(r.Y+r.H/2-float64(h)/2/p.scale)
	return box{left, top, left + w, top + h}
}

func (p *Painter) plain(to box, top, bottom theme.Color) {
	x, y := p.atlas.solid.x+1, p.atlas.solid.y+1
	p.mesh.quad(to, box{x, y, x + 1, y + 1}, top, bottom)
}

func (p *Painter) stamp(s slot, x, y float32, color theme.Color) {
	x, y = x+s.offsetX, y+s.offsetY
	p.mesh.quad(box{x, y, x + s.w, y + s.h}, box{s.x, s.y, s.x + s.w, s.y + s.h}, color, color)
}

// box draws a rounded box from one small mask, stretching its middle.
func (p *Painter) box(placement *sprite.Placement) {
	if placement.W <= 0 || placement.H <= 0 {
		return
	}
	to := p.snap(placement.Rect)
	w, h := int(to.right-to.left), int(to.bottom-to.top)
	radius, width := min(int(p.pixel(placement.Radius*4)), 2*min(w, h)), 0
	if placement.Width > 0 {
		width = max(4, int(p.pixel(placement.Width*4)))
	}
	if radius == 0 && width == 0 {
		p.plain(to, placement.Color, placement.Color)
		return
	}
	// Small boxes are many, and cheaper as one quad than as nine.
	const whole = 40
	corner := (max(radius, width)+3)/4 + 1
	maskW, maskH := w, h
	if w > max(whole, 2*corner+1) {
		maskW = 2*corner + 1
	}
	if h > max(whole, 2*corner+1) {
		maskH = 2*corner + 1
	}
	mask := p.atlas.box(maskW, maskH, radius, width)
	columns, across := slices(to.left, to.right, mask.x, mask.w, float32(corner))
	rows, down := slices(to.top, to.bottom, mask.y, mask.h, float32(corner))
	for j, row := range rows[:down] {
		for i, column := range columns[:across] {
			if hollow := width > 0 && i == 1 && j == 1; !hollow {
				p.mesh.quad(box{column.to, row.to, column.toEnd, row.toEnd},
					box{column.from, row.from, column.fromEnd, row.fromEnd}, placement.Color, placement.Color)
			}
		}
	}
}

// A slice maps a stretch of a mask to a stretch of the screen, along one axis.
type slice struct{ to, toEnd, from, fromEnd float32 }

func slices(to, toEnd, from, length, corner float32) ([3]slice, int) {
	if toEnd-to == length {
		return [3]slice{{to, toEnd, from, from + length}}, 1
	}
	return [3]slice{
		{to, to + corner, from, from + corner},
		{to + corner, toEnd - corner, from + corner + 0.25, from + corner + 0.75},
		{toEnd - corner, toEnd, from + length - corner, from + length},
	}, 3
}

func (p *Painter) corner(x, y float64, color theme.Color) ebiten.Vertex {
	return vertex(float32(x*p.scale), float32(y*p.scale), p.atlas.solid.x+1.5, p.atlas.solid.y+1.5, color)
}

// line draws a slanted line as a core between two fringes that fade out.
func (p *Painter) line(l *sprite.Placement) {
	if l.W == 0 || l.H == 0 {
		w, h := max(math.Abs(l.W), l.Width), max(math.Abs(l.H), l.Width)
		p.plain(p.snap(sprite.Around(l.Centre(), w, h)), l.Color, l.Color)
		return
	}
	length := math.Sqrt(l.W*l.W + l.H*l.H)
	normalX, normalY, fringe := -l.H/length, l.W/length, 1/p.scale
	core, clear := max(l.Width-fringe, 0)/2, theme.Fade(l.Color, 0)
	strip := func(a, b float64, colorA, colorB theme.Color) {
		p.mesh.polygon(
			p.corner(l.X+normalX*a, l.Y+normalY*a, colorA), p.corner(l.Right()+normalX*a, l.Bottom()+normalY*a, colorA),
			p.corner(l.Right()+normalX*b, l.Bottom()+normalY*b, colorB), p.corner(l.X+normalX*b, l.Y+normalY*b, colorB))
	}
	strip(-core-fringe, -core, clear, l.Color)
	strip(core, core+fringe, l.Color, clear)
	if core > 0 {
		strip(-core, core, l.Color, l.Color)
	}
}

func (p *Painter) triangle(t *sprite.Placement) {
	p.mesh.polygon(p.corner(t.X+t.W/2, t.Y, t.Color), p.corner(t.Right(), t.Bottom(), t.Color), p.corner(t.X, t.Bottom(), t.Color))
}

func (p *Painter) text(t *sprite.Placement) {
	baseline := p.pixel(t.Y + t.H/2 + t.Font.Size*sprite.CapHeight/2)
	quarters, x := int(p.pixel(t.Font.Size*4)), t.X*p.scale
	for _, r := range t.Text {
		if r != ' ' {
			whole := math.Floor(x)
			p.stamp(p.atlas.glyph(r, quarters, t.Font, int((x-whole)*glyphPhases)), float32(whole), baseline, t.Color)
		}
		x += t.Font.Advance(r) * p.scale
	}
}
