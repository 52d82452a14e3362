package scene

import (
	"math"

	"hanoi/game/internal/app"
)

// A trail is a line through points.
type trail []point

func (t trail) length() (total float64) {
	for i := 1; i < len(t); i++ {
		total += t[i-1].Distance(t[i])
	}
	return total
}

// after returns the point a distance along the trail.
func (t trail) after(distance float64) point {
	for i := 1; i < len(t); i++ {
		step := t[i-1].Distance(t[i])
		if distance < step {
			return t[i-1].Toward(t[i], distance/step)
		}
		distance -= step
	}
	return t[len(t)-1]
}

// clear returns the point at which a disc is just free of a peg.
func (g Geometry) clear(peg int) point {
	return at(g.pegX(peg), max(g.pegTop-g.thickness/2, g.hover))
}

// arc returns the half ellipse from the top of one peg to the top of another.
func (g Geometry) arc(from, to int) trail {
	const steps = 24
	start, end := g.clear(from), g.clear(to)
	arc := make(trail, steps+1)
	for i := range arc {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		arc[i] = at(start.Toward(end, (1-cos)/2).X, start.Y-(start.Y-g.hover)*sin)
	}
	return arc
}

// glide returns the curve from a point in the air down to the top of a peg.
func (g Geometry) glide(from point, peg int) trail {
	const steps = 10
	end := g.clear(peg)
	end.Y = max(end.Y, from.Y)
	curve, corner := make(trail, steps+1), at(end.X, from.Y)
	for i := range curve {
		t := float64(i) / steps
		curve[i] = from.Toward(corner, t).Toward(corner.Toward(end, t), t)
	}
	return curve
}

// route returns the way a flying disc goes, ending where the state has it.
func (g Geometry) route(b *app.Board) trail {
	f, m := b.Flight, b.Flight.Move
	home := g.slot(m.To, b.Game.Position.Height(m.To)-1-f.Riders)
	start := at(g.pegX(m.From), g.hover)
	switch {
	case b.Lifted != 0:
		return trail{home, start}
	case f.Origin == app.FromStack:
		return append(append(trail{g.slot(m.From, f.Before.Height(m.From)-1-f.Riders)}, g.arc(m.From, m.To)...), home)
	case f.Origin == app.FromPointer:
		start = g.held(f.Spot, m.Disc)
	}
	if f.Bounce != 0 {
		return append(append(trail{start, g.clear(f.Bounce)}, g.arc(f.Bounce, m.To)...), home)
	}
	if start.Y > home.Y {
		return trail{start, home}
	}
	return append(g.glide(start, m.To), home)
}

// airborne returns the disc that is not resting on a peg, if any, and where it is.
func (g Geometry) airborne(b *app.Board) (disc int, where point) {
	lifted := b.Game.Position.Top(b.Lifted)
	switch {
	case b.Drag.Active:
		return lifted, g.held(b.Drag.At, lifted)
	case b.Flight.Move.Disc != 0:
		route := g.route(b)
		where = route.after(route.length() * ease(b.Flight.Progress()))
		where.Y = max(where.Y, g.area.Y+float64(b.Flight.Riders)*g.pitch+g.thickness/2) // riders stay in sight
		return b.Flight.Move.Disc, where
	}
	return lifted, at(g.pegX(b.Lifted), g.hover)
}
