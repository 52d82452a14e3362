package gradebook

import (
	"encoding/json"
	"errors"
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
)

const bookFormat, bookVersion = "hanoi-class", 2

// Why a record cannot be merged.
var (
	ErrDamaged = errors.New("the class's record is damaged")
	ErrNewer   = errors.New("the class's record is from a later release")
)

// savedBook is the stored form, which docs/class-results.md describes.
type savedBook struct {
	Format      string    `json:"format"`
	Version     int       `json:"version"`
	Codes       []string  `json:"codes,omitempty"`
	Same        [][2]Key  `json:"same,omitempty"`
	Apart       [][2]Key  `json:"apart,omitempty"`
	Warnings    []Warning `json:"warnings,omitempty"`
	NamesHidden bool      `json:"namesHidden,omitempty"`
	// Changes leaves out the facts that have only been added.
	Changes map[string]int `json:"changes,omitempty"`
}

// HasWork reports whether the book holds any code, or a warning about one.
func (b *Book) HasWork() bool {
	for _, f := range b.facts {
		switch f.(type) {
		case code, Warning:
			return true
		}
	}
	return false
}

// Save returns the whole record, whatever the room, or nil if nothing was ever in the book. Equal books give equal bytes.
func (b *Book) Save(int) json.RawMessage {
	if len(b.changes) == 0 {
		return nil
	}
	saved := savedBook{Format: bookFormat, Version: bookVersion, Warnings: factsOf[Warning](b), NamesHidden: b.NamesHidden(), Changes: map[string]int{}}
	for _, c := range factsOf[code](b) {
		saved.Codes = append(saved.Codes, c.text)
	}
	for _, r := range factsOf[ruling](b) {
		if r.samePupil {
			saved.Same = append(saved.Same, r.pair)
		} else {
			saved.Apart = append(saved.Apart, r.pair)
		}
	}
	for id, changes := range b.changes {
		if changes > 1 {
			saved.Changes[id] = changes
		}
	}
	data, _ := json.Marshal(saved) // plain data
	return data
}

// Merge takes in another copy of the book. Neither repeating it nor the order of
// the copies makes a difference. After an error the book is unchanged.
func (b *Book) Merge(stored json.RawMessage) error {
	if len(stored) == 0 {
		return nil
	}
	saved, err := readRecord(stored)
	if err != nil {
		return err
	}
	for _, f := range saved.facts() {
		id := f.id()
		changes := max(saved.Changes[id], 0) | 1
		if changes <= b.changes[id] {
			continue
		}
		if c, isCode := f.(code); isCode {
			f = readCode(c.text)
		}
		b.put(id, f, changes)
	}
	for id, changes := range saved.Changes {
		if changes%2 == 0 && changes > b.changes[id] {
			b.put(id, nil, changes)
		}
	}
	return nil
}

func readRecord(stored []byte) (saved savedBook, err error) {
	// A later version may give its fields other types, which still leaves these two read.
	err = json.Unmarshal(stored, &saved)
	unknownFault := func(w Warning) bool { return w.Fault <= handin.NoFault || w.Fault > handin.Newer }
	switch {
	case saved.Format == bookFormat && saved.Version > bookVersion:
		return saved, ErrNewer
	case err != nil || saved.Format != bookFormat || saved.Version < 1 || slices.ContainsFunc(saved.Warnings, unknownFault):
		return saved, ErrDamaged
	}
	return saved, nil
}

// facts returns those that stand. The codes are not read yet.
func (s savedBook) facts() (facts []fact) {
	for _, text := range s.Codes {
		facts = append(facts, code{text: text})
	}
	for i, pair := range slices.Concat(s.Same, s.Apart) {
		if s.Version == 1 { // it spelt its keys out
			pair = [2]Key{keyFrom(string(pair[0])), keyFrom(string(pair[1]))}
		}
		facts = append(facts, rulingOn(pair[0], pair[1], i < len(s.Same)))
	}
	for _, w := range s.Warnings {
		w.File, w.Name = locale.Excerpt(w.File, longestPath+1), handin.FitName(w.Name) // a file may have been edited
		facts = append(facts, w)
	}
	if s.NamesHidden {
		facts = append(facts, namesHidden{})
	}
	return facts
}

func readCode(text string) code {
	if found := handin.Find([]byte(text)); len(found) == 1 && found[0].Fault == handin.NoFault {
		return code{text, keyOf(found[0].Work), found[0].Work}
	}
	return code{text: text}
}
