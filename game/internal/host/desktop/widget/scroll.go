package widget

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const (
	barWidth   = 6
	leastThumb = 28
	lineStep   = 48 // how far an arrow key scrolls
)

// place puts every box on the screen, as scrolled.
func (s *Screen) place() {
	for _, layer := range s.layers {
		layer.place(sprite.Point{}, s.window)
	}
	s.stale = true
}

func (b *box) place(origin sprite.Point, clip sprite.Rect) {
	origin = sprite.Point{X: origin.X + b.frame.X, Y: origin.Y + b.frame.Y}
	// Edges on whole pixels keep borders sharp, and neighbours evenly apart.
	x, y := math.Round(origin.X), math.Round(origin.Y)
	b.rect = sprite.Rect{X: x, Y: y, W: math.Round(origin.X+b.frame.W) - x, H: math.Round(origin.Y+b.frame.H) - y}
	b.clip = clip
	if b.overflow > 0 {
		origin.Y -= b.offset()
		clip = intersect(clip, b.viewport())
	}
	for _, child := range b.children {
		child.place(origin, clip)
	}
}

func (b *box) scrolls() bool { return b.overflow > 0 }

func (b *box) offset() float64 { return min(b.screen.offsets[b.ID], b.overflow) }

// viewport returns where a scrolled group's children show.
func (b *box) viewport() sprite.Rect {
	if b.Is(ui.Card) {
		return b.rect.Inset(0, slimPadding)
	}
	return b.rect.Inset(-ringReach, 0)
}

// scrollTo reports whether the group moved.
func (b *box) scrollTo(offset float64) bool {
	offset = clamp(offset, 0, b.overflow)
	if offset == b.offset() {
		return false
	}
	b.screen.offsets[b.ID] = offset
	b.screen.place()
	return true
}

// scrollBy moves the nearest group around b that can still move that way.
func (b *box) scrollBy(pixels float64) bool {
	return b.within(func(group *box) bool { return group.scrollTo(group.offset() + pixels) }) != nil
}

// reveal scrolls just enough to show a box, or its top if it is too tall.
func (b *box) reveal() {
	for group := b.parent; group != nil; group = group.parent {
		view, wanted := group.viewport(), b.rect.Inset(0, -fullGap)
		group.scrollTo(group.offset() + min(max(wanted.Bottom()-view.Bottom(), 0), wanted.Y-view.Y))
	}
}

// ScrollToTop scrolls the window to its top.
func (s *Screen) ScrollToTop() { s.layers[0].scrollTo(0) }

// scrollKey scrolls the group around the focus, or else the first one in front.
func (s *Screen) scrollKey(k Key) bool {
	group := s.byID[s.focus.id].within((*box).scrolls)
	s.top().walk(func(b *box) {
		if group == nil && b.scrolls() {
			group = b
		}
	})
	if group == nil {
		return false
	}
	page := max(group.rect.H-lineStep, lineStep)
	return group.scrollBy(map[string]float64{
		"ArrowUp": -lineStep, "ArrowDown": lineStep, "PageUp": -page, "PageDown": page,
		"Home": -group.overflow, "End": group.overflow,
	}[k.Name])
}

// track returns where a group's scrollbar runs: in its padding, or else in the
// gap beside it, so that its children need not move when it appears.
func (b *box) track() sprite.Rect {
	x := b.rect.Right() + 1
	if side := b.padding().side; side > 0 {
		x = b.rect.Right() - max(side+barWidth, 2*barWidth+2)/2
	} else if b.parent.Kind == ui.KindColumn {
		x = max(x, b.rect.Right()+(b.parent.padding().side-barWidth)/2)
	}
	return sprite.Rect{X: x, Y: b.rect.Y + fullGap, W: barWidth, H: b.rect.H - 2*fullGap}
}

func (b *box) thumb() sprite.Rect { return thumbIn(b.track(), b.rect.H, b.offset(), b.overflow) }

func thumbIn(track sprite.Rect, visible, offset, overflow float64) sprite.Rect {
	length := min(max(track.H*visible/(visible+overflow), leastThumb), track.H)
	track.Y, track.H = track.Y+(track.H-length)*offset/overflow, length
	return track
}

// dragThumb scrolls so that the thumb's top is at y.
func (b *box) dragThumb(y float64) {
	track := b.track()
	b.scrollTo(b.overflow * (y - track.Y) / max(track.H-b.thumb().H, 1))
}

func (b *box) drawScrollbar(c *sprite.Canvas) {
	p := b.screen.palette
	c.Clip(b.clip)
	c.Fill(b.track(), barWidth/2, theme.Fade(p.Faint, 0.7))
	c.Fill(b.thumb(), barWidth/2, p.Line)
}
