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
		if got, want := lang.Number(12345.6), lang.Plain("language.number"); got != want {
			t.Errorf("%s writes %q, but its example is %q", lang, got, want)
		}
		// Only whether it has a separator counts, since a half-finished language may have left this example in English.
		if got, example := lang.Number(1234), lang.Plain("language.four-digits"); (got == "1234") != (example == "1234") {
			t.Errorf("%s writes %q, but its example is %q", lang, got, example)
		}
		read, _ := ParseWhole(lang.Number(1234567))
		if read.String() != "1234567" {
			t.Errorf("%s: %q is read as %v", lang, lang.Number(1234567), read)
		}
	}
}
