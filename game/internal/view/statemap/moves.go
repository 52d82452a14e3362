package statemap

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/solver"
)

// An arrow is a move that goes only one way.
type arrow struct {
	from, to sprite.Point
	disc     int
}

// drawMove draws the line of a move and its reverse, unless the rule forbids both.
func (g *graph) drawMove(m solver.Move, from, to sprite.Point, width float64, colour theme.Color) {
	forwards, backwards := g.rule.Allows(m.From, m.To), g.rule.Allows(m.To, m.From)
	switch {
	case !forwards && !backwards:
		return
	case !backwards:
		g.oneWay = append(g.oneWay, arrow{from, to, m.Disc})
	case !forwards:
		g.oneWay = append(g.oneWay, arrow{to, from, m.Disc})
	}
	g.Line(from, to, g.Stroke(width), colour)
}

func (g *graph) drawArrowheads() {
	const leastStep = 6
	if g.step < leastStep {
		return
	}
	length := sprite.Clamp(g.step/4.5, 2.5, 9)
	for _, a := range g.oneWay {
		tip := a.from.Toward(a.to, 0.5+length/2/g.step)
		g.Arrowhead(a.from, tip, length, g.Stroke(sprite.Clamp(g.step/14, 1, 2.5)), g.Palette.Ink)
	}
}
