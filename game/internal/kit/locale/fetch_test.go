package locale

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestALanguageIsAskedForOnlyWhenItIsRead(t *testing.T) {
	const catalan Lang = "ca"
	t.Cleanup(func() { useFiles(embedded) })
	downloads := map[Lang]string{English: English.Download(), catalan: catalan.Download()}
	arrived, asked := map[Lang]string{Spanish: Spanish.Download()}, map[Lang]bool{}
	Fetch(All, map[Lang]string{English: "English", catalan: "Català"}, Spanish, func(l Lang) string {
		asked[l] = true
		return arrived[l]
	})
	understood := FromWords(Understood)

	if !Has("title") || Any.T("title") != "Torres de Hanói" || catalan.Name() != "Català" || len(understood()) != 2 ||
		GroupOf("words.months", "January") != 1 || GroupOf("words.months", "gener") != 0 || len(asked) != 1 {
		t.Errorf("a reader of Spanish got %q, and asked for %v", Any.T("title"), asked)
	}
	if got := English.T("title"); got != "Torres de Hanói" || English.Spoken() != Spanish || !asked[English] {
		t.Errorf("while English is awaited, it says %q, and has asked for %v", got, asked)
	}
	maps.Copy(arrived, downloads)
	if got := English.T("title"); got != "Tower of Hanoi" || English.Spoken() != English || English.Number(12345) != "12,345" {
		t.Errorf("once English has arrived, it says %q", got)
	}
	if catalan.Spoken() != catalan || GroupOf("words.months", "MARÇ") != 3 || len(understood()) != 3 {
		t.Errorf("once Catalan has been spoken, only %v are understood", understood())
	}
	if Has("loader.loading") || strings.Contains(downloads[English], "\n#") {
		t.Error("the download holds native messages or comments")
	}
}

func TestANewLanguageChangesNoOtherDownload(t *testing.T) {
	before := English.Download() + Spanish.Download()
	addLanguage(t, "pl.po", polishHeader+entry("words.today", "dziś"))
	if English.Download()+Spanish.Download() != before {
		t.Error("the English or the Spanish one has changed")
	}
}

func TestTheWasmHoldsNoLanguageAndNoReaderOfTheirFiles(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", "{{.ImportPath}} {{.EmbedFiles}}", "hanoi/wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "kit/locale []\n") || strings.Contains(string(out), "gotext") {
		t.Errorf("%v:\n%s", err, out)
	}
}

// The page would fetch any language in which its code said something, so that code uses the reader's, Any or Understood.
func TestThePagesCodeNamesNoLanguage(t *testing.T) {
	naming := regexp.MustCompile(`locale\.(English|Spanish|All)\b`)
	mayName := regexp.MustCompile(`_test\.go$|/(cli|desktop|shelltest|packfont)/`)
	onlyLists := []string{"screen/share/share.go", "shell/header.go"}
	var found []string
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		name := strings.TrimPrefix(filepath.ToSlash(path), "../../")
		if err != nil || filepath.Ext(name) != ".go" || mayName.MatchString(name) {
			return err
		}
		content, err := os.ReadFile(path)
		if naming.Match(content) {
			found = append(found, name)
		}
		return err
	})
	if err != nil || !slices.Equal(found, onlyLists) {
		t.Errorf("%v name a language, and only %v should, to list them (%v)", found, onlyLists, err)
	}
}
