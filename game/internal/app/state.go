// Package app is the whole state of the product and the actions that change
// it. The same actions give the same state in a test, a browser and a window.
package app

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
)

// State is everything that a person sees. Read it freely; change it only
// through Apply and the methods in api.go and open.go.
type State struct {
	// Link is what the page or window was opened with. Its Seed is always set.
	Link settings.Settings
	Choices
	Device Device

	// Play is the board of the play screen. Other screens keep their own.
	Play    *Board
	Lessons Lessons
	Program Program
	Legend  Legend
	Share   Share

	// The state of the views that have any.
	RhythmLevel int // the rhythm's first row is the disc after this one
	Recursion   Recursion
	Map         Map
	List        List

	// Dialog names the open dialog, if any.
	Dialog string
	// Tab is the view in front, where views share a place, or "game" for the side panel.
	Tab     string
	Notices []Notice
	// Unreadable is true when the save at launch was corrupt or newer. The host
	// must set it aside before it writes another.
	Unreadable bool

	// Now is the time of the last tick, in milliseconds since 1970.
	Now int64
	// Revision rises when the control tree or the save may have changed, and
	// Picture when the drawing may have.
	Revision, Picture int

	key string
	// preferred holds the choices that belong to the reader, whatever the link.
	preferred settings.Values
	shuffles  int
	noticed   int // the Revision of the last notice
	ticking   bool
	effects   []Effect
}

// Choices are the settings that a person can change without changing the game.
type Choices struct {
	Screen string
	Views  settings.Set
	Method string
	Speed  float64
	Lang   locale.Lang
	Theme  string
	// Switches holds those of TextViews and NoShortcuts that are on.
	Switches settings.Set

	// chosen names those that the person did change, as opposed to the link.
	chosen settings.Set
}

// Device is what the host has said about itself.
type Device struct {
	Desktop       bool
	Width, Height int // of the window, in CSS pixels
	Dark          bool
	ReducedMotion bool
	NoCanvas      bool // without WebGL2, discs are plain HTML and views are text
	NoFullScreen  bool
	Framed        bool
	LMS           bool // progress belongs to a learning platform
}

// Launch is what a host knows when it starts.
type Launch struct {
	Settings settings.Settings
	Problems []settings.Problem
	// Lang is the reader's language, and Seed a freshly drawn one; the settings beat both.
	Lang    locale.Lang
	Seed    string
	Desktop bool
	// Saved and Preferences are what Save and Preferences last returned, if anything.
	Saved, Preferences []byte
	// Reloaded resumes the save even for a link with move or autoplay.
	Reloaded bool
}

// New returns the state for a launch.
func New(l Launch) *State {
	s := &State{Device: Device{Desktop: l.Desktop, Width: 1280, Height: 720}}
	s.Lang, s.Theme = l.Lang, "auto"
	s.restorePreferences(l.Preferences)
	s.begin(l.Settings, l.Problems, l.Seed)
	opensAtAMove := !l.Settings.Move.IsZero() || l.Settings.Autoplay
	if len(l.Saved) > 0 {
		saved, problem := readSave(l.Saved, s.Link)
		if s.Unreadable = !problem.IsZero(); s.Unreadable {
			s.Notify("set-aside", problem, locale.M("notice.set-aside"))
		} else if l.Reloaded || !opensAtAMove {
			s.resume(saved)
		}
	}
	s.screen().enter(s)
	s.finish()
	return s
}

// begin starts afresh from a link, keeping what belongs to the device and the reader.
func (s *State) begin(link settings.Settings, problems []settings.Problem, seed string) {
	*s = State{
		Link: link, Device: s.Device, Now: s.Now, Revision: s.Revision, Picture: s.Picture,
		key: SaveKey(link), preferred: s.preferred,
		Choices: Choices{
			Screen: link.Screen, Views: link.Views, Method: link.Method, Speed: link.Speed,
			Lang: s.Lang, Theme: s.Theme, Switches: s.Switches,
		},
	}
	if link.Seed == "" {
		s.Link.Seed = seed
	}
	if link.Lang != "" {
		s.Lang = link.Lang
	}
	if link.Given.Has("theme") {
		s.Theme = link.Theme
	}
	s.Play = NewBoard(game.NewGame(game.PuzzleOf(s.Link)))
	problems = append(problems[:len(problems):len(problems)], s.checkLink()...)
	for _, problem := range problems {
		s.Notify("setting-"+problem.Name, problem.Notice()...)
	}
	s.Play.Game.Open(link.Move)
	s.Play.Playing = link.Autoplay && !s.Play.Game.Solved()
}

// checkLink returns the problems that settings cannot see by themselves.
func (s *State) checkLink() []settings.Problem {
	problems := s.Lessons.begin(s)
	if total := s.Play.Game.Total(); total.Less(s.Link.Move) {
		problems = append(problems, settings.Problem{
			Name: "move", Value: s.Link.Move.String(), Takes: locale.M("setting.move-of", total), Used: total.String(),
		})
	}
	return problems
}

// Check returns the problems of settings that depend on the puzzle and on the
// lessons, for the command line to refuse.
func Check(link settings.Settings) []settings.Problem {
	s := &State{Link: link, Play: NewBoard(game.NewGame(game.PuzzleOf(link)))}
	return s.checkLink()
}

// ThemeName returns "light", "dark" or "projector".
func (s *State) ThemeName() string {
	switch {
	case s.Theme != "auto":
		return s.Theme
	case s.Device.Dark:
		return "dark"
	}
	return "light"
}

// Palette returns the current theme's colours.
func (s *State) Palette() *theme.Palette { return theme.Named(s.ThemeName()) }
