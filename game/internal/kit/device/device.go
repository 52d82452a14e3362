// Package device is what a host has said about itself, and the layout that suits its window.
package device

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
