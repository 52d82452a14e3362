// Package storage is what the page's and the desktop's stores have in common:
// the records that they keep, and which go first when room runs out.
package storage

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"strings"
)

// A Kind is a sort of record.
type Kind string

// The kinds. docs/saves.md describes them.
const (
	Game        Kind = "game"  // one for each link's key
	Marks       Kind = "marks" // one for each seed and id
	Preferences Kind = "preferences"
	// Class is the teacher's table of hand-in codes. It belongs to no link, and is never evicted.
	Class  Kind = "class"
	Pupils Kind = "pupils" // who uses this computer
	// Generation is a word that stays the same from the first write until everything is erased.
	Generation Kind = "generation"
)

// A Folder holds one pupil's Game and Marks records. Its name is the pupil's id.
type Folder string

// FirstFolder is where records were before there were pupils, so nothing has to be moved.
const FirstFolder Folder = ""

// A Record names something that is stored.
type Record struct {
	Kind Kind
	// Folder and Key are only for Game and Marks.
	Folder Folder
	Key    string
}

// IsIn reports whether a record is one of a pupil's own.
func (r Record) IsIn(folder Folder) bool {
	return r.Folder == folder && (r.Kind == Game || r.Kind == Marks)
}

// A Store keeps records, and may be shared with other tabs or windows.
type Store interface {
	// Read returns "" for a record that is not there.
	Read(Record) (string, error)
	Write(r Record, content string) error
	// SetAside moves a record to where nothing will replace it.
	SetAside(Record) error
	// Erase removes everything.
	Erase() error
	// Folders returns those that hold records, in order.
	Folders() []Folder
	// Contents returns a folder's records.
	Contents(Folder) []string
	// EraseFolder removes them, with those that were set aside.
	EraseFolder(Folder) error
	// GamesWithMarks returns the keys of FirstFolder's Game records that hold marks.
	// A store that cannot list its keys finds those among the guesses.
	GamesWithMarks(guesses iter.Seq[string]) []string
}

// Erasing is the Generation of a store that is only partly erased, and must be neither read nor written.
const Erasing = "erasing now"

// A Worth is how much would be lost with a record.
type Worth int

// The worths, least first.
const (
	Empty Worth = iota
	Played
	Marked
)

// WorthOf returns the worth of a Game or Marks record, or of one that was set aside.
func WorthOf(content string) Worth {
	var save struct {
		Game *struct {
			Steps []struct{ Add, Head json.RawMessage }
		}
		Lessons             struct{ Progress json.RawMessage }
		Marks               map[string]json.RawMessage
		Program, Challenges json.RawMessage
		Tasks               struct{ Work json.RawMessage }
	}
	err := json.Unmarshal([]byte(content), &save)
	lessons := save.Marks["lessons"]
	delete(save.Marks, "lessons")
	switch {
	case len(save.Marks) > 0 || answersAny(lessons) || answersAny(save.Lessons.Progress):
		return Marked
	case lessons != nil:
		return Empty
	case err != nil || save.Game == nil || save.Program != nil || save.Challenges != nil || save.Tasks.Work != nil || len(save.Game.Steps) != 1:
		return Played
	case save.Game.Steps[0].Add != nil || save.Game.Steps[0].Head != nil:
		return Played
	}
	return Empty
}

// answersAny reports whether some lessons' progress is more than a first page, which is marked as seen on opening.
func answersAny(progress json.RawMessage) bool {
	var lessons map[string]struct{ Marks string }
	if progress != nil && json.Unmarshal(progress, &lessons) != nil {
		return true // it may be a newer version's
	}
	for _, lesson := range lessons {
		if lesson.Marks != "-" {
			return true
		}
	}
	return false
}

// An Entry is a stored record, by the store's own name for it.
type Entry struct {
	Name string
	Size int
}

// Evictions returns the entries to remove so that the rest fit: the least worth
// first, and of those the oldest. The entries are oldest first, and the last always stays.
func Evictions(entries []Entry, mostEntries, mostSize int, read func(name string) string) (names []string) {
	size := 0
	for _, e := range entries {
		size += e.Size
	}
	fits := func() bool { return len(entries)-len(names) <= mostEntries && size <= mostSize }
	if fits() {
		return nil
	}
	candidates, worths := slices.Clone(entries[:len(entries)-1]), map[string]Worth{}
	for _, e := range candidates {
		worths[e.Name] = WorthOf(read(e.Name))
	}
	slices.SortStableFunc(candidates, func(a, b Entry) int { return cmp.Compare(worths[a.Name], worths[b.Name]) })
	for _, e := range candidates {
		if fits() {
			break
		}
		names, size = append(names, e.Name), size-e.Size
	}
	return names
}

// HoldsMarks is WorthOf(content) == Marked for a Game record, without parsing those that plainly do not.
func HoldsMarks(content string) bool {
	return strings.Contains(content, `"progress"`) && WorthOf(content) == Marked
}
