//go:build !js

package game

import (
	"fmt"
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
)

// A Language gives the page's packer its words.
type Language struct {
	Code, Name string
	// Fallback is the code of the language that stands in for whatever it lacks.
	Fallback string
	// Messages is what the game needs to speak it, and Letters what the page's font lacks to draw them.
	Messages string
	Letters  []byte
	// Remarks tell its translator what is left to do.
	Remarks []string
	// Say returns a message as plain text, or an error if there is none.
	Say func(key string, args ...any) (string, error)
}

// Languages returns every language that the game speaks.
func Languages() (languages []Language) {
	for _, lang := range locale.All {
		messages := lang.Download()
		letters, undrawable := sprite.LettersFor(messages)
		languages = append(languages, Language{
			Code: string(lang), Name: lang.Name(), Fallback: string(lang.Fallback()),
			Messages: messages, Letters: letters, Remarks: remarks(lang, undrawable),
			Say: func(key string, args ...any) (string, error) {
				text := lang.Plain(key, args...)
				if locale.Incomplete(text) {
					return "", fmt.Errorf("the language %s has no message %s", lang, key)
				}
				return text, nil
			},
		})
	}
	return languages
}

func remarks(lang locale.Lang, undrawable []rune) []string {
	translation := lang.Translation()
	remarks := slices.Clone(translation.Faults)
	if lacking := len(translation.Lacking); lacking > 0 {
		remarks = append(remarks, fmt.Sprintf("%d of %d messages are left in %s", lacking, len(locale.Originals()), lang.Fallback().Name()))
	}
	if undrawable != nil {
		remarks = append(remarks, fmt.Sprintf("the board and the views cannot draw %q", string(undrawable)))
	}
	return remarks
}

// AlsoReadSpanish returns the languages whose readers get Spanish where we lack their own.
func AlsoReadSpanish() []string { return locale.AlsoReadSpanish }
