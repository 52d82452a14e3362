// Package roster is the list of the pupils who share a computer, and whose progress is open.
package roster

import (
	"slices"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/save"
)

const (
	idLetters = "0123456789abcdefghijklmnopqrstuvwxyz"
	idLength  = 6
)

// A Roster is one tab's copy of the list. It always has an open pupil.
type Roster struct {
	list list
	// begun is false while the list is only the nameless pupil that every tab starts with.
	begun bool
	ids   *chance.Source
}

// New returns the roster of a computer on which nobody has given a name. The seed must be freshly drawn.
func New(seed string) *Roster {
	r := &Roster{ids: chance.New(seed, "pupils")}
	r.list = list{Format: listFormat, Version: listVersion, Pupils: []Pupil{{ID: r.newID(), First: true}}}
	return r
}

func (r *Roster) newID() string {
	id := make([]byte, idLength)
	for i := range id {
		id[i] = idLetters[r.ids.Between(0, len(idLetters)-1)]
	}
	if !r.isFree(string(id)) {
		return r.newID()
	}
	return string(id)
}

// isFree reports whether an id can be a new pupil's. No folder is used twice.
func (r *Roster) isFree(id string) bool {
	_, taken := r.find(func(p Pupil) bool { return p.ID == id })
	return isID(id) && !taken && !slices.Contains(r.list.Removed, save.Folder(id))
}

// Pupils returns everyone, in the order in which they were added.
func (r *Roster) Pupils() []Pupil { return slices.Clone(r.list.Pupils) }

// Current returns the pupil whose progress is open.
func (r *Roster) Current() Pupil { return r.list.Pupils[r.list.index(r.list.Open)] }

// Has reports whether a folder's pupil is on the list.
func (r *Roster) Has(folder save.Folder) bool { return r.list.index(folder) >= 0 }

func (r *Roster) find(matches func(Pupil) bool) (Pupil, bool) {
	if i := slices.IndexFunc(r.list.Pupils, matches); i >= 0 {
		return r.list.Pupils[i], true
	}
	return Pupil{}, false
}

// Named returns the pupil of a name, whatever its capitals and accents. Of two such, it is the open one.
func (r *Roster) Named(name string) (Pupil, bool) {
	if letters.Same(r.Current().Name, name) {
		return r.Current(), true
	}
	return r.find(func(p Pupil) bool { return letters.Same(p.Name, name) })
}

// Sign returns the current pupil as the owner of a file. From then on the list is stored, so that their id stays the same.
func (r *Roster) Sign() save.Owner {
	r.begun = true
	return save.Owner{ID: r.Current().Signature(), Name: r.Current().Name}
}

// Owner returns the pupil who signed a file here, or else the one who has that name here.
func (r *Roster) Owner(o save.Owner) (Pupil, bool) {
	if p, found := r.find(func(p Pupil) bool { return p.ID == o.ID || p.Signature() == o.ID }); found || o.Name == "" {
		return p, found
	}
	return r.Named(o.Name)
}

// Identify has a pupil sign with the id that they have on another computer.
func (r *Roster) Identify(p Pupil, id string) {
	if i := r.list.index(p.Folder()); i >= 0 && isID(id) && id != p.Signature() {
		r.list.Pupils[i].Elsewhere = id
		r.list.Pupils[i].Renamed++
	}
}

// Open makes a pupil the current one.
func (r *Roster) Open(p Pupil) {
	if r.Has(p.Folder()) && p.Folder() != r.list.Open {
		r.list.Open, r.list.Turns, r.begun = p.Folder(), r.list.Turns+1, true
	}
}

// Start opens a new pupil, who keeps the id that they have on another computer, if one is given and is free.
// One who has no name and is idle would only clutter the list, and gives way.
func (r *Roster) Start(name, id string, isIdle func(Pupil) bool) {
	keepsID := r.isFree(id)
	// Only the first pupil's folder does not depend on their id.
	i := slices.IndexFunc(r.list.Pupils, func(p Pupil) bool { return p.Name == "" && (p.First || !keepsID) && isIdle(p) })
	if i < 0 {
		r.add(name, id)
		return
	}
	if keepsID {
		r.list.Pupils[i].ID = id
	}
	r.Rename(r.list.Pupils[i], name)
	r.Open(r.list.Pupils[i])
}

func (r *Roster) add(name, id string) {
	if !r.isFree(id) {
		id = r.newID()
	}
	r.list.Pupils = append(r.list.Pupils, Pupil{ID: id, Name: name})
	r.Open(Pupil{ID: id})
}

// Rename does nothing if another tab has named the pupil meanwhile.
func (r *Roster) Rename(p Pupil, name string) {
	if i := r.list.index(p.Folder()); i >= 0 && r.list.Pupils[i].Name == p.Name {
		r.list.Pupils[i].Name, r.begun = name, true
		r.list.Pupils[i].Renamed++
	}
}

// Remove takes a pupil off the list. A new one, named successor, takes the place
// of the current one, since nobody else's progress may open unasked.
func (r *Roster) Remove(p Pupil, successor string) { r.drop(successor, p.Folder()) }

func (r *Roster) drop(successor string, folders ...save.Folder) {
	l := &r.list
	l.Removed, r.begun = slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.Removed, folders)))), true
	l.Pupils = slices.DeleteFunc(l.Pupils, func(p Pupil) bool { return slices.Contains(l.Removed, p.Folder()) })
	if !r.Has(l.Open) {
		r.add(successor, "")
	}
}

// Rebuild makes a pupil for each folder after the list was lost, and opens a new one, since nobody knows whose turn it was.
func (r *Roster) Rebuild(folders []save.Folder) {
	for _, folder := range folders {
		if r.isFree(string(folder)) {
			r.list.Pupils = append(r.list.Pupils, Pupil{ID: string(folder)})
		}
	}
	r.add("", "")
}
