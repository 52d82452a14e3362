package class

import (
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
	was, saves := b.record, b.env.Saves
	b.record = tabRecord
	if !b.chosenForTab() && !saves.Has(tabRecord) && saves.Has(computerRecord) {
		b.record = computerRecord
	}
	news, fault := b.slots[b.record].Read(b.Merge)
	b.Unreadable = b.Unreadable || fault != nil
	return news || b.record != was
}

// Change changes the book and stores it.
func (b *storedBook) Change(change func(*gradebook.Book)) {
	b.Refresh()
	change(&b.Book)
	b.store()
}

func (b *storedBook) store() {
	_, err := b.slots[b.record].Update(&b.Book)
	b.Unsaved = err != nil
}

// moveTo stores the book in one place, and takes it from the other.
func (b *storedBook) moveTo(record save.Record) {
	b.Refresh()
	was, flag := b.record, ""
	b.record = record
	if record == tabRecord {
		flag = "yes"
	}
	b.env.Saves.SetFlag(onlyThisTab, flag)
	b.store()
	if was != record {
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

// keepingQuestion asks where the table is to be kept, until that has been answered.
func (s *Screen) keepingQuestion() *ui.Node {
	if !s.isUndecided() {
		return nil
	}
	question := ui.Text(s.env.T("class.keeping-question"), s.textSize())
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
