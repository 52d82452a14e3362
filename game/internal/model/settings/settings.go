// Package settings reads the names that links, hanoi.load and the desktop's
// flags share. docs/settings.md lists them.
package settings

import (
	"slices"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// Special values of Settings.To and Settings.Start.
const (
	AnyPeg      = 0
	RandomStart = "random"
)

// The range of speeds, in moves per second. The fastest finishes 64 discs in
// under twenty seconds.
const (
	MinSpeed = 0.25
	MaxSpeed = 1e18
)

// Names lists every setting. Aliases maps their other spellings to them.
var (
	Names = []string{
		"discs", "pegs", "from", "to", "start", "rule", "move", "screen", "views", "method",
		"speed", "autoplay", "hide", "lesson", "challenge", "task", "chapter", "id", "seed", "lang", "theme", "reveal", "present", "sound", "title",
		"unit", "steps", "note", "ask1", "ask2", "ask3", "ask4", "ask5", "ask6", "ask7", "ask8", "ask9",
	}
	Aliases = map[string]string{"torres": "discs", "cols": "pegs"}
)

// The values that the settings with a fixed vocabulary take.
var (
	Rules    = []string{"classic", "adjacent", "cyclic"}
	Methods  = []string{"recursive", "iterative", "binary", "colours"}
	Hideable = []string{"solve", "hint", "minimum", "setup", "views", "menu"}
	Themes   = []string{"auto", "light", "dark", "projector"}
)

// A Vocabulary names the screens and views that exist, which their own lists decide.
type Vocabulary struct {
	Screens, Views []string
	// Presented holds the screens that Present can show.
	Presented Set
}

// Settings is a valid choice for every setting.
type Settings struct {
	Discs, Pegs int
	From, To    int    // To may be AnyPeg
	Start       string // a position, RandomStart, or empty for the tower on From
	Rule        solver.Rule
	Move        count.Count
	Screen      string
	Views       Set // in the vocabulary's order
	Method      string
	Speed       float64
	Autoplay    bool
	Hide        Set
	// These lists are empty for all. Package steps knows which of their ids exist, and which units and steps.
	Lessons, Challenges, Tasks, Chapters []string
	Unit                                 string
	Steps                                []string

	// Title is the teacher's name for the activity, and Note their instruction. Like Asks, each is one line, without marks.
	Title, Note string
	Asks        Asks
	ID          string
	Seed        string      // empty until one is drawn
	Lang        locale.Lang // empty for the reader's own
	Theme       string
	// Reveal has Play show the minimum, the coming moves and the periods before the player has found them.
	Reveal  bool
	Present bool
	Sound   bool

	// Given holds the names that were set, as opposed to left at their default.
	Given Set
}

// Asks holds the teacher's own question for each written answer, from the first.
type Asks [9]string

// AskNames returns the settings that give them.
func AskNames() []string { return Names[len(Names)-len(Asks{}):] }

// Default returns the settings of a link that gives none.
func Default() Settings {
	return Settings{
		Discs: 4, Pegs: 3, From: 1, To: 3,
		Screen: "play", Views: Set{"rhythm", "binary"}, Method: "binary", Speed: 1, Theme: "auto",
	}
}

// A List is a setting that lists the work to be done on a screen.
type List struct {
	Name, screen string
	IDs          *[]string
}

// Lists returns them in order: a link opens on the screen of the first that it gives.
func (s *Settings) Lists() []List {
	return []List{
		{"lesson", "lessons", &s.Lessons}, {"challenge", "challenges", &s.Challenges}, {"task", "program", &s.Tasks}, {"chapter", "why", &s.Chapters},
	}
}

// HasSteps reports whether the link sets a list of steps, which is all that its pupil sees.
func (s Settings) HasSteps() bool { return s.Unit != "" || len(s.Steps) > 0 }

// WantsList reports whether the link sets a puzzle for a pupil's own program to solve, and no task.
func (s Settings) WantsList() bool {
	puzzle := []string{"discs", "pegs", "from", "to", "start", "rule"}
	return s.Screen == "program" && !s.Given.Has("task") && !s.HasSteps() && slices.ContainsFunc(puzzle, s.Given.Has)
}

// DefaultGoal returns the goal peg for a link that names none.
func DefaultGoal(pegs, from int) int {
	if from == pegs {
		return 1
	}
	return pegs
}

// Position returns the starting position. A random one comes from Seed.
func (s Settings) Position() solver.Position {
	if p, err := solver.ParsePosition(s.Start, s.Pegs); err == nil {
		return p
	}
	tower, _ := solver.Tower(s.Discs, s.Pegs, s.From) // Settings are valid
	if s.Start == RandomStart {
		return chance.New(s.Seed, "start").Scramble(tower)
	}
	return tower
}

// Goals returns the pegs on which the tower may end, highest first.
func (s Settings) Goals() []int { return Goals(s.Pegs, s.From, s.To) }

// Goals returns the pegs that a value of "to" allows, highest first.
func Goals(pegs, from, to int) []int {
	if to != AnyPeg {
		return []int{to}
	}
	var goals []int
	for peg := pegs; peg >= 1; peg-- {
		if peg != from {
			goals = append(goals, peg)
		}
	}
	return goals
}

// A Set is a few names. Its methods never change it in place.
type Set []string

// Has reports whether the set holds a name.
func (s Set) Has(name string) bool { return slices.Contains(s, name) }

// With returns the set with a name added or removed.
func (s Set) With(name string, present bool) Set {
	others := slices.DeleteFunc(slices.Clone(s), func(held string) bool { return held == name })
	if present {
		return append(others, name)
	}
	return others
}

// InOrder returns the set's names that are in a vocabulary, in its order.
func (s Set) InOrder(vocabulary []string) Set {
	return slices.DeleteFunc(slices.Clone(vocabulary), func(name string) bool { return !s.Has(name) })
}
