package figure

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/solver"
)

// A Circle is the pegs seen from above, numbered clockwise. Its pieces are the Board's.
type Circle struct {
	*Sheet
	centre sprite.Point
	// radius is that of the circle through the pegs.
	radius float64
}

// plate is the radius of a peg's base, as a share of the circle's.
const plate = 0.52

// Circle draws a position.
func (s *Sheet) Circle(r sprite.Rect, position solver.Position) Circle {
	c := Circle{Sheet: s, radius: min(r.W/3.2, r.H/2.62)}
	c.centre = sprite.At(r.Centre().X, r.Centre().Y+c.radius*0.24)
	s.Add(scene.Piece{Key: "track", Rect: sprite.Around(c.centre, 2*c.radius, 2*c.radius), Radius: c.radius, Edge: theme.Fade(s.Palette.Line, 0.3), Wait: 0.6})
	for peg := 1; peg <= position.Pegs(); peg++ {
		s.Add(c.round(Key("base", peg), peg, plate, theme.Mix(s.Palette.Card, s.Palette.Wood, 0.3)), c.round(Key("peg", peg), peg, 0.06, s.Palette.Wood))
		s.Label(Key("peg-name", peg), strconv.Itoa(peg), sprite.Around(c.at(float64(peg), 0.33), 24, 24), s.Palette.Muted)
	}
	goal, flag := c.Place(Goal), min(c.radius/4, 36)
	s.flag(sprite.Box(goal.Right()-flag/2, goal.Y-flag/8, flag, flag))
	for disc := position.Discs(); disc >= 1; disc-- {
		peg := position.Peg(disc)
		p := c.round(Key("disc", disc), peg, c.reach(disc, position.Discs()), s.Colour(disc))
		p.Shape, p.Pivot = scene.Disc, c.centre
		if position.Top(peg) == disc {
			p.Text, p.Font, p.Ink = Letter(disc), sprite.Bold(sprite.Clamp(c.radius/6, 13, 22)), theme.InkOn(p.Fill)
		}
		s.Add(p)
	}
	s.Say("circle")
	s.sayPosition(position)
	return c
}

func (Circle) reach(disc, discs int) float64 {
	return (plate - 0.05) * (float64(disc) + 0.6) / (float64(discs) + 0.6)
}

// at returns a point in the direction of a peg, or between two, at a share of the radius.
func (c Circle) at(peg, share float64) sprite.Point {
	angle := (peg-Spare)*2*math.Pi/3 - math.Pi/2
	return sprite.At(c.centre.X+share*c.radius*math.Cos(angle), c.centre.Y+share*c.radius*math.Sin(angle))
}

func (c Circle) round(key string, peg int, share float64, fill theme.Color) scene.Piece {
	radius := share * c.radius
	return scene.Piece{Key: key, Rect: sprite.Around(c.at(float64(peg), 1), 2*radius, 2*radius), Radius: radius, Fill: fill}
}

// Place returns where a peg's discs lie.
func (c Circle) Place(peg int) sprite.Rect { return c.round("", peg, plate, theme.Color{}).Rect }

// Way draws the arrow of a move, in its disc's colour.
func (c Circle) Way(m solver.Move) {
	way := -1.0
	if m.To == m.From%3+1 {
		way = 1
	}
	from := float64(m.From)
	c.Arrow(Key("round", m.From, m.To), c.at(from+way*0.29, 1), c.at(from+way*0.71, 1), way*c.radius*0.1, c.Palette.Edge(c.Colour(m.Disc)))
}

// WayName says which way round a disc goes.
func (t Tower) WayName(disc int) locale.Msg {
	if t.Clockwise(disc) {
		return locale.M("why.clockwise")
	}
	return locale.M("why.anticlockwise")
}

// Gears draws one for each disc from the largest down to smallest, each turning as its disc goes round.
// The rest have an empty place.
func (s *Sheet) Gears(r sprite.Rect, t Tower, smallest, turns int) {
	teeth := func(disc int) int { return 8 + 2*disc }
	all := 0
	for disc := 1; disc <= int(t); disc++ {
		all += teeth(disc)
	}
	unit := min(r.W/float64(all+3), r.H*0.8/float64(teeth(int(t))))
	x := r.Centre().X - unit*float64(all)/2
	for disc := int(t); disc >= 1; disc-- {
		size, way := unit*float64(teeth(disc)), -1.0
		if t.Clockwise(disc) {
			way = 1
		}
		face := sprite.Box(x, r.Centre().Y-size/2, size, size)
		x += size
		if disc < smallest {
			place := s.Hollow(s.Chip(Key("gear-place", disc), disc, Letter(disc), face.Inset(unit, unit)))
			place.Radius = place.W / 2
			s.Add(place)
			continue
		}
		s.Add(scene.Piece{
			Key: Key("gear", disc), Shape: scene.Gear, Rect: face, Teeth: teeth(disc), Bow: way, Turn: way*float64(turns) + float64(disc%2)/2,
			Fill: s.Colour(disc), Ink: theme.InkOn(s.Colour(disc)), Text: Letter(disc), Font: sprite.Bold(sprite.Clamp(unit*3, 13, 30)),
		})
		s.Say("way", Letter(disc), t.WayName(disc))
	}
}
