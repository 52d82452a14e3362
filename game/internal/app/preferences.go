package app

import (
	"strings"

	"hanoi/game/internal/model/settings"
)

var preferenceNames = []string{"lang", "theme"}

// The switches, each named as the action that flips it.
const (
	TextViews   = "text-views"   // the views show their text equivalents
	NoShortcuts = "no-shortcuts" // single characters do nothing, as speech input needs
)

var switchNames = []string{TextViews, NoShortcuts}

// Preferences returns the choices that hold for every link, as a query string.
func (s *State) Preferences() []byte {
	var pairs []string
	for _, name := range preferenceNames {
		if value := s.preferred[name]; value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	return []byte(strings.Join(append(pairs, s.Switches.InOrder(switchNames)...), "&"))
}

func (s *State) restorePreferences(query []byte) {
	s.preferred = settings.Values{}
	stored := settings.FromQueries(string(query))
	for _, name := range preferenceNames {
		if value, ok := stored[name]; ok {
			s.applyChoice(Action{name, value})
		}
	}
	s.Switches = settings.Set(strings.Split(string(query), "&")).InOrder(switchNames)
}
