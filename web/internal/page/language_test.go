package page

import (
	"encoding/json"
	"path"
	"strings"
	"testing"

	"hanoi/game"
)

// withPolish returns the sources with a third language: English, but for a few messages, and with no guide.
func withPolish(t *testing.T) Sources {
	t.Helper()
	languages := game.Languages()
	english := languages[0]
	own := map[string]string{"title": "Wieze Hanoi", "loader.loading": "Ladowanie gry", "editor.undo": "Cofnij pisanie"}
	polish := game.Language{Code: "pl", Messages: english.Messages + "only = Przeloz\n", Say: func(key string, args ...any) (string, error) {
		if text, ok := own[key]; ok {
			return text, nil
		}
		return english.Say(key, args...)
	}}
	sources, err := read("../../..", append(languages, polish))
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func TestANewLanguageIsADownloadOfItsOwn(t *testing.T) {
	before := mustBuild(t, unchanged)
	after := mustBuild(t, func(s *Sources) { *s = withPolish(t) })
	file := func(name string) string { return string(after[folderOf(after)+name]) }

	var polish struct {
		Messages, Guide, GuideLang, WordsScript string
		Editor                                  map[string]string
	}
	if err := json.Unmarshal([]byte(file("language-pl.bin")), &polish); err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(polish.Messages, "only = Przeloz\n") || polish.Editor["undo"] != "Cofnij pisanie" {
		t.Errorf("its download lacks its words: %v", polish.Editor)
	}
	if polish.GuideLang != "en" || !strings.Contains(polish.Guide, "The lessons") {
		t.Errorf("its guide is in %q, and begins %.80q", polish.GuideLang, polish.Guide)
	}
	words := file("words-pl.js")
	if !strings.Contains(words, "Ladowanie gry") || !strings.Contains(string(after["hanoi.html"]), words) || polish.WordsScript != words {
		t.Error("the page does not speak it before the game has arrived")
	}
	if !strings.Contains(string(after["hanoi.html"]), `id="hanoi-language-pl"`) || file("language-pl-part.js") == "" {
		t.Error("the single file or a sandbox would lack it")
	}
	// Its code and the size of its download are all that the others get.
	for _, name := range []string{"../index.html", "style.css", "loader.js", "game.js", "game.bin"} {
		grown := len(after[path.Join(folderOf(after), name)]) - len(before[path.Join(folderOf(before), name)])
		if after[path.Join(folderOf(after), name)] == nil || grown > 30 {
			t.Errorf("%s, which everyone downloads, is missing or has grown by %d bytes", name, grown)
		}
	}
	if file("language-es.bin") != string(before[folderOf(before)+"language-es.bin"]) {
		t.Error("another language's download has changed")
	}
}
