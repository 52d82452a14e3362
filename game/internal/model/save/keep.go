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
	Link settings.Settings
	// Shown is the File of an engine that has stopped, if this one takes over from it.
	Shown    []byte
	Reloaded bool
	// Afresh sets the link's record aside, after an error that it may have caused.
	Afresh bool
	// Behind, if given, takes the stored work in place of the Progress that is opened, which shows nothing that is stored.
	Behind *Progress
}

// A home is a record in which some of a Progress is kept.
type home struct {
	*Slot
	progress *Progress
	scopes   []Scope
	room     int
	// workID and attempt are what a learning platform's record says of itself, and oldID what version 1 called the same work.
	workID, oldID, attempt string
	// last is what the record held when it was last read or written.
	last document
	// replaced means that it held another package's work.
	replaced bool
}

// tabRecord is where a tab keeps its own place.
type tabRecord struct {
	saves  *Saves
	record Record
	stored string
}

func (o Opening) tabRecord() Record {
	return Record{Kind: tabPlace, Folder: o.Folder, Key: LinkKey(o.Link)}
}

// homes returns the records of an opening, the one that has the seed first.
func (s *Saves) homes(p *Progress, o Opening) []*home {
	platform, inPlatform := s.store.(*Platform)
	if !inPlatform {
		return []*home{
			{Slot: s.Slot(Record{Kind: LinkRecord, Folder: o.Folder, Key: LinkKey(o.Link)}), progress: p, scopes: []Scope{Link, Place}, room: Unlimited},
			{Slot: s.Slot(Record{Kind: WorkRecord, Folder: o.Folder, Key: workKey(o.Link)}), progress: cmp.Or(o.Behind, p), scopes: []Scope{Work}, room: Unlimited},
		}
	}
	id := WorkID(o.Link)
	return []*home{
		{Slot: s.Slot(Record{Kind: PlatformCopy, Folder: NobodysFolder, Key: platform.Attempt + "-" + id}), progress: p, scopes: everyScope, room: Unlimited},
		{Slot: s.Slot(Record{Kind: Suspended}), progress: p, scopes: everyScope, room: PlatformRoom, workID: id, oldID: workIDOfVersion1(o.Link), attempt: platform.Attempt},
	}
}

// Seed returns the seed that was drawn when a link was last opened, or "".
func (s *Saves) Seed(o Opening) string {
	contents := []string{string(o.Shown), s.peek(o.tabRecord())}
	for _, h := range s.homes(nil, o) {
		if content := s.peek(h.record); slices.Contains(h.scopes, Link) {
			contents = append(contents, content)
		}
	}
	for _, content := range append(contents, s.peek(gameOfVersion1(o))) {
		if header, _ := ReadHeader([]byte(content)); header.Seed != "" {
			return header.Seed
		}
	}
	return ""
}

// Open gives a new Progress what is stored, and has Keep store it from then on. It returns why
// something could not be read, which is then set aside. It writes nothing else.
func (s *Saves) Open(p *Progress, o Opening) (fault error) {
	p.homes, p.behind, p.tab = s.homes(p, o), o.Behind, tabRecord{saves: s, record: o.tabRecord()}
	if o.Afresh {
		s.setLinkAside(p, o)
	}
	place, _ := readDocument([]byte(s.peek(p.tab.record)))
	// A link that opens at a move does so every time, unless this tab has played on from there.
	opensAtAMove := !o.Link.Move.IsZero() || o.Link.Autoplay
	resumes := o.Behind == nil && len(o.Shown) == 0 && (!opensAtAMove || o.Reloaded && !place.Apart)
	if _, inPlatform := s.store.(*Platform); inPlatform {
		resumes = true
	}
	if len(o.Shown) > 0 {
		place, fault = readDocument(o.Shown)
		fault = cmp.Or(fault, p.merge(place, true, everyScope...))
	}
	p.read(resumes)
	fault = cmp.Or(fault, s.mergeVersion1(p, o, resumes))
	for _, h := range p.homes {
		fault = cmp.Or(fault, h.TakeFault())
	}
	if resumes || len(o.Shown) > 0 {
		p.showPlace(place)
	}
	return fault
}

func (s *Saves) setLinkAside(p *Progress, o Opening) {
	records := []Record{gameOfVersion1(o)}
	for _, h := range p.homes {
		if slices.Contains(h.scopes, Link) {
			records = append(records, h.record)
		}
	}
	for _, r := range records {
		if content := s.peek(r); content != "" && s.setAside(r, content) == nil {
			delete(s.unwritten, r)
		}
	}
	_ = s.Remove(p.tab.record)
}

// Replaced reports whether a learning platform had kept the attempt at another package.
func (p *Progress) Replaced() bool {
	return slices.ContainsFunc(p.homes, func(h *home) bool { return h.replaced })
}

// Keep brings a Progress and its records into step, and reports whether anything had been stored
// elsewhere. Without catchUp it leaves what is kept whole as it is on show, and in the store.
func (p *Progress) Keep(catchUp bool) (news bool, err error) {
	p.count()
	news = p.read(catchUp)
	if p.behind != nil {
		_ = p.behind.merge(p.document(shown, Work), true, Work) // it has just been written
	}
	for _, h := range p.homes {
		if failure := h.write(); h.record.Kind != PlatformCopy { // a platform does without the browser
			err = errors.Join(err, failure)
		}
	}
	p.keepPlace()
	return news, err
}

func (p *Progress) read(catchUp bool) (news bool) {
	for _, h := range p.homes {
		news = h.Read(func(stored json.RawMessage) error { return h.merge(stored, catchUp) }) || news
	}
	return news
}

func (h *home) merge(stored json.RawMessage, catchUp bool) (err error) {
	h.last, err = readDocument(stored)
	if err == nil && h.workID != "" && h.last.WorkID != h.workID && h.last.WorkID != h.oldID {
		h.last, h.replaced = document{}, true
	}
	return cmp.Or(err, h.progress.merge(h.last, catchUp, h.scopes...))
}

// write stores the parts if the record lacks anything of theirs.
func (h *home) write() error {
	if _, unwritten := h.saves.unwritten[h.record]; h.stored == "" || unwritten {
		h.last = document{}
	}
	d := h.progress.document((*trackedPart).newest, h.scopes...)
	d.Worth, d.WorkID, d.Attempt = max(d.Worth, h.last.Worth), h.workID, h.attempt
	if h.room < Unlimited {
		h.progress.fit(d, h.room)
	}
	parts := h.progress.partsIn(h.scopes...)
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
	if err := h.Slot.write(string(JSON(d))); err != nil {
		return err
	}
	h.last = d
	for _, part := range parts {
		part.stored = part.newest()
	}
	return nil
}

func (p *Progress) keepPlace() {
	d := p.document(shown, Place)
	d.Changes, d.Apart = nil, slices.ContainsFunc(p.partsIn(Link), (*trackedPart).isApart)
	if content := string(JSON(d)); content != p.tab.stored {
		p.tab.stored = content
		_ = p.tab.saves.write(p.tab.record, content) // a reload then opens at the link's last place
	}
}
