package gradebook

import (
	"encoding/json"
	"slices"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/storage"
)

const bookFormat, bookVersion = "hanoi-class", 1

// savedBook is the stored form, which docs/saves.md describes.
type savedBook struct {
	Format      string   `json:"format"`
	Version     int      `json:"version"`
	Codes       []string `json:"codes"`
	Same        [][2]Key `json:"same,omitempty"`
	Apart       [][2]Key `json:"apart,omitempty"`
	NamesHidden bool     `json:"namesHidden,omitempty"`
}

// Save returns the book as a record. An empty one leaves nothing behind.
func (b *Book) Save() string {
	saved := savedBook{bookFormat, bookVersion, slices.Clone(b.later), b.same, b.apart, b.NamesHidden}
	for _, e := range b.entries {
		saved.Codes = append(saved.Codes, e.code)
	}
	if len(saved.Codes) == 0 {
		return ""
	}
	data, _ := json.Marshal(saved) // plain data
	return string(data)
}

// Open returns the book that Save wrote, and reports whether the record is one.
func Open(record string) (b Book, ok bool) {
	var saved savedBook
	if record == "" || json.Unmarshal([]byte(record), &saved) != nil || saved.Format != bookFormat || saved.Version != bookVersion {
		return b, record == ""
	}
	b = Book{NamesHidden: saved.NamesHidden, same: saved.Same, apart: saved.Apart}
	for _, pairs := range [][][2]Key{b.same, b.apart} {
		for i, pair := range pairs { // the first release folded fewer accents
			pairs[i] = [2]Key{Key(letters.Fold(string(pair[0]))), Key(letters.Fold(string(pair[1])))}
		}
	}
	for _, code := range saved.Codes {
		if found := handin.Find([]byte(code)); len(found) == 1 && found[0].Fault == handin.Sound {
			b.Add(found[0].Code, found[0].Work)
		} else {
			b.later = append(b.later, code)
		}
	}
	return b, true
}

// Kept is a book in a store that other tabs and windows share. Each change is made
// to whatever is stored by then, and written at once.
type Kept struct {
	Book
	// Store is nil where nothing can be kept.
	Store storage.Store
	// Unsaved means that the book has changes that the store lacks.
	Unsaved bool
	// Unreadable means that the stored record is corrupt or newer. The next change sets it aside.
	Unreadable bool

	stored string
}

var record = storage.Record{Kind: storage.Class}

// Refresh takes in what was stored elsewhere, and reports whether there was anything.
func (k *Kept) Refresh() (changed bool) {
	if k.Store == nil {
		return false
	}
	stored, err := k.Store.Read(record)
	if err != nil || stored == k.stored {
		return false
	}
	book, ok := Open(stored)
	if !ok {
		k.Unreadable, k.stored = true, stored
		return true
	}
	if k.Unsaved {
		for _, e := range k.entries {
			book.Add(e.code, e.work)
		}
	}
	k.Book, k.stored, k.Unreadable = book, stored, false
	return true
}

// Change changes the book and stores it. It returns the record from before, for Open to undo it with.
func (k *Kept) Change(change func(*Book)) (before string) {
	k.Refresh()
	before = k.Save()
	change(&k.Book)
	after := k.Save()
	k.Unsaved = k.Store == nil || k.Unreadable && k.Store.SetAside(record) != nil || k.Store.Write(record, after) != nil
	if !k.Unsaved {
		k.stored, k.Unreadable = after, false
	}
	return before
}
