package widget

import "hanoi/game/internal/kit/sprite"

// A picture is a still drawing, which scrolls and is clipped like any other widget.
type picture struct{ *box }

func (p picture) widths() (least, natural float64) { return leastAreaSide, leastAreaSide }

func (p picture) height() float64 { return textSize }

func (p picture) draw(c *sprite.Canvas) {
	c.Clip(intersect(p.clip, p.rect))
	p.PaintPicture(c, p.rect, p.screen.palette)
}
