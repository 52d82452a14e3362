package app

import (
	"strings"

	"hanoi/game/internal/settings"
)

var preferenceNames = []string{"lang", "theme"}

const textViewsPreference = "text-views=1"

// Preferences returns the choices that hold for every link, as a query string.
func (s *State) Preferences() []byte {
	var pairs []string
	for _, name := range preferenceNames {
		if value := s.preferred[name]; value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	if s.TextViews {
		pairs = append(pairs, textViewsPreference)
	}
	return []byte(strings.Join(pairs, "&"))
}

func (s *State) restorePreferences(query []byte) {
	s.preferred = settings.Values{}
	stored := settings.FromQueries(string(query))
	for _, name := range preferenceNames {
		if value, ok := stored[name]; ok {
			s.applyChoice(Action{name, value})
		}
	}
	s.TextViews = strings.Contains(string(query), textViewsPreference)
}
