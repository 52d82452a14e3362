package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/kit/theme"
)

// A box is a rectangle in pixels, by its edges.
type box struct{ left, top, right, bottom float32 }

// A mesh is a frame's triangles. It clips as it goes, so that a change of clip
// needs no draw call of its own.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	clip     box
}

func vertex(x, y, sourceX, sourceY float32, c theme.Color) ebiten.Vertex {
	const unit = 1.0 / 255
	return ebiten.Vertex{
		DstX: x, DstY: y, SrcX: sourceX, SrcY: sourceY,
		ColorR: float32(c.R) * unit, ColorG: float32(c.G) * unit, ColorB: float32(c.B) * unit, ColorA: float32(c.A) * unit,
	}
}

// quad stretches part of the atlas over part of the screen.
func (m *mesh) quad(to, from box, top, bottom theme.Color) {
	seen := to
	if to.left < m.clip.left || to.top < m.clip.top || to.right > m.clip.right || to.bottom > m.clip.bottom {
		seen = box{max(to.left, m.clip.left), max(to.top, m.clip.top), min(to.right, m.clip.right), min(to.bottom, m.clip.bottom)}
		scaleX, scaleY := (from.right-from.left)/(to.right-to.left), (from.bottom-from.top)/(to.bottom-to.top)
		from = box{
			from.left + (seen.left-to.left)*scaleX, from.top + (seen.top-to.top)*scaleY,
			from.right + (seen.right-to.right)*scaleX, from.bottom + (seen.bottom-to.bottom)*scaleY,
		}
	}
	if seen.left >= seen.right || seen.top >= seen.bottom {
		return
	}
	first := uint32(len(m.vertices))
	m.vertices = append(m.vertices,
		vertex(seen.left, seen.top, from.left, from.top, top),
		vertex(seen.right, seen.top, from.right, from.top, top),
		vertex(seen.right, seen.bottom, from.right, from.bottom, bottom),
		vertex(seen.left, seen.bottom, from.left, from.bottom, bottom))
	m.indices = append(m.indices, first, first+1, first+2, first, first+2, first+3)
}

// polygon adds a convex polygon whose corners differ only in place and opacity.
func (m *mesh) polygon(corners ...ebiten.Vertex) {
	for side := range 4 {
		corners = m.cut(corners, side)
	}
	first := uint32(len(m.vertices))
	m.vertices = append(m.vertices, corners...)
	for i := uint32(2); int(i) < len(corners); i++ {
		m.indices = append(m.indices, first, first+i-1, first+i)
	}
}

// depth returns how far inside one side of the clip a corner is.
func (m *mesh) depth(v *ebiten.Vertex, side int) float32 {
	switch side {
	case 0:
		return v.DstX - m.clip.left
	case 1:
		return v.DstY - m.clip.top
	case 2:
		return m.clip.right - v.DstX
	}
	return m.clip.bottom - v.DstY
}

// cut drops what lies beyond one side of the clip (Sutherland–Hodgman).
func (m *mesh) cut(corners []ebiten.Vertex, side int) []ebiten.Vertex {
	inside := true
	for i := range corners {
		inside = inside && m.depth(&corners[i], side) >= 0
	}
	if inside {
		return corners
	}
	var kept []ebiten.Vertex
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		depthA, depthB := m.depth(&a, side), m.depth(&b, side)
		if depthA >= 0 {
			kept = append(kept, a)
		}
		if (depthA < 0) != (depthB < 0) {
			t := depthA / (depthA - depthB)
			a.DstX, a.DstY, a.ColorA = a.DstX+(b.DstX-a.DstX)*t, a.DstY+(b.DstY-a.DstY)*t, a.ColorA+(b.ColorA-a.ColorA)*t
			kept = append(kept, a)
		}
	}
	return kept
}
