package locale

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryFolderOfMessagesIsListed(t *testing.T) {
	folders, err := os.ReadDir("messages")
	if err != nil || len(folders) != len(All) {
		t.Errorf("All is %v, and the folders are %v (%v)", All, folders, err)
	}
	for _, folder := range folders {
		if !slices.Contains(All, Lang(folder.Name())) {
			t.Errorf("%s is not in All", folder.Name())
		}
	}
}

func TestEveryLanguageHasEveryMessageWithTheSameArguments(t *testing.T) {
	slot := regexp.MustCompile(`\{\d+\}`)
	arguments := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(text, -1))))
	}
	english := English.messages()
	for _, lang := range All {
		seen := map[string]bool{}
		for key, text := range messagesIn(source(lang)) {
			original, translated := english[key]
			switch {
			case seen[key]:
				t.Errorf("%s: %s is there twice", lang, key)
			case !translated:
				t.Errorf("%s: %s is not in English", lang, key)
			case !slices.Equal(arguments(text), arguments(original)):
				t.Errorf("%s: %s has other arguments than in English", lang, key)
			case strings.Count(text, "**")%2 != 0:
				t.Errorf("%s: %s leaves bold open", lang, key)
			}
			seen[key] = true
		}
		for key := range english {
			if !seen[key] {
				t.Errorf("%s lacks %s", lang, key)
			}
		}
	}
}

func TestEveryLanguageWritesItsExampleNumbersAndReadsThemBack(t *testing.T) {
	for _, lang := range All {
		for key, n := range map[string]any{"language.number": 12345.6, "language.four-digits": 1234} {
			if got, want := lang.Number(n), lang.Plain(key); got != want {
				t.Errorf("%s writes %v as %q, but %s is %q", lang, n, got, key, want)
			}
		}
		read, _ := ParseWhole(lang.Number(1234567))
		if read.String() != "1234567" {
			t.Errorf("%s: %q is read as %v", lang, lang.Number(1234567), read)
		}
	}
}
