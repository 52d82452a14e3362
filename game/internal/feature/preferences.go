package feature

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

// Preferences belong to the reader, whatever the link.
type Preferences struct {
	// Lang and Theme are empty until they are chosen.
	Lang  locale.Lang
	Theme string
	// TextViews has the views show their text equivalents.
	TextViews bool
	// NoShortcuts has single characters do nothing, as speech input needs.
	NoShortcuts bool
	Sound       bool
}

// The words of the saved preferences that have no value.
const (
	textViewsWord   = "text-views"
	noShortcutsWord = "no-shortcuts"
	soundWord       = "sound=1"
)

// Query returns the preferences as they are stored.
func (p Preferences) Query() []byte {
	var words settings.Set
	words = words.With("lang="+string(p.Lang), p.Lang != "").With("theme="+p.Theme, p.Theme != "")
	words = words.With(textViewsWord, p.TextViews).With(noShortcutsWord, p.NoShortcuts).With(soundWord, p.Sound)
	return []byte(strings.Join(words, "&"))
}

// ReadPreferences takes what Query returned.
func ReadPreferences(query []byte) Preferences {
	words := settings.Set(strings.Split(string(query), "&"))
	stored, _ := settings.Vocabulary{}.Parse(settings.FromQueries(string(query))) // the defaults will do for a bad value
	p := Preferences{Lang: stored.Lang, TextViews: words.Has(textViewsWord), NoShortcuts: words.Has(noShortcutsWord), Sound: stored.Sound}
	if stored.Given.Has("theme") {
		p.Theme = stored.Theme
	}
	return p
}

// MergePreferences applies to the stored ones whatever has changed between two of a tab's own.
func MergePreferences(stored, before, now string) string {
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
	return string(ReadPreferences([]byte(strings.Join(merged, "&"))).Query())
}
