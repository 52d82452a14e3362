package app

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/settings"
)

// A screen is the part of the state behind one entry of the menu.
type screen interface {
	// enter is called when the screen becomes the current one, at launch too.
	enter(s *State)
	// board returns the board to show and act on. It is never nil.
	board(s *State) *Board
	// adjust changes what is shown around the board.
	adjust(s *State, d *Display)
	// apply gets the first look at every action, and reports whether it took it.
	apply(s *State, a Action) bool
	// busy reports whether the screen needs ticks, and tick passes time.
	busy(s *State) bool
	tick(s *State, seconds float64)
	// changed is called after anything that raised the Revision.
	changed(s *State)
}

// plainScreen is the play screen, and the defaults for the others.
type plainScreen struct{}

func (plainScreen) enter(*State)              {}
func (plainScreen) board(s *State) *Board     { return s.Play }
func (plainScreen) adjust(*State, *Display)   {}
func (plainScreen) apply(*State, Action) bool { return false }
func (plainScreen) busy(*State) bool          { return false }
func (plainScreen) tick(*State, float64)      {}
func (plainScreen) changed(*State)            {}

func (s *State) screen() screen {
	switch s.Screen {
	case "lessons":
		return &s.Lessons
	case "program":
		return &s.Program
	case "legend":
		return &s.Legend
	}
	return s.Recursion.screen()
}

// Board returns the current screen's board.
func (s *State) Board() *Board { return s.screen().board(s) }

func (s *State) show(name string) {
	if name != s.Screen {
		s.Board().rest()
		s.Screen, s.Tab, s.chosen = name, "", s.chosen.With("screen", true)
		s.screen().enter(s)
	}
}

// A Display is what the current screen shows around its board.
type Display struct {
	Views  settings.Set
	Method string
	Speed  float64
	// Hide holds the link's words, and may add those below.
	Hide settings.Set
	// Locked means that discs cannot be moved by hand.
	Locked bool
	// Replay means that the timeline ends with the moves made, and that the
	// transport is shown even though Hide has "solve".
	Replay bool
	// Paint is what a pupil has painted on each base while HideBases is on: 0
	// for nothing, otherwise one more than the colour's index.
	Paint [3]int
}

// Words that only screens add to Display.Hide.
const (
	HideLabels = "labels" // the rhythm's progressions, periods and directions
	HideWin    = "win"    // the banner and confetti
	HideRoles  = "roles"  // the words under the pegs, and the flag
	HideUndo   = "undo"
	HideBases  = "bases" // the colours of the bases, under the colour trick
)

// Display returns what the current screen shows.
func (s *State) Display() Display {
	d := Display{Views: s.Views, Method: s.Method, Speed: s.Speed, Hide: s.Link.Hide}
	s.screen().adjust(s, &d)
	return d
}

// Reach returns the last move that a person may go to. With "solve" hidden,
// the solver's route is out of reach.
func (s *State) Reach() count.Count {
	g, d := s.Board().Game, s.Display()
	switch {
	case !d.Replay && !d.Hide.Has("solve"):
		return g.Total()
	case g.Made().Less(g.Head):
		return g.Head
	}
	return g.Made()
}

// Colours reports whether discs wear the two colours of the colour trick.
func (d Display) Colours() bool { return d.Views.Has("colours") || d.Method == "colours" }
