package save

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/model/settings"
)

// PlatformRoom is what SCORM 1.2 keeps for a pupil, less a character that the page needs in order to send it again.
const PlatformRoom = 4096 - 1

// A Platform is the Store of one pupil's attempt in a learning platform.
type Platform struct {
	// Items are the platform's fields, by the kind of record that each holds.
	Items Items
	// Attempt tells this pupil's attempt from every other on the computer.
	Attempt string
	// Browser keeps a copy, which joins the pupil's tabs and outlasts a commit that is lost. It is nil for a visit that does not count.
	Browser Store

	// rest holds what a platform has no field for.
	rest Store
}

func (p *Platform) storeOf(r Record) Store {
	if (r.Kind == PlatformCopy || r.Kind == Aside) && p.Browser != nil {
		return p.Browser
	}
	if p.rest == nil {
		p.rest = InMemory()
	}
	return p.rest
}

func hasField(r Record) bool {
	return r.Kind == Suspended || r.Kind == Preferences || r.Kind == Aside && strings.HasPrefix(r.Key, "#"+string(Suspended))
}

func (p *Platform) Read(r Record) (string, error) {
	if hasField(r) {
		return p.Items.Get(string(r.Kind))
	}
	return p.storeOf(r).Read(r)
}

func (p *Platform) Write(r Record, content string) error {
	if hasField(r) {
		return p.Items.Set(string(r.Kind), content)
	}
	return p.storeOf(r).Write(r, content)
}

// List returns the copies, since the browser's other records are no business of a platform's.
func (p *Platform) List() (copies []Record) {
	for _, r := range p.storeOf(Record{Kind: PlatformCopy}).List() {
		if r.Kind == PlatformCopy {
			copies = append(copies, r)
		}
	}
	return copies
}

// homesInPlatform returns the browser's copy, and then the platform's own record.
func (s *Saves) homesInPlatform(link settings.Settings) []*home {
	return []*home{
		s.home(PlatformCopy, NobodysFolder, s.platform.Attempt+"-"+WorkID(link), everyScope...),
		s.home(Suspended, FirstFolder, "", everyScope...),
	}
}

// An attempt is what a platform's record says of itself.
type attempt struct {
	id, workID string
	// replaced means that the record held another package's work.
	replaced bool
}

// joinAttempt takes a record of other work as read, so that it is written over and never merged.
func (p *Progress) joinAttempt(platform *Platform, link settings.Settings) {
	p.attempt = attempt{id: platform.Attempt, workID: WorkID(link)}
	own := p.homes[len(p.homes)-1]
	stored, _ := platform.Read(own.record)
	if d, err := readDocument([]byte(stored)); err == nil && d.WorkID != WorkID(link) && d.WorkID != workIDOfVersion1(link) {
		own.stored, p.attempt.replaced = stored, true
	}
}

// Replaced reports whether a learning platform had kept the attempt at another package.
func (p *Progress) Replaced() bool { return p.attempt.replaced }

// forPlatform signs a document, and shrinks it to fit. Every part gets the least that it can do with, and then each in turn what is left.
func (p *Progress) forPlatform(d document) document {
	d.WorkID, d.Attempt = p.attempt.workID, p.attempt.id
	if len(JSON(d)) <= PlatformRoom {
		return d
	}
	resave := func(part *trackedPart, room int) {
		delete(d.Parts, part.Name)
		delete(d.Changes, part.Name)
		if value := part.Save(room); value != nil {
			d.Parts[part.Name] = value
		}
		if changes := part.newest().changes; changes > 0 && d.Parts[part.Name] != nil {
			d.Changes[part.Name] = changes
		}
	}
	parts := p.partsIn(Work, Link)
	for _, part := range parts {
		resave(part, 0)
	}
	for _, part := range parts {
		names := 2*len(part.Name) + len(`,"":,"":999999`)
		resave(part, PlatformRoom-len(JSON(d))+len(d.Parts[part.Name])-names)
	}
	return d
}

// WorkID names the work that a link sets, whatever its language or looks. A platform keeps an attempt under it.
func WorkID(link settings.Settings) string {
	return digest(LinkKey(link), link.Query("screen", "title"))
}

func digest(text ...string) string { return strconv.FormatUint(chance.New(text...).Uint64()>>32, 36) }
