package board

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

// Geometry is where the parts of a board go inside its area. Pegs share the
// width equally, as their buttons do.
type Geometry struct {
	Area        sprite.Rect
	Discs, Pegs int
	Column      float64 // the width for one peg
	Pitch       float64 // from one disc to the one above
	Thickness   float64
	Wide        float64 // the width of the largest disc
	Floor       float64 // the top of the base
	BaseHeight  float64
	PegTop      float64

	narrow float64 // the width of the smallest disc
	hover  float64 // the middle of a lifted disc
}

// Measure lays out a board for towers of a position's size.
func Measure(area sprite.Rect, p solver.Position) Geometry {
	g := Geometry{Area: area, Discs: p.Discs(), Pegs: p.Pegs(), Column: area.W / float64(p.Pegs())}
	n := float64(g.Discs)
	g.BaseHeight = math.Round(sprite.Clamp(area.H/20, 9, 24))
	g.Floor = math.Round(area.Bottom() - sprite.Clamp(area.H/10, 22, 48) - g.BaseHeight)
	g.Wide = min(g.Column-sprite.Clamp(g.Column/10, 4, 44), area.H*1.5)
	g.narrow = max(g.Wide*max(2.2/(n+1.8), 0.12), min(20, g.Wide*0.4))

	// Above the pegs there is room for one disc to pass.
	room := g.Floor - area.Y
	g.Pitch = min(max(area.H/6.2, 28), g.Wide/3.4, (room-10)/(n+1.7), (room-44)/n)
	if g.Pitch >= 5 {
		g.Pitch = math.Floor(g.Pitch)
	}
	g.Thickness = g.Pitch
	if g.Pitch >= 5 {
		g.Thickness -= math.Ceil(g.Pitch / 20)
	}
	g.PegTop = math.Round(g.Floor - max(n*g.Pitch+max(g.Pitch/2, 8), min(room*0.62, g.Wide*1.6)))
	g.hover = max(g.PegTop-max(g.Pitch*2, 36), area.Y+g.heldThickness()/2+5)
	return g
}

// heldThickness is the height of a disc in the air, which always has room for its label.
func (g Geometry) heldThickness() float64 { return max(g.Thickness, 16) }

// PegX returns the middle of a peg.
func (g Geometry) PegX(peg int) float64 { return g.Area.X + (float64(peg)-0.5)*g.Column }

// Width returns a disc's width.
func (g Geometry) Width(disc int) float64 {
	if g.Discs == 1 {
		return g.Wide * 0.7
	}
	return g.narrow + (g.Wide-g.narrow)*float64(disc-1)/float64(g.Discs-1)
}

// Slot returns the middle of the disc that has a number of others under it.
func (g Geometry) Slot(peg, under int) sprite.Point {
	return sprite.At(g.PegX(peg), g.Floor-(float64(under)+0.5)*g.Pitch)
}

// Disc returns the rectangle of a disc that has a number of others under it.
func (g Geometry) Disc(disc, peg, under int) sprite.Rect {
	return sprite.Around(g.Slot(peg, under), g.Width(disc), g.Thickness)
}

// PegAt returns the peg whose column holds a point, or 0 if the point is
// further than a margin outside the board.
func (g Geometry) PegAt(p sprite.Point, margin float64) int {
	if !g.Area.Inset(-margin, -margin).Contains(p) {
		return 0
	}
	return int(sprite.Clamp((p.X-g.Area.X)/g.Column, 0, float64(g.Pegs-1))) + 1
}

// OnDiscs reports whether a finger at a point is on a peg's discs, or on the
// one lifted above it.
func (g Geometry) OnDiscs(p sprite.Point, peg int, b *Board) bool {
	const reach = 22
	height := b.Game.Position.Height(peg)
	return height > 0 && p.Y > g.Slot(peg, height-1).Y-g.Pitch/2-reach && p.Y < g.Floor+reach ||
		b.Lifted == peg && math.Abs(p.Y-g.hover) < g.Pitch/2+reach
}

// Spot returns a point as shares of the board's size, which is how the state holds it.
func (g Geometry) Spot(p sprite.Point) Spot {
	return Spot{X: (p.X - g.Area.X) / g.Area.W, Y: (p.Y - g.Area.Y) / g.Area.H}
}

// held returns where a dragged disc is drawn: at the spot, but wholly in sight.
func (g Geometry) held(spot Spot, disc int) sprite.Point {
	inside := g.Area.Inset(g.Width(disc)/2+2, g.heldThickness()/2+2)
	return sprite.At(sprite.Clamp(g.Area.X+spot.X*g.Area.W, inside.X, inside.Right()), sprite.Clamp(g.Area.Y+spot.Y*g.Area.H, inside.Y, g.Floor-g.Pitch/2))
}
