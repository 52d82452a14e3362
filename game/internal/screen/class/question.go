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

// lesson returns the table of the chosen lesson, or else of the first that anyone has begun. It is nil if there is none.
func (s *Screen) lesson() *gradebook.Table {
	lessons := s.onShow().lessons
	if len(lessons) == 0 {
		return nil
	}
	i := slices.IndexFunc(lessons, func(t *gradebook.Table) bool { return t.ID == s.lessonID })
	if i < 0 {
		i = max(slices.IndexFunc(lessons, (*gradebook.Table).Begun), 0)
	}
	return lessons[i].Fill()
}

// questionsTab returns the pupils by the questions of one lesson.
func (s *Screen) questionsTab() []*ui.Node {
	t := s.lesson()
	var options []ui.Option
	for _, each := range s.onShow().lessons {
		options = append(options, ui.Option{Value: each.ID, Text: s.say(each.Title())})
	}
	choice := ui.Choice("class-lesson", "", t.ID, options, func(id string) { s.lessonID, s.column, s.page = id, 0, 0 }).Labelled(s.env.Plain("class.lesson"))
	pager, from, to := s.pager(len(t.Lines), func(i int) *gradebook.Pupil { return t.Lines[i].By })
	table := s.questionsTable(t, t.Lines[from:to], "class-table")
	return []*ui.Node{ui.Equal(choice), s.scrolling(t.ID, table), s.key(table, questionLooks), pager}
}

var questionLooks = []look{
	{"first-try", ui.Cell{Icon: ui.IconCheck, Style: ui.Good}},
	{"later", ui.Cell{Style: ui.Warn}},
	{"shown", ui.Cell{Icon: ui.IconClose, Style: ui.Bad}},
	{"missed", ui.Cell{Text: "?", Style: ui.Bad}},
	{"not-reached", ui.Cell{Text: "·", Style: ui.Muted}},
}

// questionsTable returns some of a lesson's lines, between its headings and the totals of them all.
func (s *Screen) questionsTable(t *gradebook.Table, lines []gradebook.Line, id string) *ui.Node {
	e := s.env
	head, totals := []ui.Cell{{}, {Text: e.Plain("class.points.lesson")}}, []ui.Cell{{Text: e.Plain("class.total.lesson")}, {}}
	for i, column := range t.Columns {
		head, totals = append(head, ui.Cell{Text: strconv.Itoa(i + 1), Label: s.say(t.Heading(i))}), append(totals, ui.Cell{Text: e.Lang.Number(column.Good)})
	}
	// A pupil has a line for each activity that has this lesson.
	cells, mixed := [][]ui.Cell{head}, slices.ContainsFunc(t.Lines, func(line gradebook.Line) bool { return line.Of != t.Lines[0].Of })
	for _, line := range lines {
		row := []ui.Cell{{Text: s.name(line.By)}, {Text: e.Lang.Number(line.Points), Label: e.Plain("class.out-of", line.Points, line.Most)}}
		if mixed {
			row[0].Tag = locale.Excerpt(line.Of.Name(e.Lang), 16)
		}
		for _, m := range line.Marks {
			row = append(row, s.cell(questionLooks, m.Word, s.say(m.Says())))
			if m.Number != nil {
				row[len(row)-1].Label = e.Plain("class.with-answer", m.Says(), *m.Number)
			}
		}
		cells = append(cells, row)
	}
	table := s.fitted(ui.Marks(id, s.say(t.Title()), append(cells, totals), func(_, column int) {
		if column >= firstColumn {
			s.column = column - firstColumn + 1
		}
	}))
	if !e.Device.Printing {
		table.Value = strconv.Itoa(s.chosenColumn(t) + firstColumn)
	}
	return table
}

// chosenColumn returns the question that the teacher asked for, or else the hardest.
func (s *Screen) chosenColumn(t *gradebook.Table) int {
	if s.column > 0 && s.column <= len(t.Columns) {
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

// questionCard looks into one question of a lesson.
func (s *Screen) questionCard(t *gradebook.Table) *ui.Node {
	if len(t.Columns) == 0 {
		return nil
	}
	e, column := s.env, s.chosenColumn(t)
	card := ui.Column().Named("class-question").Styled(ui.Card)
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
	nodes, show := s.mistakes(q, s.env.TextSize()), ui.Button("class-show", e.T("class.show"), func() {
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
