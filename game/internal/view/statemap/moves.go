package statemap

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/solver"
)

// drawMove draws the line of a move and its reverse, unless the rule forbids both.
func (g *graph) drawMove(m solver.Move, from, to sprite.Point, width float64, colour theme.Color) {
	if !g.rule.Allows(m.From, m.To) {
		m, from, to = m.Reverse(), to, from
	}
	if g.rule.Allows(m.From, m.To) {
		g.Line(from, to, g.Stroke(width), colour)
		g.drawDirection(from, to, g.Stroke(width)+0.25, g.Palette.Edge(g.Colour(m.Disc)))
	}
}

// showsDirections reports whether moves go only one way, and are long enough for an arrowhead.
func (g *graph) showsDirections() bool {
	const leastStep = 7
	return g.rule == solver.Cyclic && g.finest == 0 && g.step >= leastStep
}

// drawDirection draws an arrowhead in the middle of a move's line.
func (g *graph) drawDirection(from, to sprite.Point, width float64, colour theme.Color) {
	if !g.showsDirections() {
		return
	}
	length := sprite.Clamp(g.step/3.8, 3, 10)
	g.Arrowhead(from, from.Toward(to, 0.5+length/2/max(from.Distance(to), 1)), length, width, colour)
}
