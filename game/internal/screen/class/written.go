package class

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/steps"
)

// A question is a written step of an activity.
type question struct {
	of *gradebook.Activity
	id string
}

func (q question) String() string { return q.of.Tag.String() + ":" + q.id }

func (q question) toRead() (answers int) {
	for _, row := range q.of.Rows {
		if a := row.Answer(q.id); a != nil && a.ToRead() {
			answers++
		}
	}
	return answers
}

// questions returns those of the activities on show.
func (s *Screen) questions() (all []question) {
	activities := s.onShow().activities
	for _, a := range activities[:min(len(activities), mostActivities)] {
		for _, c := range a.Columns {
			if c.Kind == steps.Write {
				all = append(all, question{a, c.ID})
			}
		}
	}
	return all
}

// toRead counts the answers on show that wait for the teacher.
func (s *Screen) toRead() (answers int) {
	for _, row := range s.onShow().rows {
		answers += row.ToRead()
	}
	return answers
}

// question returns the chosen one, or else the first with an answer to read. There must be some.
func (s *Screen) question() question {
	all := s.questions()
	i := slices.IndexFunc(all, func(q question) bool { return q.String() == s.asked })
	if i < 0 {
		i = slices.IndexFunc(all, func(q question) bool { return q.toRead() > 0 })
	}
	return all[max(i, 0)]
}

// answers returns those to a question that have words. Their order has nothing to do with names, so it can be shown to the class.
func (q question) answers() (all []*gradebook.Answer) {
	for _, row := range q.of.Rows {
		if a := row.Answer(q.id); a != nil && a.Text != "" {
			all = append(all, a)
		}
	}
	slices.SortFunc(all, func(a, b *gradebook.Answer) int { return a.Row.By.Alias - b.Row.By.Alias })
	return all
}

// place returns that of the chosen answer, or else of the first to read.
func (s *Screen) place(answers []*gradebook.Answer) int {
	i := slices.IndexFunc(answers, func(a *gradebook.Answer) bool { return a.Row.By.Has(s.author) })
	if i < 0 {
		i = slices.IndexFunc(answers, (*gradebook.Answer).ToRead)
	}
	return max(i, 0)
}

// answer returns the one that is being read, or nil.
func (s *Screen) answer() *gradebook.Answer {
	if s.frontTab() != writtenTab {
		return nil
	} else if answers := s.question().answers(); len(answers) > 0 {
		return answers[s.place(answers)]
	}
	return nil
}

func (s *Screen) read(a *gradebook.Answer) {
	s.asked, s.author = question{a.Row.Of, a.ID}.String(), a.Row.By.Key
}

// judging names the answer that the judgements' buttons are about.
func (s *Screen) judging() string {
	if a := s.answer(); a != nil {
		return " " + a.ID + " " + string(a.Row.By.Key)
	}
	return ""
}

// writtenTab returns the answers to one question, one at a time.
func (s *Screen) writtenTab() []*ui.Node {
	e, q := s.env, s.question()
	answers, asked := q.answers(), q.of.Plan.Question(q.id)
	top := ui.Row(s.questionChoice(q).Growing(1))
	wording := ui.Text(e.Lang.Say(asked.Text), s.env.TextSize())
	if len(answers) == 0 {
		return []*ui.Node{top, wording, ui.Text(e.T("class.no-answers"), ui.Muted).Named("class-answer")}
	}
	at := s.place(answers)
	a, size := answers[at], ui.Large
	if !s.isWide() {
		size = ""
	}
	top.Add(s.showButton(a))
	author := ui.Heading(2, e.T("class.author", s.name(a.Row.By), at+1, len(answers))).Named("class-answer")
	heading := ui.Row(author.Growing(1)).Add(s.answerTurns(answers, at)...).Styled(ui.Tight)
	words := s.words(a, s.book.NamesHidden(), size).Announcing(ui.Announcement{Text: s.name(a.Row.By) + ". " + s.ownText(a.Row, a.Text, s.book.NamesHidden())})
	buttons := s.judgements("class-judge", a, func() {
		next := slices.Concat(answers[at+1:], answers[:at])
		s.judged = a
		s.read(a)
		if slices.ContainsFunc(next, (*gradebook.Answer).ToRead) {
			s.read(next[slices.IndexFunc(next, (*gradebook.Answer).ToRead)])
		}
	})
	return []*ui.Node{top, heading, s.scrolling(s.judging(), wording, words, s.changedNote(a)), cmp.Or(s.allRead(q), s.lastJudged(answers)), buttons}
}

func (s *Screen) showButton(a *gradebook.Answer) *ui.Node {
	e := s.env
	show := ui.Button("class-show-answer", e.T("class.show-answer"), func() {
		s.read(a)
		e.Dialog = showDialog
	})
	if !s.isWide() {
		show.Text = e.T("class.show-answer-short")
	}
	return show
}

func (s *Screen) questionChoice(chosen question) *ui.Node {
	e := s.env
	var options []ui.Option
	for _, q := range s.questions() {
		text := s.say(q.of.Plan.Question(q.id).Title)
		if s.onShow().only() == nil {
			text = q.of.Name(e.Lang) + " · " + text
		}
		if toRead := q.toRead(); toRead > 0 {
			text = e.Plain("class.with-to-read", text, toRead)
		}
		options = append(options, ui.Option{Value: q.String(), Text: text})
	}
	return ui.Choice("class-asked", "", chosen.String(), options, func(asked string) {
		s.asked, s.author = asked, ""
		e.Focus("class-answer") // or the keys that judge would go to the list
	}).Labelled(e.Plain("class.asked"))
}

func (s *Screen) answerTurns(answers []*gradebook.Answer, at int) []*ui.Node {
	turn := func(id string, icon ui.Icon, key string, by int) *ui.Node {
		to := min(max(at+by, 0), len(answers)-1)
		return s.env.IconButton(id, icon, func() { s.read(answers[to]) }).Enabled(to != at).Styled(ui.Quiet).Keyed(key)
	}
	return []*ui.Node{turn("class-previous-answer", ui.IconBack, "ArrowLeft", -1), turn("class-next-answer", ui.IconForward, "ArrowRight", 1)}
}

// allRead leads on from a question that has nothing left to read. That takes a press, so that no stray key judges the next one's.
func (s *Screen) allRead(q question) *ui.Node {
	if q.toRead() > 0 {
		return nil
	}
	e := s.env
	next := ui.Button("class-read-on", e.T("class.read-on"), func() {
		s.asked, s.author = "", ""
		e.Focus("class-answer")
	})
	said := ui.Text(e.T("class.all-read"), ui.Note, ui.Good, ui.Small, ui.Alert)
	return ui.Row(said.Growing(1), ui.If(s.toRead() > 0, next.Styled(ui.Primary))).Named("class-all-read")
}

// lastJudged confirms a key, since the next answer has taken the place of the one that it judged.
func (s *Screen) lastJudged(answers []*gradebook.Answer) *ui.Node {
	if a := s.judged; slices.Contains(answers, a) && a.Judgement != steps.Unread && !s.isStacked() {
		return ui.Text(s.env.T("class.last-judged", s.name(a.Row.By), judgementName(a.Judgement)), ui.Small, ui.Muted).Named("class-last-judged")
	}
	return nil
}

func (s *Screen) words(a *gradebook.Answer, unnamed bool, size ui.Style) *ui.Node {
	return ui.Text(s.ownText(a.Row, a.Text, unnamed), ui.Note, size)
}

func (s *Screen) changedNote(a *gradebook.Answer) *ui.Node {
	return ui.If(a.Changed, ui.Text(s.env.T("class.changed-note", judgementName(a.Judgement)), ui.Note, ui.Warn, ui.Small))
}

func judgementName(j steps.Judgement) locale.Msg {
	return locale.M("class.judgement." + strconv.Itoa(int(j)))
}

// judgements returns a button for each. With moveOn they have keys. Without, pressing the one that is on takes it back.
func (s *Screen) judgements(id string, a *gradebook.Answer, moveOn func()) *ui.Node {
	var buttons []*ui.Node
	for j := steps.NotYet; j <= steps.Convincing; j++ {
		number, isOn := strconv.Itoa(int(j)), a.Judgement == j && !a.Changed
		judge := func(j steps.Judgement) { s.book.Change(func(b *gradebook.Book) { b.Judge(a, j) }) }
		button := ui.Toggle(id+":"+number, s.env.Lang.Say(judgementName(j)), isOn, func() {
			if isOn {
				judge(steps.Unread)
			} else {
				judge(j)
			}
		})
		if moveOn != nil {
			button.Pressing(func() {
				judge(j)
				moveOn()
			}).Keyed(number)
		}
		if moveOn != nil && !s.isStacked() {
			button.Text = locale.Bold(number) + " · " + button.Text
		}
		buttons = append(buttons, button.Styled(ui.Answer))
	}
	return ui.Equal(buttons...).Styled(ui.Fill, ui.Tight)
}

// modelCard is what the teacher judges against.
func (s *Screen) modelCard() *ui.Node {
	e, q := s.env, s.question()
	card, asked := ui.Column().Named("class-model").Styled(ui.Card, ui.Tight), q.of.Plan.Question(q.id)
	if !asked.Model.IsZero() {
		card.Add(
			ui.Heading(2, e.T("class.model")), ui.Text(e.Lang.Say(asked.Model), s.env.TextSize()),
			ui.Heading(3, e.T("class.weak")), ui.List(strings.Split(e.Lang.Say(asked.Weak), "\n")...).Styled(ui.Small),
		)
	}
	if blank := len(q.of.Rows) - len(q.answers()); blank > 0 {
		card.Add(ui.Text(e.T("class.blanks", blank), ui.Small, ui.Muted))
	}
	return card.Add(ui.If(!s.isStacked(), ui.Text(e.T("class.keys"), ui.Small, ui.Muted))).OrNil()
}

// showing puts an answer in front of the class, with no name and no judgement.
func (s *Screen) showing() *ui.Node {
	e, q := s.env, s.question()
	answers, size := q.answers(), ui.Title
	at, asked := s.place(answers), q.of.Plan.Question(q.id)
	if s.isWide() {
		size = ui.Huge
	}
	return e.Modal(e.Lang.Say(asked.Title), e.Device.InnerWidth(),
		ui.Row(ui.Text(e.Lang.Say(asked.Text), ui.Large).Growing(1)).Add(s.answerTurns(answers, at)...),
		s.words(answers[at], true, size).Named("class-shown-answer"),
	)
}
