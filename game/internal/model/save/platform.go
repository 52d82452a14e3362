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

// WorkID names the work that a link sets, whatever its language or looks. A platform keeps an attempt under it.
func WorkID(link settings.Settings) string {
	return digest(LinkKey(link), link.Query("screen", "title"))
}

func digest(text ...string) string { return strconv.FormatUint(chance.New(text...).Uint64()>>32, 36) }
