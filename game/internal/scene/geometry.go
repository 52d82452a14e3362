package scene

import (
	"math"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

// Geometry is where the parts of a board go inside its area. Pegs share the
// width equally, as their buttons do.
type Geometry struct {
	area         rect
	discs, pegs  int
	column       float64 // the width for one peg
	pitch        float64 // from one disc to the one above
	thickness    float64
	narrow, wide float64 // the widths of the smallest and largest discs
	floor        float64 // the top of the base
	baseHeight   float64
	pegTop       float64
	hover        float64 // the middle of a lifted disc
}

// Measure lays out a board for towers of a position's size.
func Measure(area sprite.Rect, p solver.Position) Geometry {
	g := Geometry{area: area, discs: p.Discs(), pegs: p.Pegs(), column: area.W / float64(p.Pegs())}
	n := float64(g.discs)
	g.baseHeight = math.Round(clamp(area.H/20, 9, 24))
	g.floor = math.Round(area.Bottom() - clamp(area.H/10, 22, 48) - g.baseHeight)
	g.wide = min(g.column-clamp(g.column/10, 4, 44), area.H*0.95)
	g.narrow = max(g.wide*max(2.2/(n+1.8), 0.12), min(20, g.wide*0.4))

	// Above the pegs there is room for one disc to pass.
	room := g.floor - area.Y
	g.pitch = min(max(area.H/9.5, 28), g.wide/3.4, (room-20)/(n+2), (room-44)/n)
	if g.pitch >= 5 {
		g.pitch = math.Floor(g.pitch)
	}
	g.thickness = g.pitch
	if g.pitch >= 5 {
		g.thickness -= math.Ceil(g.pitch / 20)
	}
	g.pegTop = math.Round(g.floor - max(n*g.pitch+max(g.pitch/2, 8), min(room*0.62, g.wide*1.6)))
	g.hover = max(g.pegTop-max(g.pitch*2, 36), area.Y+g.heldThickness()/2+5)
	return g
}

// heldThickness is the height of a disc in the air, which always has room for its label.
func (g Geometry) heldThickness() float64 { return max(g.thickness, 16) }

func (g Geometry) pegX(peg int) float64 { return g.area.X + (float64(peg)-0.5)*g.column }

func (g Geometry) width(disc int) float64 {
	if g.discs == 1 {
		return g.wide * 0.7
	}
	return g.narrow + (g.wide-g.narrow)*float64(disc-1)/float64(g.discs-1)
}

// slot returns the middle of the disc that has a number of others under it.
func (g Geometry) slot(peg, under int) point {
	return at(g.pegX(peg), g.floor-(float64(under)+0.5)*g.pitch)
}

// Disc returns the rectangle of a disc that has a number of others under it.
func (g Geometry) Disc(disc, peg, under int) sprite.Rect {
	return sprite.Around(g.slot(peg, under), g.width(disc), g.thickness)
}

// PegAt returns the peg whose column holds a point, or 0 if the point is
// further than a margin outside the board.
func (g Geometry) PegAt(p sprite.Point, margin float64) int {
	if !g.area.Inset(-margin, -margin).Contains(p) {
		return 0
	}
	return int(clamp((p.X-g.area.X)/g.column, 0, float64(g.pegs-1))) + 1
}

// OnDiscs reports whether a finger at a point is on a peg's discs, or on the
// one lifted above it.
func (g Geometry) OnDiscs(p sprite.Point, peg int, b *app.Board) bool {
	const reach = 22
	height := b.Game.Position.Height(peg)
	return height > 0 && p.Y > g.slot(peg, height-1).Y-g.pitch/2-reach && p.Y < g.floor+reach ||
		b.Lifted == peg && math.Abs(p.Y-g.hover) < g.pitch/2+reach
}

// Spot returns a point as shares of the board's size, which is how the state holds it.
func (g Geometry) Spot(p sprite.Point) app.Spot {
	return app.Spot{X: (p.X - g.area.X) / g.area.W, Y: (p.Y - g.area.Y) / g.area.H}
}

// held returns where a dragged disc is drawn: at the spot, but wholly in sight.
func (g Geometry) held(spot app.Spot, disc int) point {
	inside := g.area.Inset(g.width(disc)/2+2, g.heldThickness()/2+2)
	return at(clamp(g.area.X+spot.X*g.area.W, inside.X, inside.Right()), clamp(g.area.Y+spot.Y*g.area.H, inside.Y, g.floor-g.pitch/2))
}
