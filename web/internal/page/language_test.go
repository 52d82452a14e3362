package page

import (
	"encoding/json"
	"path"
	"strings"
	"testing"

	"hanoi/game"
)

// withTwoMore returns the sources with two more languages: English, but for a few messages, and with no guide.
func withTwoMore(t *testing.T) Sources {
	t.Helper()
	languages := game.Languages()
	english := languages[0]
	own := map[string]string{"title": "Wieze Hanoi", "loader.loading": "Ladowanie gry", "editor.undo": "Cofnij pisanie"}
	polish := game.Language{Code: "pl", Name: "Polski", Fallback: "en", Messages: english.Messages + "only = Przeloz\n", Letters: []byte("ł")}
	polish.Say = func(key string, args ...any) (string, error) {
		if key == "score.moves" && args[0] == 22 {
			return "ruchy", nil
		}
		if text, ok := own[key]; ok {
			return text, nil
		}
		return english.Say(key, args...)
	}
	galician := english
	galician.Code, galician.Name, galician.Fallback = "gl", "Galego", "es"
	sources, err := read("../../..", append(languages, polish, galician))
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func TestANewLanguageIsADownloadOfItsOwn(t *testing.T) {
	before := mustBuild(t, unchanged)
	after := mustBuild(t, func(s *Sources) { *s = withTwoMore(t) })
	file := func(name string) string { return string(after[folderOf(after)+name]) }

	var polish struct {
		Messages, Guide, GuideLang, WordsScript string
		Letters                                 []byte
		Editor                                  map[string]string
	}
	if err := json.Unmarshal([]byte(file("language-pl.bin")), &polish); err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(polish.Messages, "only = Przeloz\n") || string(polish.Letters) != "ł" || polish.Editor["undo"] != "Cofnij pisanie" {
		t.Errorf("its download lacks its words: %v", polish.Editor)
	}
	if polish.GuideLang != "en" || !strings.Contains(polish.Guide, "Choose a unit") {
		t.Errorf("its guide is in %q, and begins %.80q", polish.GuideLang, polish.Guide)
	}
	if !strings.Contains(file("language-gl.bin"), `"guideLang":"es"`) {
		t.Error("Galician does not fall back on the Spanish guide")
	}
	words := file("words-pl.js")
	if !strings.Contains(words, "Ladowanie gry") || !strings.Contains(words, `"moves-22":"ruchy"`) || !strings.Contains(string(after["hanoi.html"]), words) || polish.WordsScript != words {
		t.Error("the page does not speak it before the game has arrived")
	}
	if !strings.Contains(string(after["hanoi.html"]), `id="hanoi-language-pl"`) || file("language-pl-part.js") == "" {
		t.Error("the single file or a sandbox would lack it")
	}
	// Each one's code, its name and the size of its download are all that the others get.
	allowed := map[string]int{"../index.html": 0, "style.css": 0, "loader.js": 20, "game.bin": 40, "game.js": 80, "editor.bin": 0, "blocks.bin": 0}
	for name, most := range allowed {
		grown := len(after[path.Join(folderOf(after), name)]) - len(before[path.Join(folderOf(before), name)])
		if after[path.Join(folderOf(after), name)] == nil || grown > most {
			t.Errorf("%s, which others download, is missing or has grown by %d bytes", name, grown)
		}
	}
	if file("language-es.bin") != string(before[folderOf(before)+"language-es.bin"]) {
		t.Error("another language's download has changed")
	}
}
