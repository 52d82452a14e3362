package shell

import (
	"strings"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/settings"
)

// The words of the saved preferences that have no value.
const (
	textViewsWord   = "text-views"
	noShortcutsWord = "no-shortcuts"
	soundWord       = "sound=1"
)

func (a *App) preferLanguage(lang string) {
	a.Choose("lang", lang)
	a.Preferences.Lang = a.Lang
}

func (a *App) preferTheme(theme string) {
	a.Choose("theme", theme)
	a.Preferences.Theme = a.Theme
}

// SavePreferences returns the choices that hold for every link, as a query string.
func (a *App) SavePreferences() []byte { return writePreferences(a.saved().Preferences) }

func writePreferences(p feature.Preferences) []byte {
	var words settings.Set
	words = words.With("lang="+string(p.Lang), p.Lang != "").With("theme="+p.Theme, p.Theme != "")
	words = words.With(textViewsWord, p.TextViews).With(noShortcutsWord, p.NoShortcuts).With(soundWord, p.Sound)
	return []byte(strings.Join(words, "&"))
}

func readPreferences(query []byte) feature.Preferences {
	words := settings.Set(strings.Split(string(query), "&"))
	stored, _ := Vocabulary.Parse(settings.FromQueries(string(query))) // the defaults will do for a bad value
	p := feature.Preferences{Lang: stored.Lang, TextViews: words.Has(textViewsWord), NoShortcuts: words.Has(noShortcutsWord), Sound: stored.Sound}
	if stored.Given.Has("theme") {
		p.Theme = stored.Theme
	}
	return p
}

// mergePreferences applies to the stored ones whatever has changed between two of a tab's own.
func mergePreferences(stored, before, now string) string {
	words := func(query string) settings.Set {
		return strings.FieldsFunc(query, func(r rune) bool { return r == '&' })
	}
	merged := words(stored)
	for _, word := range words(before) {
		if !words(now).Has(word) {
			merged = merged.With(word, false)
		}
	}
	for _, word := range words(now) {
		if !words(before).Has(word) {
			merged = merged.With(word, true) // of two values, the later is read
		}
	}
	return string(writePreferences(readPreferences([]byte(strings.Join(merged, "&")))))
}
