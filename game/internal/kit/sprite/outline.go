package sprite

import (
	"encoding/binary"
	"strconv"
)

// eachSegment visits a glyph's outline, on the grid of unitsPerEm, with SVG's letter for each segment.
func (g glyph) eachSegment(visit func(command byte, points []Point)) {
	var pen Point
	var points [2]Point
	for data := g.outline; len(data) > 0; {
		command, count := "MLQ"[data[0]], 1
		if command == 'Q' {
			count = 2
		}
		data = data[1:]
		for i := range count {
			dx, n := binary.Varint(data)
			dy, m := binary.Varint(data[n:])
			data = data[n+m:]
			pen = Point{pen.X + float64(dx), pen.Y + float64(dy)}
			points[i] = pen
		}
		visit(command, points[:count])
	}
}

// An Outline is a character for a painter that fills paths itself. Its lengths are for a font of size 1.
type Outline struct {
	// Path is as SVG writes one, from an origin on the baseline.
	Path    string  `json:"path"`
	Advance float64 `json:"advance"`
}

// OutlineOf returns the shape that GlyphMask draws.
func OutlineOf(r rune, bold bool) Outline {
	g := Font{Bold: bold}.face().glyph(r)
	var path []byte
	g.eachSegment(func(command byte, points []Point) {
		path = append(path, command)
		for _, p := range points {
			path = append(strconv.AppendFloat(path, p.X/unitsPerEm, 'f', 4, 64), ' ')
			path = append(strconv.AppendFloat(path, p.Y/unitsPerEm, 'f', 4, 64), ' ')
		}
	})
	return Outline{Path: string(path), Advance: g.advance}
}
