package driver

import (
	"fmt"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/scene"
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
	// holds is true when the press has a disc; hadLifted, when the disc was up already.
	holds, hadLifted bool
	scrolls          bool
}

// Pointer handles an event over the areas, or anywhere between a Down and its
// end. It reports whether the game wants the pointer: for Down, that the page
// must not scroll; for a hovering mouse, that there is something to choose.
func (d *Driver) Pointer(p Pointer) bool {
	if p.Phase != Move || !d.gesture.active {
		d.point(p)
	}
	switch g := d.gesture; {
	case p.Phase == Down:
		d.release(g, Pointer{Phase: Cancel})
		return d.press(p)
	case !g.active:
		return p.Phase == Move && d.choice(p.At).Name != ""
	case p.Phase == Move:
		d.follow(p)
	default:
		d.release(g, p)
	}
	return false
}

// point keeps the hover. A finger's stays after it lifts, so that a tap can preview.
func (d *Driver) point(p Pointer) {
	var hover *sprite.Point
	if area, ok := d.areaAt(p.At); ok && area.ID != "board" && p.Phase != Cancel && (!p.Touch || area.ID == "map") {
		hover = &p.At
	}
	d.hover, d.moved = hover, d.moved || hover != d.hover
}

func (d *Driver) areaAt(p sprite.Point) (Area, bool) {
	for _, area := range d.areas {
		if area.Contains(p) {
			return area, true
		}
	}
	return Area{}, false
}

// choice returns what choosing a point of a view does.
func (d *Driver) choice(p sprite.Point) app.Action {
	if area, ok := d.areaAt(p); ok && area.ID != "board" {
		return scene.Draw(&sprite.Canvas{}, d.state, area, &p)
	}
	return app.Action{}
}

func (d *Driver) board(area Area) scene.Geometry {
	return scene.Measure(area.Rect, d.state.Board().Game.Position)
}

func pegAction(name string, peg int) app.Action {
	return app.Action{Name: name, Value: strconv.Itoa(peg)}
}

func (d *Driver) press(p Pointer) bool {
	area, ok := d.areaAt(p.At)
	if !ok || d.state.Dialog != "" {
		return false
	}
	g := gesture{active: true, area: area, start: p.At, last: p.At}
	if area.ID == "board" {
		b, geometry := d.state.Board(), d.board(area)
		g.peg = geometry.PegAt(p.At, 0)
		g.hadLifted = b.Lifted == g.peg
		// A finger takes hold only on the discs, so the rest of the board still scrolls the page.
		takes := (b.Lifted == 0 || g.hadLifted) && b.Game.Position.Top(g.peg) != 0 && (!p.Touch || geometry.OnDiscs(p.At, g.peg, b))
		if takes && !g.hadLifted {
			d.do(pegAction("peg", g.peg))
		}
		// A screen may have used the tap for something other than lifting.
		g.holds, g.active = takes, !takes || d.state.Board().Lifted == g.peg
	} else if node := d.tree.Find(area.ID); node != nil {
		g.scrolls = node.Is(ui.Wheel)
	}
	d.gesture = g
	return g.active && (g.holds || g.scrolls)
}

func (d *Driver) follow(p Pointer) {
	g := &d.gesture
	g.wandered = g.wandered || p.At.Distance(g.start) > slop
	switch {
	case !g.wandered:
		return
	case g.holds:
		geometry := d.board(g.area)
		spot := geometry.Spot(p.At)
		d.do(app.Action{Name: "drag", Value: fmt.Sprintf("%.4f %.4f %d", spot.X, spot.Y, geometry.PegAt(p.At, dropMargin))})
	case g.scrolls:
		d.Control("wheel:"+g.area.ID, fmt.Sprintf("%.1f", g.last.Y-p.At.Y))
	}
	g.last = p.At
}

func (d *Driver) release(g gesture, p Pointer) {
	d.gesture = gesture{}
	// A quick flick may arrive with no Move between its ends.
	wandered := g.wandered || p.At.Distance(g.start) > slop
	switch {
	case !g.active:
	case g.holds && p.Phase == Cancel:
		d.do(app.Action{Name: "put-back"})
	case g.holds && wandered:
		d.do(pegAction("drop", d.board(g.area).PegAt(p.At, dropMargin)))
	case p.Phase == Cancel || g.holds && !g.hadLifted:
	case g.peg != 0:
		if d.board(g.area).PegAt(p.At, 0) == g.peg {
			d.do(pegAction("peg", g.peg))
		}
	case !wandered:
		if action := d.choice(g.start); action.Name != "" {
			d.do(action)
		}
	}
}
