// Package class is the teacher's screen of a whole class's results, read from hand-in codes.
package class

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/view"
)

// Screen is the class results screen. The book has a record of its own, so nothing here is any pupil's.
type Screen struct {
	screen.Defaults
	env  *feature.Env
	book *storedBook

	// activity is the chosen one's place among the results', from 1, or 0 for all.
	activity int
	// tab names the chosen table, and column its chosen column, from 1, or 0 for the hardest.
	tab          string
	column, page int
	// removing is the chosen option of the dialog that clears.
	removing string

	typed   string
	reading reading
	report  report
	undo    undo
	shown   shown
}

// shown caches what is on screen, for as long as what it was made from stays the same.
type shown struct {
	results  *gradebook.Results
	activity int
	hidden   bool

	rows   []*gradebook.Row
	tables []*gradebook.Table
}

// undo is the teacher's last ruling or removal. It lasts while the results stay the same.
type undo struct {
	edit    gradebook.Edit
	results *gradebook.Results
	// done says what would be undone.
	done locale.Msg
}

// New returns the screen.
func New(env *feature.Env, _ *view.Set) screen.Screen {
	return &Screen{env: env, book: newStoredBook(env)}
}

// Enter reads the stored table, which no other screen needs.
func (s *Screen) Enter() { s.Refresh() }

// Refresh takes in what another tab has done to it.
func (s *Screen) Refresh() bool { return s.book.Refresh() }

// Changed drops a choice of something that has gone.
func (s *Screen) Changed() {
	if s.activity > len(s.book.Results().Activities) {
		s.activity = 0
	}
}

// onShow returns the rows of the chosen activity, in the order to show them, and their tables.
func (s *Screen) onShow() shown {
	now := shown{results: s.book.Results(), activity: s.activity, hidden: s.book.NamesHidden()}
	if now.results == s.shown.results && now.activity == s.shown.activity && now.hidden == s.shown.hidden {
		return s.shown
	}
	for _, row := range now.results.Rows {
		if s.activity == 0 || row.Activity == now.results.Activities[s.activity-1].Activity {
			now.rows = append(now.rows, row)
		}
	}
	if now.hidden {
		slices.SortFunc(now.rows, func(a, b *gradebook.Row) int { return cmp.Compare(a.Alias, b.Alias) })
	}
	now.tables = gradebook.Tables(now.rows)
	s.shown = now
	return now
}

func tabOf(t *gradebook.Table) string { return t.KindName() + ":" + t.ID }

// table returns the chosen one, or else the first that anyone has begun. It is nil if the codes hold no work.
func (s *Screen) table() *gradebook.Table {
	tables := s.onShow().tables
	if len(tables) == 0 {
		return nil
	}
	if i := slices.IndexFunc(tables, func(t *gradebook.Table) bool { return tabOf(t) == s.tab }); i >= 0 {
		return tables[i]
	}
	return tables[max(slices.IndexFunc(tables, (*gradebook.Table).Begun), 0)]
}

// name returns what a row's pupil is called on screen.
func (s *Screen) name(row *gradebook.Row) string {
	if s.book.NamesHidden() || row.Name == "" {
		return s.env.Plain("class.pupil", row.Alias)
	}
	return row.Label()
}

// Controls returns the place to paste codes or, once there are some, the results.
func (s *Screen) Controls() *ui.Node {
	var content *ui.Node
	switch {
	case s.book.Len() == 0:
		content = s.welcome()
	case s.env.Device.Printing:
		content = s.paper()
	default:
		content = s.results()
		// A double tap must not settle two doubts.
		content.Subject = "results " + strconv.Itoa(len(s.book.Results().Doubts))
	}
	return content.Announcing(s.announcement())
}

// changeUndoably changes the book, and keeps the way back.
func (s *Screen) changeUndoably(done locale.Msg, change func(*gradebook.Book) gradebook.Edit) {
	s.book.Change(func(b *gradebook.Book) { s.undo.edit = change(b) })
	s.undo.results, s.undo.done = s.book.Results(), done
}

// undoOffer says what the teacher has just done, beside the way back.
func (s *Screen) undoOffer() *ui.Node {
	if s.undo.results != s.book.Results() {
		return nil
	}
	done := ui.Text(s.env.Lang.Say(s.undo.done), ui.Small).Named("class-done")
	return ui.Row(done.Growing(1), ui.Button("class-undo", s.env.T("class.undo"), func() {
		s.book.Change(func(b *gradebook.Book) { b.Undo(s.undo.edit) })
		s.undo = undo{}
		s.env.Focus("class-title")
	}))
}
