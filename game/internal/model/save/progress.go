package save

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Progress is all the parts that one link opens for one pupil.
type Progress struct {
	seed  string
	parts []*trackedPart
	// The rest is set by Open.
	homes   []*home
	tab     *Slot
	attempt attempt
}

// NewProgress takes some parts as they are before anything has been done.
func NewProgress(seed string, parts []Part) *Progress {
	p := &Progress{seed: seed}
	for _, part := range parts {
		tracked := &trackedPart{Part: part}
		if tracked.isWhole() {
			tracked.shown.value = tracked.now()
			tracked.stored = tracked.shown
		}
		p.parts = append(p.parts, tracked)
	}
	slices.SortStableFunc(p.parts, func(a, b *trackedPart) int { return cmp.Compare(a.Scope, b.Scope) })
	return p
}

var everyScope = []Scope{Work, Link, Place}

func (p *Progress) partsIn(scopes ...Scope) []*trackedPart {
	return slices.DeleteFunc(slices.Clone(p.parts), func(part *trackedPart) bool { return !slices.Contains(scopes, part.Scope) })
}

// Worth returns that of the parts in some scopes, or in all.
func (p *Progress) Worth(scopes ...Scope) (worth Worth) {
	for _, part := range p.parts {
		if part.Worth != nil && (scopes == nil || slices.Contains(scopes, part.Scope)) {
			worth = max(worth, part.Worth())
		}
	}
	return worth
}

func (p *Progress) count() {
	for _, part := range p.parts {
		if part.isWhole() {
			part.count()
		}
	}
}

// merge takes in what it can read of a document. Another tab's place is noted, and never shown.
func (p *Progress) merge(d document, catchUp bool, scopes ...Scope) (fault error) {
	for _, part := range p.partsIn(scopes...) {
		var err error
		if stored := d.Parts[part.Name]; part.isWhole() {
			err = part.merge(edition{d.Changes[part.Name], string(stored)}, catchUp && part.Scope != Place)
		} else if stored != nil {
			err = part.Merge(stored)
		}
		if err != nil {
			fault = ErrDamaged
		}
	}
	return fault
}

// showPlace goes to the place in a document or, without one, to the last that was stored.
func (p *Progress) showPlace(own document) {
	for _, part := range p.partsIn(Place) {
		place := part.stored
		if own.Parts != nil {
			place.value = string(own.Parts[part.Name])
		}
		if own.Parts != nil || place.changes > 0 {
			_ = part.show(place) // a place that has gone is no loss
		}
	}
}

// document returns the parts of some scopes, with a choice of edition for those that are kept whole.
func (p *Progress) document(choose func(*trackedPart) edition, scopes ...Scope) document {
	d := document{Header{Format: format, Version: version, Seed: p.seed}, map[string]int{}, map[string]json.RawMessage{}}
	for _, part := range p.partsIn(scopes...) {
		var e edition
		if part.isWhole() {
			e = choose(part)
		} else {
			e.value = part.now()
		}
		if e.changes > 0 {
			d.Changes[part.Name] = e.changes
		}
		if e.value != "" {
			d.Parts[part.Name] = json.RawMessage(e.value)
		}
	}
	d.Worth = p.Worth(scopes...)
	return d
}

func shown(part *trackedPart) edition { return part.shown }

// File returns everything as it is on show, in a pupil's name.
func (p *Progress) File(owner Owner) []byte {
	p.count()
	d := p.document(shown, everyScope...)
	d.Pupil = owner
	return JSON(d)
}

// Restore gives a new Progress what File returned, in this or any earlier release.
func (p *Progress) Restore(file []byte) error {
	d, err := readDocument(file)
	if err != nil {
		return err
	}
	err = p.merge(d, true, everyScope...)
	p.showPlace(d)
	return err
}

// Import adds the parts in some scopes of another Progress of the same link, and loses nothing of its own.
func (p *Progress) Import(file *Progress, scopes ...Scope) {
	theirs := file.partsIn(scopes...)
	for i, part := range p.partsIn(scopes...) {
		switch value := theirs[i].Save(Unlimited); {
		case value == nil || part.isWhole() && string(value) == part.now():
		case part.Import != nil:
			_ = part.Import(value)
		case !part.isWhole():
			_ = part.Merge(value)
		case part.Scope == Place || part.now() == "":
			_ = part.Replace(value)
		}
	}
}

// HideWork sends the stored work to another new Progress of the same link. What is done here is added to it there, out of sight.
func (p *Progress) HideWork(behind *Progress) {
	for i, part := range p.partsIn(Work) {
		own, hidden := part.Part, behind.partsIn(Work)[i]
		if part.isWhole() {
			continue
		}
		if own.Import == nil {
			part.Import = own.Merge
		}
		part.Merge, part.Worth = hidden.Merge, hidden.Worth
		part.Save = func(room int) json.RawMessage {
			if done := own.Save(Unlimited); done != nil {
				_ = hidden.Merge(done) // it has just been written
			}
			return hidden.Save(room)
		}
	}
}
