package save

import (
	"cmp"
	"slices"
)

// A Worth is how much would be lost with some work.
type Worth int

// The worths, least first.
const (
	Nothing Worth = iota
	Played
	Marked
)

// WorthIf returns a worth, or else Nothing.
func WorthIf(condition bool, worth Worth) Worth {
	if condition {
		return worth
	}
	return Nothing
}

// worthOf takes a record that cannot be read for somebody's game.
func worthOf(content string) Worth {
	d, err := readDocument([]byte(content))
	return max(d.Worth, WorthIf(err != nil && content != "", Played))
}

const (
	// mostRecords is for each pupil, so that a class on one computer do not push out each other's. Marks may go beyond it.
	mostRecords = 100
	// mostCharacters is about a fifth of what a browser gives a site.
	mostCharacters = 1_000_000
)

// A Roomy store has no limit to its size.
type Roomy interface{ Roomy() }

// makeRoom drops what must go before a new record is added to a folder: the least worth first, and of those the oldest.
func (s *Saves) makeRoom(folder Folder, size int) {
	_, roomy := s.store.(Roomy)
	records, sizes, own := s.store.List(), map[Record]int{}, 1
	for _, r := range records {
		if !roomy {
			sizes[r] = len(r.item("")) + len(s.peek(r))
		}
		if r.Folder == folder {
			own++
		}
		size += sizes[r]
	}
	tooLarge := func() bool { return !roomy && size > mostCharacters }
	if own <= mostRecords && !tooLarge() {
		return
	}
	worths := map[Record]Worth{}
	for _, r := range records {
		worths[r] = worthOf(s.peek(r))
	}
	slices.SortStableFunc(records, func(a, b Record) int { return cmp.Compare(worths[a], worths[b]) })
	for _, r := range records {
		if tooMany := own > mostRecords && r.Folder == folder && worths[r] < Marked; !tooMany && !tooLarge() {
			continue
		}
		_ = s.store.Write(r, "") // the next new record tries again
		size -= sizes[r]
		if r.Folder == folder {
			own--
		}
	}
}
