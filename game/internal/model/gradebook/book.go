// Package gradebook gathers a class's hand-in codes: which of them count, the
// tables that they make, the commonest mistakes, and the spreadsheet.
package gradebook

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/handin"
)

// A Book holds each pupil's latest code for each activity. The zero Book is empty.
type Book struct {
	// NamesHidden is for projecting, and is kept with the codes so that a reload gives nothing away.
	NamesHidden bool

	entries []entry
	places  map[Key]int
	// same and apart are the teacher's rulings on doubts.
	same, apart [][2]Key
	// later holds stored codes that only a later release can read.
	later []string
	// results is nil until it is asked for, and after any change.
	results *Results
}

type entry struct {
	key  Key
	code string
	work handin.Work
}

// A Key names one pupil's work in one activity. The name is part of it, since
// the next person at a computer may hand in without changing pupil.
type Key string

func keyOf(w handin.Work) Key {
	return Key(strconv.Itoa(int(w.Activity)) + " " + strconv.Itoa(int(w.Pupil)) + " " + letters.Fold(w.Name))
}

// An Effect is what adding a code did.
type Effect int

// The effects.
const (
	Added    Effect = iota
	Repeated        // the same code was there
	Replaced        // it took the place of the pupil's earlier code
	Outdated        // the pupil's later code was there
)

// Add takes a code that was read without a fault.
func (b *Book) Add(code string, work handin.Work) Effect {
	added := entry{keyOf(work), code, work}
	place, known := b.places[added.key]
	switch {
	case !known:
		if b.places == nil {
			b.places = map[Key]int{}
		}
		b.places[added.key] = len(b.entries)
		b.entries, b.results = append(b.entries, added), nil
		return Added
	case b.entries[place].code == code:
		return Repeated
	case isBefore(work, b.entries[place].work):
		return Outdated
	}
	b.entries[place], b.results = added, nil
	return Replaced
}

// isBefore goes by the clock and, where that is the same or unset, by how much was done.
func isBefore(a, b handin.Work) bool {
	if !a.Time.Equal(b.Time) {
		return a.Time.Before(b.Time)
	}
	done := func(w handin.Work) int {
		_, asked, _ := w.Score()
		return asked + w.Stars() + w.Passed()
	}
	return done(a) < done(b)
}

// Len counts the codes.
func (b *Book) Len() int { return len(b.entries) }

// Settle records whether the two rows of a doubt are one pupil's.
func (b *Book) Settle(first, second Key, samePupil bool) {
	if samePupil {
		b.same = append(b.same, [2]Key{first, second})
	} else {
		b.apart = append(b.apart, [2]Key{first, second})
	}
	b.results = nil
}

// Remove drops some rows' codes, and the rulings on them.
func (b *Book) Remove(rows []*Row) {
	gone := map[Key]bool{}
	for _, row := range rows {
		for _, key := range row.keys {
			gone[key] = true
		}
	}
	b.entries = slices.DeleteFunc(b.entries, func(e entry) bool { return gone[e.key] })
	stale := func(pair [2]Key) bool { return gone[pair[0]] || gone[pair[1]] }
	b.same, b.apart, b.results = slices.DeleteFunc(b.same, stale), slices.DeleteFunc(b.apart, stale), nil
	clear(b.places)
	for i, e := range b.entries {
		b.places[e.key] = i
	}
}
