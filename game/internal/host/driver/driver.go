// Package driver is what a presenter talks to. It adds pointers, drawing and
// frames to the shell, and says when there is a new tree or picture to show.
package driver

import (
	"time"

	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/shell"
)

const (
	// computeBudget is the part of a frame that a long search or a long list may take.
	computeBudget = 9 * time.Millisecond
	// racingTreeInterval spaces out the trees of fast playback, whose text nobody can read anyway.
	racingTreeInterval = 400 * time.Millisecond
)

// An Area is a drawing area of the control tree, and where it was laid out.
type Area struct {
	ID string
	sprite.Rect
}

// A Driver runs the product for one presenter.
type Driver struct {
	*shell.App
	areas []Area

	action  action
	gesture gesture
	// hover is where the mouse rests, if it is over an area.
	hover *sprite.Point
	// moved is true when the areas or the hover have changed since the last frame.
	moved   bool
	picture int
	shown   shownTree
}

// A shownTree is the tree that the presenter has, and how things stood when it got it.
type shownTree struct {
	root             *ui.Node
	revision, inputs int
	racing           bool
	at               time.Time
}

// New starts the game.
func New(l shell.Launch) *Driver { return &Driver{App: shell.New(l)} }

// Place reports where the tree's areas are, after every layout and scroll.
func (d *Driver) Place(areas []Area) { d.areas, d.moved = areas, true }

// A Frame is what has changed since the last one.
type Frame struct {
	// Tree is nil if it is the same as before.
	Tree *ui.Node `json:"tree,omitempty"`
	// Redraw means that Draw would give a new picture.
	Redraw bool `json:"redraw,omitempty"`
	// Busy asks for another frame even if no input arrives.
	Busy    bool            `json:"busy,omitempty"`
	Effects []effect.Effect `json:"effects,omitempty"`
	// Tones are to be played at once. Unlike effects, they never wait for a tree.
	Tones []tone.Tone `json:"tones,omitempty"`
}

// Frame passes time. A presenter calls it after any input, and then on every
// display refresh for as long as the result is Busy.
func (d *Driver) Frame(now time.Time) Frame {
	d.Tick(now.UnixMilli())
	for began := time.Now(); d.Computing() && time.Since(began) < computeBudget; {
		d.Compute()
	}
	frame := Frame{Redraw: d.moved || d.Picture != d.picture, Busy: d.Busy() || d.Computing(), Tones: d.TakeTones()}
	d.moved, d.picture = false, d.Picture

	resting := d.onlyRaced() && now.Sub(d.shown.at).Abs() < racingTreeInterval
	if d.Revision != d.shown.revision && !resting {
		before := d.shown.root
		d.shown = shownTree{d.Tree(), d.Revision, d.Inputs, d.Racing(), now}
		// Effects go with a tree, since one may name a node that is new in it.
		frame.Tree, frame.Effects = d.shown.root, d.withResultInSight(d.TakeEffects(), before, d.shown.root)
	}
	d.action = action{}
	return frame
}

// onlyRaced reports whether fast playback is all that has happened since the last tree.
func (d *Driver) onlyRaced() bool { return d.shown.racing && d.shown.inputs == d.Inputs && d.Racing() }

// node returns the node of an area, without building a tree for every frame of fast playback.
func (d *Driver) node(area Area) *ui.Node {
	if d.onlyRaced() {
		return d.shown.root.Find(area.ID)
	}
	return d.Tree().Find(area.ID)
}

// Draw appends the picture of every area to the canvas. It leaves a clip set.
func (d *Driver) Draw(canvas *sprite.Canvas) {
	pointer := ui.Pointer{At: d.hover}
	if d.hover != nil && !d.Racing() {
		pointer.Disc = d.target(*d.hover).Disc
	}
	for _, area := range d.areas {
		d.node(area).Paint(canvas, area.Rect, d.Palette(), pointer)
	}
}
