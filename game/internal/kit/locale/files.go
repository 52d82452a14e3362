//go:build !js

package locale

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

// The page has none of these files, nor their reader: its packer makes a Download of each language.
//
//go:embed messages/en messages/*.po
var embedded embed.FS

// translations reads each language's file, when it is first needed.
var translations map[Lang]func() Translation

func init() { useFiles(embedded) }

// useFiles finds the languages by the names of their files.
func useFiles(files fs.FS) {
	languages := []Lang{English, Spanish}
	translations = map[Lang]func() Translation{}
	found, _ := fs.Glob(files, "messages/*.po") // the pattern is well formed
	for _, name := range found {
		l := codeOf(path.Base(name))
		if !slices.Contains(languages, l) {
			languages = append(languages, l)
		}
		translations[l] = sync.OnceValue(func() Translation {
			content, _ := fs.ReadFile(files, name) // it is embedded
			return readTranslation(content)
		})
	}
	use(languages, English, func(l Lang) string { return l.lines(Originals()) })
}

// An Original is a message as it is written in English.
type Original struct {
	Key, Text string
	// Note is for the translator. It is written above the message, on lines that start with "#.".
	Note string
	// File is the one under messages/en/ that holds it.
	File string
}

// IsNative reports whether the wasm does without the message: the command line, the window or the page's script says it.
func (o Original) IsNative() bool { return strings.HasPrefix(o.File, "native/") }

// Originals returns every message, file by file.
var Originals = sync.OnceValue(func() (originals []Original) {
	const folder = "messages/en/"
	game, _ := fs.Glob(embedded, folder+"*.txt") // the patterns are well formed, and the files embedded
	native, _ := fs.Glob(embedded, folder+"native/*.txt")
	for _, name := range slices.Concat(game, native) {
		content, _ := embedded.ReadFile(name)
		note := ""
		for line := range strings.Lines(string(content)) {
			line = strings.TrimRight(line, "\r\n")
			key, text, isMessage := strings.Cut(line, " = ")
			switch {
			case strings.HasPrefix(line, "#. "):
				note += line[len("#. "):] + "\n"
			case isMessage && !strings.HasPrefix(line, "#"):
				originals, note = append(originals, Original{key, text, note, name[len(folder):]}), ""
			}
		}
	}
	return originals
})

// Translation returns what the language's file gives. English has none.
func (l Lang) Translation() Translation {
	if read, ok := translations[l]; ok {
		return read()
	}
	return Translation{}
}

// lines writes some messages in a language, for parse. Those that it lacks are its fallback's.
func (l Lang) lines(originals []Original) string {
	var own strings.Builder
	var lacking []Original
	translation := l.Translation()
	own.WriteString(pluralsKey + " = " + string(cmp.Or(translation.plurals, oneOrMore)) + "\n")
	for _, original := range originals {
		text, translated := translation.texts[original.Key]
		switch {
		case translated:
		case l == English:
			text = original.Text
		case original.Key == "language.name": // or the list of languages would have its fallback twice
			text = string(l)
		default:
			lacking = append(lacking, original)
			continue
		}
		own.WriteString(original.Key + " = " + text + "\n")
	}
	if lacking != nil {
		own.WriteString(l.Fallback().lines(lacking))
	}
	return own.String()
}

// Download returns the messages that the page fetches, with the English and Spanish words that a pupil may type.
func (l Lang) Download() string {
	var download strings.Builder
	download.WriteString(l.lines(slices.DeleteFunc(slices.Clone(Originals()), Original.IsNative)))
	for _, other := range []Lang{English, Spanish} {
		for key, text := range messagesIn(source(other)) {
			if other != l && strings.HasPrefix(key, "words.") {
				download.WriteString(other.carried(key) + " = " + text + "\n")
			}
		}
	}
	return download.String()
}
