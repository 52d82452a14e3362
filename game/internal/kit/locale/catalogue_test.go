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

func TestBothLanguagesHaveEveryMessageWithTheSameArguments(t *testing.T) {
	slot := regexp.MustCompile(`\{\d\}`)
	arguments := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(text, -1))))
	}
	for _, lang := range All {
		seen := map[string]bool{}
		eachMessage(lang, func(key, text string) {
			other, translated := catalogue(lang.Other())[key]
			switch {
			case seen[key]:
				t.Errorf("%s: %s is there twice", lang, key)
			case !translated:
				t.Errorf("%s is only in %s", key, lang)
			case !slices.Equal(arguments(text), arguments(other)):
				t.Errorf("%s has different arguments in each language", key)
			case strings.Count(text, "**")%2 != 0:
				t.Errorf("%s: %s leaves bold open", lang, key)
			}
			seen[key] = true
		})
	}
}

// sources returns the product's Go and JavaScript, without its tests.
func sources(t *testing.T) string {
	var all strings.Builder
	for _, folder := range []string{"../../..", "../../../../web/src"} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if extension := filepath.Ext(path); err != nil || extension != ".go" && extension != ".js" || strings.HasSuffix(path, "_test.go") {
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

func TestEveryKeyInTheSourceExists(t *testing.T) {
	calls := regexp.MustCompile(`(?:\bM|\.T|\.t|\.[pP]lain|\bsay)\("([a-z][a-z0-9-]*\.[a-z0-9.-]*[a-z0-9])"[,)]`).FindAllStringSubmatch(sources(t), -1)
	if len(calls) < 100 {
		t.Fatalf("found only %d messages in the source", len(calls))
	}
	for _, call := range calls {
		if !Has(call[1]) {
			t.Errorf("there is no message %s", call[1])
		}
	}
}

// Keys are also built from pieces, so this finds only those whose last word appears nowhere.
func TestNoMessageIsForgotten(t *testing.T) {
	source := sources(t)
	for _, key := range slices.Sorted(maps.Keys(catalogue(English))) {
		ending := key[strings.LastIndexAny(key, ".-")+1:]
		if !strings.Contains(source, ending+`"`) && !strings.ContainsAny(ending[:1], "0123456789") && !strings.Contains(source, `"`+strings.TrimSuffix(key, ending)+`"`) {
			t.Errorf("nothing uses %s", key)
		}
	}
}
