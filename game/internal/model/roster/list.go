package roster

import (
	"encoding/json"
	"slices"
	"strings"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/storage"
)

const listFormat, listVersion = "hanoi-pupils", 1

// A Pupil is one of the people who use this computer.
type Pupil struct {
	// ID is short and random, and tells two pupils of one name apart.
	ID string `json:"id"`
	// Name is empty until one is given.
	Name string `json:"name,omitempty"`
	// First marks the owner of the records that were there before any list.
	First bool `json:"first,omitempty"`
}

// Folder returns where the pupil's records are.
func (p Pupil) Folder() storage.Folder {
	if p.First {
		return storage.FirstFolder
	}
	return storage.Folder(p.ID)
}

// A list is the stored form, which docs/saves.md describes.
type list struct {
	Format  string         `json:"format"`
	Version int            `json:"version"`
	Open    storage.Folder `json:"open,omitempty"`
	Pupils  []Pupil        `json:"pupils"`
}

func listOf(pupils ...Pupil) list { return list{listFormat, listVersion, pupils[0].Folder(), pupils} }

func (l *list) index(folder storage.Folder) int {
	return slices.IndexFunc(l.Pupils, func(p Pupil) bool { return p.Folder() == folder })
}

func (l *list) add(p Pupil) {
	if l.index(p.Folder()) < 0 {
		l.Pupils = append(l.Pupils, p)
	}
}

func (l *list) open(folder storage.Folder) {
	if l.index(folder) >= 0 {
		l.Open = folder
	}
}

// isID reports whether text is safe as the name of a folder.
func isID(text string) bool {
	return text != "" && len(text) <= idLength && strings.Trim(text, idLetters) == ""
}

// readList fails on a list that is damaged, or from a newer version.
func readList(stored string) (l list, ok bool) {
	if json.Unmarshal([]byte(stored), &l) != nil || l.Format != listFormat || l.Version != listVersion {
		return l, false
	}
	for i, p := range l.Pupils {
		if !isID(p.ID) || l.index(p.Folder()) != i {
			return l, false
		}
		l.Pupils[i].Name = handin.FitName(p.Name)
	}
	return l, l.index(l.Open) >= 0
}

func (l *list) String() string {
	data, _ := json.Marshal(l) // plain data
	return string(data)
}

func (l *list) clone() *list {
	return &list{l.Format, l.Version, l.Open, slices.Clone(l.Pupils)}
}

// addTo gives another list the pupils and names that it lacks, and opens the same one.
func (l *list) addTo(other *list) {
	for _, p := range l.Pupils {
		other.add(p)
		if same := &other.Pupils[other.index(p.Folder())]; same.Name == "" {
			*same = p
		}
	}
	other.open(l.Open)
}
