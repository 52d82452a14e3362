package app

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// An Action is something that happened: a control was used, or time passed.
type Action struct{ Name, Value string }

// Control returns the action for a node of the control tree. An ID such as
// "view:rhythm" carries an argument, which goes before any value.
func Control(id, value string) Action {
	name, argument, found := strings.Cut(id, ":")
	if found && value != "" {
		return Action{name, argument + " " + value}
	}
	return Action{name, argument + value}
}

// Int returns the value as a number, or 0.
func (a Action) Int() int {
	n, _ := strconv.Atoi(a.Value)
	return n
}

// Floats returns the first three numbers in the value, with 0 for any missing.
func (a Action) Floats() (numbers [3]float64) {
	for i, field := range strings.Fields(a.Value) {
		if n, err := strconv.ParseFloat(field, 64); i < len(numbers) && err == nil && n > -1e9 && n < 1e9 {
			numbers[i] = n
		}
	}
	return numbers
}

// Apply changes the state, and reports whether the action is one it knows here.
func (s *State) Apply(a Action) bool {
	switch a.Name {
	case "tick":
		s.tick(a)
		return true
	case "work":
		s.work()
		return true
	case "drag":
		s.Board().drag(a)
		s.Picture++
		return true
	}
	known := s.screen().apply(s, a) ||
		s.applyHand(a) || s.applyGame(a) || s.applyWatch(a) || s.applyChoice(a) || s.applyHost(a) ||
		s.Recursion.apply(s, a) || s.Map.apply(s, a) || s.List.apply(s, a) || s.Share.apply(s, a)
	s.finish()
	return known
}

// finish follows every change that a person can read, as well as see.
func (s *State) finish() {
	s.screen().changed(s)
	s.Recursion.follow(s)
	s.List.follow(s)
	s.Revision++
	s.Picture++
}

// An Effect asks the host for something that the state cannot do itself.
type Effect struct {
	// Kind is "copy" (Data), "download" (a file's Name and Data), "focus" (the
	// node called Name), "top" (scroll there), "fullscreen", "new-tab", "forget" (erase all saves),
	// "event" (the page API's event Name, with JSON fields in Data), or one that
	// a screen adds.
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
	Data string `json:"data,omitempty"`
}

func (s *State) ask(e Effect) { s.effects = append(s.effects, e) }

// TakeEffects returns the effects that the host has not seen yet.
func (s *State) TakeEffects() []Effect {
	effects := s.effects
	s.effects = nil
	return effects
}

// A Notice stays at the top of the screen until it is dismissed.
type Notice struct {
	ID   string
	Text []locale.Msg
}

// Notify shows a notice, replacing any with the same id.
func (s *State) Notify(id string, text ...locale.Msg) {
	s.dismiss(id)
	s.Notices = append(s.Notices, Notice{id, text})
	s.noticed = s.Revision + 1
	s.Revision++
}

func (s *State) dismiss(id string) {
	s.Notices = slices.DeleteFunc(s.Notices, func(n Notice) bool { return n.ID == id })
}

// NoticeIsNew reports whether the last notice came with the latest change, and
// so has still to be announced.
func (s *State) NoticeIsNew() bool { return s.Revision <= s.noticed+1 }
