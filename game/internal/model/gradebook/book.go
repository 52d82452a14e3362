// Package gradebook gathers a class's hand-in codes: reading them from files, merging each
// pupil's, their marks, the teacher's judgements, the commonest mistakes, and the spreadsheets.
package gradebook

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/handin"
)

// A Book is a set of facts: codes, addresses, the teacher's rulings and verdicts, warnings, and that names are hidden.
// It counts how often each has been added or removed, so that of two copies the one with the
// higher count is right about it. The zero Book is empty.
type Book struct {
	// facts holds those that stand, by id.
	facts map[string]fact
	// changes is odd for the facts that stand. It is all that is kept of the others.
	changes map[string]int
	// codesOf counts each pupil's readable codes, codes all of them, and size the characters of every code.
	codesOf     map[Key]int
	codes, size int
	// arrived holds the codes in the order in which they came, of which the first so many have been read.
	arrived []*Code
	read    int
	// omitted holds the ids of the codes that the stored record had no room for.
	omitted []string

	// results is nil until it has been worked out, and after any change but to the verdicts, which only makes it unmarked.
	results  *Results
	unmarked bool
	// todo is what is left of working it out.
	todo []func()
	// Revision rises with every change to the rows or the warnings.
	Revision int
}

// A fact is a Code, an address, a ruling, a verdict, a Warning or namesHidden. Its id is a digest, which gives no name away.
type fact interface{ id() string }

func digest(text ...string) string { return strconv.FormatUint(chance.New(text...).Uint64(), 36) }

// A Code is one that was found, sound or not.
type Code struct {
	handin.Found
	// Email is the address that was beside it, if any.
	Email string

	digest, folded string
	// key is empty until the code has been read, and if only a later release can read it.
	key Key
}

// NewCode does the slow part of adding a code to a book.
func NewCode(found handin.Found) *Code {
	c := &Code{digest: digest(found.Code)}
	c.take(found)
	return c
}

func (c *Code) take(found handin.Found) {
	c.Found = found
	if found.Fault == handin.NoFault {
		c.key, c.folded = keyOf(found.Work), letters.Fold(found.Work.Name)
	}
}

func (c *Code) id() string { return c.digest }

// Key returns that of the pupil's work.
func (c *Code) Key() Key { return c.key }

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
	was := b.facts[id]
	b.count(was, -1)
	b.count(f, 1)
	b.facts[id], b.changes[id] = f, changes
	switch f := f.(type) {
	case nil:
		delete(b.facts, id)
	case *Code:
		b.arrived = append(b.arrived, f)
	}
	switch cmp.Or(f, was).(type) {
	case nil, namesHidden:
	case verdict:
		b.unmarked = true
	default:
		b.results, b.todo = nil, nil
		b.Revision++
	}
}

func (b *Book) count(f fact, by int) {
	c, isCode := f.(*Code)
	if !isCode {
		return
	}
	b.size += by * len(c.Code)
	if c.key != "" {
		b.codesOf[c.key] += by
		b.codes += by
	}
}

// stands is false for a code that has been removed or replaced since it arrived.
func (b *Book) stands(c *Code) bool { return b.facts[c.digest] == fact(c) }

// factsOf returns the facts of one type, in the order of their ids.
func factsOf[T fact](b *Book) (facts []T) {
	var ids []string
	for id, f := range b.facts {
		if _, ok := f.(T); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	for _, id := range ids {
		facts = append(facts, b.facts[id].(T))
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

// Add takes a code that was read without a fault. It knows only of the stored codes that Results has read.
func (b *Book) Add(c *Code) Effect {
	if c.Email != "" {
		b.set(address{c.key, c.Email}, true)
	}
	if b.has(c) {
		return Repeated
	}
	b.set(c, true)
	if b.codesOf[c.key] > 1 {
		return Merged
	}
	return Added
}

// A table holds so many codes, of so many characters in all.
const MostCodes, MostCharacters = 5000, 5000 * handin.LongestForForm

// HasRoomFor reports whether adding a code would keep the book within those limits.
func (b *Book) HasRoomFor(c *Code) bool {
	return b.codes < MostCodes && b.size+len(c.Code) <= MostCharacters || b.has(c)
}

// Len counts the codes that have been read.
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

// edit adds or removes a fact, and notes it if that is a change.
func (b *Book) edit(e *Edit, f fact, stands bool) {
	switch {
	case b.has(f) == stands:
	case stands:
		e.added = append(e.added, f)
	default:
		e.removed = append(e.removed, f)
	}
	b.set(f, stands)
}

// Remove drops some rows' codes, and all that is known about them. With the last row goes all that is known about anyone.
func (b *Book) Remove(rows []*Row) (e Edit) {
	gone, names := map[Key]bool{}, map[string]bool{}
	for _, row := range rows {
		for _, c := range row.codes {
			gone[c.key], names[c.folded] = true, true
		}
	}
	for _, c := range b.arrived {
		if gone[c.key] && b.stands(c) {
			b.edit(&e, c, false)
		}
	}
	isEmpty := b.codes == 0
	for _, f := range b.facts {
		goes := false
		switch f := f.(type) {
		case ruling:
			goes = isEmpty || gone[f.pair[0]] || gone[f.pair[1]]
		case address:
			goes = isEmpty || gone[f.Key]
		case verdict:
			goes = isEmpty || gone[f.Key]
		case Warning:
			goes = isEmpty || f.isAbout(names)
		}
		if goes {
			b.edit(&e, f, false)
		}
	}
	if isEmpty {
		b.ForgetMissing()
	}
	return e
}
