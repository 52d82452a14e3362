// Package feature is what screens, views and dialogs have in common: the
// interface through which they plug in, and the surroundings that they share.
package feature

import (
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

	// Computing reports whether there is long work to do, and Compute does one fixed
	// quantum of it. Work goes on while another screen is in front.
	Computing() bool
	Compute()
}

// Defaults is for a feature to embed, so that it writes only the methods that it needs.
type Defaults struct{}

func (Defaults) Busy() bool      { return false }
func (Defaults) Advance(float64) {}
func (Defaults) Changed()        {}
func (Defaults) Computing() bool { return false }
func (Defaults) Compute()        {}
