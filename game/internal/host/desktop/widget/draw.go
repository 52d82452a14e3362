package widget

import (
	"time"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const (
	ringWidth    = 3
	ringReach    = ringWidth + 1 // how far the focus ring extends beyond its control
	tooltipDelay = 450 * time.Millisecond
)

// Draw appends the whole window. It calls drawAreas when the areas' pictures are due.
func (s *Screen) Draw(c *sprite.Canvas, drawAreas func(*sprite.Canvas)) {
	c.DiscColour = s.discColour
	c.Clip(s.window.Inset(-1, -1))
	c.Fill(s.window.Inset(-1, -1), 0, s.palette.Page)
	s.layers[0].draw(c)
	drawAreas(c)
	s.layers[0].walk(func(b *box) {
		if b.floats() {
			b.draw(c)
		}
	})
	for _, layer := range s.layers[1:] {
		c.Clip(s.window.Inset(-1, -1))
		if layer.role == roleDialog {
			c.Fill(s.window.Inset(-1, -1), 0, theme.Fade(theme.Black, 0.55))
		}
		layer.draw(c)
	}
	if s.menu.owner == "" {
		s.drawFocus(c)
		s.drawTooltip(c)
	}
	s.stale = false
}

func (b *box) draw(c *sprite.Canvas) {
	if intersect(b.rect, b.clip).H == 0 {
		return
	}
	c.Clip(b.clip)
	b.drawSurface(c)
	if b.widget != nil {
		b.widget.draw(c)
	}
	if b.isArea() {
		return
	}
	for _, child := range b.children {
		child.draw(c)
	}
	if b.scrolls() {
		b.drawScrollbar(c)
	}
}

func (b *box) drawSurface(c *sprite.Canvas) {
	p, r := b.screen.palette, b.rect
	board := b.Is(ui.Board)
	switch {
	case b.Is(ui.Note):
		ink, tint := b.tone()
		c.Fill(r, controlRadius, tint)
		if p.Heavy || b.floats() {
			c.Outline(r, controlRadius, b.screen.border(), ink)
		}
	case b.Is(ui.Card) || board:
		// Without a GPU every covered pixel costs, so only the shadow's visible end is drawn.
		end := func(y float64, color theme.Color) {
			c.Fill(sprite.Rect{X: r.X, Y: y, W: r.W, H: 2 * cardRadius}, cardRadius, color)
		}
		end(r.Bottom()-2*cardRadius+1, theme.Fade(theme.Black, 0.1))
		if board {
			// A shade has square corners, so it runs between two rounded ends.
			end(r.Y, p.Sky)
			end(r.Bottom()-2*cardRadius, p.Ground)
			c.Shade(r.Inset(0, cardRadius), p.Sky, p.Ground)
		} else {
			c.Fill(r, cardRadius, p.Card)
		}
		if b.Is(ui.Ringed) {
			c.Outline(r, cardRadius, b.screen.border()+1, p.Accent)
		} else if p.Heavy || b.role == roleMenu || b.role == roleDialog {
			c.Outline(r, cardRadius, b.screen.border(), p.Line)
		}
	}
}

// tone returns the colours that a box's own style gives its text and its note.
func (b *box) tone() (ink, tint theme.Color) {
	switch p := b.screen.palette; {
	case b.Is(ui.Good):
		return p.Good, p.GoodSoft
	case b.Is(ui.Bad):
		return p.Bad, p.BadSoft
	case b.Is(ui.Info):
		return p.Ink, p.AccentSoft
	case b.Is(ui.Warn):
		return p.Warn, p.WarnSoft
	case b.within(func(around *box) bool { return around != b && around.Is(ui.Card) }) == nil:
		return p.Ink, p.Card // the note's own tint is the page's
	default:
		return p.Ink, p.Note
	}
}

func (s *Screen) border() float64 {
	if s.palette.Heavy {
		return 2
	}
	return 1
}

// font returns the type for controls and sentences.
func (s *Screen) font(size float64) sprite.Font {
	return sprite.Font{Size: size, Bold: s.palette.Heavy}
}

// labelFont returns the type that a control's style asks for.
func (b *box) labelFont() sprite.Font {
	if b.Is(ui.Small) {
		return b.screen.font(smallSize)
	}
	return b.screen.font(textSize)
}

// touched returns a control's fill as the pointer leaves it.
func (b *box) touched(fill theme.Color) theme.Color {
	switch s := b.screen; {
	case b.Disabled || s.pointer.over != b.ID:
		return fill
	case s.pointer.held == b.ID:
		return theme.Mix(fill, s.palette.Ink, 0.18)
	default:
		return theme.Mix(fill, s.palette.Ink, 0.07)
	}
}

// dimmed returns a colour as a control shows it: faded if it is disabled.
func (b *box) dimmed(color theme.Color) theme.Color {
	if b.Disabled {
		return theme.Fade(color, 0.42)
	}
	return color
}

// drawFrame paints a control's fill and border.
func (b *box) drawFrame(c *sprite.Canvas, radius float64, fill, edge theme.Color) {
	c.Fill(b.rect, radius, b.dimmed(fill))
	if edge != fill {
		c.Outline(b.rect, radius, b.screen.border(), b.dimmed(edge))
	}
}

// A ringed widget wants the focus ring somewhere other than around its box.
type ringed interface {
	ring() (around sprite.Rect, radius float64)
}

func (s *Screen) drawFocus(c *sprite.Canvas) {
	b := s.byID[s.focus.id]
	if b == nil || !s.focus.visible && s.editor == nil {
		return
	}
	around, radius := b.rect, float64(controlRadius)
	if own, ok := b.widget.(ringed); ok {
		around, radius = own.ring()
	}
	c.Clip(b.clip.Inset(0, -ringReach))
	colour := s.palette.Accent
	if b.within((*box).isToolbar) != nil { // where the accent rings the tile that is suggested
		colour = s.palette.Ink
	}
	c.Outline(around.Inset(-ringReach, -ringReach), radius+ringReach, ringWidth, colour)
}

func (b *box) hasTooltip() bool {
	return b != nil && b.Kind == ui.KindButton && b.Text == "" && b.Label != ""
}

// tooltip returns the button whose name should be showing, or nil.
func (s *Screen) tooltip() *box {
	if b := s.byID[s.pointer.over]; b.hasTooltip() && !s.pointer.used && s.now >= s.pointer.since+tooltipDelay {
		return b
	}
	if b := s.byID[s.focus.id]; b.hasTooltip() && s.focus.visible {
		return b
	}
	return nil
}

func (s *Screen) drawTooltip(c *sprite.Canvas) {
	b := s.tooltip()
	if b == nil {
		return
	}
	const height, distance = 28, 7
	room := s.window.Inset(tightGap, tightGap)
	font := s.font(smallSize).Fit(b.Label, room.W-2*notePadding)
	tip := sprite.Rect{Y: b.rect.Y - distance - height, W: font.Width(b.Label) + 2*notePadding, H: height}
	tip.X = clamp(b.rect.Centre().X-tip.W/2, room.X, room.Right()-tip.W)
	if tip.Y < room.Y {
		tip.Y = b.rect.Bottom() + distance
	}
	c.Clip(s.window)
	c.Fill(tip, 7, s.palette.Ink)
	c.Text(b.Label, tip.Centre(), sprite.Centre, font, s.palette.Card)
}

// discColour returns the colour of a disc's chip.
func (s *Screen) discColour(disc int) theme.Color {
	if d := s.tree.Document; d != nil && d.FirstPair != 0 {
		return s.palette.Pair[(d.FirstPair+disc)%2]
	}
	return s.palette.Disc(disc)
}
