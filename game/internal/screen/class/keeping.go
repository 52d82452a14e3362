package class

import (
	"encoding/json"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/save"
)

// onlyThisTab is the flag of a tab whose teacher has chosen not to leave the table on the computer.
const onlyThisTab = "class-only-here"

var (
	computerRecord = save.Record{Kind: save.Class}
	tabRecord      = save.Record{Kind: save.TabClass}
)

// A storedBook is kept on the computer once the teacher has said so, and until then in the tab.
type storedBook struct {
	gradebook.Book
	env   *feature.Env
	slots map[save.Record]*save.Slot
	// record is where it was at the last Refresh.
	record save.Record
	// room is for the characters of the codes in the next record, offered is how many that has, and kept how many the stored one has.
	room, offered, kept int
	// Unsaved means that the book has changes that the store lacks, and Unreadable that a table was set aside.
	Unsaved, Unreadable bool
}

func newStoredBook(env *feature.Env) *storedBook {
	slots := map[save.Record]*save.Slot{computerRecord: env.Saves.Slot(computerRecord), tabRecord: env.Saves.Slot(tabRecord)}
	return &storedBook{env: env, slots: slots, record: tabRecord}
}

func (b *storedBook) chosenForTab() bool { return b.env.Saves.Flag(onlyThisTab) != "" }

// Refresh takes in what was stored elsewhere, and reports whether there was anything.
func (b *storedBook) Refresh() (news bool) {
	was := b.record
	read := func(record save.Record) bool {
		changed, fault := b.slots[record].Read(b.Merge)
		news, b.Unreadable = news || changed, b.Unreadable || fault != nil
		return b.slots[record].Holds() || fault != nil
	}
	b.record = tabRecord
	if !read(tabRecord) && !b.chosenForTab() && read(computerRecord) {
		b.record = computerRecord
	}
	return news || b.record != was
}

// Change changes the book and stores it.
func (b *storedBook) Change(change func(*gradebook.Book)) {
	b.Refresh()
	change(&b.Book)
	b.store()
}

// browserRoom is under a third of what a browser gives a site, which pupils' saves and the school's other pages share.
const browserRoom = 1_500_000

// Merge is the book's, and notes how much is stored.
func (b *storedBook) Merge(stored json.RawMessage) error {
	err := b.Book.Merge(stored)
	if err == nil {
		b.kept = gradebook.SizeOfCodes(stored)
	}
	return err
}

// Save is the book's, in the room that is being tried.
func (b *storedBook) Save(int) json.RawMessage {
	data := b.Book.Save(max(b.room, b.kept))
	b.offered = gradebook.SizeOfCodes(data)
	return data
}

// write reports whether the store took the book with so much room for codes, or with as much as it has already.
func (b *storedBook) write(room int) bool {
	b.room = room
	if b.env.Device.Desktop {
		b.room = save.Unlimited
	}
	_, err := b.slots[b.record].Update(b)
	if err == nil {
		b.kept = b.offered
	}
	b.Unsaved = err != nil
	return err == nil
}

// store keeps the judgements, and which codes are missing, even where there is no room for more codes.
func (b *storedBook) store() {
	if !b.write(browserRoom) && !b.write(0) {
		b.write(browserRoom) // so that what waits in memory is whole
	}
}

// isCutShort reports whether some codes are only in memory.
func (b *storedBook) isCutShort() bool { return b.kept < b.Size() }

// moveTo stores the book in one place, and takes it from the other. The tab keeps its copy until the computer has one.
func (b *storedBook) moveTo(record save.Record) {
	b.Refresh()
	was, kept, flag := b.record, b.kept, ""
	b.record = record
	if record == tabRecord {
		flag = "yes"
	}
	b.env.Saves.SetFlag(onlyThisTab, flag)
	if !b.write(max(browserRoom, kept)) && record == computerRecord {
		b.record, b.kept = was, kept
	} else if was != record {
		b.Unsaved = b.env.Saves.Remove(was) != nil || b.Unsaved
	}
}

func (s *Screen) keepButton(id string, record save.Record) *ui.Node {
	return s.env.Button(id, func() {
		s.book.moveTo(record)
		s.env.Focus("class-title")
	})
}

// isUndecided is false in a learning platform, where nothing of the teacher's outlasts the page.
func (s *Screen) isUndecided() bool {
	return s.book.record == tabRecord && !s.book.chosenForTab() && !s.env.OnePupil && s.book.HasWork()
}

func (s *Screen) saveButton(id string) *ui.Node {
	return ui.Button(id, s.env.T("class.save"), func() {
		s.env.Download(s.env.Plain("class.save.file"), string(s.book.Book.Save(save.Unlimited)), nil)
	})
}

// unkeptWarning stays in sight for as long as closing the page would lose something.
func (s *Screen) unkeptWarning() *ui.Node {
	said := s.env.T("class.unsaved")
	if !s.book.Unsaved && !s.book.isCutShort() {
		return nil
	} else if !s.book.Unsaved {
		said = s.env.T("class.cut-short")
	}
	warning := ui.Row(ui.Text(said, s.env.TextSize(), ui.Alert).Growing(1), s.saveButton("class-save-unkept"))
	if s.isStacked() {
		warning = ui.Column(warning.Children[0].Growing(0), warning.Children[1])
	}
	return warning.Named("class-unkept").Styled(ui.Note, ui.Bad)
}

// keepingQuestion asks where the table is to be kept, until that has been answered.
func (s *Screen) keepingQuestion() *ui.Node {
	if !s.isUndecided() {
		return nil
	}
	question := ui.Text(s.env.T("class.keeping-question"), s.env.TextSize())
	answers := []*ui.Node{s.keepButton("class-keep-here", computerRecord), s.keepButton("class-keep-for-now", tabRecord)}
	box := ui.Row(question.Growing(1)).Add(answers...)
	if s.env.Device.Fit() != device.Wide {
		box = ui.Column(question, ui.Equal(answers...).Styled(ui.Fill)).Styled(ui.Tight)
	}
	return box.Named("class-keeping").Labelled(s.env.Plain("class.keeping")).Styled(ui.Note, ui.Warn)
}

// keepingState says what the answer was, beside a way to change it.
func (s *Screen) keepingState() *ui.Node {
	switch e := s.env; {
	case s.isUndecided() || e.OnePupil:
		return nil
	case s.book.record == computerRecord:
		return ui.Column(ui.Text(e.T("class.kept-here"), ui.Small, ui.Muted), s.keepButton("class-stop-keeping", tabRecord)).Styled(ui.Tight)
	default:
		return ui.Column(ui.Text(e.T("class.kept-for-now"), ui.Small, ui.Muted), s.keepButton("class-start-keeping", computerRecord)).Styled(ui.Tight)
	}
}
