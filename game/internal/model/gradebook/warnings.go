package gradebook

import (
	"cmp"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
)

// A Warning is about a code that cannot be read. It is kept with the table, since its pupil is missing from it.
type Warning struct {
	// File is empty for text that was pasted or piped.
	File  string       `json:"file,omitempty"`
	Line  int          `json:"line"`
	Fault handin.Fault `json:"fault"`
	// Name is the pupil's, if it can be told.
	Name string `json:"name,omitempty"`
}

// WarningOf returns the warning about a code in a file.
func WarningOf(file string, found handin.Found) Warning {
	return Warning{file, found.Line, found.Fault, handin.FitName(found.Work.Name)}
}

func (w Warning) id() string { return digest(w.File, strconv.Itoa(w.Line), w.Fault.String(), w.Name) }

func compareWarnings(a, b Warning) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) }

// isAbout reports whether a warning names a pupil or, if it names nobody, whether its file is called after them.
func (w Warning) isAbout(name string) bool {
	words := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(letters.Fold(text), func(r rune) bool { return strings.ContainsRune(" -_./", r) }), " ") + " "
	}
	return letters.Same(w.Name, name) || w.Name == "" && strings.Contains(words(w.File), words(name))
}

// Says returns the warning in words.
func (w Warning) Says() locale.Msg {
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
