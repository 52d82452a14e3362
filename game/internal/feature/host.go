package feature

import (
	"time"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/model/save"
)

// Host is the part of Env that outlasts an activity: the device, its clock, and
// what it has yet to show and do.
type Host struct {
	effect.Queue
	Device device.Device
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
	tones   []tone.Tone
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

// Zone returns that of the local clock.
func (h *Host) Zone() *time.Location { return time.FixedZone("", 60*h.Device.UTCOffset) }

// Today returns the date by the local clock.
func (h *Host) Today() locale.Msg { return h.Day(time.UnixMilli(h.Now)) }

// Day returns the date of an instant by the local clock, with its month's name.
func (h *Host) Day(instant time.Time) locale.Msg {
	year, month, day := instant.In(h.Zone()).Date()
	return locale.Date(year, int(month), day)
}
