package locale

import (
	"iter"
	"strings"
	"sync/atomic"
)

// A catalogue is all that one language says.
type catalogue struct {
	messages map[string]message
	numbers  numberFormat
}

// A message has its own rule, since it may be borrowed from another language.
type message struct {
	text    string
	plurals pluralRule
}

// pluralsKey is that of a line which gives the rule for the messages after it.
const pluralsKey = "plurals"

var (
	// catalogues holds each language of All, from when it is first needed.
	catalogues map[Lang]*atomic.Pointer[catalogue]
	// source returns a language's lines of "key = text", or "" until they have arrived.
	source func(Lang) string
	// standIn is spoken in place of a language that has not arrived.
	standIn Lang
	// names is nil unless the languages are fetched.
	names map[Lang]string
	// arrivals counts the times that Understood has changed.
	arrivals atomic.Int32
)

func use(languages []Lang, first Lang, lines func(Lang) string) {
	All, standIn, source, names = languages, first, lines, nil
	catalogues = map[Lang]*atomic.Pointer[catalogue]{}
	for _, l := range All {
		catalogues[l] = new(atomic.Pointer[catalogue])
	}
	arrivals.Add(1)
}

// Fetch makes the languages come from a host that downloads them. Its function gives
// a language's Download, or "" until that has arrived. It must have the first one already.
func Fetch(languages []Lang, ownNames map[Lang]string, first Lang, download func(Lang) string) {
	use(languages, first, download)
	names = ownNames
}

// Spoken returns the language in which l's messages come out: l itself, unless the page is still waiting for it.
func (l Lang) Spoken() Lang {
	if l.load() == nil {
		return standIn
	}
	return l
}

func (l Lang) catalogue() *catalogue {
	if c := l.load(); c != nil {
		return c
	}
	return standIn.load()
}

// load returns nil for a language that is unknown or has not arrived.
func (l Lang) load() *catalogue {
	held, known := catalogues[l]
	if !known {
		return nil
	}
	if held.Load() == nil {
		lines := source(l)
		if lines == "" {
			return nil
		}
		held.Store(parse(lines))
		if names != nil {
			arrivals.Add(1)
		}
	}
	return held.Load()
}

// Has reports whether a message exists.
func Has(key string) bool {
	_, ok := Any.catalogue().messages[key]
	return ok
}

func parse(lines string) *catalogue {
	messages := make(map[string]message, strings.Count(lines, "\n"))
	plurals := oneOrMore
	for key, text := range messagesIn(lines) {
		if key == pluralsKey {
			plurals = pluralRule(text)
			continue
		}
		messages[key] = message{compileMarks(text), plurals}
	}
	return &catalogue{messages, formatLike(messages["language.number"].text, messages["language.four-digits"].text)}
}

func messagesIn(lines string) iter.Seq2[string, string] {
	return func(yield func(key, text string) bool) {
		for line := range strings.Lines(lines) {
			key, text, ok := strings.Cut(line, " = ")
			if ok && !yield(key, strings.TrimSuffix(text, "\n")) {
				return
			}
		}
	}
}
