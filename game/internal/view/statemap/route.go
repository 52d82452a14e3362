package statemap

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

// A tracing is part of a route being drawn, a straight stretch at a time.
type tracing struct {
	*graph
	route *solver.Route
	// done is the moves already drawn or left out, and last the one to stop at.
	done, last uint64
	from       site
	draw       func(from, to sprite.Point)
	stretches  int
}

// drawPlan draws a route between two of its moves, and returns how many stretches that took.
func (g *graph) drawPlan(route *solver.Route, first, last uint64, draw func(from, to sprite.Point)) int {
	t := tracing{graph: g, route: route, last: last, draw: draw}
	t.skipTo(first)
	t.trace(route.Carries(), 0)
	return t.stretches
}

func (t *tracing) skipTo(move uint64) {
	_, p := t.route.At(move)
	t.done, t.from = move, siteOf(p)
}

// trace draws carries that begin after some moves. Under the classic rule each is
// a straight line. Under the others it winds, and is split as far as the map has detail.
func (t *tracing) trace(carries []solver.Carry, end uint64) {
	for _, carry := range carries {
		start := end
		end += carry.Len()
		switch {
		case end <= t.done || t.done == t.last:
		case t.isOutside(carry):
			t.skipTo(min(end, t.last))
		case t.rule == solver.Classic || carry.Len() == 1 || carry.Largest <= t.finest:
			from := t.from
			t.skipTo(min(end, t.last))
			if a, b, shown := t.segment(from, t.from); shown {
				t.draw(a, b)
				t.stretches++
			}
		default:
			t.trace(carry.Parts(), start)
		}
	}
}

// isOutside reports whether a tower's carry, which is under way, stays out of the
// viewport, because a disc that it leaves alone is on another peg there.
func (t *tracing) isOutside(carry solver.Carry) bool {
	differing := t.from.right ^ t.origin.right | (t.from.up ^ t.origin.up)
	return carry.Len() > 1 && differing>>max(carry.Largest, t.levels) != 0
}
