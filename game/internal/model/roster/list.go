package roster

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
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
	// Elsewhere is the id that they have on another computer, if they brought their work from there after being named here.
	Elsewhere string `json:"elsewhere,omitempty"`
	// Renamed counts the changes to Name and Elsewhere, so that the later of two tabs' can be told.
	Renamed int `json:"renamed,omitempty"`
}

// Signature returns the id that goes in the pupil's files and hand-in codes.
func (p Pupil) Signature() string { return cmp.Or(p.Elsewhere, p.ID) }

// Folder returns where the pupil's records are.
func (p Pupil) Folder() save.Folder {
	if p.First {
		return save.FirstFolder
	}
	return save.Folder(p.ID)
}

// A list is the stored form, which docs/saves.md describes.
type list struct {
	Format  string      `json:"format"`
	Version int         `json:"version"`
	Open    save.Folder `json:"open,omitempty"`
	// Turns counts the changes to Open.
	Turns  int     `json:"turns,omitempty"`
	Pupils []Pupil `json:"pupils"`
	// Removed keeps a tab that has missed a removal from bringing the pupil back.
	Removed []save.Folder `json:"removed,omitempty"`
}

func (l *list) index(folder save.Folder) int {
	return slices.IndexFunc(l.Pupils, func(p Pupil) bool { return p.Folder() == folder })
}

// isID reports whether text is safe as the name of a folder.
func isID(text string) bool {
	return text != "" && len(text) <= idLength && strings.Trim(text, idLetters) == ""
}

// readList fails on a list that is damaged, or from a newer version.
func readList(stored []byte) (l list, ok bool) {
	if json.Unmarshal(stored, &l) != nil || l.Format != listFormat || l.Version != listVersion {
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

// Save returns the list, or nil on a computer where nobody has needed one.
func (r *Roster) Save(int) json.RawMessage {
	if !r.begun {
		return nil
	}
	return save.JSON(r.list)
}

// Merge takes in another tab's list, and its order.
func (r *Roster) Merge(stored json.RawMessage) error {
	theirs, ok := readList(stored)
	if !ok {
		return save.ErrDamaged
	}
	mine := r.list
	r.list = theirs
	if !r.begun {
		r.begun = true
		return nil
	}
	for _, p := range mine.Pupils {
		if i := r.list.index(p.Folder()); i < 0 {
			r.list.Pupils = append(r.list.Pupils, p)
		} else if same := r.list.Pupils[i]; cmp.Or(p.Renamed-same.Renamed, cmp.Compare(p.Name+p.ID+p.Elsewhere, same.Name+same.ID+same.Elsewhere)) > 0 {
			r.list.Pupils[i] = p
		}
	}
	if cmp.Or(mine.Turns-theirs.Turns, cmp.Compare(mine.Open, theirs.Open)) > 0 {
		r.list.Open, r.list.Turns = mine.Open, mine.Turns
	}
	r.drop("", mine.Removed...)
	return nil
}
