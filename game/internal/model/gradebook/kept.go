package gradebook

import "hanoi/game/internal/model/storage"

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
	var book Book
	if book.Merge([]byte(stored)) != nil {
		k.Unreadable, k.stored = true, stored
		return true
	}
	if k.Unsaved {
		_ = book.Merge(k.Save(0)) // Save wrote it
	}
	k.Book, k.stored, k.Unreadable = book, stored, false
	return true
}

// Change changes the book and stores it.
func (k *Kept) Change(change func(*Book)) {
	k.Refresh()
	change(&k.Book)
	after := string(k.Save(0))
	k.Unsaved = k.Store == nil || k.Unreadable && k.Store.SetAside(record) != nil || k.Store.Write(record, after) != nil
	if !k.Unsaved {
		k.stored, k.Unreadable = after, false
	}
}
