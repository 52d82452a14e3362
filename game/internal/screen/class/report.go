package class

import (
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
	if read := r.effects[gradebook.Added] + r.effects[gradebook.Repeated] + len(r.renewed); read > 0 {
		said = append(said, locale.M("class.read", read))
	}
	if n := r.effects[gradebook.Repeated]; n > 0 {
		said = append(said, locale.M("class.repeated", n))
	}
	if len(r.renewed) == 0 {
		return said
	}
	if s.book.NamesHidden() {
		return append(said, locale.M("class.merged-unnamed", len(r.renewed)))
	}
	names := slices.Compact(slices.Sorted(slices.Values(r.renewed)))
	if len(names) > mostNames {
		names = append(names[:mostNames], "…")
	}
	return append(said, locale.M("class.merged", len(r.renewed), strings.Join(names, ", ")))
}

// complaints says what could not be read, at most so many times.
func (s *Screen) complaints(most int) (said []locale.Msg) {
	r := s.report
	for _, p := range r.problems[:min(len(r.problems), most)] {
		said = append(said, p.describe(s.book.NamesHidden()))
	}
	if r.faults > len(said) {
		said = append(said, locale.M("class.more-problems", r.faults-len(said)))
	}
	if r.overflow > 0 {
		said = append(said, locale.M("class.full", r.overflow, mostCodes))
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
	dismiss := ui.IconButton("class-dismiss", ui.IconClose, e.Plain("button.dismiss"), func() {
		s.report = report{}
		e.Focus("class-title")
	})
	news := ui.Text(e.Lang.Join(s.news()...), s.textSize()).Named("class-news")
	if warnings != nil || doubt != nil || undo != nil {
		top := ui.Row(news.Growing(1), ui.If(s.report.faults > 0, dismiss.Styled(ui.Quiet)))
		urgent, news = ui.Column(top.OrNil(), undo, doubt, warnings).Named("class-urgent").Styled(ui.Card), nil
	}
	count := ui.Heading(2, e.T("class.count", len(s.book.Results().Rows))).Named("class-count")
	return urgent, ui.Column(ui.Row(count.Growing(1), clearing), news, s.keepingState(), s.caveats()).Named("class-status").Styled(ui.Card)
}
