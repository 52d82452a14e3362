package class

import (
	"slices"
	"strings"
	"unicode"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/steps"
)

func (s *Screen) pupilWith(key gradebook.Key) *gradebook.Pupil {
	pupils := s.onShow().pupils
	if key == "" {
		return nil
	} else if i := slices.IndexFunc(pupils, func(p *gradebook.Pupil) bool { return p.Has(key) }); i >= 0 {
		return pupils[i]
	}
	return nil
}

func (s *Screen) chosenPupil() *gradebook.Pupil { return s.pupilWith(s.pupil) }

// showPupil opens a pupil's work, at a part of it if there is one with that id.
func (s *Screen) showPupil(p *gradebook.Pupil, part string) {
	s.turnTo(p)
	if !s.isWide() {
		s.env.Dialog = pupilDialog
	}
	if part != "" && ui.Column(s.pupilsWork(p)...).Find(part) != nil {
		s.env.Focus(part)
	} else if s.isWide() {
		s.env.Focus("class-pupil-name")
	}
}

func (s *Screen) turnTo(p *gradebook.Pupil) {
	s.stopRun()
	pupils := s.onShow().pupils
	s.pupil, s.page = p.Key, slices.Index(pupils, p)/linesInPage(len(pupils))
}

func partID(a *gradebook.Activity, step steps.Step) string {
	if step.Kind == steps.Explain {
		step.Kind = steps.Task
	}
	return a.Tag.String() + ":" + step.String()
}

// pupilCard is the chosen pupil's work, beside the table.
func (s *Screen) pupilCard(p *gradebook.Pupil) *ui.Node {
	e := s.env
	closing := ui.IconButton("class-close-pupil", ui.IconClose, e.Plain("button.close"), func() {
		s.stopRun()
		s.pupil = ""
		e.Focus("class-choose-pupil")
	}).Styled(ui.Quiet).Keyed("Escape")
	top := s.pupilsTop(p, ui.Heading(2, s.name(p)).Named("class-pupil-name").Styled(ui.Large)).Add(closing)
	work := ui.Column(s.pupilsWork(p)...).Named("class-work:" + string(p.Key)).Labelled(e.Plain("class.pupils-work")).Styled(ui.Scroll)
	return ui.Column(top, work.Growing(1)).Named("class-pupil").Styled(ui.Card, ui.Tight)
}

// pupilsTop leads to the pupils on either side. Without a heading, it says which of them this is.
func (s *Screen) pupilsTop(p *gradebook.Pupil, heading *ui.Node) *ui.Node {
	e, pupils := s.env, s.onShow().pupils
	at := slices.Index(pupils, p)
	if heading == nil {
		heading = ui.Text(e.T("class.out-of", at+1, len(pupils)), ui.Muted)
	}
	turn := func(id string, icon ui.Icon, key string, by int) *ui.Node {
		to := min(max(at+by, 0), len(pupils)-1)
		return e.IconButton(id, icon, func() { s.turnTo(pupils[to]) }).Enabled(to != at).Styled(ui.Quiet).Keyed(key)
	}
	top := ui.Row(heading.Growing(1), turn("class-previous-pupil", ui.IconBack, "ArrowLeft", -1), turn("class-next-pupil", ui.IconForward, "ArrowRight", 1))
	return top.Styled(ui.Tight).Announcing(ui.Announcement{Text: s.name(p)})
}

func (s *Screen) pupilsWork(p *gradebook.Pupil) (nodes []*ui.Node) {
	e, rows := s.env, s.onShow().rowsOf(p)
	for _, row := range rows[:min(len(rows), mostActivities)] {
		if s.onShow().only() == nil {
			nodes = append(nodes, ui.Heading(2, row.Of.Name(e.Lang)))
		}
		nodes = append(nodes, s.rowsWork(row)...)
	}
	return append(nodes, s.identity(p)...)
}

// rowsWork returns the mark, the words and the programs, and then the points of every step.
func (s *Screen) rowsWork(row *gradebook.Row) []*ui.Node {
	e, m := s.env, row.Mark
	sum := e.T("class.no-mark")
	if m.OutOf > 0 {
		sum = e.T("class.sum", gradebook.Figure(m, e.Lang), m.Points, m.OutOf)
	}
	nodes := []*ui.Node{ui.Text(sum+"\n"+s.handedIn(row.Time), ui.Small)}
	table := [][]string{{e.T("class.step"), e.T("class.result")}}
	for i, r := range row.Steps {
		id, title := partID(row.Of, r.Step), e.Lang.Say(row.Plan.Title(r.Step))
		switch {
		case r.Kind == steps.Write && r.Begun:
			a := row.Answer(r.ID)
			nodes = append(nodes, ui.Column(
				ui.Heading(3, title), ui.Text(e.Lang.Say(row.Plan.Question(r.ID).Text), ui.Small),
				s.words(a, s.book.NamesHidden(), ""), s.changedNote(a), s.judgements(id, a, nil),
			).Named(id).Styled(ui.Tight))
		case r.Kind == steps.Task && (r.Begun || row.Task(r.ID).Code != ""):
			nodes = append(nodes, s.program(id, title, row, row.Task(r.ID)))
		}
		went := says(row, r)
		if t := row.Tower; r.Kind == steps.Play && r.Begun {
			went = locale.M("class.tower-facts", went, t.Discs, t.Moves, t.Hints)
		}
		table = append(table, []string{e.T("class.numbered", numberOf(row.Plan, r.Step, i), locale.Rich(title)), e.Lang.Say(went)})
	}
	return append(nodes, ui.If(len(table) > 1, ui.Table(e.Plain("class.result"), table).Styled(ui.Small)))
}

// longestShown is in characters, for an answer or a program.
const longestShown = 10_000

// ownText returns what a pupil wrote, as far as a page can lay it out and, if need be, without their name.
func (s *Screen) ownText(row *gradebook.Row, text string, unnamed bool) string {
	if kept := []rune(text[:min(len(text), 4*longestShown+1)]); len(kept) > longestShown {
		text = string(kept[:longestShown]) + "\n" + s.env.Plain("class.shortened", longestShown)
	}
	if unnamed {
		text = withoutName(text, row.Name+" "+row.By.Name)
	}
	return strings.ReplaceAll(text, "\t", "    ")
}

// withoutName hides the words of a name where a text has them with a capital, as a signature does.
func withoutName(text, name string) string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
	secret := slices.DeleteFunc(strings.FieldsFunc(name, isGap), func(word string) bool { return len(word) < 3 })
	var out strings.Builder
	for word := range strings.FieldsFuncSeq(text, isGap) {
		before, after, _ := strings.Cut(text, word)
		if word != strings.ToLower(word) && slices.ContainsFunc(secret, func(part string) bool { return letters.Same(part, word) }) {
			word = "…"
		}
		out.WriteString(before + word)
		text = after
	}
	return out.String() + text
}
