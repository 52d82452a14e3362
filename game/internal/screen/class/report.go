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
	r := s.report
	if read := r.effects[gradebook.Added] + r.effects[gradebook.Repeated] + len(r.merged); read > 0 {
		said = append(said, locale.M("class.read", read))
	}
	if n := r.effects[gradebook.Repeated]; n > 0 {
		said = append(said, locale.M("class.repeated", n))
	}
	if len(r.merged) > 0 && s.book.NamesHidden() {
		said = append(said, locale.M("class.merged-unnamed", len(r.merged)))
	} else if len(r.merged) > 0 {
		said = append(said, locale.M("class.merged", len(r.merged), someOf(slices.Compact(slices.Sorted(slices.Values(r.merged))))))
	}
	if arrivals := s.pupilsWho(s.isNew); len(arrivals) > 0 {
		said = append(said, locale.M("class.arrivals", s.names(arrivals)))
	}
	return said
}

const mostNames = 10

// someOf ends a sentence with a list.
func someOf(names []string) string {
	if len(names) > mostNames {
		return strings.Join(names[:mostNames], ", ") + "…"
	}
	return strings.Join(names, ", ") + "."
}

func (s *Screen) names(pupils []*gradebook.Pupil) string {
	var names []string
	for _, p := range pupils[:min(len(pupils), mostNames+1)] {
		names = append(names, s.name(p))
	}
	return someOf(names)
}

// pupilsWho returns some of those on show.
func (s *Screen) pupilsWho(is func(*gradebook.Pupil) bool) []*gradebook.Pupil {
	return slices.DeleteFunc(slices.Clone(s.onShow().pupils), func(p *gradebook.Pupil) bool { return !is(p) })
}

// isNew reports whether the last reading brought some of the pupil's work that is on show.
func (s *Screen) isNew(p *gradebook.Pupil) bool {
	return len(s.report.arrived) > 0 && slices.ContainsFunc(s.onShow().rowsOf(p), func(row *gradebook.Row) bool { return row.Holds(s.report.arrived) })
}

// complaints says what could not be read, at most so many times. While names
// are hidden it leaves out the pupil, and numbers the file, which may be named after one.
func (s *Screen) complaints(most int) (said []locale.Msg) {
	r, warnings, hidden := s.report, s.results().Warnings, s.book.NamesHidden()
	numbers := map[string]int{}
	called := func(file string) string {
		if !hidden || file == "" {
			return gradebook.ShortPath(file)
		}
		numbers[file] = cmp.Or(numbers[file], len(numbers)+1)
		return "#" + strconv.Itoa(numbers[file])
	}
	warnings = slices.Concat(r.refused, warnings)
	for _, w := range warnings[:min(len(warnings), most)] {
		w.File = called(w.File)
		if hidden {
			w.Name = ""
		}
		said = append(said, w.Says())
	}
	if more := len(warnings) + r.unlisted - len(said); more > 0 {
		said = append(said, locale.M("class.more-problems", more))
	}
	if r.overflow > 0 {
		said = append(said, locale.M("class.full", r.overflow, gradebook.MostCodes, gradebook.MostCharacters))
	}
	if missing := s.book.Missing(); missing > 0 {
		said = append(said, locale.M("class.missing", missing))
	}
	return said
}

func (s *Screen) announcement() ui.Announcement {
	said := append(s.news(), s.complaints(3)...)
	if doubts := len(s.results().Doubts); doubts > 0 {
		said = append(said, locale.M("class.doubts", doubts))
	}
	return ui.Announcement{Text: s.env.Lang.Join(said...), Occasion: strconv.Itoa(s.report.number)}
}

// warnings returns what the teacher must not miss, or nil.
func (s *Screen) warnings() *ui.Node {
	e, notes := s.env, ui.Column().Named("class-warnings").Styled(ui.Tight)
	for _, complaint := range s.complaints(mostProblems) {
		notes.Add(ui.Text(e.Lang.Say(complaint), ui.Note, ui.Bad, s.env.TextSize()))
	}
	return notes.Add(ui.If(s.book.Unreadable, ui.Text(e.T("class.unreadable"), ui.Note, ui.Warn, s.env.TextSize()))).OrNil()
}

// dismissButton returns nil unless there are complaints.
func (s *Screen) dismissButton() *ui.Node {
	return ui.If(len(s.complaints(1)) > 0, ui.IconButton("class-dismiss", ui.IconClose, s.env.Plain("button.dismiss"), func() {
		s.report = report{}
		if len(s.results().Warnings)+s.book.Missing() > 0 {
			s.book.Change(func(b *gradebook.Book) {
				b.Dismiss(func(gradebook.Warning) bool { return true })
				b.ForgetMissing()
				b.Remove(nil) // which leaves nothing of the missing pupils in an empty table
			})
		}
		s.env.Focus("class-title")
	}).Styled(ui.Quiet))
}

// statusCards returns the cards about the codes. The first is nil unless there is something
// to attend to, and holds no more than that, so that what follows it stays in sight.
func (s *Screen) statusCards() (urgent, rest *ui.Node) {
	e, warnings, doubt, undo := s.env, s.warnings(), cmp.Or(s.doubt(), s.joinedByName()), s.undoOffer()
	clearing := ui.Button("class-clear", e.T("class.clear"), func() { e.Dialog, s.removing = clearDialog, everything })
	details := ui.Button("class-details", e.T("class.download-details"), s.downloadDetails)
	news := ui.Text(e.Lang.Join(s.news()...), s.env.TextSize()).Named("class-news")
	if warnings != nil || doubt != nil || undo != nil || len(s.report.arrived) > 0 {
		top := ui.Row(news.Growing(1), s.dismissButton())
		urgent, news = ui.Column(top.OrNil(), undo, doubt, warnings).Named("class-urgent").Styled(ui.Card), nil
	}
	count := ui.Heading(2, e.T("class.count", len(s.results().Rows))).Named("class-count")
	return urgent, ui.Column(count, news, ui.Row(s.saveButton("class-save"), clearing, details).Styled(ui.Wrap), s.keepingState(), s.caveats()).Named("class-status").Styled(ui.Card)
}
