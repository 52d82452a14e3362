package driver

import (
	"slices"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/ui"
)

// An action is something that a person has done since the last tree. Time, a
// script and a new window size are not actions, and scroll nothing.
type action struct {
	done bool
	// control names the node that was used, unless it was a key.
	control string
}

// Use is the App's, and has the result brought into sight.
func (d *Driver) Use(id, value string) bool {
	// Nothing may move under a slider that is being dragged, or text that is being typed.
	if n := d.Tree().Find(id); n != nil && n.Kind != ui.KindSlider && n.Kind != ui.KindEditor && !n.Is(ui.Eager) && !n.Is(ui.Lines) {
		d.action = action{true, id}
	}
	return d.App.Use(id, value)
}

// PressEnter is the App's, and has the result brought into sight.
func (d *Driver) PressEnter(id string) {
	d.action = action{true, id}
	d.App.PressEnter(id)
}

// Key is the App's, and has the result brought into sight.
func (d *Driver) Key(name string) bool {
	used := d.App.Key(name)
	if used {
		d.action = action{done: true}
	}
	return used
}

// withResultInSight adds to an action's effects the scrolling that shows what it did. A screen that
// has scrolled for itself, or has turned to something new, knows better.
func (d *Driver) withResultInSight(effects []effect.Effect, before, after *ui.Node) []effect.Effect {
	asked := func(kind string) bool {
		return slices.ContainsFunc(effects, func(e effect.Effect) bool { return e.Kind == kind })
	}
	if !d.action.done || before == nil || asked("scroll") || asked("top") ||
		before.Document.Subject != after.Document.Subject || before.Document.Place != after.Document.Place {
		return effects
	}
	if b := d.Board(); b != nil && b.Lifted != 0 && d.action.onBoard() { // the board must not move between two taps
		return effects
	}
	for _, id := range d.action.results(before, after, !asked("focus")) {
		effects = append(effects, effect.Effect{Kind: "scroll", Name: id})
	}
	return effects
}

func (a action) onBoard() bool {
	return strings.HasPrefix(a.control, "peg:") || a.control == board.AreaID
}

// results returns the nodes to scroll to in turn, so that the last wins where they do not all fit. They are what a
// button has unfolded; or else the transport if that has come, the board if that has changed, and then
// any note that has come or has a new verdict.
func (a action) results(before, after *ui.Node, keepControl bool) (ids []string) {
	old := map[string]*ui.Node{}
	before.Walk(func(n *ui.Node) { old[n.ID] = n })
	control := after.Find(a.control)
	if control != nil && control.Is(ui.Expands) {
		return unfolded(after, control, old)
	}
	changed := func(id string) bool { return wording(old[id]) != wording(after.Find(id)) }
	moved, told := changed(board.AreaID), changed(board.InstructionID)
	if (moved || told) && !a.onBoard() {
		if old["play"] == nil && after.Find("play") != nil {
			ids = []string{"play"}
		}
		ids = append(ids, board.InstructionID, board.AreaID)
		// A view shows a move too, and its buttons are pressed again and again, so it stays.
		if stage := after.Find("stage"); keepControl && control != nil && control.Kind != ui.KindField && (stage == nil || stage.Find(a.control) == nil) {
			ids = append(ids, a.control)
		}
	}
	if told { // that is the screen's answer, and any note is an aside
		return ids
	}
	var notes, verdicts []string
	after.Walk(func(n *ui.Node) {
		switch {
		case !n.Is(ui.Note) || n.Is(ui.Code):
		case (n.Is(ui.Good) || n.Is(ui.Bad) || n.Is(ui.Warn)) && changed(n.ID):
			verdicts = slices.Insert(verdicts, 0, n.ID)
		case old[n.ID] == nil && !moved:
			notes = slices.Insert(notes, 0, n.ID)
		}
	})
	return slices.Concat(ids, notes, verdicts)
}

// unfolded returns the first new node after a button that shows more.
func unfolded(tree, button *ui.Node, old map[string]*ui.Node) (ids []string) {
	passed := false
	tree.Walk(func(n *ui.Node) {
		if passed && button.On && ids == nil && old[n.ID] == nil {
			ids = []string{n.ID}
		}
		passed = passed || n == button
	})
	return ids
}

// wording returns all that a node and those under it say.
func wording(n *ui.Node) string {
	var said strings.Builder
	if n != nil {
		n.Walk(func(part *ui.Node) { said.WriteString(part.Text + part.Label) })
	}
	return said.String()
}
