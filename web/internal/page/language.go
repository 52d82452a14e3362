package page

import (
	"os"

	"hanoi/game"
)

// editorWords are the messages "editor.NAME" that the game's script says.
var editorWords = []string{
	"ordering-keys", "invitation", "unused", "line", "level", "earlier", "later", "remove", "lines-loading", "lines-failed",
	"loading", "failed", "outdated", "absent", "forbidden", "retry", "reload", "hint", "keys", "indent", "dedent", "undo", "redo",
	"blocks-loading", "blocks-failed", "blocks-outdated", "blocks-absent", "blocks-forbidden",
}

// language returns a language's download, which web/src/engine/languages.js reads.
func (r *reader) language(language game.Language, wordsScript string) string {
	words := map[string]string{}
	for _, name := range editorWords {
		words[name] = r.take(language.Say("editor." + name))
	}
	guideLang := "en"
	for _, code := range []string{language.Fallback, language.Code} {
		if _, err := os.Stat(r.path(guideFile(code))); err == nil {
			guideLang = code
		}
	}
	// The guide is HTML already, so that pupils download no parser.
	guide := r.take(guideHTML(r.text(guideFile(guideLang)), r.take(language.Say("button.share"))))
	return r.take(asJSON(map[string]any{
		"messages": language.Messages, "letters": language.Letters, "editor": words, "blocks": r.blockWords(language),
		"guide": guide, "guideLang": guideLang, "wordsScript": wordsScript,
	}))
}

func guideFile(code string) string { return "docs/teachers." + code + ".md" }
