// Package feature is what screens, views and dialogs have in common: the
// interface through which they plug in, and the surroundings that they share.
package feature

import (
	"encoding/json"

	"hanoi/game/internal/kit/ui"
)

// A Feature is a screen, a view or a dialog. It holds its own state, and
// changes it only in its nodes' handlers and in the methods below that say so.
type Feature interface {
	// Controls returns the feature's part of the tree. It changes nothing.
	Controls() *ui.Node

	// Busy reports whether time would change anything, and Advance passes it.
	// Only the screen in front and the views are given time.
	Busy() bool
	Advance(seconds float64)
	// Changed follows every change, for the screen in front and the views, to
	// bring their state into line with what others have done.
	Changed()

	// Working reports whether there is long work to do, and Work does one fixed
	// quantum of it. Work goes on while another screen is in front.
	Working() bool
	Work()

	// Save returns what is kept under the feature's name, or nil. A feature that
	// can do with less tries to stay within room bytes.
	Save(room int) json.RawMessage
	// Restore gives a new feature what Save returned, in this or any earlier
	// release. After an error the feature is thrown away.
	Restore(saved json.RawMessage) error

	// Marks returns the part of the state that only grows, or nil while there is
	// none. Every link with the same seed and id shares it.
	Marks() json.RawMessage
	// MergeMarks adds what Marks returned elsewhere. Where the two differ, the feature's own stand.
	MergeMarks(marks json.RawMessage) error
}

// Defaults is for a feature to embed, so that it writes only the methods that it needs.
type Defaults struct{}

func (Defaults) Busy() bool                       { return false }
func (Defaults) Advance(float64)                  {}
func (Defaults) Changed()                         {}
func (Defaults) Working() bool                    { return false }
func (Defaults) Work()                            {}
func (Defaults) Save(int) json.RawMessage         { return nil }
func (Defaults) Restore(json.RawMessage) error    { return nil }
func (Defaults) Marks() json.RawMessage           { return nil }
func (Defaults) MergeMarks(json.RawMessage) error { return nil }
