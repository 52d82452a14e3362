package page

import (
	"encoding/base64"

	"hanoi/game"
	"hanoi/web/internal/squeeze"
)

const microPython = "web/node_modules/@micropython/micropython-webassembly-pyscript"

// editorSources make the second download, which only a page that shows the editor asks for: see web/src/code.
type editorSources struct{ script, worker, wasm string }

func (r *reader) editor() editorSources {
	r.npmPackages = append(r.npmPackages, r.path(microPython))
	return editorSources{
		script: r.bundle(r.path("web/src/code/editor/main.js"), bundling{global: "hanoiEditor"}),
		worker: r.bundle(r.path("web/src/code/python/worker.js"), bundling{}),
		wasm:   r.bytes(microPython + "/micropython.wasm"),
	}
}

// editorWords are the messages "editor.NAME" that the game's script says.
var editorWords = []string{
	"loading", "failed", "outdated", "absent", "forbidden", "retry", "reload", "hint", "keys", "indent", "dedent", "undo", "redo",
}

// editorConstants returns what web/src/code/globals.d.ts declares.
func (r *reader) editorConstants(e editorSources, languages []game.Language) map[string]string {
	messages := map[string][]any{}
	for _, name := range editorWords {
		messages[name] = []any{"editor." + name}
	}
	return map[string]string{
		"EDITOR_WORDS": r.take(wordsByLanguage(messages, languages)),
		"EDITOR_SIZES": r.take(asJSON(map[string]int{"editor": len(e.script), "worker": len(e.worker), "wasm": len(e.wasm)})),
	}
}

func (e editorSources) pack() ([]byte, error) {
	return squeeze.Gzip([]byte(e.script + e.worker + e.wasm))
}

// files returns the site's files by their names in the version's folder. Most hosts are asked only for the first.
func (e editorSources) files(packed []byte) map[string][]byte {
	return map[string][]byte{
		"editor.gz":      packed,
		"editor-part.js": []byte(`hanoiEditorPart("` + base64.StdEncoding.EncodeToString(packed) + `")`),
		"editor.js":      []byte(e.script),
		"python.js":      []byte(e.worker),
	}
}
