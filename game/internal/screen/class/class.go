// Package class is the teacher's screen of a whole class's results, read from hand-in codes.
package class

import (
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

	// activity is the chosen one's tag, or empty for all.
	activity string
	tab      string
	page     int
	// pupil is a key of the one whose work is on show, if any.
	pupil gradebook.Key
	run   run
	// lessonID is the chosen lesson, and column its chosen question, from 1, or 0 for the hardest.
	lessonID string
	column   int
	// asked names the chosen written question, and author is a key of the pupil whose answer is being read.
	asked  string
	author gradebook.Key
	// judged is the last answer that was judged there, which has gone from sight.
	judged *gradebook.Answer
	// removing and joiningWith are the chosen options of two dialogs.
	removing, joiningWith string

	typed    string
	reading  reading
	download download
	report   report
	undo     undo
	shown    shown
	// latest is the last results that were ready. They stay on show while a large table's next are worked out.
	latest *gradebook.Results
}

// The tabs.
const pupilsTab, questionsTab, writtenTab = "pupils", "questions", "written"

// shown caches what is on screen, for as long as what it was made from stays the same.
type shown struct {
	results  *gradebook.Results
	activity string
	hidden   bool

	activities []*gradebook.Activity
	// pupils and rows are in the order to show them.
	pupils  []*gradebook.Pupil
	rows    []*gradebook.Row
	lessons []*gradebook.Table
}

// undo is the teacher's last ruling or removal. It lasts while the results stay the same.
type undo struct {
	edit     gradebook.Edit
	revision int
	// done says what would be undone.
	done locale.Msg
}

// New returns the screen.
func New(env *feature.Env, _ *view.Set) screen.Screen {
	return &Screen{env: env, book: newStoredBook(env), latest: &gradebook.Results{}}
}

// Enter reads the stored table, which no other screen needs.
func (s *Screen) Enter() { s.Refresh() }

// Refresh takes in what another tab has done to it.
func (s *Screen) Refresh() bool { return s.book.Refresh() }

// Changed closes a dialog about something that has gone.
func (s *Screen) Changed() {
	if d := s.env.Dialog; (d == pupilDialog || d == joinDialog) && s.chosenPupil() == nil || d == showDialog && s.answer() == nil {
		s.env.CloseDialog()
	}
}

// Computing reports whether a table, a file, a download or a run is being worked on.
func (s *Screen) Computing() bool {
	return !s.book.Ready() || len(s.reading.queue) > 0 || s.download.next != nil || s.run.marking != nil
}

// Compute does a little of that.
func (s *Screen) Compute() {
	switch {
	case !s.book.Ready():
		s.book.Prepare()
		if s.book.Ready() {
			s.env.Touch()
		}
	case len(s.reading.queue) > 0:
		s.readSome()
	case s.download.next != nil:
		s.writeSome()
	default:
		s.judgeSome()
	}
}

func (s *Screen) results() *gradebook.Results {
	if s.book.Ready() {
		s.latest = s.book.Results()
	}
	return s.latest
}

// onShow returns the chosen activity or, if there is none, all of them.
func (s *Screen) onShow() *shown {
	now := shown{results: s.results(), activity: s.activity, hidden: s.book.NamesHidden()}
	if now.results == s.shown.results && now.activity == s.shown.activity && now.hidden == s.shown.hidden {
		return &s.shown
	}
	now.activities, now.pupils = now.results.Activities, slices.Clone(now.results.Pupils)
	if i := slices.IndexFunc(now.activities, func(a *gradebook.Activity) bool { return a.Tag.String() == s.activity }); i >= 0 {
		now.activities = now.activities[i : i+1]
		now.pupils = slices.DeleteFunc(now.pupils, func(p *gradebook.Pupil) bool { return p.In(now.activities[0]) == nil })
	}
	if now.hidden {
		slices.SortFunc(now.pupils, func(a, b *gradebook.Pupil) int { return a.Alias - b.Alias })
	}
	for _, p := range now.pupils {
		now.rows = append(now.rows, now.rowsOf(p)...)
	}
	now.lessons = slices.DeleteFunc(gradebook.Tables(now.rows), func(t *gradebook.Table) bool { return t.Kind != gradebook.Lesson })
	s.shown = now
	return &s.shown
}

// only returns the activity on show, or nil if there are several.
func (now *shown) only() *gradebook.Activity {
	if len(now.activities) == 1 {
		return now.activities[0]
	}
	return nil
}

// rowsOf returns those of a pupil's that are on show.
func (now *shown) rowsOf(p *gradebook.Pupil) []*gradebook.Row {
	if now.only() == nil {
		return p.Rows
	}
	return slices.DeleteFunc(slices.Clone(p.Rows), func(row *gradebook.Row) bool { return row.Of != now.only() })
}

// choose shows the activity with a tag, or all of them.
func (s *Screen) choose(activity string) { s.activity, s.column, s.page = activity, 0, 0 }

// name returns what a pupil is called on screen.
func (s *Screen) name(p *gradebook.Pupil) string {
	if s.book.NamesHidden() || p.Name == "" {
		return s.env.Plain("class.pupil", p.Alias)
	}
	return p.Label()
}

func (s *Screen) say(m locale.Msg) string { return locale.Strip(s.env.Lang.Say(m)) }

// Controls returns the place to paste codes or, once there are some, the results.
func (s *Screen) Controls() *ui.Node {
	var content *ui.Node
	switch hasRows := len(s.results().Rows) > 0; {
	case !hasRows && !s.book.Ready():
		return ui.Column(s.title(), ui.Text(s.env.T("class.working"), ui.Muted))
	case !hasRows:
		content = s.welcome()
	case s.env.Dialog == showDialog: // no name may be seen behind it
		return ui.Column()
	case s.env.Device.Printing:
		content = s.paper()
	default:
		content = s.layout()
		// A double tap must not settle two doubts, or judge two answers.
		content.Subject = "results " + strconv.Itoa(len(s.results().Doubts)) + string(s.pupil) + s.judging()
	}
	return content.Announcing(s.announcement())
}

// changeUndoably changes the book, and keeps the way back.
func (s *Screen) changeUndoably(done locale.Msg, change func(*gradebook.Book) gradebook.Edit) {
	s.book.Change(func(b *gradebook.Book) { s.undo.edit = change(b) })
	s.undo.revision, s.undo.done = s.book.Revision, done
}

// undoOffer says what the teacher has just done, beside the way back.
func (s *Screen) undoOffer() *ui.Node {
	if s.undo.done.IsZero() || s.undo.revision != s.book.Revision {
		return nil
	}
	done := ui.Text(s.env.Lang.Say(s.undo.done), ui.Small).Named("class-done")
	return ui.Row(done.Growing(1), ui.Button("class-undo", s.env.T("class.undo"), func() {
		s.book.Change(func(b *gradebook.Book) { b.Undo(s.undo.edit) })
		s.undo = undo{}
		s.env.Focus("class-title")
	}))
}
