package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"hanoi/game/internal/model/settings"
)

// An Opening says whose progress to open under which link, and how.
type Opening struct {
	Folder Folder
	// Link has no seed unless it gave one.
	Link     settings.Settings
	Reloaded bool
	// Apart leaves the game and the place that are on show. The stored ones stay until something changes.
	Apart bool
	// Afresh sets the link's record aside, after an error that it may have caused.
	Afresh bool
}

// A home is a record that holds the parts of some scopes.
type home struct {
	*Slot
	scopes []Scope
	// last is what the record held when it was last read or written.
	last document
}

func (s *Saves) home(kind Kind, folder Folder, key string, scopes ...Scope) *home {
	return &home{Slot: s.Slot(Record{Kind: kind, Folder: folder, Key: key}), scopes: scopes}
}

func (s *Saves) homes(o Opening) []*home {
	if s.platform != nil {
		return s.homesInPlatform(o.Link)
	}
	return []*home{s.home(LinkRecord, o.Folder, LinkKey(o.Link), Link, Place), s.home(WorkRecord, o.Folder, workKey(o.Link), Work)}
}

// tabRecord is where a tab keeps its own place.
func (o Opening) tabRecord() Record {
	return Record{Kind: tabPlace, Folder: o.Folder, Key: LinkKey(o.Link)}
}

// linkRecords returns those that may hold a link's game and its seed.
func (s *Saves) linkRecords(o Opening) (records []Record) {
	for _, h := range append(s.homes(o), s.homesOfVersion1(o)...) {
		if slices.Contains(h.scopes, Link) {
			records = append(records, h.record)
		}
	}
	return records
}

// Seed returns the seed that was drawn when a link was last opened, or "".
func (s *Saves) Seed(o Opening) string {
	seed := s.peekDocument(o.tabRecord()).Seed
	for _, r := range s.linkRecords(o) {
		seed = cmp.Or(seed, s.peekDocument(r).Seed)
	}
	return seed
}

// Open gives a new Progress what is stored, and has Keep store it from then on. It returns why
// something could not be read, which is then set aside. It writes nothing else.
func (s *Saves) Open(p *Progress, o Opening) (fault error) {
	if o.Afresh {
		_ = s.Remove(o.tabRecord())
		for _, r := range s.linkRecords(o) {
			if s.Has(r) {
				_ = s.setAside(r, s.peek(r)) // Keep reports a store that fails
			}
		}
	}
	p.homes, p.tab = s.homes(o), s.Slot(o.tabRecord())
	own := s.peekDocument(o.tabRecord())
	// A link that opens at a move does so every time, unless this tab has played on from there.
	opensAtAMove := !o.Link.Move.IsZero() || o.Link.Autoplay
	resumes := !o.Apart && (!opensAtAMove || o.Reloaded && !own.Apart)
	if s.platform != nil {
		resumes = true
		p.joinAttempt(s.platform, o.Link)
	}
	_, fault = p.read(slices.Concat(p.homes, s.homesOfVersion1(o)), resumes)
	s.gatherFirstRelease(p, o)
	if resumes && !o.Apart {
		p.showPlace(own)
	}
	return fault
}

// Keep brings a Progress and its records into step, and reports whether anything had been stored
// elsewhere. Without catchUp it leaves what is kept whole as it is on show, and in the store.
func (p *Progress) Keep(catchUp bool) (news bool, err error) {
	p.count()
	news, _ = p.read(p.homes, catchUp) // what cannot be read is set aside, and this copy takes its place
	for _, h := range p.homes {
		if failure := p.write(h); h.record.Kind != PlatformCopy { // a platform does without the browser
			err = errors.Join(err, failure)
		}
	}
	own := p.document(shown, Place)
	own.Changes, own.Apart = nil, slices.ContainsFunc(p.partsIn(Link), (*trackedPart).isApart)
	_ = p.tab.write(JSON(own)) // a reload then opens at the link's last place
	return news, err
}

func (p *Progress) read(homes []*home, catchUp bool) (news bool, fault error) {
	for _, h := range homes {
		merged, unreadable := h.Read(func(stored json.RawMessage) (err error) {
			h.last, err = readDocument(stored)
			return cmp.Or(err, p.merge(h.last, catchUp, h.scopes...))
		})
		news, fault = news || merged, cmp.Or(fault, unreadable)
	}
	return news, fault
}

// write stores the parts of a home, if its record lacks anything of theirs.
func (p *Progress) write(h *home) error {
	if h.stored == "" || h.saves.waiting(h.record) != "" {
		h.last = document{}
	}
	d, parts := p.document((*trackedPart).newest, h.scopes...), p.partsIn(h.scopes...)
	d.Worth = max(d.Worth, h.last.Worth)
	if h.record.Kind == Suspended {
		d = p.forPlatform(d)
	}
	lacks := func(part *trackedPart) bool {
		if part.isWhole() {
			return d.Changes[part.Name] > h.last.Changes[part.Name]
		}
		return string(d.Parts[part.Name]) != string(h.last.Parts[part.Name])
	}
	// A link's record is written at once, so that the seed that was drawn is kept.
	isNew := h.last.Version != version && slices.Contains(h.scopes, Link)
	if !isNew && !slices.ContainsFunc(parts, lacks) {
		return h.blocked
	}
	if err := h.write(JSON(d)); err != nil {
		return err
	}
	h.last = d
	for _, part := range parts {
		part.stored = part.newest()
	}
	return nil
}
