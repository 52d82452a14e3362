package save

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// Unlimited is the room in a browser, a folder and a file.
const Unlimited = math.MaxInt32

// Saves is one tab's or window's use of its stores.
type Saves struct {
	store, tab Store
	// unwritten holds what those have refused. It is merged again whenever its record is next opened.
	unwritten Store
	// platform is the store, if that is one.
	platform *Platform
}

// New returns the saves in a store, in the tab's own and in memory. Any of them may be nil.
func New(store, tab, unwritten Store) *Saves {
	platform, _ := store.(*Platform)
	return &Saves{cmp.Or(store, InMemory()), cmp.Or(tab, InMemory()), cmp.Or(unwritten, InMemory()), platform}
}

func (s *Saves) storeOf(r Record) Store {
	if r.inTab() {
		return s.tab
	}
	return s.store
}

// waiting returns what a record's store has refused, or "".
func (s *Saves) waiting(r Record) string {
	content, _ := s.unwritten.Read(r) // memory does not fail
	return content
}

// peek returns the newest content of a record that this tab knows, or "".
func (s *Saves) peek(r Record) string {
	stored, _ := s.storeOf(r).Read(r) // writing reports a store that fails
	return cmp.Or(s.waiting(r), stored)
}

// peekDocument returns an empty one for a record that is missing or cannot be read.
func (s *Saves) peekDocument(r Record) document {
	d, _ := readDocument([]byte(s.peek(r)))
	return d
}

// Has reports whether there is such a record.
func (s *Saves) Has(r Record) bool { return s.peek(r) != "" }

func (s *Saves) write(r Record, content string) error {
	err := s.storeOf(r).Write(r, content)
	if err == nil {
		content = ""
	}
	return errors.Join(err, s.unwritten.Write(r, content))
}

// Remove erases a record.
func (s *Saves) Remove(r Record) error { return s.write(r, "") }

func flag(name string) Record { return Record{Kind: tabFlag, Folder: NobodysFolder, Key: name} }

// Flag returns what SetFlag was last given in this tab, across reloads.
func (s *Saves) Flag(name string) string { return s.peek(flag(name)) }

// SetFlag remembers the answer to a question that a tab asks once.
func (s *Saves) SetFlag(name, value string) { _ = s.write(flag(name), value) }

// setAside moves a record to where nothing will replace it.
func (s *Saves) setAside(r Record, content string) error {
	aside := Record{Kind: Aside, Folder: r.Folder, Key: r.Key + "#" + string(r.Kind) + "-" + digest(content)}
	if !r.InFolder() {
		aside.Folder = NobodysFolder
	}
	if err := s.store.Write(aside, content); err != nil {
		return err
	}
	return s.Remove(r)
}

// list returns the records in folders, those that are unwritten too.
func (s *Saves) list() []Record { return append(s.store.List(), s.unwritten.List()...) }

// Folders returns those that hold records, in order.
func (s *Saves) Folders() (folders []Folder) {
	for _, r := range s.list() {
		folders = append(folders, r.Folder)
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// HasWork reports whether anything has been played in a pupil's name, under any link.
func (s *Saves) HasWork(folder Folder) bool {
	return slices.ContainsFunc(s.list(), func(r Record) bool { return r.Folder == folder && worthOf(s.peek(r)) > Nothing })
}

// Erase removes a pupil's records, those set aside too.
func (s *Saves) Erase(folder Folder) (err error) {
	for _, store := range []Store{s.store, s.unwritten} {
		for _, r := range store.List() {
			if r.Folder == folder {
				err = errors.Join(err, store.Write(r, ""))
			}
		}
	}
	return err
}
