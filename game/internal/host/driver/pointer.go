package driver

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

// A Phase is a moment in a pointer's life.
type Phase int

// The phases. Cancel is also for a mouse that leaves the areas.
const (
	Down Phase = iota
	Move
	Up
	Cancel
)

// A Pointer is one event of the mouse, a pen or the first finger.
type Pointer struct {
	Phase Phase
	At    sprite.Point
	Touch bool
}

const (
	// slop is how far a press may wander and still be a tap.
	slop = 8
	// dropMargin is how far outside the board a disc may be let go and still land.
	dropMargin = 32
)

// A gesture is a press that has not been released.
type gesture struct {
	active   bool
	area     Area
	start    sprite.Point
	last     sprite.Point
	wandered bool
	peg      int
	// board is the one that was pressed, if any.
	board *board.Board
	// holds is true when the press has a disc; hadLifted, when the disc was up already.
	holds, hadLifted bool
	scrolls          bool
	// drags is the Drag of what was pressed in any other area.
	drags func(from, to sprite.Point, dropped bool)
}

// Pointer handles an event over the areas, or anywhere between a Down and its
// end. It reports whether the game wants the pointer: for Down, that the page
// must not scroll; for a hovering mouse, that there is something to choose.
func (d *Driver) Pointer(p Pointer) bool {
	if p.Phase != Move || !d.gesture.active {
		d.hoverAt(p)
	}
	switch g := d.gesture; {
	case p.Phase == Down:
		d.release(g, Pointer{Phase: Cancel})
		return d.press(p)
	case !g.active:
		return p.Phase == Move && d.target(p.At).Choose != nil
	case p.Phase == Move:
		d.drag(p)
	default:
		d.release(g, p)
	}
	return false
}

// hoverAt keeps the hover. A finger's can stay after it lifts, so that a tap previews.
func (d *Driver) hoverAt(p Pointer) {
	var hover *sprite.Point
	if area, ok := d.areaAt(p.At); ok && p.Phase != Cancel && (!p.Touch || d.node(area).KeepsTouch) {
		hover = &p.At
	}
	// Over the board only a change of disc changes the picture.
	changes := d.isOverView(hover) || d.isOverView(d.hover) || d.discOnBoardAt(hover) != d.discOnBoardAt(d.hover)
	d.hover, d.moved = hover, d.moved || changes
}

func (d *Driver) isOverView(p *sprite.Point) bool {
	if p == nil {
		return false
	}
	area, ok := d.areaAt(*p)
	return ok && area.ID != board.AreaID
}

func (d *Driver) discOnBoardAt(p *sprite.Point) int {
	if p == nil || d.isOverView(p) {
		return 0
	}
	return d.target(*p).Disc
}

// areaAt returns the area at a point, if it is still in the tree.
func (d *Driver) areaAt(p sprite.Point) (Area, bool) {
	for _, area := range d.areas {
		if area.Contains(p) && d.node(area) != nil {
			return area, true
		}
	}
	return Area{}, false
}

// target returns what lies at a point of an area.
func (d *Driver) target(p sprite.Point) ui.Target {
	area, ok := d.areaAt(p)
	if !ok {
		return ui.Target{}
	}
	return d.node(area).Paint(&sprite.Canvas{}, area.Rect, d.Palette(), ui.Pointer{At: &p})
}

func (g gesture) geometry() board.Geometry { return board.Measure(g.area.Rect, g.board.Game.Position) }

func (d *Driver) press(p Pointer) bool {
	area, ok := d.areaAt(p.At)
	if !ok || d.Dialog != "" {
		return false
	}
	g := gesture{active: true, area: area, start: p.At, last: p.At, scrolls: d.node(area).OnScroll != nil}
	if area.ID == board.AreaID {
		b := d.Board()
		g.board = b
		g.peg = g.geometry().PegAt(p.At, 0)
		g.hadLifted = b.Lifted == g.peg
		// A finger takes hold only on the discs, so the rest of the board still scrolls the page.
		g.holds = (b.Lifted == 0 || g.hadLifted) && b.Game.Position.Top(g.peg) != 0 && (!p.Touch || g.geometry().OnDiscs(p.At, g.peg, b))
		if g.holds && !g.hadLifted {
			d.Use(board.PegID(g.peg), "")
		}
		// A screen may have used the tap for something other than lifting.
		g.active = !g.holds || b.Lifted == g.peg
	} else {
		g.drags = d.target(p.At).Drag
	}
	d.gesture = g
	return g.active && (g.holds || g.scrolls || g.drags != nil)
}

func (d *Driver) drag(p Pointer) {
	g := &d.gesture
	g.wandered = g.wandered || p.At.Distance(g.start) > slop
	switch {
	case !g.wandered:
		return
	case g.holds:
		geometry := g.geometry()
		g.board.DragTo(geometry.Spot(p.At), geometry.PegAt(p.At, dropMargin))
	case g.drags != nil:
		d.Do(func() { g.drags(g.start, p.At, false) })
	case g.scrolls:
		d.Scroll(g.area.ID, g.last.Y-p.At.Y)
	}
	g.last = p.At
}

func (d *Driver) release(g gesture, p Pointer) {
	d.gesture = gesture{}
	// A quick flick may arrive with no Move between its ends.
	wandered := g.wandered || p.At.Distance(g.start) > slop
	switch {
	case !g.active:
	case g.drags != nil && p.Phase == Cancel:
		d.Do(func() { g.drags(g.start, g.start, true) })
	case g.drags != nil && wandered:
		d.Do(func() { g.drags(g.start, p.At, true) })
	case g.holds && p.Phase == Cancel:
		d.Do(g.board.PutBack)
	case g.holds && wandered:
		d.action = action{true, board.AreaID}
		d.Do(func() { g.board.Drop(g.geometry().PegAt(p.At, dropMargin)) })
	case p.Phase == Cancel || g.holds && !g.hadLifted:
	case g.board != nil:
		if g.board == d.Board() && g.geometry().PegAt(p.At, 0) == g.peg {
			d.Use(board.PegID(g.peg), "")
		}
	case !wandered:
		if choose := d.target(g.start).Choose; choose != nil {
			d.Do(choose)
		}
	}
}
