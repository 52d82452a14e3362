package save

import (
	"encoding/json"
	"errors"
)

// Content is what one record holds. Restoring it is merging into an empty one.
type Content interface {
	// Merge takes in a stored copy. Merging it again changes nothing, and neither does the order of two merges.
	Merge(stored json.RawMessage) error
	// Save returns the record, or nil for none.
	Save(room int) json.RawMessage
}

// A Slot is one copy's hold on a record that others may write too.
type Slot struct {
	saves  *Saves
	record Record
	// stored is the record as it was last read or written.
	stored string
	opened bool
	// blocked is why the record may not be written, until it is next read.
	blocked error
	// unreadable means that stored has yet to be set aside.
	unreadable bool
}

// Slot returns a new hold on a record.
func (s *Saves) Slot(r Record) *Slot { return &Slot{saves: s, record: r} }

// Holds reports whether there was such a record when it was last read or written.
func (s *Slot) Holds() bool { return s.stored != "" || s.saves.waiting(s.record) != "" }

// Update is the only way to write: it reads, merges and writes. It reports whether there was anything to merge.
func (s *Slot) Update(content Content) (news bool, err error) {
	news, _ = s.Read(content.Merge)
	return news, s.write(content.Save(Unlimited))
}

// Read merges whatever has been stored since the last time, and reports whether there was anything.
// A record that is damaged, or from a newer version, is set aside, and its fault is returned once.
func (s *Slot) Read(merge func(json.RawMessage) error) (news bool, fault error) {
	if waiting := s.saves.waiting(s.record); !s.opened && waiting != "" {
		news = merge(json.RawMessage(waiting)) == nil
	}
	stored, err := s.saves.storeOf(s.record).Read(s.record)
	s.opened, s.blocked = true, err
	if err == nil && stored != s.stored {
		if stored != "" {
			fault = merge(json.RawMessage(stored))
		}
		s.stored, s.unreadable, news = stored, fault != nil, true
	}
	if err == nil && s.unreadable {
		s.blocked = s.saves.setAside(s.record, stored)
		if s.blocked == nil {
			s.stored, s.unreadable = "", false
		}
	}
	return news, fault
}

// write comes straight after Read, unless the record is this tab's alone.
func (s *Slot) write(data json.RawMessage) error {
	content := string(data)
	switch {
	case s.blocked != nil:
		return errors.Join(s.blocked, s.saves.unwritten.Write(s.record, content))
	case content == s.stored:
		return s.saves.unwritten.Write(s.record, "")
	case s.stored == "" && s.record.InFolder() && !s.record.inTab():
		s.saves.makeRoom(s.record.Folder, len(content))
	}
	err := s.saves.write(s.record, content)
	if err == nil {
		s.stored = content
	}
	return err
}
