// Package shell is what surrounds the screens: the header, the menu, the link,
// the saves and the clock. The same input gives the same state in a test, a
// browser and a window.
package shell

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// An App is the whole product. Read it freely; change it only inside Do.
type App struct {
	*activity
	// kept is the activity that is saved and marked. Another may be in front of it.
	kept *activity
	// Unreadable is true when a save at launch was corrupt or newer.
	Unreadable bool
	// Inputs counts the changes that did not come from time or work alone.
	Inputs int

	storage
	// drawnSeed is the host's, for links that give none.
	drawnSeed string
	// turns counts the times that someone else's progress has opened.
	turns int
	// asksWho means that set work waits behind the question of whose it is.
	asksWho bool

	// overlong is the field that has refused some text, until a control is next used.
	overlong string

	listener board.Listener

	tree         *ui.Node
	treeRevision int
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
	a.Play(a.listener.Hear(a.Board())...) // even in silence, so that turning sound on plays nothing old
	a.CompleteChange()
}

// Use uses a control of the tree. It reports false, and changes nothing, if the
// control is not on offer or does not take that value.
func (a *App) Use(id, value string) bool {
	node := a.Tree().Find(id)
	if !node.Accepts(value) {
		return false
	}
	if node.Overflows(value) {
		a.RefuseText(id)
		return true
	}
	a.Do(func() {
		if node.Kind != ui.KindPeg { // the board must not move between two taps
			a.overlong = ""
			a.DropPassingNotices()
		}
		node.OnUse(value)
	})
	return true
}

// PressEnter reports that Enter was pressed in a field, after its value was sent.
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

// Warn mentions the message "notice.NAME", for a host that could not do something.
func (a *App) Warn(name string) {
	if !locale.Has("notice." + name) {
		return
	}
	text := []locale.Msg{locale.M("notice." + name)}
	if name == "download-blocked" || name == "no-printing" {
		text = append(text, a.OwnPageAdvice())
	}
	a.Do(func() { a.Mention(name, text...) })
}

// Confirm reports that the last copy or download has succeeded.
func (a *App) Confirm() {
	if done := a.TakeOnDone(); done != nil {
		a.Do(done)
	}
}
