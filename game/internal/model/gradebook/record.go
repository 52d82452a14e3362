package gradebook

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/steps"
)

const bookFormat, bookVersion = "hanoi-class", 2

// savedBook is the stored form, which docs/class-results.md describes.
type savedBook struct {
	Format      string    `json:"format"`
	Version     int       `json:"version"`
	Codes       []string  `json:"codes,omitempty"`
	Same        [][2]Key  `json:"same,omitempty"`
	Apart       [][2]Key  `json:"apart,omitempty"`
	Emails      []address `json:"emails,omitempty"`
	Judged      []verdict `json:"judged,omitempty"`
	Omitted     []string  `json:"omitted,omitempty"`
	Warnings    []Warning `json:"warnings,omitempty"`
	NamesHidden bool      `json:"namesHidden,omitempty"`
	// Changes leaves out the facts that have only been added.
	Changes map[string]int `json:"changes,omitempty"`
}

// HasWork reports whether the book holds any code, or a warning about one.
func (b *Book) HasWork() bool {
	for _, f := range b.facts {
		switch f.(type) {
		case *Code, Warning:
			return true
		}
	}
	return false
}

// Save returns the record, or nil if nothing was ever in the book. Room is for the characters of the codes: those
// that came last are omitted if they do not fit, and everything else stays. Equal books that fit give equal bytes.
func (b *Book) Save(room int) json.RawMessage {
	if len(b.changes) == 0 {
		return nil
	}
	saved := savedBook{Format: bookFormat, Version: bookVersion, Warnings: factsOf[Warning](b), NamesHidden: b.NamesHidden(), Changes: map[string]int{}}
	saved.Emails, saved.Judged, saved.Omitted = factsOf[address](b), factsOf[verdict](b), b.missing()
	fits := map[*Code]bool{}
	for _, c := range b.arrived {
		if b.stands(c) && !fits[c] && len(c.Code) <= room {
			fits[c], room = true, room-len(c.Code)
		}
	}
	for _, c := range factsOf[*Code](b) {
		if fits[c] {
			saved.Codes = append(saved.Codes, c.Code)
		} else {
			saved.Omitted = append(saved.Omitted, c.digest)
		}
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
	return saved.encode()
}

// missing returns the ids of the codes that were omitted from the stored record, and that this copy never had.
func (b *Book) missing() []string {
	return slices.DeleteFunc(slices.Clone(b.omitted), func(id string) bool { return b.changes[id] > 0 })
}

// Missing counts those codes.
func (b *Book) Missing() int { return len(b.missing()) }

// ForgetMissing stops counting them.
func (b *Book) ForgetMissing() { b.omitted = nil }

// Size counts the characters of the codes.
func (b *Book) Size() int { return b.size }

// The codes are nearly all of a record, and need no escapes. JSON's own reader and writer would hold a page up over them.
const codesStart, codesGap, codesEnd = `"codes":["`, `","`, `"]`

func (s savedBook) encode() []byte {
	codes := s.Codes
	if len(codes) == 0 {
		return save.JSON(s)
	}
	s.Codes = []string{""}
	before, after, _ := bytes.Cut(save.JSON(s), []byte(codesStart))
	return slices.Concat(before, []byte(codesStart), []byte(strings.Join(codes, codesGap)), after)
}

// cutCodes returns a record without its codes, and those, if it is as encode wrote it.
func cutCodes(stored []byte) (rest []byte, codes []string) {
	before, after, _ := bytes.Cut(stored, []byte(codesStart))
	end := bytes.IndexByte(after, ']') - 1
	if end < 0 || !bytes.HasPrefix(after[end:], []byte(codesEnd)) {
		return stored, nil
	}
	codes = strings.Split(string(after[:end]), codesGap)
	if slices.ContainsFunc(codes, isNoCode) {
		return stored, nil
	}
	return slices.Concat(before, []byte(`"codes":[]`), after[end+len(codesEnd):]), codes
}

func isNoCode(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < '-' || c > 'z' || c == '\\' {
			return true
		}
	}
	return false
}

// SizeOfCodes counts the characters of the codes in a record that Save returned.
func SizeOfCodes(stored []byte) int {
	_, after, _ := bytes.Cut(stored, []byte(codesStart))
	list := after[:max(bytes.IndexByte(after, ']')-1, 0)]
	return len(list) - len(codesGap)*bytes.Count(list, []byte(","))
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
		if changes := max(saved.Changes[id], 0) | 1; changes > b.changes[id] {
			b.put(id, f, changes)
		}
	}
	b.omitted = saved.Omitted
	for id, changes := range saved.Changes {
		if changes%2 == 0 && changes > b.changes[id] {
			b.put(id, nil, changes)
		}
	}
	return nil
}

func readRecord(stored []byte) (saved savedBook, err error) {
	// A later version may give its fields other types, which still leaves these two read.
	stored, codes := cutCodes(stored)
	err = json.Unmarshal(stored, &saved)
	isUnsound := slices.ContainsFunc(saved.Codes, isNoCode) ||
		slices.ContainsFunc(saved.Warnings, func(w Warning) bool { return !w.isKnown() }) ||
		slices.ContainsFunc(saved.Emails, func(a address) bool { return !isAddress(a.Email) }) ||
		slices.ContainsFunc(saved.Judged, func(v verdict) bool { return v.Judgement < steps.NotYet || v.Judgement > steps.Convincing })
	saved.Codes = append(saved.Codes, codes...)
	switch {
	case saved.Format == bookFormat && saved.Version > bookVersion:
		return saved, save.ErrNewer
	case err != nil || saved.Format != bookFormat || saved.Version < 1 || isUnsound:
		return saved, save.ErrDamaged
	}
	return saved, nil
}

// facts returns those that stand. The codes are not read yet.
func (s savedBook) facts() (facts []fact) {
	for _, text := range s.Codes {
		facts = append(facts, &Code{Found: handin.Found{Code: text}, digest: digest(text)})
	}
	for _, a := range s.Emails {
		facts = append(facts, a)
	}
	for _, v := range s.Judged {
		facts = append(facts, v)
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

// readSome reads the next code that a record gave, and reports whether there was one.
func (b *Book) readSome() bool {
	for ; b.read < len(b.arrived); b.read++ {
		c := b.arrived[b.read]
		if c.key != "" || !b.stands(c) {
			continue
		}
		if found := handin.Find([]byte(c.Code)); len(found) == 1 && found[0].Fault == handin.NoFault {
			b.count(c, -1)
			c.take(handin.Found{Code: c.Code, Work: found[0].Work})
			b.count(c, 1)
		}
		b.read++
		return true
	}
	return false
}

func (b *Book) readableCodes() []*Code {
	return slices.DeleteFunc(factsOf[*Code](b), func(c *Code) bool { return c.key == "" })
}
