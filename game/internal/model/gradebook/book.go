// Package gradebook gathers a class's hand-in codes: reading them from files, merging each
// pupil's, the tables that they make, the commonest mistakes, and the spreadsheet.
package gradebook

import (
	"maps"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/handin"
)

// A Book is a set of facts: codes, the teacher's rulings, warnings, and that names are hidden.
// It counts how often each has been added or removed, so that of two copies the one with the
// higher count is right about it. The zero Book is empty.
type Book struct {
	// facts holds those that stand, by id.
	facts map[string]fact
	// changes is odd for the facts that stand. It is all that is kept of the others.
	changes map[string]int
	// codesOf counts each pupil's readable codes, and codes all of them.
	codesOf map[Key]int
	codes   int
	// results is nil until it is asked for, and after any change to it.
	results *Results
}

// A fact is a code, a ruling, a Warning or namesHidden. Its id is a digest, which gives no name away.
type fact interface{ id() string }

func digest(text ...string) string { return strconv.FormatUint(chance.New(text...).Uint64(), 36) }

// A code has no key if only a later release can read it.
type code struct {
	text string
	key  Key
	work handin.Work
}

func (c code) id() string { return digest(c.text) }

// A ruling says whether two keys, the lower first, are one pupil's.
type ruling struct {
	pair      [2]Key
	samePupil bool
}

func rulingOn(a, b Key, samePupil bool) ruling {
	return ruling{[2]Key{min(a, b), max(a, b)}, samePupil}
}

func (r ruling) id() string {
	return digest(string(r.pair[0]), string(r.pair[1]), strconv.FormatBool(r.samePupil))
}

// namesHidden is for projecting, and is kept with the codes so that a reload gives nothing away.
type namesHidden struct{}

func (namesHidden) id() string { return "namesHidden" }

// A Key stands for one pupil's work in one activity. The name is part of it, since
// the next person at a computer may hand in without changing pupil.
type Key string

func keyOf(w handin.Work) Key {
	return keyFrom(strconv.Itoa(int(w.Activity)) + " " + strconv.Itoa(int(w.Pupil)) + " " + w.Name)
}

func keyFrom(activityPupilName string) Key { return Key(digest(letters.Fold(activityPupilName))) }

func (b *Book) has(f fact) bool { return b.facts[f.id()] != nil }

// set adds or removes a fact.
func (b *Book) set(f fact, stands bool) {
	id := f.id()
	if (b.facts[id] != nil) == stands {
		return
	}
	if !stands {
		f = nil
	}
	b.put(id, f, b.changes[id]+1)
}

// put is the only writer. The fact is nil if it does not stand.
func (b *Book) put(id string, f fact, changes int) {
	if b.changes == nil {
		b.facts, b.changes, b.codesOf = map[string]fact{}, map[string]int{}, map[Key]int{}
	}
	b.count(b.facts[id], -1)
	b.count(f, 1)
	b.facts[id], b.changes[id] = f, changes
	if f == nil {
		delete(b.facts, id)
	}
	if id != (namesHidden{}).id() {
		b.results = nil
	}
}

func (b *Book) count(f fact, by int) {
	if c, _ := f.(code); c.key != "" {
		b.codesOf[c.key] += by
		b.codes += by
	}
}

// factsOf returns the facts of one type, in the order of their ids.
func factsOf[T fact](b *Book) (facts []T) {
	for _, id := range slices.Sorted(maps.Keys(b.facts)) {
		if f, ok := b.facts[id].(T); ok {
			facts = append(facts, f)
		}
	}
	return facts
}

// An Effect is what adding a code did.
type Effect int

// The effects.
const (
	Added    Effect = iota
	Repeated        // the same code was there
	Merged          // the pupil has another code for the activity
)

// Add takes a code that was read without a fault.
func (b *Book) Add(text string, work handin.Work) Effect {
	if b.Has(text) {
		return Repeated
	}
	key := keyOf(work)
	b.set(code{text, key, work}, true)
	if b.codesOf[key] > 1 {
		return Merged
	}
	return Added
}

// Has reports whether a code is in the book.
func (b *Book) Has(text string) bool { return b.has(code{text: text}) }

// Len counts the codes.
func (b *Book) Len() int { return b.codes }

// NamesHidden reports whether the teacher has hidden the names.
func (b *Book) NamesHidden() bool { return b.has(namesHidden{}) }

// HideNames hides the names, or shows them again.
func (b *Book) HideNames(hidden bool) { b.set(namesHidden{}, hidden) }

// An Edit is what a ruling or a removal did, for Undo.
type Edit struct{ added, removed []fact }

// Undo takes back an edit, and nothing else that has happened since.
func (b *Book) Undo(e Edit) {
	for _, f := range e.added {
		b.set(f, false)
	}
	for _, f := range e.removed {
		b.set(f, true)
	}
}

// Settle records whether the two rows of a doubt are one pupil's.
func (b *Book) Settle(first, second Key, samePupil bool) Edit {
	ruled := rulingOn(first, second, samePupil)
	b.set(ruled, true)
	return Edit{added: []fact{ruled}}
}

// Remove drops some rows' codes, and the rulings and warnings about them. With the last row go all warnings.
func (b *Book) Remove(rows []*Row) (e Edit) {
	var names []string
	gone := map[Key]bool{}
	for _, row := range rows {
		for _, c := range row.codes {
			gone[c.key] = true
		}
	}
	for _, c := range factsOf[code](b) {
		if gone[c.key] {
			b.set(c, false)
			e.removed, names = append(e.removed, c), append(names, c.work.Name)
		}
	}
	for _, r := range factsOf[ruling](b) {
		if gone[r.pair[0]] || gone[r.pair[1]] {
			b.set(r, false)
			e.removed = append(e.removed, r)
		}
	}
	for _, w := range factsOf[Warning](b) {
		if b.codes == 0 || slices.ContainsFunc(names, w.isAbout) {
			b.set(w, false)
			e.removed = append(e.removed, w)
		}
	}
	return e
}
