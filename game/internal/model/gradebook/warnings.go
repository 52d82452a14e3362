package gradebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
)

// A Warning is about a code or a file that cannot be read. It is kept with the table, since its pupil is missing from it.
type Warning struct {
	// File is empty for text that was pasted or piped.
	File  string       `json:"file,omitempty"`
	Line  int          `json:"line,omitempty"`
	Fault handin.Fault `json:"fault,omitempty"`
	// Refusal is one of refusals, for a whole file. It takes the place of Line and Fault.
	Refusal string `json:"refusal,omitempty"`
	// Name is the pupil's, if it can be told.
	Name string `json:"name,omitempty"`
}

// WarningOf returns the warning about a code in a file.
func WarningOf(file string, found handin.Found) Warning {
	return Warning{File: file, Line: found.Line, Fault: found.Fault, Name: handin.FitName(found.Work.Name)}
}

func (w Warning) id() string {
	return digest(w.File, strconv.Itoa(w.Line), cmp.Or(w.Refusal, w.Fault.String()), w.Name)
}

// isKnown is false for one that no release wrote.
func (w Warning) isKnown() bool {
	return w.Fault >= handin.NoFault && w.Fault <= handin.Newer && (w.Fault != handin.NoFault) != slices.Contains(refusals, w.Refusal)
}

func compareWarnings(a, b Warning) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) }

// isAbout reports whether a warning has one of some folded names or, if it names nobody, whether its file is called after one.
func (w Warning) isAbout(names map[string]bool) bool {
	if w.Name != "" {
		return names[letters.Fold(w.Name)]
	}
	words := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -_./", r) }), " ") + " "
	}
	file := words(letters.Fold(w.File))
	for name := range names {
		if strings.Contains(file, words(name)) {
			return true
		}
	}
	return false
}

// Says returns the warning in words.
func (w Warning) Says() locale.Msg {
	switch {
	case w.Refusal != "" && w.File != "":
		return locale.M("class.refused."+w.Refusal, locale.M("class.the-file", w.File))
	case w.Refusal == noCodes || w.Refusal == savedGame:
		return locale.M("class.none-pasted")
	case w.Refusal != "":
		return locale.M("class.refused."+w.Refusal, locale.M("class.the-text"))
	}
	code := locale.M("class.the-code")
	if w.Name != "" {
		code = locale.M("class.code-of", w.Name)
	}
	return locale.M("class.fault."+w.Fault.String(), Place(w.File, w.Line), code)
}

// Warn adds a warning.
func (b *Book) Warn(w Warning) { b.set(w, true) }

// Dismiss removes the warnings that are settled.
func (b *Book) Dismiss(settled func(Warning) bool) {
	for _, w := range factsOf[Warning](b) {
		b.set(w, !settled(w))
	}
}
