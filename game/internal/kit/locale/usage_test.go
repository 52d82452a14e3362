package locale

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sources returns the product's Go, JavaScript and HTML, without its tests.
func sources(t *testing.T) string {
	var all strings.Builder
	for _, folder := range []string{"../../..", "../../../../web/src", "../../../../web/internal/page"} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			isSource := slices.Contains([]string{".go", ".js", ".html"}, filepath.Ext(path))
			if err != nil || !isSource || strings.HasSuffix(path, "_test.go") {
				return err
			}
			content, err := os.ReadFile(path)
			all.Write(content)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.String()
}

// wholeKey matches a call that names a message in full.
var wholeKey = regexp.MustCompile(`(?:\bM|\.T|\.t|\.[pP]lain|\bsay|\bWords|\bFindWord|\bGroupOf|\.Basic)\("([a-z][a-z0-9-]*\.[a-z0-9.-]*[a-z0-9])"[,)]`)

func TestEveryKeyInTheSourceExists(t *testing.T) {
	calls := wholeKey.FindAllStringSubmatch(sources(t), -1)
	if len(calls) < 100 {
		t.Fatalf("found only %d messages in the source", len(calls))
	}
	for _, call := range calls {
		if !Has(call[1]) {
			t.Errorf("there is no message %s", call[1])
		}
	}
}

var (
	commentLine = regexp.MustCompile(`(?m)^\s*(//|/\*|\* ).*`)
	keyPiece    = regexp.MustCompile(`(?:"|\[\[)([a-z0-9.-]+)(?:"|]])`)
	// A number in a key is computed: a month's, or a speed such as 2.5e-01.
	numberInKey = regexp.MustCompile(`^\d+(\.\d+)?(e[+-]\d+)?`)
)

// forgotten returns the keys that the source cannot spell. Keys are also built
// at run time, so one counts as used if whole strings of the source, and numbers, make it up.
func forgotten(keys []string, source string) (unused []string) {
	pieces := map[string]bool{}
	for _, found := range keyPiece.FindAllStringSubmatch(commentLine.ReplaceAllString(source, ""), -1) {
		pieces[found[1]] = true
	}
	// A lone hyphen is a minus sign, and would join any two words.
	delete(pieces, "-")
	for _, key := range keys {
		if !spells(pieces, key) {
			unused = append(unused, key)
		}
	}
	return unused
}

func spells(pieces map[string]bool, key string) bool {
	isSeparator := func(i int) bool { return key[i] == '.' || key[i] == '-' }
	for end := 1; end < len(key); end++ {
		// Pieces meet only at a separator, or single letters would spell anything.
		if (isSeparator(end-1) || isSeparator(end)) && isPiece(pieces, key[:end]) && spells(pieces, key[end:]) {
			return true
		}
	}
	return isPiece(pieces, key)
}

func isPiece(pieces map[string]bool, text string) bool {
	return pieces[text] || numberInKey.FindString(text) == text
}

func TestNoMessageIsForgotten(t *testing.T) {
	for _, key := range forgotten(slices.Sorted(maps.Keys(English.catalogue().messages)), sources(t)) {
		t.Errorf("nothing uses %s", key)
	}
}

func TestAForgottenMessageIsNoticed(t *testing.T) {
	source := sources(t)
	// Each has a beginning or an ending that other messages use.
	invented := []string{"button.teleport", "teleport.title", "notice.not-solve", "lesson.pattern.teleport.why", "score.ing"}
	if got := forgotten(invented, source); !slices.Equal(got, invented) {
		t.Errorf("of %q, only %q were noticed", invented, got)
	}
	const orphan = "refusal.same-peg"
	source = strings.ReplaceAll(source, `"`+orphan+`"`, `""`) + "\n// \"" + orphan + "\" is only in a comment.\n"
	if len(forgotten([]string{orphan}, source)) == 0 {
		t.Errorf("%s lost its one use, unnoticed", orphan)
	}
}
