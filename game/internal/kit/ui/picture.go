package ui

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// Picture returns a still drawing. Unlike an Area it takes no input and is drawn
// only with a new tree, so it may lie anywhere, even in a group that scrolls.
// Without a description it is a decoration.
func Picture(id, description string, draw func(*Surface)) *Node {
	return &Node{Kind: KindPicture, ID: id, Label: description, Grow: 1, Handlers: Handlers{Draw: draw}}
}

// PaintPicture draws a picture node, within whatever clip the canvas has.
func (n *Node) PaintPicture(canvas *sprite.Canvas, area sprite.Rect, palette *theme.Palette) {
	if n != nil && n.Kind == KindPicture && area.W > 0 && area.H > 0 {
		n.Draw(&Surface{Canvas: canvas, Area: area, Palette: palette})
	}
}

// Scaled enlarges whatever draw places, and puts its origin at a point.
func (s *Surface) Scaled(origin sprite.Point, scale float64, draw func()) {
	first := len(s.Placements)
	draw()
	for i := range s.Placements[first:] {
		p := &s.Placements[first+i]
		p.Rect = sprite.Box(origin.X+p.X*scale, origin.Y+p.Y*scale, p.W*scale, p.H*scale)
		p.Radius *= scale
		p.Width *= scale
		p.Font.Size *= scale
	}
}
