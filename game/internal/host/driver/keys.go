package driver

import "hanoi/game/internal/app"

var shortcuts = map[string]string{
	"Escape": "put-back", "ctrl+z": "undo", "ctrl+y": "redo", "ctrl+shift+z": "redo",
	"ArrowLeft": "back", "ArrowRight": "forward", "Home": "first", "End": "last",
	" ": "play", "h": "hint",
}

// Key handles a key that no control took, named as the DOM names it, with
// "ctrl+" and "shift+" in front of a letter. It reports whether the key did anything.
func (d *Driver) Key(name string) bool {
	s := d.state
	action := shortcuts[name]
	switch {
	case name == "Escape" && s.Dialog != "":
		return d.do(app.Action{Name: "close"})
	case s.Dialog != "" || d.tree == nil || len(name) == 1 && s.Switches.Has(app.NoShortcuts):
		return false
	case name == "Escape":
		return s.Board().Lifted != 0 && d.do(app.Action{Name: action})
	case len(name) == 1 && name >= "1" && name <= "6" && d.tree.Find("peg:1") != nil:
		return d.do(app.Action{Name: "peg", Value: name})
	}
	// A shortcut works only where its control is on offer.
	control := action
	if action == "first" || action == "last" {
		control = "play"
	}
	return action != "" && d.tree.Find(control) != nil && d.do(app.Action{Name: action})
}
