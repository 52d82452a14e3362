// Package save is the one way in which anything is kept: read what is stored, merge it, and
// write the result. A browser, a folder and a learning platform are each a Store behind it.
// docs/saves.md describes the records.
//
// A Slot does that for one Record. A screen offers Parts, a Progress is all those of one link, and
// Open and Keep take a Progress through the slots of its records. Read them in that order.
package save

import (
	"slices"

	"hanoi/game/internal/model/settings"
)

// A Kind is a sort of record.
type Kind string

// The kinds that outlast a tab.
const (
	LinkRecord  Kind = "link" // what a pupil did under one link
	WorkRecord  Kind = "work" // a pupil's marks and programs, for one seed and id
	Aside       Kind = "aside"
	Preferences Kind = "preferences"
	Pupils      Kind = "pupils"
	Class       Kind = "class"
	// Suspended is a learning platform's one record, and PlatformCopy the browser's copy of it.
	Suspended    Kind = "suspended"
	PlatformCopy Kind = "copy"
)

// The kinds that last as long as the tab or the window.
const (
	TabClass Kind = "tab-class"
	tabPlace Kind = "place"
	tabFlag  Kind = "flag"
)

// A Folder holds one pupil's records. Its name is the pupil's id.
type Folder string

const (
	// FirstFolder is the top of the store, which belongs to whoever used the computer first.
	FirstFolder Folder = ""
	// NobodysFolder is for what belongs to no pupil on the list. No id is as long.
	NobodysFolder Folder = "computer"
)

// A Record names something that is stored.
type Record struct {
	Kind   Kind
	Folder Folder
	Key    string
	// Name takes the place of Key in a listed record whose key the store cannot tell.
	Name string
}

// InFolder reports whether a record is of a kind that there are many of.
func (r Record) InFolder() bool {
	return !slices.Contains([]Kind{Preferences, Pupils, Class, TabClass, Suspended}, r.Kind)
}

func (r Record) inTab() bool { return r.Kind == TabClass || r.Kind == tabPlace || r.Kind == tabFlag }

// A Store keeps records, and may be shared with other tabs or windows.
type Store interface {
	// Read returns "" for a record that is not there.
	Read(Record) (string, error)
	// Write removes a record whose content is "".
	Write(r Record, content string) error
	// List returns the records that are in folders, the least recently written first.
	List() []Record
}

// LinkKey returns what tells a link's record from those of other links.
func LinkKey(link settings.Settings) string {
	names := []string{"discs", "pegs", "from", "to", "start", "rule", "lesson", "challenge", "task", "chapter", "seed", "hide", "id", "unit", "steps"}
	if link.Asks == (settings.Asks{}) {
		return link.Query(names...)
	}
	return link.Query(names...) + "&ask=" + digest(link.Asks[:]...)
}

func workKey(link settings.Settings) string { return link.Query("seed", "id") }
