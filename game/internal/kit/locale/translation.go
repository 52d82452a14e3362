//go:build !js

package locale

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"

	"hanoi/game/internal/kit/textfile"
)

// A Translation is what can be used of a gettext file, in which a message's key is its context.
type Translation struct {
	// Lacking has the keys of the messages that are left to the fallback, for whatever reason.
	Lacking []string
	// Faults says what is wrong with those that were translated, but cannot be used.
	Faults []string

	texts   map[string]string
	plurals pluralRule
}

// fuzzyEntry matches the start of an entry that its translator has marked as needing work. The library would take it as done.
var fuzzyEntry = regexp.MustCompile(`\n#,.*\bfuzzy\b.*\n(#.*\n)*msgctxt "`)

func readTranslation(content []byte) Translation {
	file := gotext.NewPo()
	file.Parse(fuzzyEntry.ReplaceAll(textfile.AsUTF8(content), []byte("\nmsgctxt \"fuzzy:")))
	t := Translation{texts: map[string]string{}}
	var err error
	t.plurals, err = readPluralRule(file.PluralForms)
	if err != nil {
		t.plurals, t.Faults = oneOrMore, []string{fmt.Sprintf("Plural-Forms: %v", err)}
	}
	entries := file.GetDomain().GetCtxTranslations()
	for _, original := range Originals() {
		// An entry for an earlier English text is not found, since it may say something else.
		entry := entries[original.Key][strings.ReplaceAll(original.Text, `\n`, "\n")]
		if entry == nil || entry.Trs[0] == "" {
			t.Lacking = append(t.Lacking, original.Key)
			continue
		}
		text := strings.ReplaceAll(entry.Trs[0], "\n", `\n`)
		if fault := faultIn(text, original, t.plurals.forms()); fault != "" {
			t.Lacking, t.Faults = append(t.Lacking, original.Key), append(t.Faults, original.Key+": "+fault)
			continue
		}
		t.texts[original.Key] = text
	}
	return t
}

// readPluralRule reads a header such as "nplurals=2; plural=(n != 1);". Forms that only
// fractions or millions take are left out, so that a translator need not write them.
func readPluralRule(header string) (_ pluralRule, err error) {
	defer func() {
		if recover() != nil { // the library panics at a formula that is cut short or divides by zero
			err = errors.New("the formula cannot be worked out")
		}
	}()
	_, formula, _ := strings.Cut(header, "plural=")
	formula = strings.Trim(formula, "; ")
	if formula == "" {
		return "", errors.New("the header has no formula, so 1 takes the first form and other numbers the second")
	}
	expression, err := plurals.Compile(formula)
	if err != nil {
		return "", err
	}
	forms := make([]int, len(oneOrMore))
	for n := range forms {
		forms[n] = expression.Eval(uint32(n))
	}
	used := slices.Compact(slices.Sorted(slices.Values(forms)))
	var rule []byte
	for _, form := range forms {
		rule = append(rule, byte('0'+slices.Index(used, form)))
	}
	return pluralRule(rule), nil
}

var (
	slot         = regexp.MustCompile(`\{(\d+)(\|[^{}]*)?\}`)
	numberSample = regexp.MustCompile(`^12\D?345\D6$`)
)

// choices has the texts allowed for each entry that is a setting, and so must not be translated.
var choices = map[string][]string{
	"language.date-order":    {"day-first", "either"},
	"language.csv-separator": {",", ";"},
	"language.python":        {"english", "spanish"},
}

// faultIn says why a text cannot stand for an original, in a language whose words have so many forms. It is "" if it can.
func faultIn(text string, original Original, forms int) string {
	switch {
	case Clean(text) != text || strings.ContainsRune(text, textfile.Unreadable) && !strings.ContainsRune(original.Text, textfile.Unreadable):
		return "it has a control character, or the file is not in UTF-8"
	case strings.Count(text, "**")%2 != 0 || strings.Count(text, "[[") != strings.Count(text, "]]"):
		return "a ** or a [[ is left open"
	case strings.ContainsAny(withoutArguments(text), "{}"):
		return "a { or a } is not part of an argument, such as {1} or {1|move|moves}"
	case groupsIn(text) != groupsIn(original.Text):
		return fmt.Sprintf("it needs %d parts, with | between them", groupsIn(original.Text))
	case !original.IsNative() && strings.Count(text, `\n`) != strings.Count(original.Text, `\n`): // a line may be a heading or a cell
		return "it must have as many lines as in English"
	case original.Key == "language.number" && !numberSample.MatchString(text):
		return "it must be the same number, with only its separators changed"
	case choices[original.Key] != nil && !slices.Contains(choices[original.Key], text):
		return fmt.Sprintf("it must be one of %q", choices[original.Key])
	case !strings.Contains(text+original.Text, "{"):
		return ""
	}
	wanted, known := argumentsIn(original.Text)
	if written, _ := argumentsIn(text); !maps.Equal(written, wanted) {
		return fmt.Sprintf("it must show the same arguments as in English, %v", slices.Sorted(maps.Keys(wanted)))
	}
	for _, found := range slot.FindAllStringSubmatch(text, -1) {
		switch {
		case !known[found[1]]:
			return fmt.Sprintf("%s counts an argument that the English does not have", found[0])
		case found[2] != "" && strings.Count(found[2], "|") != forms:
			return fmt.Sprintf("%s needs %d forms in this language", found[0], forms)
		}
	}
	return ""
}

// argumentsIn returns the numbers of the arguments that a text shows, and of all that it shows or counts.
func argumentsIn(text string) (shown, all map[string]bool) {
	shown, all = map[string]bool{}, map[string]bool{}
	for _, found := range slot.FindAllStringSubmatch(text, -1) {
		all[found[1]] = true
		if found[2] == "" {
			shown[found[1]] = true
		}
	}
	return shown, all
}

func withoutArguments(text string) string {
	if !strings.Contains(text, "{") { // most have none, and all are checked when the desktop program starts
		return text
	}
	return slot.ReplaceAllString(text, "")
}

// groupsIn counts the parts that | divides a text into.
func groupsIn(text string) int { return strings.Count(withoutArguments(text), "|") + 1 }
