// Package roster is the list of the pupils who share a computer, and whose progress is open.
package roster

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/storage"
)

const (
	idLetters = "0123456789abcdefghijklmnopqrstuvwxyz"
	idLength  = 6
)

// Record is where the list is stored.
var Record = storage.Record{Kind: storage.Pupils}

// A Roster is one tab's copy of the list. It always has an open pupil.
type Roster struct {
	list list
	// stored is the record as it was last read or written, and unreadable means that it has still to be set aside.
	stored     string
	unreadable bool
	// unwritten holds this tab's changes, to be made again on whatever others store meanwhile.
	unwritten []func(*list)
	ids       *chance.Source
}

// New returns the roster of a computer on which nobody has given a name. The seed must be freshly drawn.
func New(seed string) *Roster {
	r := &Roster{ids: chance.New(seed, "pupils")}
	r.list = listOf(r.first())
	return r
}

func (r *Roster) first() Pupil { return Pupil{ID: r.newID(), First: true} }

func (r *Roster) newID() string {
	id := make([]byte, idLength)
	for i := range id {
		id[i] = idLetters[r.ids.Between(0, len(idLetters)-1)]
	}
	if slices.ContainsFunc(r.list.Pupils, func(p Pupil) bool { return p.ID == string(id) }) {
		return r.newID()
	}
	return string(id)
}

// Pupils returns everyone, in the order in which they were added.
func (r *Roster) Pupils() []Pupil { return slices.Clone(r.list.Pupils) }

// Current returns the pupil whose progress is open.
func (r *Roster) Current() Pupil { return r.list.Pupils[r.list.index(r.list.Open)] }

// Has reports whether a folder's pupil is on the list.
func (r *Roster) Has(folder storage.Folder) bool { return r.list.index(folder) >= 0 }

// Named returns the pupil of a name, whatever its capitals and accents. Of two such, it is the open one.
func (r *Roster) Named(name string) (Pupil, bool) {
	for _, p := range append([]Pupil{r.Current()}, r.list.Pupils...) {
		if letters.Same(p.Name, name) {
			return p, true
		}
	}
	return Pupil{}, false
}

func (r *Roster) change(edit func(*list)) {
	edit(&r.list)
	r.unwritten = append(r.unwritten, edit)
}

// Open makes a pupil the current one.
func (r *Roster) Open(p Pupil) { r.change(func(l *list) { l.open(p.Folder()) }) }

// Add opens a new pupil, whose folder has never been used.
func (r *Roster) Add(name string) {
	p := Pupil{ID: r.newID(), Name: name}
	r.change(func(l *list) { l.add(p) })
	r.Open(p)
}

// Rename does nothing if another tab has named the pupil meanwhile.
func (r *Roster) Rename(p Pupil, name string) {
	r.change(func(l *list) {
		if i := l.index(p.Folder()); i >= 0 && l.Pupils[i].Name == p.Name {
			l.Pupils[i].Name = name
		}
	})
}

// Remove takes a pupil off the list. A new one, named successor, takes the place
// of the current one, since nobody else's progress may open unasked.
func (r *Roster) Remove(p Pupil, successor string) {
	next := Pupil{ID: r.newID(), Name: successor}
	r.change(func(l *list) {
		l.Pupils = slices.DeleteFunc(l.Pupils, func(other Pupil) bool { return other.Folder() == p.Folder() })
		if l.Open == p.Folder() {
			l.add(next)
			l.open(next.Folder())
		}
	})
}

// Read takes in what other tabs have stored, and reports whether there was
// anything. A list that cannot be read is set aside, and rebuilt without its names.
func (r *Roster) Read(store storage.Store) (news, rebuilt bool, err error) {
	stored, err := store.Read(Record)
	if err != nil {
		return false, false, err
	}
	news = stored != r.stored
	if news {
		l, readable := readList(stored)
		r.stored, r.unreadable = stored, !readable && stored != ""
		if r.unreadable {
			l = r.rebuild(store.Folders())
			r.unwritten = []func(*list){l.clone().addTo}
		} else if stored == "" {
			l = listOf(r.first())
		}
		for _, edit := range r.unwritten {
			edit(&l)
		}
		r.list, rebuilt = l, r.unreadable
	}
	if r.unreadable {
		err = store.SetAside(Record)
	}
	if r.unreadable && err == nil {
		r.stored, r.unreadable = "", false
	}
	return news, rebuilt, err
}

// rebuild returns a pupil for each folder, and opens a new one, since nobody knows whose turn it was.
func (r *Roster) rebuild(folders []storage.Folder) list {
	l := listOf(Pupil{ID: r.newID()})
	for _, folder := range folders {
		if folder == storage.FirstFolder {
			l.add(r.first())
		} else if isID(string(folder)) {
			l.add(Pupil{ID: string(folder)})
		}
	}
	return l
}

// Write stores this tab's changes, if it has any. It comes straight after a Read that succeeded.
func (r *Roster) Write(write func(storage.Record, string) error) error {
	if len(r.unwritten) == 0 {
		return nil
	}
	content := r.list.String()
	if err := write(Record, content); err != nil {
		return err
	}
	r.stored, r.unwritten = content, nil
	return nil
}

// unwrittenPrefix marks a held list that the store has not got.
const unwrittenPrefix = "+"

// Held returns the roster for a host to hold beside a save in memory.
func (r *Roster) Held() string {
	if len(r.unwritten) > 0 {
		return unwrittenPrefix + r.list.String()
	}
	return r.list.String()
}

// Resume takes what Held returned, or "".
func (r *Roster) Resume(held string) {
	held, unwritten := strings.CutPrefix(held, unwrittenPrefix)
	l, ok := readList(held)
	if !ok {
		return
	}
	r.list, r.stored = l, held
	if unwritten {
		r.unwritten = []func(*list){l.clone().addTo}
	}
}
