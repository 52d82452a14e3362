// Package locale holds every message, and each language's number format.
//
// A language is a folder, messages/LANGUAGE/, and an entry in All: see
// docs/architecture.md. Its files have one "key = text" to a line. In
// the text, {1} is the first argument, {1|move|moves} picks a form by whether
// that argument is one, **this** is bold, [[a]] is a disc's chip, 2^(n) is a power and \n breaks the
// line. Arguments are never read as markup.
package locale

import (
	"slices"
	"strconv"
	"strings"
)

// A Lang is a language that the product speaks.
type Lang string

// The languages that code or tests name. English is spoken when no other is wanted.
const (
	English Lang = "en"
	Spanish Lang = "es"
)

// Any is whichever language is at hand, for what comes out the same in all of them.
const Any Lang = ""

// All lists the languages, each by the name of its folder of messages.
var All = []Lang{English, Spanish}

// Name returns the language's name for itself.
func (l Lang) Name() string { return l.Basic("language.name") }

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

// Match returns the best language for a reader's list of preferences. Spanish takes the very
// place of one in AlsoReadSpanish that we lack, since browsers add English to the list unasked.
func Match(tags ...string) Lang {
	for _, tag := range tags {
		if lang, ok := Named(tag); ok {
			return lang
		}
		if slices.Contains(AlsoReadSpanish, codeOf(tag).base()) {
			return Spanish
		}
	}
	return English
}

// A Msg is a message whose language is not chosen yet, so that what is on
// screen switches language at once. The zero Msg says nothing.
type Msg struct {
	Key  string
	Args []any
}

// M returns a message. An argument is a string, which stays plain text; a
// whole number or Count, written in the language's format; a Msg; a []Msg,
// joined with spaces; or Rich text.
func M(key string, args ...any) Msg { return Msg{Key: key, Args: args} }

// IsZero reports whether the message says nothing.
func (m Msg) IsZero() bool { return m.Key == "" }

// T returns a message's text, with marks for bold and powers: see Runs.
func (l Lang) T(key string, args ...any) string { return l.Say(M(key, args...)) }

// Plain returns a message's text without marks, for a terminal or a label.
func (l Lang) Plain(key string, args ...any) string { return Strip(l.T(key, args...)) }

// Say is T for a message made earlier.
func (l Lang) Say(m Msg) string {
	if m.IsZero() {
		return ""
	}
	template, ok := l.messages()[m.Key]
	if !ok {
		return missingMark + m.Key
	}
	if len(m.Args) == 0 {
		return template
	}
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var slot string
		slot, template, _ = strings.Cut(rest, "}")
		text.WriteString(l.fill(slot, m.Args))
	}
}

// missingMark starts the text of a message or argument that does not exist.
const missingMark = "¿¿"

// Incomplete reports whether a text lacks a message or an argument.
func Incomplete(text string) bool { return strings.Contains(text, missingMark) }

func (l Lang) fill(slot string, args []any) string {
	number, forms, isPlural := strings.Cut(slot, "|")
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(args) {
		return missingMark + slot
	}
	value := l.format(args[n-1])
	if !isPlural {
		return value
	}
	one, other, _ := strings.Cut(forms, "|")
	if value == "1" {
		return one
	}
	return other
}

func (l Lang) format(arg any) string {
	switch arg := arg.(type) {
	case string:
		return Clean(arg)
	case Rich:
		return string(arg)
	case Msg:
		return l.Say(arg)
	case []Msg:
		return l.Join(arg...)
	default:
		return l.Number(arg)
	}
}

// Join says several messages in a row, leaving out the empty ones.
func (l Lang) Join(messages ...Msg) string {
	var parts []string
	for _, m := range messages {
		if !m.IsZero() {
			parts = append(parts, l.Say(m))
		}
	}
	return strings.Join(parts, " ")
}
