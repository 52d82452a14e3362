// Package letters is the one place that says when two spellings are the same word or name.
package letters

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Fold returns text in lower case and without accents, so that «José» and «JOSE» are equal.
// Ñ is a letter of its own, and becomes "n~", which sorts after every n. Folding twice changes nothing.
func Fold(text string) string {
	decomposed := strings.ReplaceAll(norm.NFD.String(strings.ToLower(text)), "n\u0303", "n~")
	return strings.Map(func(r rune) rune {
		// Other scripts' marks are vowels, which tell names apart.
		const firstAccent, lastAccent = 0x300, 0x36f
		if r >= firstAccent && r <= lastAccent {
			return -1
		}
		return r
	}, decomposed)
}

// Same reports whether two spellings differ at most in capitals and accents.
func Same(a, b string) bool { return Fold(a) == Fold(b) }
