package feature

import (
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/model/save"
)

// Host is the part of Env that outlasts an activity: the device, its clock, and
// what it has yet to show and do.
type Host struct {
	Device Device
	// Now is the time of the last tick, in milliseconds since 1970.
	Now int64
	// Ticking is true when the clock has run without a break since the tick before.
	Ticking bool
	// Revision rises when the control tree or the save may have changed, and
	// Picture when the drawing may have.
	Revision, Picture int
	// Saves is for a screen that has a record of its own, which belongs to no link and to no pupil.
	Saves *save.Saves

	touched bool
	effects []Effect
	tones   []tone.Tone
	onDone  func()
}

// Device is what the host has said about itself.
type Device struct {
	Desktop       bool
	Width, Height int // of the window, in CSS pixels
	Dark          bool
	ReducedMotion bool
	Printing      bool
	NoFullScreen  bool
	// UTCOffset is how far the local clock is ahead of UTC, in minutes.
	UTCOffset int
	Framed    bool
	LMS       bool // progress belongs to a learning platform
	// Package means that the page was made for a learning platform, whether or not it has found one.
	Package bool
	Page    Page
}

// A Page is what the browser says about where the game is running.
type Page struct {
	Address   string // without query or fragment
	Query     string // the link's own, with any fragment
	BuiltIn   string // the settings built into a single file
	Sandboxed bool
}

// A Change names one step in the state's history, for what lasts only until the next.
type Change int

// ThisChange returns the change that is being made.
func (h *Host) ThisChange() Change { return Change(h.Revision + 1) }

// IsLatest reports whether nothing has happened since a change.
func (h *Host) IsLatest(c Change) bool { return c == Change(h.Revision) }

// Touch says that time or work has changed something that a person can read.
// A handler has no need of it.
func (h *Host) Touch() { h.touched = true }

// Touched reports whether Touch has been called since the last change was completed.
func (h *Host) Touched() bool { return h.touched }

// CompleteChange ends a change. It is for the shell.
func (h *Host) CompleteChange() {
	h.touched = false
	h.Revision++
	h.Picture++
}

// An Effect asks the host for something that the state cannot do itself.
type Effect struct {
	// Kind is one of those that the methods below ask for, or one that a feature
	// has agreed with the page.
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
	Data string `json:"data,omitempty"`
}

// Ask queues an effect.
func (h *Host) Ask(e Effect) { h.effects = append(h.effects, e) }

// Focus moves the keyboard's focus to a node.
func (h *Host) Focus(id string) { h.Ask(Effect{Kind: "focus", Name: id}) }

// ScrollTo scrolls as little as will bring a node into sight.
func (h *Host) ScrollTo(id string) { h.Ask(Effect{Kind: "scroll", Name: id}) }

// ScrollToTop scrolls the window to its top.
func (h *Host) ScrollToTop() { h.Ask(Effect{Kind: "top"}) }

// Copy puts text on the clipboard. done, which may be nil, is called once the host knows that it has.
func (h *Host) Copy(text string, done func()) {
	h.Ask(Effect{Kind: "copy", Data: text})
	h.onDone = done
}

// Download offers a file to keep, and calls done as Copy does.
func (h *Host) Download(name, content string, done func()) {
	h.Ask(Effect{Kind: "download", Name: name, Data: content})
	h.onDone = done
}

// TakeOnDone returns what the last copy or download is waiting to call, or nil.
func (h *Host) TakeOnDone() func() {
	done := h.onDone
	h.onDone = nil
	return done
}

// Post sends one of the page API's events, with its own fields as a JSON object, or none.
func (h *Host) Post(event, fields string) { h.Ask(Effect{Kind: "event", Name: event, Data: fields}) }

// TakeEffects returns the effects that the host has not seen yet.
func (h *Host) TakeEffects() []Effect {
	effects := h.effects
	h.effects = nil
	return effects
}
