package chapter

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/solver"
)

// round shows why both tricks work: a tower goes twice one way for the disc under it to go once the other.
func round() []Beat {
	return []Beat{
		{Key: "above", End: 1, draw: drawAbove},
		{Key: "twice", End: len(stages()) - 1, draw: drawTwice},
		{Key: "gears", End: int(tower) - 1, draw: drawGears, says: func(added int) (string, []any) {
			disc := int(tower) - added
			return nameIf(added > 0 && disc > 1, "more"), []any{figure.Letter(disc), tower.WayName(disc), figure.Letter(disc + 1), tower.WayName(disc + 1)}
		}},
		{Key: "trick", End: tower.Moves(), Pace: 0.8, Note: noteOf, draw: drawTrick},
		{Key: "odd", Start: int(tower), End: int(tower) + 1, draw: drawOdd, says: func(discs int) (string, []any) {
			return "", []any{figure.Tower(discs).Move(1).To, tower.Move(1).To}
		}},
		{Key: "paint", recap: true, End: 1, draw: drawPaint},
		{Key: "land", End: int(tower), draw: drawLand, says: func(state int) (string, []any) {
			disc := landing(state).Disc
			return nameIf(state == 1, "aside") + nameIf(state == 2, "back") + nameIf(state > 2 && disc > 1, "more"), nil
		}},
		{Key: "follow", End: tower.Moves(), Pace: 1.2, Note: noteOf, draw: drawFollow},
	}
}

// circleAndRest returns the room for the circle, and for what goes with it.
func circleAndRest(s *figure.Sheet) (circle, rest sprite.Rect) {
	if r := s.Whole(); r.W > 1.5*r.H {
		return figure.Beside(r, 0.48)
	}
	return s.Split(0.68)
}

func drawAbove(s *figure.Sheet, above int) {
	if above == 0 {
		s.Board(s.Whole(), tower.After(0))
		offerStep(s, s.Whole(), 1)
		return
	}
	left, rest := circleAndRest(s)
	s.Circle(left, tower.After(0))
	rest = sprite.Around(rest.Centre(), min(rest.W, 420), min(rest.H, 90))
	for i, name := range []string{"anticlockwise", "clockwise"} {
		r, way := sprite.Box(rest.X+float64(i)*rest.W/2, rest.Y, rest.W/2, rest.H), float64(2*i-1)
		at := r.Centre()
		s.Arrow(name+"-arrow", sprite.At(at.X-40*way, at.Y), sprite.At(at.X+40*way, at.Y), 30*way, s.Palette.Ink).Wait = 0.6
		s.Label(name, s.Lang.T("why."+name), figure.Band(r, 0.62, 0.9), s.Palette.Ink)
	}
}

// drawTwice leaves an arrow, and a line, for each of the three parts that has been done.
func drawTwice(s *figure.Sheet, stage int) {
	left, rest := circleAndRest(s)
	c, smaller := s.Circle(left, tower.After(stages()[stage])), int(tower)-1
	rest = sprite.Around(rest.Centre(), min(rest.W, 380), min(rest.H, 170))
	for part := 1; part < len(stages()); part++ {
		m := tower.Move((stages()[part-1] + 1 + stages()[part]) / 2)
		name := s.Lang.T("why.tower", smaller)
		if m.Disc > smaller {
			name = s.Lang.T("why.disc", figure.Letter(m.Disc))
		}
		key, line := figure.Key("part", part), figure.Band(rest, float64(part-1)/3, float64(part)/3).Inset(4, 3)
		switch {
		case part <= stage:
			c.Way(m)
			text := s.Lang.T("why.goes", name, tower.WayName(m.Disc))
			s.Add(s.Chip(key, m.Disc, text, line))
			s.Say("parts", text)
		case part == stage+1:
			s.Add(s.Hollow(s.Chip(key, m.Disc, s.Lang.T("why.goes", name, s.Lang.T("why.to-peg", m.To)), line)))
			s.Add(scene.Piece{Key: figure.Key("target", part), Rect: c.Place(m.To), Radius: c.Place(m.To).W / 2, Edge: s.Palette.Edge(s.Colour(m.Disc)), Wait: 0.6})
			grip := scene.Grip{ID: "part", Rect: c.Place(m.From), Tap: part, Drop: func(_, to sprite.Point) int {
				if c.Place(m.To).Inset(-20, -20).Contains(to) {
					return part
				}
				return stage
			}}
			for disc := 1; disc <= m.Disc; disc++ {
				if tower.After(stages()[stage]).Peg(disc) == m.From {
					s.Find(figure.Key("disc", disc)).Grip = grip.ID
				}
			}
			s.Grips = append(s.Grips, grip)
		}
	}
}

// drawWays draws an arrow for each move of a disc.
func drawWays(c figure.Circle, t figure.Tower, disc int) {
	drawn := map[solver.Move]bool{}
	for m := 1; m <= t.Moves(); m++ {
		if move := t.Move(m); move.Disc == disc && !drawn[move] {
			drawn[move] = true
			c.Way(move)
		}
	}
}

func drawGears(s *figure.Sheet, added int) {
	left, rest := circleAndRest(s)
	disc := int(tower) - added
	drawWays(s.Circle(left, tower.After(turnsOf(disc)[0])), tower, disc)
	s.Gears(rest, tower, disc, 2*added)
	offerStep(s, rest, min(added+1, int(tower)-1))
}

func drawTrick(s *figure.Sheet, m int) {
	left, rest := circleAndRest(s)
	drawWays(s.Circle(left, tower.After(m)), tower, 1)
	s.Gears(figure.Band(rest, 0, 0.7), tower, 1, m)
	strip := s.Strip(figure.Band(rest, 0.72, 1), tower)
	strip.Highlight(m)
	strip.MoveMarks(tower.Moves(), fromDisc)
	strip.Scrub()
}

func drawOdd(s *figure.Sheet, discs int) {
	left, rest := circleAndRest(s)
	t := figure.Tower(discs)
	drawWays(s.Circle(left, t.After(1)), t, 1)
	s.Gears(rest, t, 1, 0)
	offerStep(s, rest, int(tower)+1)
}

// sideAndGears draws the board over its gears.
func sideAndGears(s *figure.Sheet, position solver.Position) figure.Board {
	top, bottom := s.Split(0.68)
	b := s.Board(top, position)
	s.Gears(bottom, tower, 1, 0)
	if s.Paired {
		b.PaintBases()
	}
	return b
}

func drawPaint(s *figure.Sheet, painted int) {
	s.Paired = painted == 1
	sideAndGears(s, tower.After(0))
	offerStep(s, s.Whole(), 1)
}

// landingAt returns the move that a state of the beat "land" is about: the largest disc's, both of the next's, and then the first of each other's.
func landingAt(state int) int {
	if state == 2 {
		return turnsOf(int(tower) - 1)[1]
	}
	return turnsOf(int(tower) - min(state, max(state-1, 1)))[0]
}

func landing(state int) solver.Move { return tower.Move(landingAt(state)) }

// drawLand shows a tower that is about to be carried, and the colour of what is under it on each peg.
func drawLand(s *figure.Sheet, state int) {
	s.Paired = true
	m := landing(state)
	top, bottom := s.Split(0.86)
	b := s.Board(top, tower.After(landingAt(state)-gapOf(m.Disc)/2))
	b.PaintBases()
	b.Floors(m.Disc, bottom)
	b.Wrap(m.Disc)
	b.Way(m.Disc, m.From, m.To)
	offerStep(s, s.Whole(), min(state+1, int(tower)))
}

// drawFollow plays by the colours, and shows the one move that they leave.
func drawFollow(s *figure.Sheet, m int) {
	s.Paired = true
	b := sideAndGears(s, tower.After(m))
	if m < tower.Moves() {
		next := tower.Move(m + 1)
		b.Way(next.Disc, next.From, next.To)
		offerStep(s, s.Whole(), m+1)
	}
}
