package sprite

import (
	"image"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/vector"
)

// Masks are coverage images in device pixels; the renderer tints them.

// GlyphMask draws a character whose origin is shift pixels right of (0, 0), on
// the baseline. The mask's bounds are relative to that point.
func GlyphMask(r rune, font Font, shift float64) *image.Alpha {
	var outline path
	scale := font.Size / unitsPerEm
	place := func(p Point) Point { return Point{p.X*scale + shift, p.Y * scale} }
	font.face().glyph(r).eachSegment(func(command byte, points []Point) {
		switch command {
		case 'M':
			outline.moveTo(place(points[0]))
		case 'L':
			outline.lineTo(place(points[0]))
		case 'Q':
			outline.quadTo(place(points[0]), place(points[1]))
		}
	})
	mask := outline.fill(outline.bounds())
	// Unhinted stems that straddle two pixels look pale, so partial cover is darkened.
	for i, cover := range mask.Pix {
		mask.Pix[i] = cover + uint8(int(cover)*int(255-cover)/600)
	}
	return mask
}

// BoxMask draws a rectangle with rounded corners: filled if width is 0, and
// otherwise only that much of its edge.
func BoxMask(w, h int, radius, width float64) *image.Alpha {
	halfW, halfH := float64(w)/2, float64(h)/2
	return coverage(w, h, func(p Point) float64 {
		dx, dy := math.Abs(p.X-halfW)-halfW+radius, math.Abs(p.Y-halfH)-halfH+radius
		outside := max(dx, dy) - radius
		if dx > 0 && dy > 0 {
			outside = math.Sqrt(dx*dx+dy*dy) - radius
		}
		if width > 0 {
			return max(outside, -outside-width)
		}
		return outside
	})
}

// IconMask draws an Icon in a square.
func IconMask(icon string, size int) *image.Alpha {
	scale := float64(size) / 24
	outline := parseIcon(icon, scale)
	mask := coverage(size, size, func(p Point) float64 { return outline.distance(p) - scale })
	if strings.Contains(icon, "Z") {
		for i, cover := range outline.fill(mask.Rect).Pix {
			mask.Pix[i] = max(mask.Pix[i], cover)
		}
	}
	return mask
}

// coverage draws the shape with the given signed distance, negative inside.
func coverage(w, h int, distance func(Point) float64) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, w, h))
	for i := range mask.Pix {
		centre := Point{float64(i%w) + 0.5, float64(i/w) + 0.5}
		mask.Pix[i] = uint8(255*min(max(0.5-distance(centre), 0), 1) + 0.5)
	}
	return mask
}

// A path is a list of contours, with curves already flattened.
type path [][]Point

func (p *path) moveTo(to Point) { *p = append(*p, []Point{to}) }

func (p path) lineTo(to Point) { p[len(p)-1] = append(p[len(p)-1], to) }

func (p path) quadTo(control, to Point) {
	contour := p[len(p)-1]
	from := contour[len(contour)-1]
	steps := 2 + int(math.Sqrt(from.Distance(to)*2))
	for i := 1; i <= steps; i++ {
		t := float64(i) / float64(steps)
		p.lineTo(from.Toward(control, t).Toward(control.Toward(to, t), t))
	}
}

func (p path) bounds() (bounds image.Rectangle) {
	for _, contour := range p {
		for _, point := range contour {
			x, y := int(math.Floor(point.X)), int(math.Floor(point.Y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func (p path) fill(bounds image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, contour := range p {
		for i, point := range contour {
			x, y := float32(point.X)-float32(bounds.Min.X), float32(point.Y)-float32(bounds.Min.Y)
			if i == 0 {
				raster.MoveTo(x, y)
			} else {
				raster.LineTo(x, y)
			}
		}
		raster.ClosePath()
	}
	raster.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// distance returns how far a point is from the nearest segment.
func (p path) distance(from Point) float64 {
	nearest := math.Inf(1)
	for _, contour := range p {
		for i := 1; i < len(contour); i++ {
			a, b := contour[i-1], contour[i]
			dx, dy := b.X-a.X, b.Y-a.Y
			along := ((from.X-a.X)*dx + (from.Y-a.Y)*dy) / max(dx*dx+dy*dy, 1e-9)
			nearest = min(nearest, from.Distance(a.Toward(b, min(max(along, 0), 1))))
		}
	}
	return nearest
}

func parseIcon(icon string, scale float64) (outline path) {
	for icon != "" {
		command, end := icon[0], strings.IndexAny(icon[1:]+"M", "MLQZ")+1
		numbers := strings.Fields(icon[1:end])
		icon = icon[end:]
		point := func(i int) Point {
			x, _ := strconv.ParseFloat(numbers[2*i], 64)
			y, _ := strconv.ParseFloat(numbers[2*i+1], 64)
			return Point{x * scale, y * scale}
		}
		switch command {
		case 'M':
			outline.moveTo(point(0))
		case 'L':
			outline.lineTo(point(0))
		case 'Q':
			outline.quadTo(point(0), point(1))
		case 'Z':
			outline.lineTo(outline[len(outline)-1][0])
		}
	}
	return outline
}
