package widget

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// badgeSize is that of the ring round a step's number.
const badgeSize = 28

// drawStep draws a button that has the style ui.Step.
func (b button) drawStep(c *sprite.Canvas) {
	p, centre := b.screen.palette, b.rect.Centre()
	switch {
	case b.On:
		c.Fill(b.rect, controlRadius, p.AccentSoft)
	case b.screen.pointer.over == b.ID:
		c.Fill(b.rect, controlRadius, theme.Fade(p.Ink, 0.08))
	}
	badge := sprite.At(b.rect.X+controlHeight/2, centre.Y)
	ring := sprite.Around(badge, badgeSize, badgeSize)
	if b.Is(ui.Good) {
		c.Fill(ring, badgeSize/2, p.Good)
		c.Icon(ui.IconCheck, badge, 16, p.Card)
	} else {
		c.Outline(ring, badgeSize/2, 1.5, p.Line)
		c.Text(b.Value, badge, sprite.Centre, sprite.Font{Size: 14}, p.Ink)
	}
	lines, font := b.label()
	for i, line := range lines {
		y := centre.Y + (float64(i)-float64(len(lines)-1)/2)*leading(font)
		c.Text(line, sprite.At(b.rect.X+b.lead(), y), sprite.Left, font, p.Ink)
	}
}
