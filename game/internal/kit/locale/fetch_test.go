package locale

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestALanguageIsAskedForOnlyWhenItIsRead(t *testing.T) {
	embedded := source
	t.Cleanup(func() { Fetch(English, embedded) })
	arrived, asked := map[Lang]string{Spanish: Spanish.Download()}, map[Lang]bool{}
	Fetch(Spanish, func(l Lang) string {
		asked[l] = true
		return arrived[l]
	})

	if !Has("title") || Any.T("title") != "Torres de Hanói" || English.Name() != "English" || English.Number(12345) != "12,345" ||
		GroupOf("words.months", "January") != 1 || asked[English] {
		t.Errorf("a reader of Spanish got %q, and asked for %v", Any.T("title"), asked)
	}
	if got := English.T("title"); got != "Torres de Hanói" || English.Spoken() != Spanish || !asked[English] {
		t.Errorf("while English is awaited, it says %q, and has asked for %v", got, asked)
	}
	arrived[English] = English.Download()
	if got := English.T("title"); got != "Tower of Hanoi" || English.Spoken() != English {
		t.Errorf("once English has arrived, it says %q", got)
	}
	if Has("loader.loading") || strings.Contains(English.Download(), "\n#") {
		t.Error("the download holds native messages or comments")
	}
}

// The page would fetch any language in which its code said something, so that code uses the reader's, Any or Understood.
func TestThePagesCodeNamesNoLanguage(t *testing.T) {
	naming := regexp.MustCompile(`locale\.(English|Spanish|All)\b`)
	mayName := regexp.MustCompile(`_test\.go$|/(cli|desktop|shelltest|packfont)/`)
	onlyLists := []string{"model/explain/captions.go", "screen/share/share.go", "shell/header.go"}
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
