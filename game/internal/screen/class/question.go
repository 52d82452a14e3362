package class

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// chosenColumn returns the question that the teacher asked for, or else the hardest. It is -1 outside a lesson.
func (s *Screen) chosenColumn(t *gradebook.Table) int {
	switch {
	case t.Kind != gradebook.Lesson || len(t.Columns) == 0:
		return -1
	case s.column > 0 && s.column <= len(t.Columns):
		return s.column - 1
	}
	return max(t.Hardest(), 0)
}

func (s *Screen) questionHeading(t *gradebook.Table, column int) *ui.Node {
	// In a narrow card the number must not be left alone on a line.
	number := strconv.Itoa(column + 1)
	return ui.Heading(2, strings.Replace(s.env.Lang.Say(s.questionName(t, column)), " "+number, "\u00a0"+number, 1))
}

func (s *Screen) questionName(t *gradebook.Table, column int) locale.Msg {
	if column == t.Hardest() {
		return locale.M("class.hardest", column+1)
	}
	return locale.M("class.question", column+1)
}

// questionCard looks into one question of a lesson. For other tables it names what the fewest managed.
func (s *Screen) questionCard(t *gradebook.Table) *ui.Node {
	if t == nil {
		return nil
	}
	e, column := s.env, s.chosenColumn(t)
	card := ui.Column().Named("class-question").Styled(ui.Card)
	if column < 0 {
		return card.Add(s.hardestWork(t)...).OrNil()
	}
	q, tally := t.Question(column), t.Columns[column]
	turn := func(id string, icon ui.Icon, label string, to int) *ui.Node {
		return ui.IconButton(id, icon, label, func() { s.column = to + 1 }).Enabled(to >= 0 && to < len(t.Columns)).Styled(ui.Quiet)
	}
	card.Add(ui.Row(
		s.questionHeading(t, column).Growing(1),
		turn("class-earlier", ui.IconBack, e.Plain("class.previous-question"), column-1),
		turn("class-later", ui.IconForward, e.Plain("class.next-question"), column+1),
	).Styled(ui.Tight))
	if s.column > 0 && q.Step != nil {
		card.Announcing(ui.Announcement{Text: e.Lang.Join(s.questionName(t, column), q.Step.Says("ask"))})
	}
	// The button follows the commonest mistake, so that it is in sight in a low window.
	nodes, show := s.mistakes(q, s.textSize()), ui.Button("class-show", e.T("class.show"), func() {
		e.Pose(settings.Values{lesson.KindOf(t.ID): t.ID, "seed": q.Seed, "hide": "menu"}, q.At)
	})
	card.Add(slices.Insert(nodes, min(len(nodes), 2), ui.If(q.Step != nil, show))...)
	return card.Add(ui.Text(e.T("class.first-tries", tally.Good, tally.Tried), ui.Small, ui.Muted))
}

// mistakes returns a question, its commonest mistake, and in smaller type the next two.
func (s *Screen) mistakes(q gradebook.Question, size ui.Style) []*ui.Node {
	const mostKinds = 3
	e := s.env
	nodes := []*ui.Node{ui.Text(e.T("class.unknown-question"), size, ui.Muted)}
	if q.Step != nil {
		nodes[0] = ui.Text(e.Lang.Say(q.Step.Says("ask")), size)
	}
	for i, m := range q.Mistakes[:min(len(q.Mistakes), mostKinds)] {
		if said := e.Lang.Say(q.Describe(m)); i == 0 {
			nodes = append(nodes, ui.Text(said, ui.Note, ui.Warn, size))
		} else {
			nodes = append(nodes, ui.Text(said, ui.Small))
		}
	}
	return nodes
}

func (s *Screen) hardestWork(t *gradebook.Table) []*ui.Node {
	e, column := s.env, t.Hardest()
	if column < 0 || t.Kind == gradebook.Tower {
		return nil
	}
	name, _, _ := t.Heading(column)
	tally := t.Columns[column]
	return []*ui.Node{
		ui.Heading(2, e.T("class.hardest-work", name)),
		ui.Text(e.T("class.managed."+t.KindName(), tally.Good, tally.Tried), s.textSize()),
	}
}
