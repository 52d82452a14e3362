package save

import "encoding/json"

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
	// unreadable means that stored has yet to be set aside, and fault says why, until it is taken.
	unreadable bool
	fault      error
}

// Slot returns a new hold on a record.
func (s *Saves) Slot(r Record) *Slot { return &Slot{saves: s, record: r} }

// Update is the only way to write: it reads, merges and writes. It reports whether there was anything to merge.
func (s *Slot) Update(content Content) (news bool, err error) {
	news = s.Read(content.Merge)
	return news, s.write(string(content.Save(Unlimited)))
}

// Read merges whatever has been stored since the last time, and reports whether there was anything.
// A record that is damaged, or from a newer version, is set aside.
func (s *Slot) Read(merge func(json.RawMessage) error) (news bool) {
	if unwritten := s.saves.unwritten[s.record]; !s.opened && unwritten != "" {
		news = merge(json.RawMessage(unwritten)) == nil
	}
	stored, err := s.saves.storeOf(s.record).Read(s.record)
	s.opened, s.blocked = true, err
	if err == nil && stored != s.stored {
		s.stored, s.fault, news = stored, nil, true
		if stored != "" {
			s.fault = merge(json.RawMessage(stored))
		}
		s.unreadable = s.fault != nil
	}
	if err == nil && s.unreadable {
		s.blocked = s.saves.setAside(s.record, stored)
		if s.blocked == nil {
			s.stored, s.unreadable = "", false
		}
	}
	return news
}

// TakeFault returns, once, why the record could not be read, or nil.
func (s *Slot) TakeFault() error {
	fault := s.fault
	s.fault = nil
	return fault
}

// write comes straight after Read.
func (s *Slot) write(content string) error {
	switch {
	case s.blocked != nil:
		s.saves.unwritten[s.record] = content
		return s.blocked
	case content == s.stored:
		delete(s.saves.unwritten, s.record)
		return nil
	case s.stored == "" && s.record.InFolder():
		s.saves.makeRoom(s.record.Folder, len(content))
	}
	err := s.saves.write(s.record, content)
	if err == nil {
		s.stored = content
	}
	return err
}
