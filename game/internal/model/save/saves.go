package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
)

// Unlimited is the room in a browser, a folder and a file.
const Unlimited = math.MaxInt32

// Saves is one tab's or window's use of its stores.
type Saves struct {
	store, tab Store
	// unwritten holds what the stores have refused. It is merged again whenever its record is next opened.
	unwritten map[Record]string
}

// New returns the saves in a store, and in the tab's own. Either may be nil.
func New(store, tab Store) *Saves {
	return &Saves{cmp.Or(store, InMemory()), cmp.Or(tab, InMemory()), map[Record]string{}}
}

func (s *Saves) storeOf(r Record) Store {
	if r.Kind == TabClass || r.Kind == tabPlace || r.Kind == tabFlag {
		return s.tab
	}
	return s.store
}

// peek returns the newest content of a record that this tab knows, or "".
func (s *Saves) peek(r Record) string {
	stored, _ := s.storeOf(r).Read(r) // writing reports a store that fails
	return cmp.Or(s.unwritten[r], stored)
}

// Has reports whether there is such a record.
func (s *Saves) Has(r Record) bool { return s.peek(r) != "" }

func (s *Saves) write(r Record, content string) error {
	s.unwritten[r] = content
	err := s.storeOf(r).Write(r, content)
	if err == nil {
		delete(s.unwritten, r)
	}
	return err
}

// Remove erases a record.
func (s *Saves) Remove(r Record) error { return s.write(r, "") }

// Flag returns what SetFlag was last given in this tab, across reloads.
func (s *Saves) Flag(name string) string { return s.peek(Record{Kind: tabFlag, Key: name}) }

// SetFlag remembers the answer to a question that a tab asks once.
func (s *Saves) SetFlag(name, value string) { _ = s.write(Record{Kind: tabFlag, Key: name}, value) }

// setAside moves a record to where nothing will replace it.
func (s *Saves) setAside(r Record, content string) error {
	aside := Record{Kind: Aside, Folder: r.Folder, Key: r.Key + "#" + string(r.Kind) + "-" + digest(content)}
	if !r.InFolder() {
		aside.Folder = NobodysFolder
	}
	if err := s.store.Write(aside, content); err != nil {
		return err
	}
	return s.storeOf(r).Write(r, "")
}

// list returns the records in folders, those that are unwritten too.
func (s *Saves) list() []Record {
	unwritten := slices.DeleteFunc(slices.Collect(maps.Keys(s.unwritten)), func(r Record) bool {
		return r.Kind != LinkRecord && r.Kind != WorkRecord
	})
	return append(s.store.List(), unwritten...)
}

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
	maps.DeleteFunc(s.unwritten, func(r Record, _ string) bool { return r.Folder == folder && r.InFolder() && r.Kind != tabFlag })
	for _, r := range s.store.List() {
		if r.Folder == folder {
			err = errors.Join(err, s.store.Write(r, ""))
		}
	}
	return err
}

// unwrittenRecord is an entry of Saves.unwritten, as JSON.
type unwrittenRecord struct {
	Record
	Content string
}

// Unwritten returns what the stores have refused, for a page to hand from one engine to the next.
func (s *Saves) Unwritten() json.RawMessage {
	var records []unwrittenRecord
	for r, content := range s.unwritten {
		records = append(records, unwrittenRecord{r, content})
	}
	return JSON(records)
}

// Inherit takes what Unwritten returned.
func (s *Saves) Inherit(unwritten json.RawMessage) {
	var records []unwrittenRecord
	_ = json.Unmarshal(unwritten, &records) // there is none at the first start
	for _, r := range records {
		s.unwritten[r.Record] = r.Content
	}
}
