// Package driver is what a presenter talks to. It turns pointers, keys and the
// clock into actions, and says when there is a new tree or picture to show.
package driver

import (
	"strconv"
	"time"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/panel"
	"hanoi/game/internal/scene"
)

const (
	// workBudget is the part of a frame that a long search or a long list may take.
	workBudget = 9 * time.Millisecond
	// racingTreeInterval spaces out the trees of fast playback, whose text nobody can read anyway.
	racingTreeInterval = 400 * time.Millisecond
)

// An Area is a drawing area of the control tree, and where it was laid out.
type Area = scene.Area

// A Driver runs one state for one presenter.
type Driver struct {
	state *app.State
	areas []Area

	gesture gesture
	// hover is where the mouse rests, if it is over an area.
	hover *sprite.Point
	// moved is true when the areas or the hover have changed since the last frame.
	moved bool
	// racing is true when fast playback is all that has happened since the last tree.
	racing bool

	tree              *ui.Node
	revision, picture int
	treeTime          time.Time
}

// New starts the game.
func New(l app.Launch) *Driver { return &Driver{state: app.New(l)} }

// State returns the state, for reading and for the page API.
func (d *Driver) State() *app.State { return d.state }

func (d *Driver) do(a app.Action) bool {
	d.racing = false
	return d.state.Apply(a)
}

// Control reports that a node of the tree was used, or a fact about the device:
// see app's applyHost.
func (d *Driver) Control(id, value string) { d.do(app.Control(id, value)) }

// File reports that a file was chosen or dropped.
func (d *Driver) File(name string, content []byte) {
	d.racing = false
	d.state.Open(name, content)
}

// Place reports where the tree's areas are, after every layout and scroll.
func (d *Driver) Place(areas []Area) { d.areas, d.moved = areas, true }

// A Frame is what has changed since the last one.
type Frame struct {
	// Tree is nil if it is the same as before.
	Tree *ui.Node `json:"tree,omitempty"`
	// Redraw means that Draw would give a new picture.
	Redraw bool `json:"redraw,omitempty"`
	// Busy asks for another frame even if no input arrives.
	Busy    bool         `json:"busy,omitempty"`
	Effects []app.Effect `json:"effects,omitempty"`
}

// Frame passes time. A presenter calls it after any input, and then on every
// display refresh for as long as the result is Busy.
func (d *Driver) Frame(now time.Time) Frame {
	s := d.state
	s.Apply(app.Action{Name: "tick", Value: strconv.FormatInt(now.UnixMilli(), 10)})
	for began := time.Now(); s.Working() && time.Since(began) < workBudget; {
		s.Apply(app.Action{Name: "work"})
	}
	frame := Frame{Redraw: d.moved || s.Picture != d.picture, Busy: s.Busy() || s.Working()}
	d.moved, d.picture = false, s.Picture

	resting := s.Racing() && d.racing && now.Sub(d.treeTime).Abs() < racingTreeInterval
	if s.Revision != d.revision && !resting {
		d.tree, d.revision, d.treeTime, d.racing = panel.Build(s), s.Revision, now, s.Racing()
		// Effects go with a tree, since one may name a node that is new in it.
		frame.Tree, frame.Effects = d.tree, s.TakeEffects()
	}
	return frame
}

// Draw appends the picture of every area to the canvas. It leaves a clip set.
func (d *Driver) Draw(canvas *sprite.Canvas) {
	for _, area := range d.areas {
		scene.Draw(canvas, d.state, area, d.hover)
	}
}
