package locale

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed messages/*/*.txt
var sharedFiles embed.FS

// A catalogue is what one language's folder says.
type catalogue struct {
	messages map[string]string
	numbers  numberFormat
}

// Each catalogue is read when it is first needed.
var catalogues = func() map[Lang]func() *catalogue {
	byLang := map[Lang]func() *catalogue{}
	for _, l := range All {
		byLang[l] = sync.OnceValue(func() *catalogue { return load(l) })
	}
	return byLang
}()

func catalogueOf(l Lang) *catalogue {
	get, ok := catalogues[l]
	if !ok {
		get = catalogues[English]
	}
	return get()
}

// Has reports whether a message exists.
func Has(key string) bool {
	_, ok := catalogueOf(English).messages[key]
	return ok
}

// Characters returns, once each, the characters of all the language's messages.
func (l Lang) Characters() (characters []rune) {
	seen := map[rune]bool{}
	eachMessage(l, func(_, text string) {
		for _, r := range text {
			if !seen[r] {
				seen[r] = true
				characters = append(characters, r)
			}
		}
	})
	return characters
}

func load(l Lang) *catalogue {
	messages := map[string]string{}
	eachMessage(l, func(key, text string) { messages[key] = compileMarks(text) })
	return &catalogue{messages, formatLike(messages["language.number"], messages["language.four-digits"])}
}

func eachMessage(l Lang, visit func(key, text string)) {
	folder := path.Join("messages", string(l))
	eachMessageIn(sharedFiles, folder, visit)
	eachMessageIn(nativeFiles, path.Join(folder, "native"), visit)
}

func eachMessageIn(files embed.FS, folder string, visit func(key, text string)) {
	topics, _ := fs.ReadDir(files, folder) // the wasm has no native folder
	for _, topic := range topics {
		content, _ := files.ReadFile(path.Join(folder, topic.Name()))
		for line := range strings.Lines(string(content)) {
			key, text, ok := strings.Cut(line, " = ")
			if ok && !strings.HasPrefix(key, "#") {
				visit(key, strings.TrimRight(text, "\r\n"))
			}
		}
	}
}
