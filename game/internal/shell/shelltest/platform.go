package shelltest

import (
	"errors"

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/shell"
)

// A Platform stands in for one pupil's attempt in a learning platform.
type Platform struct {
	save.Memory
	// Browser is the computer that the pupil is at, or nil for one that keeps nothing.
	Browser save.Store
}

// NewPlatform returns an attempt that has some suspend data, or none.
func NewPlatform(suspended string) *Platform {
	return &Platform{Memory: save.Memory{string(save.Suspended): suspended}}
}

// Suspended returns the suspend data.
func (p *Platform) Suspended() string { return p.Memory[string(save.Suspended)] }

// Set refuses what SCORM 1.2 has no room for.
func (p *Platform) Set(name, value string) error {
	if len(value) > save.PlatformRoom {
		return errors.New("too long")
	}
	return p.Memory.Set(name, value)
}

// Open launches a package.
func (p *Platform) Open(t T, query string) *Visit {
	l := Launch(query)
	l.Device.LMS, l.Store = true, &save.Platform{Items: p, Attempt: "1tcd3w9ktjn.k3x9ab", Browser: p.Browser}
	v := &Visit{App: shell.New(l), T: t, Query: query, Platform: p}
	v.Keep(true)
	return v
}

// Relaunch saves a visit in a platform, and launches a package on the same attempt.
func (v *Visit) Relaunch(query string) *Visit {
	v.T.Helper()
	v.Keep(true)
	next := v.Platform.Open(v.T, query)
	if v.Find("notice-not-kept") != nil || next.Unreadable {
		v.T.Fatalf("the platform has not kept the save: %s", v.Platform.Suspended())
	}
	return next
}
