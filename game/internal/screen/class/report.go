package class

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
)

// news says what the last reading did with the codes that it could read.
func (s *Screen) news() (said []locale.Msg) {
	const mostNames = 10
	r := s.report
	if read := r.effects[gradebook.Added] + r.effects[gradebook.Repeated] + len(r.merged); read > 0 {
		said = append(said, locale.M("class.read", read))
	}
	if n := r.effects[gradebook.Repeated]; n > 0 {
		said = append(said, locale.M("class.repeated", n))
	}
	if len(r.merged) == 0 {
		return said
	}
	if s.book.NamesHidden() {
		return append(said, locale.M("class.merged-unnamed", len(r.merged)))
	}
	names := slices.Compact(slices.Sorted(slices.Values(r.merged)))
	if len(names) > mostNames {
		names = append(names[:mostNames], "…")
	}
	return append(said, locale.M("class.merged", len(r.merged), strings.Join(names, ", ")))
}

// complaints says what could not be read, at most so many times. While names
// are hidden it leaves out the pupil, and numbers the file, which may be named after one.
func (s *Screen) complaints(most int) (said []locale.Msg) {
	r, warnings, hidden := s.report, s.book.Results().Warnings, s.book.NamesHidden()
	numbers := map[string]int{}
	called := func(file string) string {
		if !hidden || file == "" {
			return gradebook.ShortPath(file)
		}
		numbers[file] = cmp.Or(numbers[file], len(numbers)+1)
		return "#" + strconv.Itoa(numbers[file])
	}
	for _, found := range r.refused[:min(len(r.refused), most)] {
		said = append(said, found.Refusal.Says(called(found.File)))
	}
	for _, w := range warnings[:min(len(warnings), most-len(said))] {
		w.File = called(w.File)
		if hidden {
			w.Name = ""
		}
		said = append(said, w.Says())
	}
	if more := len(r.refused) + len(warnings) + r.unlisted - len(said); more > 0 {
		said = append(said, locale.M("class.more-problems", more))
	}
	if r.overflow > 0 {
		said = append(said, locale.M("class.full", r.overflow, gradebook.MostCodes))
	}
	return said
}

func (s *Screen) announcement() ui.Announcement {
	said := append(s.news(), s.complaints(3)...)
	if doubts := len(s.book.Results().Doubts); doubts > 0 {
		said = append(said, locale.M("class.doubts", doubts))
	}
	return ui.Announcement{Text: s.env.Lang.Join(said...), Occasion: strconv.Itoa(s.report.number)}
}

// warnings returns what the teacher must not miss, or nil.
func (s *Screen) warnings() *ui.Node {
	e, notes := s.env, ui.Column().Named("class-warnings").Styled(ui.Tight)
	for _, complaint := range s.complaints(mostProblems) {
		notes.Add(ui.Text(e.Lang.Say(complaint), ui.Note, ui.Bad, s.textSize()))
	}
	notes.Add(
		ui.If(s.book.Unreadable, ui.Text(e.T("class.unreadable"), ui.Note, ui.Warn, s.textSize())),
		ui.If(s.book.Unsaved && s.book.Len() > 0, ui.Text(e.T("class.unsaved"), ui.Note, ui.Warn, s.textSize())),
	)
	return notes.OrNil()
}

// dismissButton returns nil unless there are complaints.
func (s *Screen) dismissButton() *ui.Node {
	return ui.If(len(s.complaints(1)) > 0, ui.IconButton("class-dismiss", ui.IconClose, s.env.Plain("button.dismiss"), func() {
		s.report = report{}
		if len(s.book.Results().Warnings) > 0 {
			s.book.Change(func(b *gradebook.Book) { b.Dismiss(func(gradebook.Warning) bool { return true }) })
		}
		s.env.Focus("class-title")
	}).Styled(ui.Quiet))
}

// doubt asks about the first two rows that may be one pupil's, if any.
func (s *Screen) doubt() *ui.Node {
	e, doubts := s.env, s.book.Results().Doubts
	if len(doubts) == 0 {
		return nil
	}
	d := doubts[0]
	settle := func(id, text, done string, same bool) *ui.Node {
		return ui.Button(id, text, func() {
			s.changeUndoably(locale.M(done), func(b *gradebook.Book) gradebook.Edit { return b.Settle(d.First.Key, d.Second.Key, same) })
			e.Focus("class-undo")
		}).Styled(s.textSize())
	}
	question := e.T("class.same-progress")
	if d.SameName {
		question = e.T("class.same-name")
	}
	handedIn := func(row *gradebook.Row) string {
		if row.Time.IsZero() {
			return e.T("class.handed-in-undated", s.name(row))
		}
		return e.T("class.handed-in", s.name(row), e.Day(row.Time), row.Time.In(e.Zone()).Format("15:04"))
	}
	return ui.Column(
		ui.Text(question+"\n"+handedIn(d.First)+"\n"+handedIn(d.Second), ui.Note, ui.Warn, s.textSize()),
		ui.Equal(settle("class-same", e.T("class.one-pupil"), "class.joined", true), settle("class-apart", e.T("class.two-pupils"), "class.kept-apart", false)),
		ui.If(len(doubts) > 1, ui.Text(e.T("class.doubts", len(doubts)), ui.Small, ui.Muted)),
	).Named("class-doubt").Styled(ui.Tight)
}

// statusCards returns the cards about the codes. The first is nil unless there is something
// to attend to, and holds no more than that, so that the hardest question stays in sight.
func (s *Screen) statusCards() (urgent, rest *ui.Node) {
	e, warnings, doubt, undo := s.env, s.warnings(), s.doubt(), s.undoOffer()
	clearing := ui.Button("class-clear", e.T("class.clear"), func() { e.Dialog, s.removing = clearDialog, everything })
	saving := ui.Button("class-save", e.T("class.save"), func() { e.Download(e.Plain("class.save.file"), string(s.book.Save(0)), nil) })
	news := ui.Text(e.Lang.Join(s.news()...), s.textSize()).Named("class-news")
	if warnings != nil || doubt != nil || undo != nil {
		top := ui.Row(news.Growing(1), s.dismissButton())
		urgent, news = ui.Column(top.OrNil(), undo, doubt, warnings).Named("class-urgent").Styled(ui.Card), nil
	}
	count := ui.Heading(2, e.T("class.count", len(s.book.Results().Rows))).Named("class-count")
	return urgent, ui.Column(count, news, ui.Row(saving, clearing).Styled(ui.Wrap), s.keepingState(), s.caveats()).Named("class-status").Styled(ui.Card)
}
