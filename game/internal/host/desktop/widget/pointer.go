package widget

import (
	"math"
	"slices"
	"time"

	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

const (
	swipeDistance = 10 // a press that travels this far up or down scrolls instead of clicking
	doubleClick   = 400 * time.Millisecond
)

// nowhere is the place of a pointer that is over nothing.
var nowhere = sprite.Point{X: -1e6, Y: -1e6}

// A gesture is what a held pointer is doing.
type gesture int

const (
	idle     gesture = iota
	pressing         // on a widget or on nothing
	swiping          // scrolling by dragging the content, as a finger does
	thumbing         // scrolling by the scrollbar
	playing          // in a drawing area
)

type pointer struct {
	// landing is that of the last press that counted.
	landing landing
	at      sprite.Point
	over    string        // the box under it
	since   time.Duration // when it arrived there
	used    bool          // a button or key has been pressed since
	inArea  bool          // the host knows it to be over an area
	wanted  bool          // and has something to choose there

	gesture   gesture
	held      string
	from      sprite.Point
	grip      float64 // how far down the scrollbar's thumb it took hold
	pressedAt time.Duration
	clicks    int // 2 for a double click, and so on
}

// hit returns the innermost box at a point, in the layer that takes input.
// Whatever lies over an area leaves the pointer to it, and a tile leaves it to its button.
func (s *Screen) hit(at sprite.Point) (found *box) {
	s.top().walk(func(b *box) {
		if b.rect.Contains(at) && b.clip.Contains(at) {
			found = b
		}
	})
	if area := found.within((*box).isArea); area != nil {
		return area
	}
	if tile := found.within((*box).isTile); tile != nil {
		tile.walk(func(b *box) {
			if b.Kind == ui.KindButton {
				found = b
			}
		})
	}
	return found
}

func (s *Screen) scrollbarAt(at sprite.Point) (found *box) {
	s.top().walk(func(b *box) {
		if b.scrolls() && b.track().Inset(-3, 0).Contains(at) && b.clip.Contains(at) {
			found = b
		}
	})
	return found
}

func (s *Screen) point(phase driver.Phase, at sprite.Point) bool {
	return s.host.Pointer(driver.Pointer{Phase: phase, At: at})
}

// Press handles the main button going down.
func (s *Screen) Press(at sprite.Point) {
	s.Cancel()
	s.Move(at)
	p := &s.pointer
	p.clicks++
	if s.now-p.pressedAt > doubleClick || at.Distance(p.from) > swipeDistance/2 {
		p.clicks = 1
	}
	p.from, p.pressedAt, p.used = at, s.now, true
	s.focus.visible, s.stale = false, true

	b := s.hit(at)
	// The second half of a double click stops short of whatever the first has put in its way.
	landing := s.landingOn(b)
	if p.clicks > 1 && (landing != p.landing || b != nil && b.Is(ui.Once)) {
		return
	}
	p.landing = landing
	switch group := s.scrollbarAt(at); {
	case group != nil:
		p.gesture, p.held, p.grip = thumbing, group.ID, at.Y-group.thumb().Y
		if p.grip < 0 || p.grip > group.thumb().H {
			p.grip = group.thumb().H / 2
			group.dragThumb(at.Y - p.grip)
		}
	case b == nil && s.menu.owner != "":
		s.closeMenu(-1)
	case b == nil:
		p.gesture = pressing
	case b.isArea():
		s.moveFocus("")
		p.gesture, p.held = playing, b.ID
		s.point(driver.Down, at)
	default:
		p.gesture, p.held = pressing, b.ID
		s.pressWidget(b, at)
	}
}

// A landing is what a press means: the box under it, and what the screen is about.
type landing struct{ id, subject string }

func (s *Screen) landingOn(b *box) (l landing) {
	if b != nil {
		l.id = b.ID
	}
	if s.tree.Document != nil {
		l.subject = s.tree.Document.Subject
	}
	return l
}

func (s *Screen) pressWidget(b *box, at sprite.Point) {
	switch {
	case s.menu.owner != "":
	case !b.isControl() || b.Disabled:
		s.moveFocus("")
	default:
		entering := s.focus.id != b.ID
		s.moveFocus(b.ID)
		if entering && b.Is(ui.Numeric) {
			s.pointer.held = "" // the number stays selected, ready to be typed over
		} else if d, ok := b.widget.(dragger); ok {
			d.drag(at, true)
		}
	}
}

// Move handles the pointer moving, held or not.
func (s *Screen) Move(at sprite.Point) {
	p := &s.pointer
	rise := p.at.Y - at.Y
	p.at = at
	s.hover()
	b := s.byID[p.held]
	swiped := math.Abs(at.Y-p.from.Y) >= swipeDistance
	switch {
	case p.gesture == playing:
		s.point(driver.Move, at)
	case b == nil:
	case p.gesture == thumbing:
		b.dragThumb(at.Y - p.grip)
	case p.gesture == swiping:
		b.scrollBy(rise)
	default:
		if d, ok := b.widget.(dragger); ok && !b.Disabled {
			d.drag(at, false)
		} else if swiped && b.scrollBy(p.from.Y-at.Y) {
			p.gesture = swiping
		}
	}
}

// hover notes what the pointer is over now.
func (s *Screen) hover() {
	p, b, over := &s.pointer, s.hit(s.pointer.at), ""
	if b != nil && b.widget != nil {
		if entry, ok := b.widget.(option); ok {
			s.menu.highlighted = entry.index
		}
		if _, clicks := b.widget.(clicker); clicks || b.isControl() {
			over = b.ID
			s.stale = s.stale || b.Kind == ui.KindTabs
		}
	}
	if over != p.over {
		p.over, p.since, p.used, s.stale = over, s.now, false, true
	}
	if p.gesture != idle {
		return
	}
	inArea := b != nil && b.isArea()
	p.wanted = inArea && s.point(driver.Move, p.at)
	if p.inArea && !inArea {
		s.point(driver.Cancel, p.at)
	}
	p.inArea = inArea
}

// Release handles the main button coming up, inside the window or not.
func (s *Screen) Release(at sprite.Point) {
	if at != s.pointer.at {
		s.Move(at)
	}
	ended, held := s.pointer.gesture, s.byID[s.pointer.held]
	s.pointer.gesture, s.pointer.held, s.stale = idle, "", true
	switch {
	case ended == playing && s.window.Contains(at):
		s.point(driver.Up, at)
	case ended == playing:
		s.point(driver.Cancel, at)
	case ended != pressing:
	case held == nil:
		if s.hit(s.pointer.from) == nil && s.hit(at) == nil {
			s.closeDialog()
		}
	case held == s.hit(at) && !held.Disabled:
		if c, ok := held.widget.(clicker); ok {
			c.click(at)
		}
	}
}

// Cancel abandons whatever the pointer is doing.
func (s *Screen) Cancel() {
	if s.pointer.gesture == playing {
		s.point(driver.Cancel, s.pointer.at)
	}
	s.stale = s.stale || s.pointer.gesture != idle
	s.pointer.gesture, s.pointer.held = idle, ""
}

// Leave handles the pointer leaving the window. A held one is still followed.
func (s *Screen) Leave() {
	if s.pointer.gesture == idle {
		s.Move(nowhere)
	}
}

// Wheel scrolls what is under the pointer; positive pixels lead further down.
func (s *Screen) Wheel(pixels float64) {
	b := s.hit(s.pointer.at)
	if b == nil {
		return
	}
	if f, ok := b.widget.(field); ok && f.wheel(pixels) {
		return
	}
	if b.isArea() && b.Is(ui.Wheel) && s.host.Scroll(b.ID, pixels) {
		return
	}
	if b.scrollBy(pixels) {
		s.hover()
	}
}

// A Cursor is the pointer's shape.
type Cursor int

// The shapes.
const (
	Arrow Cursor = iota
	Hand
	Caret
)

// Cursor returns the shape that suits what the pointer is over.
func (s *Screen) Cursor() Cursor {
	switch b := s.byID[s.pointer.over]; {
	case s.pointer.wanted:
		return Hand
	case b == nil || b.Disabled:
		return Arrow
	case slices.Contains([]ui.Kind{ui.KindField, ui.KindStepper}, b.Kind):
		return Caret
	}
	return Hand
}
