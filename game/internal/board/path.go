package board

import (
	"math"

	"hanoi/game/internal/kit/sprite"
)

// Clear returns the point at which a disc is just free of a peg.
func (g Geometry) Clear(peg int) sprite.Point {
	return sprite.At(g.PegX(peg), max(g.PegTop-g.Thickness/2, g.hover))
}

// Arc returns the half ellipse from the top of one peg to the top of another.
func (g Geometry) Arc(from, to int) sprite.Trail {
	const steps = 24
	start, end := g.Clear(from), g.Clear(to)
	arc := make(sprite.Trail, steps+1)
	for i := range arc {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		arc[i] = sprite.At(start.Toward(end, (1-cos)/2).X, start.Y-(start.Y-g.hover)*sin)
	}
	return arc
}

// glide returns the curve from a point in the air down to the top of a peg.
func (g Geometry) glide(from sprite.Point, peg int) sprite.Trail {
	const steps = 10
	end := g.Clear(peg)
	end.Y = max(end.Y, from.Y)
	curve, corner := make(sprite.Trail, steps+1), sprite.At(end.X, from.Y)
	for i := range curve {
		t := float64(i) / steps
		curve[i] = from.Toward(corner, t).Toward(corner.Toward(end, t), t)
	}
	return curve
}

// route returns the way a flying disc goes, ending where the state has it.
func (g Geometry) route(b *Board) sprite.Trail {
	f, m := b.Flight, b.Flight.Move
	home := g.Slot(m.To, b.Game.Position.Height(m.To)-1-f.Riders)
	start := sprite.At(g.PegX(m.From), g.hover)
	switch {
	case b.Lifted != 0:
		return sprite.Trail{home, start}
	case f.Origin == FromStack:
		return append(append(sprite.Trail{g.Slot(m.From, f.Before.Height(m.From)-1-f.Riders)}, g.Arc(m.From, m.To)...), home)
	case f.Origin == FromPointer:
		start = g.held(f.Spot, m.Disc)
	}
	if f.Bounce != 0 {
		return append(append(sprite.Trail{start, g.Clear(f.Bounce)}, g.Arc(f.Bounce, m.To)...), home)
	}
	if start.Y > home.Y {
		return sprite.Trail{start, home}
	}
	return append(g.glide(start, m.To), home)
}

// Airborne returns the disc that is not resting on a peg, if any, and where it is.
func (g Geometry) Airborne(b *Board) (disc int, where sprite.Point) {
	lifted := b.Game.Position.Top(b.Lifted)
	switch {
	case b.Drag.Active:
		return lifted, g.held(b.Drag.At, lifted)
	case b.Flight.Active():
		route := g.route(b)
		where = route.After(route.Length() * sprite.Ease(b.Flight.Progress()))
		where.Y = max(where.Y, g.Area.Y+float64(b.Flight.Riders)*g.Pitch+g.Thickness/2) // riders stay in sight
		return b.Flight.Move.Disc, where
	}
	return lifted, sprite.At(g.PegX(b.Lifted), g.hover)
}
