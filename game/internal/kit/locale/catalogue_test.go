package locale

import (
	"os"
	"strings"
	"testing"
)

// complete lists the translations that the project keeps whole. Any other may lag.
var complete = []Lang{Spanish, "ca"}

func TestTheCompleteLanguagesHaveEveryMessageAndNoOther(t *testing.T) {
	for _, lang := range complete {
		translation := lang.Translation()
		if len(translation.texts) != len(Originals()) || translation.Faults != nil {
			t.Errorf(`%s lacks %v: run "make messages", then fill in or review them. Its faults: %q`, lang, translation.Lacking, translation.Faults)
		}
		content, err := os.ReadFile("messages/" + string(lang) + ".po")
		const example = 1 // the template's first entry
		if extra := strings.Count(string(content), "\nmsgctxt ") - example - len(Originals()); err != nil || extra > 0 {
			t.Errorf(`%s has %d entries too many (%v): run "make messages"`, lang, extra, err)
		}
	}
}

func TestEachEnglishMessageIsWrittenOnceAndWell(t *testing.T) {
	seen := map[string]bool{}
	for _, original := range Originals() {
		if fault := faultIn(original.Text, original, 2); seen[original.Key] || fault != "" {
			t.Errorf("%s is there twice, or is faulty: %s", original.Key, fault)
		}
		seen[original.Key] = true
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
