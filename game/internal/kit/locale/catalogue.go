package locale

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

//go:embed messages
var sharedFiles embed.FS

var catalogues = map[Lang]func() map[string]string{
	English: sync.OnceValue(func() map[string]string { return load(English) }),
	Spanish: sync.OnceValue(func() map[string]string { return load(Spanish) }),
}

func catalogue(l Lang) map[string]string {
	if l != Spanish {
		l = English
	}
	return catalogues[l]()
}

// Has reports whether a message exists.
func Has(key string) bool {
	_, ok := catalogue(English)[key]
	return ok
}

func load(l Lang) map[string]string {
	messages := map[string]string{}
	eachMessage(l, func(key, text string) { messages[key] = compileMarks(text) })
	return messages
}

func eachMessage(l Lang, visit func(key, text string)) {
	for root, files := range map[string]embed.FS{"messages": sharedFiles, "native": nativeFiles} {
		folder := root + "/" + string(l)
		topics, _ := fs.ReadDir(files, folder) // the page has no native folder
		for _, topic := range topics {
			content, _ := files.ReadFile(folder + "/" + topic.Name())
			for line := range strings.Lines(string(content)) {
				if key, text, ok := strings.Cut(line, " = "); ok && !strings.HasPrefix(key, "#") {
					visit(key, strings.TrimRight(text, "\r\n"))
				}
			}
		}
	}
}
