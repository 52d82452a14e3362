package locale

import (
	"slices"
	"strings"
)

// A Lang is a language that the product speaks, by its code in small letters: "ca" or "pt-br".
type Lang string

// The languages that code names. English is spoken when no other is wanted.
const (
	English Lang = "en"
	Spanish Lang = "es"
)

// Any is whichever language is at hand, for what comes out the same in all of them.
const Any Lang = ""

// All lists the languages: English, Spanish, and then every other that has a file of messages.
var All []Lang

// Name returns the language's name for itself.
func (l Lang) Name() string {
	if name, listed := names[l]; listed {
		return name
	}
	return l.Plain("language.name")
}

// Codes returns the languages as a link or a flag names them. English, the last resort, is last.
func Codes() (codes []string) {
	for _, lang := range All {
		if lang != English {
			codes = append(codes, string(lang))
		}
	}
	return append(codes, string(English))
}

// Named returns the language that a tag such as "es-MX" or "es_ES.UTF-8" names, if it is one of ours.
// One with the same region is preferred, as "pt-br" is to "pt".
func Named(tag string) (Lang, bool) {
	named := codeOf(tag)
	if slices.Contains(All, named) {
		return named, true
	}
	for _, lang := range All {
		if lang.base() == named.base() {
			return lang, true
		}
	}
	return English, false
}

var tagSeparators = strings.NewReplacer("_", "-", "@", "-")

// codeOf writes a browser's, a system's or a file's name for a language as ours are written.
func codeOf(tag string) Lang {
	tag, _, _ = strings.Cut(tag, ".")
	return Lang(tagSeparators.Replace(strings.ToLower(tag)))
}

// base returns the code without a region.
func (l Lang) base() string {
	base, _, _ := strings.Cut(string(l), "-")
	return base
}

// AlsoReadSpanish lists the languages whose readers are better served by Spanish than by English.
var AlsoReadSpanish = []string{"ca", "eu", "gl"}

// Fallback returns the language that says whatever l's translation lacks.
func (l Lang) Fallback() Lang {
	if slices.Contains(AlsoReadSpanish, l.base()) {
		return Spanish
	}
	return English
}

// Match returns the best language for a reader's list of preferences. Spanish takes the very
// place of one in AlsoReadSpanish that we lack, since browsers add English to the list unasked.
func Match(tags ...string) Lang {
	for _, tag := range tags {
		if lang, ok := Named(tag); ok {
			return lang
		}
		if codeOf(tag).Fallback() == Spanish {
			return Spanish
		}
	}
	return English
}
