//go:build !js

package game

import (
	"fmt"

	"hanoi/game/internal/kit/locale"
)

// A Language gives the page's packer its words.
type Language struct {
	Code string
	// Messages is what the game needs to speak it.
	Messages string
	// Say returns a message as plain text, or an error if there is none.
	Say func(key string, args ...any) (string, error)
}

// Languages returns every language that the game speaks.
func Languages() (languages []Language) {
	for _, lang := range locale.All {
		languages = append(languages, Language{Code: string(lang), Messages: lang.Download(), Say: func(key string, args ...any) (string, error) {
			text := lang.Plain(key, args...)
			if locale.Incomplete(text) {
				return "", fmt.Errorf("the language %s has no message %s", lang, key)
			}
			return text, nil
		}})
	}
	return languages
}

// AlsoReadSpanish returns the languages whose readers get Spanish where we lack their own.
func AlsoReadSpanish() []string { return locale.AlsoReadSpanish }
