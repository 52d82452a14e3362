// Package preferences is what belongs to the reader, whatever the link.
package preferences

import (
	"encoding/json"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

// Preferences are stored as a query string, which the page's loader reads too.
type Preferences struct {
	// Lang and Theme are empty until they are chosen.
	Lang  locale.Lang
	Theme string
	// TextViews has the views show their text equivalents.
	TextViews bool
	// NoShortcuts has single characters do nothing, as speech input needs.
	NoShortcuts bool
	Sound       bool

	// stored is the record as this tab last read or wrote it.
	stored string
}

// The words that have no value.
const (
	textViewsWord   = "text-views"
	noShortcutsWord = "no-shortcuts"
	soundWord       = "sound=1"
)

func read(query string) Preferences {
	words := settings.Set(strings.Split(query, "&"))
	stored, _ := settings.Vocabulary{}.Parse(settings.FromQueries(query)) // the defaults will do for a bad value
	p := Preferences{Lang: stored.Lang, TextViews: words.Has(textViewsWord), NoShortcuts: words.Has(noShortcutsWord), Sound: stored.Sound}
	if stored.Given.Has("theme") {
		p.Theme = stored.Theme
	}
	return p
}

// String returns the record.
func (p *Preferences) String() string {
	var words settings.Set
	words = words.With("lang="+string(p.Lang), p.Lang != "").With("theme="+p.Theme, p.Theme != "")
	words = words.With(textViewsWord, p.TextViews).With(noShortcutsWord, p.NoShortcuts).With(soundWord, p.Sound)
	return strings.Join(words, "&")
}

// Save returns the record that is about to be written.
func (p *Preferences) Save(int) json.RawMessage {
	p.stored = p.String()
	return json.RawMessage(p.stored)
}

// Merge takes each stored preference that has not just been changed here.
func (p *Preferences) Merge(stored json.RawMessage) error {
	before, theirs := read(p.stored), read(string(stored))
	follow(&p.Lang, before.Lang, theirs.Lang)
	follow(&p.Theme, before.Theme, theirs.Theme)
	follow(&p.TextViews, before.TextViews, theirs.TextViews)
	follow(&p.NoShortcuts, before.NoShortcuts, theirs.NoShortcuts)
	follow(&p.Sound, before.Sound, theirs.Sound)
	p.stored = string(stored)
	return nil
}

func follow[T comparable](own *T, before, theirs T) {
	if *own == before {
		*own = theirs
	}
}
