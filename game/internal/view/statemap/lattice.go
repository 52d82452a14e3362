package statemap

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

// A site is a position's place on the map: so many moves to the right of the
// lower left corner, and so many up the left side. The two never share a bit,
// which is what makes the map a Sierpiński triangle. The towers on pegs 1, 2
// and 3 are the left, top and right corners.
type site struct{ right, up uint64 }

// siteOf places a position. Each disc picks a third of what is left, in which
// the two corners that are not its own have changed places.
func siteOf(p solver.Position) (s site) {
	c := corners{1, 2, 3}
	for disc := p.Discs(); disc >= 1; disc-- {
		switch peg := p.Peg(disc); peg {
		case c[0]:
			c[1], c[2] = c[2], c[1]
		case c[1]:
			s.up |= 1 << (disc - 1)
			c[0], c[2] = c[2], c[0]
		default:
			s.right |= 1 << (disc - 1)
			c[0], c[1] = c[1], c[0]
		}
	}
	return s
}

// corners names the peg that a triangle's discs stand on, as a tower, at its left, top and right corner.
type corners [3]int

// third returns the corners of the triangle at one of the corners.
func (c corners) third(own uint64) corners {
	c[(own+1)%3], c[(own+2)%3] = c[(own+2)%3], c[(own+1)%3]
	return c
}

// corner returns the third, of those that a disc picks among, that holds a site.
func (s site) corner(disc int) uint64 { return s.up>>(disc-1)&1 + s.right>>(disc-1)&1*2 }

// corners returns those of the triangle of some levels that holds a site.
func (s site) corners(discs, levels int) corners {
	c := corners{1, 2, 3}
	for disc := discs; disc > levels; disc-- {
		c = c.third(s.corner(disc))
	}
	return c
}

// position is the inverse of siteOf.
func (s site) position(discs int) solver.Position {
	c, digits := corners{1, 2, 3}, make([]byte, discs)
	for i := range digits {
		own := s.corner(discs - i)
		digits[i], c = byte('0'+c[own]), c.third(own)
	}
	p, _ := solver.ParsePosition(string(digits), solver.MinPegs) // the digits are pegs
	return p
}

// A viewport is one triangle of the map, and where it is drawn.
type viewport struct {
	origin site   // its left corner
	side   uint64 // the moves along a side
	left   sprite.Point
	step   float64 // the pixels of one move
}

// rise is the height of an equilateral triangle, as a share of its side.
const rise = 0.866

// viewportAround fits the triangle of 3^levels positions that holds a site into a width.
func viewportAround(s site, levels int, left sprite.Point, width float64) viewport {
	side := uint64(math.MaxUint64) >> (64 - levels)
	return viewport{site{s.right &^ side, s.up &^ side}, side, left, width / float64(side)}
}

// point returns where a site is drawn. One outside the viewport stops a move beyond its edge.
func (w *viewport) point(s site) sprite.Point {
	offset := func(n, origin uint64) float64 {
		if n < origin {
			return -1
		}
		return min(float64(n-origin), float64(w.side)+1)
	}
	right, up := offset(s.right, w.origin.right), offset(s.up, w.origin.up)
	return sprite.At(w.left.X+(right+up/2)*w.step, w.left.Y-up*rise*w.step)
}

// segment returns what the viewport shows of a straight stretch of the map.
func (w *viewport) segment(a, b site) (from, to sprite.Point, shown bool) {
	across := a.right + a.up - w.origin.right - w.origin.up
	if a.right == b.right {
		across = a.right - w.origin.right
	} else if a.up == b.up {
		across = a.up - w.origin.up
	}
	from, to = w.point(a), w.point(b)
	return from, to, across <= w.side && from != to
}
