// Package locale holds every message, and each language's number format.
//
// English is written in messages/en/, one "key = text" to a line, and every other
// language is a gettext file beside that folder: see docs/translating.md. In the text,
// {1} is the first argument, {1|move|moves} picks a form by that argument, **this** is bold,
// [[a]] is a disc's chip, 2^(n) is a power and \n breaks the line. Arguments are never read as markup.
package locale

import (
	"strconv"
	"strings"
)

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
	said, ok := l.catalogue().messages[m.Key]
	if !ok {
		return missingMark + m.Key
	}
	template := said.text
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
		text.WriteString(l.fill(slot, m.Args, said.plurals))
	}
}

// missingMark starts the text of a message or argument that does not exist.
const missingMark = "¿¿"

// Incomplete reports whether a text lacks a message or an argument.
func Incomplete(text string) bool { return strings.Contains(text, missingMark) }

func (l Lang) fill(slot string, args []any, plurals pluralRule) string {
	number, forms, isPlural := strings.Cut(slot, "|")
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(args) {
		return missingMark + slot
	}
	value := l.format(args[n-1])
	if !isPlural {
		return value
	}
	return strings.Split(forms, "|")[plurals.formOf(value, l.catalogue().numbers)]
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
