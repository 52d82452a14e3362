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
func (a *App) SavePreferences() []byte {
	p := a.kept().Preferences
	var words settings.Set
	words = words.With("lang="+string(p.Lang), p.Lang != "").With("theme="+p.Theme, p.Theme != "")
	words = words.With(textViewsWord, p.TextViews).With(noShortcutsWord, p.NoShortcuts)
	return []byte(strings.Join(words, "&"))
}

func readPreferences(query []byte) feature.Preferences {
	words := settings.Set(strings.Split(string(query), "&"))
	stored, _ := Vocabulary.Parse(settings.FromQueries(string(query))) // the defaults will do for a bad value
	p := feature.Preferences{Lang: stored.Lang, TextViews: words.Has(textViewsWord), NoShortcuts: words.Has(noShortcutsWord)}
	if stored.Given.Has("theme") {
		p.Theme = stored.Theme
	}
	return p
}
