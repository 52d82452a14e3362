package feature

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/preferences"
	"hanoi/game/internal/model/settings"
)

// Choices are the settings that a person can change without changing the game.
type Choices struct {
	Screen string
	Views  settings.Set
	Method string
	Speed  float64
	Lang   locale.Lang
	Theme  string
	Reveal bool
	Sound  bool
	// Present is a screen's layout for the front of a class.
	Present bool
	// Chosen names those that the person did change, as opposed to the link.
	Chosen settings.Set

	Preferences preferences.Preferences
}

// Choose changes one of the Choices to a value written as in a link, if it is a valid one.
func (e *Env) Choose(name, value string) {
	parsed, problems := e.Vocabulary.Parse(settings.Values{name: value})
	if len(problems) > 0 {
		return
	}
	switch name {
	case "screen":
		e.Screen, e.Present = parsed.Screen, e.Present && e.Vocabulary.Presented.Has(parsed.Screen)
	case "views":
		e.Views = parsed.Views
	case "method":
		e.Method = parsed.Method
	case "speed":
		e.Speed = parsed.Speed
	case "lang":
		e.Lang = parsed.Lang
	case "theme":
		e.Theme = parsed.Theme
	case "reveal":
		e.Reveal = parsed.Reveal
	case "present":
		e.Present = parsed.Present && e.Vocabulary.Presented.Has(e.Screen)
	default:
		return
	}
	e.Chosen = e.Chosen.With(name, true)
}

// Current returns the link's settings with the person's choices in them.
func (e *Env) Current() settings.Settings {
	current := e.Link
	current.Screen, current.Views, current.Method = e.Screen, e.Views, e.Method
	current.Speed, current.Lang, current.Theme = e.Speed, e.Lang, e.Theme
	current.Reveal, current.Present = e.Reveal, e.Present
	return current
}

// ThemeName returns "light", "dark" or "projector".
func (e *Env) ThemeName() string {
	switch {
	case e.Device.Printing:
		return "light" // paper is white
	case e.Theme != "auto":
		return e.Theme
	case e.Device.Dark:
		return "dark"
	}
	return "light"
}

// Palette returns the current theme's colours.
func (e *Env) Palette() *theme.Palette { return theme.Named(e.ThemeName()) }

// ShowsText reports whether drawings give way to their text equivalents.
func (e *Env) ShowsText() bool { return e.Preferences.TextViews }

// TextToggle returns the switch between drawings and their text.
func (e *Env) TextToggle() *ui.Node {
	flip := func() { e.Preferences.TextViews = !e.Preferences.TextViews }
	return ui.Toggle("text-views", e.T("view.as-text"), e.ShowsText(), flip)
}
