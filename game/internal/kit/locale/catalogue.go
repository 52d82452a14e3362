package locale

import (
	"io/fs"
	"iter"
	"strings"
	"sync/atomic"
)

// A catalogue is what one language's folder says.
type catalogue struct {
	// basics holds language.txt, which is at hand whichever language is read.
	basics  map[string]string
	numbers numberFormat
	// whole holds every message, from when one is first needed.
	whole atomic.Pointer[map[string]string]
}

var catalogues = func() map[Lang]*catalogue {
	byLang := map[Lang]*catalogue{}
	for _, l := range All {
		basics := parse(l.read("language.txt"))
		byLang[l] = &catalogue{basics: basics, numbers: formatLike(basics["language.number"], basics["language.four-digits"])}
	}
	return byLang
}()

var (
	source = func(l Lang) string { return l.read("*.txt") + l.read("native/*.txt") }
	// standIn is spoken in place of a language that has not arrived.
	standIn = English
)

// Fetch makes the messages come from a host that downloads them. Its function gives
// a language's Download, or "" until that has arrived. It must have the first one already.
func Fetch(first Lang, download func(Lang) string) {
	standIn, source = first, download
	for _, c := range catalogues {
		c.whole.Store(nil)
	}
}

// Download returns the messages that the page fetches, without their comments.
func (l Lang) Download() string {
	var lines strings.Builder
	for key, text := range messagesIn(l.read("*.txt")) {
		lines.WriteString(key + " = " + text + "\n")
	}
	return lines.String()
}

// Spoken returns the language in which l's messages come out: l itself, unless the page is still waiting for it.
func (l Lang) Spoken() Lang {
	c, known := catalogues[l]
	if !known {
		return standIn
	}
	if c.whole.Load() == nil {
		text := source(l)
		if text == "" {
			return standIn
		}
		whole := parse(text)
		c.whole.Store(&whole)
	}
	return l
}

func (l Lang) catalogue() *catalogue {
	if c, known := catalogues[l]; known {
		return c
	}
	return catalogues[standIn]
}

func (l Lang) messages() map[string]string {
	if whole := l.catalogue().whole.Load(); whole != nil {
		return *whole
	}
	// The second call reads the stand-in, if nothing has yet.
	return *catalogues[l.Spoken().Spoken()].whole.Load()
}

// Has reports whether a message exists.
func Has(key string) bool {
	_, ok := Any.messages()[key]
	return ok
}

// Basic returns a message of language.txt, for which no language has to be fetched.
func (l Lang) Basic(key string) string {
	if text, ok := l.catalogue().basics[key]; ok {
		return text
	}
	return missingMark + key
}

// Characters returns, once each, the characters of all the language's messages.
func (l Lang) Characters() (characters []rune) {
	seen := map[rune]bool{}
	for _, text := range messagesIn(source(l)) {
		for _, r := range text {
			if !seen[r] {
				seen[r] = true
				characters = append(characters, r)
			}
		}
	}
	return characters
}

// read joins the files of the language's folder that match a pattern.
func (l Lang) read(pattern string) string {
	var all strings.Builder
	names, _ := fs.Glob(files, "messages/"+string(l)+"/"+pattern) // the patterns are well formed, and the files embedded
	for _, name := range names {
		content, _ := files.ReadFile(name)
		all.Write(append(content, '\n'))
	}
	return all.String()
}

func parse(text string) map[string]string {
	messages := make(map[string]string, strings.Count(text, "\n"))
	for key, message := range messagesIn(text) {
		messages[key] = compileMarks(message)
	}
	return messages
}

func messagesIn(text string) iter.Seq2[string, string] {
	return func(yield func(key, text string) bool) {
		for line := range strings.Lines(text) {
			key, text, ok := strings.Cut(line, " = ")
			if ok && !strings.HasPrefix(key, "#") && !yield(key, strings.TrimRight(text, "\r\n")) {
				return
			}
		}
	}
}
