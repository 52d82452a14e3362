package class

import (
	"slices"
	"strconv"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
)

func (s *Screen) handedIn(at time.Time) string {
	if at.IsZero() {
		return s.env.T("class.undated")
	}
	return s.env.T("class.dated", s.env.Day(at), at.In(s.env.Zone()).Format("15:04"))
}

// rule changes who is who, and brings the way back into sight.
func (s *Screen) rule(done string, change func(*gradebook.Book) gradebook.Edit) {
	s.changeUndoably(locale.M(done), change)
	s.pupil = ""
	s.env.CloseDialog()
	s.env.Focus("class-undo")
}

// doubt asks about the first two pupils who may be one, if any.
func (s *Screen) doubt() *ui.Node {
	e, doubts := s.env, s.results().Doubts
	if len(doubts) == 0 {
		return nil
	}
	d := doubts[0]
	settle := func(id, text, done string, same bool) *ui.Node {
		return ui.Button(id, text, func() {
			s.rule(done, func(b *gradebook.Book) gradebook.Edit { return b.Settle(d.First, d.Second, same) })
		}).Styled(s.env.TextSize()).Enabled(s.book.Ready())
	}
	question := e.T("class." + d.Why)
	for _, p := range []*gradebook.Pupil{d.First, d.Second} {
		question += "\n" + locale.Bold(s.name(p)) + "\n" + s.handedIn(p.Latest().Time)
	}
	return ui.Column(
		ui.Text(question, ui.Note, ui.Warn, s.env.TextSize()),
		ui.Equal(settle("class-same", e.T("class.one-pupil"), "class.joined", true), settle("class-apart", e.T("class.two-pupils"), "class.kept-apart", false)),
		ui.If(len(doubts) > 1, ui.Text(e.T("class.doubts", len(doubts)), ui.Small, ui.Muted)),
	).Named("class-doubt").Styled(ui.Tight)
}

// joinedByName names the pupils whose activities only a name has put in one row, until the teacher confirms them.
func (s *Screen) joinedByName() *ui.Node {
	e, pupils := s.env, s.pupilsWho(func(p *gradebook.Pupil) bool { return p.ByName })
	if len(pupils) == 0 {
		return nil
	}
	confirm := ui.Button("class-confirm", e.T("class.confirm"), func() {
		s.rule("class.confirmed", func(b *gradebook.Book) gradebook.Edit { return b.Confirm(pupils) })
	})
	return ui.Column(ui.Text(e.T("class.by-name", len(pupils), s.names(pupils)), ui.Note, ui.Warn, s.env.TextSize()), confirm).Named("class-by-name").Styled(ui.Tight)
}

// identity says where a pupil's codes came from, with the ways to take them apart and to join another's.
func (s *Screen) identity(p *gradebook.Pupil) (nodes []*ui.Node) {
	e, hidden, profiles := s.env, s.book.NamesHidden(), p.Profiles()
	nodes = append(nodes, ui.If(!hidden, ui.Text(p.Email, ui.Small, ui.Muted)), ui.If(len(profiles) > 1, ui.Heading(2, e.T("class.profiles", len(profiles)))))
	for i := 0; len(profiles) > 1 && i < min(len(profiles), mostActivities); i++ {
		c, about := profiles[i], s.handedIn(profiles[i].Work.Time)
		if !hidden {
			about = locale.Bold(c.Work.Name) + "\n" + about
		}
		separate := ui.Button("class-separate:"+strconv.Itoa(i), e.T("class.separate"), func() {
			s.rule("class.kept-apart", func(b *gradebook.Book) gradebook.Edit { return b.Separate(p, c) })
		})
		nodes = append(nodes, ui.Row(ui.Text(about, ui.Small).Growing(1), separate))
	}
	join := ui.Button("class-join", e.T("class.join"), func() { e.Dialog, s.joiningWith = joinDialog, "" })
	return append(nodes, ui.If(len(s.results().Pupils) > 1, join))
}

// joining is for a pupil who gave different names on different computers.
func (s *Screen) joining(p *gradebook.Pupil) []*ui.Node {
	e := s.env
	others := slices.DeleteFunc(slices.Clone(s.results().Pupils), func(other *gradebook.Pupil) bool { return other == p })
	if s.book.NamesHidden() {
		slices.SortFunc(others, func(a, b *gradebook.Pupil) int { return a.Alias - b.Alias })
	}
	chosen := slices.IndexFunc(others, func(other *gradebook.Pupil) bool { return string(other.Key) == s.joiningWith })
	join := ui.Button("class-join-them", e.T("class.join-them"), func() {
		s.rule("class.joined", func(b *gradebook.Book) gradebook.Edit { return b.Settle(p, others[chosen], true) })
	})
	options := slices.Insert(s.pupilOptions(others), 0, ui.Option{Text: "…"})
	return []*ui.Node{
		ui.Choice("class-joining", e.T("class.join-with", s.name(p)), s.joiningWith, options, func(key string) { s.joiningWith = key }),
		ui.Text(e.T("class.join-note")),
		join.Styled(ui.Primary).Enabled(chosen >= 0),
	}
}
