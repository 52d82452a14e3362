// Package shell is what surrounds the screens: the header, the menu, the link,
// the saves and the clock. The same input gives the same state in a test, a
// browser and a window.
package shell

import (
	"cmp"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

// An App is the whole product. Read it freely; change it only inside Do.
type App struct {
	*activity
	// teacher is the activity to go back to, during a preview.
	teacher *activity
	// Unreadable is true when the save at launch was corrupt or newer. The host
	// must set it aside before it writes another.
	Unreadable bool
	// Inputs counts the changes that did not come from time or work alone.
	Inputs int

	tree         *ui.Node
	treeRevision int
}

// Launch is what a host knows when it starts.
type Launch struct {
	Settings settings.Settings
	Problems []settings.Problem
	// Lang is the reader's language, and Seed a freshly drawn one; the settings beat both.
	Lang    locale.Lang
	Seed    string
	Desktop bool
	// Saved and Preferences are what Save and SavePreferences last returned, if anything.
	Saved, Preferences []byte
	// Reloaded resumes the save even for a link with move or autoplay.
	Reloaded bool
}

// New returns the product for a launch.
func New(l Launch) *App {
	preferred := readPreferences(l.Preferences)
	a := &App{activity: &activity{Env: &feature.Env{
		Host:    &feature.Host{Device: feature.Device{Desktop: l.Desktop, Width: 1280, Height: 720}},
		Choices: feature.Choices{Lang: cmp.Or(preferred.Lang, l.Lang), Theme: cmp.Or(preferred.Theme, "auto"), Preferences: preferred},
	}}}
	a.Do(func() { a.begin(a.firstActivity(l)) })
	return a
}

func (a *App) firstActivity(l Launch) *activity {
	if len(l.Saved) == 0 {
		return a.newActivity(l.Settings, l.Problems, l.Seed)
	}
	saved, problem := a.readSave(l.Saved, l.Settings, l.Problems)
	opensAtAMove := !l.Settings.Move.IsZero() || l.Settings.Autoplay
	if problem.IsZero() && (l.Reloaded || !opensAtAMove) {
		return saved
	}
	fresh := a.newActivity(l.Settings, l.Problems, l.Seed)
	if !problem.IsZero() {
		a.Unreadable = true
		fresh.Notify("set-aside", problem, locale.M("notice.set-aside"))
	}
	return fresh
}

// Do makes one change, and lets the features in sight respond to it.
func (a *App) Do(change func()) {
	change()
	a.Inputs++
	a.completeChange()
}

func (a *App) completeChange() {
	for _, f := range a.inSight() {
		f.Changed()
	}
	a.CompleteChange()
}

// Use uses a control of the tree. It reports false, and changes nothing, if the
// control is not on offer or does not take that value.
func (a *App) Use(id, value string) bool {
	node := a.Tree().Find(id)
	if !node.Accepts(value) {
		return false
	}
	a.Do(func() { node.OnUse(value) })
	return true
}

// PressEnter reports that Enter was pressed in a field that sends every edit.
func (a *App) PressEnter(id string) {
	if node := a.Tree().Find(id); node != nil && node.OnEnter != nil {
		a.Do(node.OnEnter)
	}
}

// Scroll takes the wheel, or a vertical drag, over an area. If that reports
// false, the area is at its end, and whatever holds it should scroll instead.
func (a *App) Scroll(id string, pixels float64) (moved bool) {
	const farthest = 1e9
	node := a.Tree().Find(id)
	if node != nil && node.OnScroll != nil && pixels > -farthest && pixels < farthest {
		a.Do(func() { moved = node.OnScroll(pixels) })
	}
	return moved
}

// Key handles a key that no control took, named as a ui.Shortcut is. It reports
// whether the key did anything.
func (a *App) Key(name string) bool {
	var press func()
	switch {
	case a.Dialog != "" && name == "Escape":
		press = a.CloseDialog
	case a.Dialog != "" || len(name) == 1 && a.Preferences.NoShortcuts:
	default:
		press = a.Tree().Shortcut(name)
	}
	if press != nil {
		a.Do(press)
	}
	return press != nil
}

// Warn shows the message "notice.NAME", for a host that could not do something.
func (a *App) Warn(name string) {
	if locale.Has("notice." + name) {
		a.Do(func() { a.Notify(name, locale.M("notice."+name)) })
	}
}
