package sprite

import "math"

// At returns a point.
func At(x, y float64) Point { return Point{x, y} }

// Box returns a rectangle.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Clamp returns the nearest value to n in a range. In an empty range, low wins.
func Clamp(n, low, high float64) float64 { return max(min(n, high), low) }

// Ease starts and ends a movement gently.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// A Point is a place in CSS pixels.
type Point struct{ X, Y float64 }

// Toward returns the point a share of the way from p to q.
func (p Point) Toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// A Rect is a rectangle in CSS pixels.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns r with each side moved inwards.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// A Trail is a line through points.
type Trail []Point

// Length returns the distance along the whole trail.
func (t Trail) Length() (total float64) {
	for i := 1; i < len(t); i++ {
		total += t[i-1].Distance(t[i])
	}
	return total
}

// After returns the point a distance along the trail.
func (t Trail) After(distance float64) Point {
	for i := 1; i < len(t); i++ {
		step := t[i-1].Distance(t[i])
		if distance < step {
			return t[i-1].Toward(t[i], distance/step)
		}
		distance -= step
	}
	return t[len(t)-1]
}
