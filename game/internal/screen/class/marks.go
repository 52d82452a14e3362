package class

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/steps"
)

// firstColumn follows those of the name and the total.
const firstColumn = 2

// A look is a sort of cell. Its word names the message "class.mark.WORD".
type look struct {
	word string
	cell ui.Cell
}

var stepLooks = []look{
	{"all", ui.Cell{Icon: ui.IconCheck, Style: ui.Good}},
	{"some", ui.Cell{Text: "2", Style: ui.Warn}},
	{"none", ui.Cell{Icon: ui.IconClose, Style: ui.Bad}},
	{"to-read", ui.Cell{Icon: ui.IconPencil, Style: ui.Waiting}},
	{"not-begun", ui.Cell{Text: "·", Style: ui.Muted}},
}

func (s *Screen) cell(looks []look, word, label string) (cell ui.Cell) {
	if i := slices.IndexFunc(looks, func(l look) bool { return l.word == word }); i >= 0 {
		cell = looks[i].cell
	}
	cell.Label = label
	if word == "later" {
		cell.Text = s.env.Plain("class.later-short")
	}
	return cell
}

// key explains the looks that a table has.
func (s *Screen) key(table *ui.Node, looks []look) *ui.Node {
	key := ui.Row().Styled(ui.Wrap)
	for _, l := range looks {
		isLike := func(c ui.Cell) bool { return c.Style == l.cell.Style && c.Icon == l.cell.Icon }
		if slices.ContainsFunc(table.Cells, func(row []ui.Cell) bool { return slices.ContainsFunc(row, isLike) }) {
			key.Add(ui.Row(ui.Mark(s.cell(looks, l.word, "")), ui.Text(s.env.T("class.mark."+l.word), ui.Small, ui.Muted)).Styled(ui.Tight))
		}
	}
	return key.OrNil()
}

// fitted gives a table small type if it has many columns, or little room.
func (s *Screen) fitted(table *ui.Node) *ui.Node {
	const manyColumns = 16
	if !s.isWide() || len(table.Cells[0]) > manyColumns || s.env.Device.Printing {
		table.Styled(ui.Small)
	}
	return table
}

// pupilsTab returns a row for each pupil.
func (s *Screen) pupilsTab() []*ui.Node {
	pupils := s.onShow().pupils
	pager, from, to := s.pager(len(pupils), func(i int) *gradebook.Pupil { return pupils[i] })
	table := s.pupilsTable(pupils[from:to])
	key := s.key(table, stepLooks)
	if key != nil {
		key.Add(ui.Text(s.env.T("class.last-row"), ui.Small, ui.Muted))
	}
	if !s.isWide() && !s.isStacked() { // a low window has no lines to spare
		return []*ui.Node{s.scrolling(s.activity, table, key), pager}
	}
	return []*ui.Node{s.scrolling(s.activity, table), key, pager}
}

// pupilsTable has a column for each step of one activity, or for each of several activities.
func (s *Screen) pupilsTable(pupils []*gradebook.Pupil) *ui.Node {
	e, shown := s.env, s.onShow()
	activities := shown.activities[:min(len(shown.activities), mostActivities)]
	var cells [][]ui.Cell
	if a := shown.only(); a != nil {
		cells = s.stepCells(a, pupils)
	} else {
		cells = s.activityCells(activities, pupils)
	}
	table := s.fitted(ui.Marks("class-table", e.Plain("class.tab.pupils"), cells, func(row, column int) {
		switch a := shown.only(); {
		case row > 0 && row <= len(pupils) && a != nil && column >= firstColumn:
			s.showPupil(pupils[row-1], partID(a, a.Columns[column-firstColumn].Step))
		case row > 0 && row <= len(pupils):
			s.showPupil(pupils[row-1], "")
		case a == nil && column >= firstColumn:
			s.choose(activities[column-firstColumn].Tag.String())
		}
	}))
	for i, p := range pupils {
		cells[i+1][0] = ui.Cell{Text: s.name(p)}
		if s.isNew(p) && !e.Device.Printing {
			cells[i+1][0].Tag = e.Plain("class.new")
		}
		if p.Has(s.pupil) && !e.Device.Printing {
			table.MarkedRow = i + 1
		}
	}
	return s.withHeadingsFitted(table)
}

// withHeadingsFitted turns them on end where they would not fit side by side, and numbers them where there is no height for that.
func (s *Screen) withHeadingsFitted(table *ui.Node) *ui.Node {
	const nameAndMark, headingWidth, paperWidth, leastHeight = 270, 88, 740, 600
	d, head := s.env.Device, table.Cells[0][firstColumn:]
	room := d.Width - s.sideWidth()
	if d.Printing {
		room = paperWidth
	} else if s.isStacked() {
		room = d.Width + nameAndMark/3
	}
	if nameAndMark+headingWidth*len(head) <= room {
		return table.Styled(ui.Worded)
	}
	isLow := d.Height < leastHeight && !d.Printing
	for i := range head {
		head[i].Tag = strconv.Itoa(i + 1)
		if a := s.onShow().only(); a != nil {
			head[i].Tag = numberOf(a.Plan, a.Columns[i].Step, i)
		}
		if isLow {
			head[i].Text, head[i].Tag = head[i].Tag, ""
		}
	}
	if isLow {
		return table
	}
	return table.Styled(ui.Upright)
}

// numberOf returns the number that the pupil's path gave a step, which is at a place in a table. Questions about a program share its task's.
func numberOf(plan steps.Plan, step steps.Step, place int) string {
	switch {
	case !plan.Alone:
		return strconv.Itoa(place + 1)
	case step.Kind == steps.Explain:
		return numberOf(plan, steps.Step{Kind: steps.Task, ID: step.ID}, place) + "b"
	}
	return strconv.Itoa(slices.Index(plan.Steps, step) + 1)
}

func heading(text string) ui.Cell { return ui.Cell{Text: text, Label: text} }

func (s *Screen) stepCells(a *gradebook.Activity, pupils []*gradebook.Pupil) [][]ui.Cell {
	e := s.env
	head, totals := []ui.Cell{{}, {Text: e.Plain("class.mark")}}, []ui.Cell{{Text: e.Plain("class.whole-class")}, s.averageCell(a)}
	for _, c := range a.Columns {
		head = append(head, heading(s.say(a.Plan.Title(c.Step))))
		totals = append(totals, ui.Cell{Text: e.Lang.Number(c.Done), Label: e.Plain("class.finished-by", c.Done)})
	}
	cells := [][]ui.Cell{head}
	for _, p := range pupils {
		row := p.In(a)
		line := []ui.Cell{{}, s.markCell(row)}
		for _, c := range a.Columns {
			line = append(line, s.stepCell(row, c.Step))
		}
		cells = append(cells, line)
	}
	return append(cells, totals)
}

func (s *Screen) activityCells(activities []*gradebook.Activity, pupils []*gradebook.Pupil) [][]ui.Cell {
	e := s.env
	head, totals := []ui.Cell{{}, {Text: e.Plain("class.handed")}}, []ui.Cell{{Text: e.Plain("class.whole-class")}, {}}
	for _, a := range activities {
		head, totals = append(head, heading(a.Name(e.Lang))), append(totals, s.averageCell(a))
	}
	cells := [][]ui.Cell{head}
	for _, p := range pupils {
		line := []ui.Cell{{}, {Text: e.Lang.Number(len(p.Rows))}}
		for _, a := range activities {
			line = append(line, s.markCell(p.In(a)))
		}
		cells = append(cells, line)
	}
	return append(cells, totals)
}

func (s *Screen) averageCell(a *gradebook.Activity) ui.Cell {
	average, known := a.Average()
	if figure := gradebook.Tenths(average, s.env.Lang); known {
		return ui.Cell{Text: figure, Label: s.env.Plain("class.average", figure)}
	}
	return ui.Cell{}
}

// markCell has a star while reading the answers may change it.
func (s *Screen) markCell(row *gradebook.Row) ui.Cell {
	e := s.env
	if row == nil {
		return ui.Cell{Text: "–", Label: e.Plain("class.not-handed-in")}
	}
	cell := ui.Cell{Text: cmp.Or(gradebook.Figure(row.Mark, e.Lang), "–")}
	if row.MayChange() {
		cell.Text, cell.Label = cell.Text+"*", cell.Text+e.Plain("class.until-read")
	}
	return cell
}

func (s *Screen) stepCell(row *gradebook.Row, step steps.Step) ui.Cell {
	r, isSet := row.Result(step)
	if !isSet {
		return ui.Cell{Label: s.env.Plain("class.mark.not-set")}
	}
	word := "some"
	switch {
	case r.Kind == steps.Write && row.Answer(r.ID).ToRead():
		word = "to-read"
	case !r.Begun:
		word = "not-begun"
	case r.Points == r.Weight:
		word = "all"
	case r.Points == 0:
		word = "none"
	}
	cell := s.cell(stepLooks, word, s.say(says(row, r)))
	if word == "some" {
		cell.Text = strconv.Itoa(r.Points)
	}
	return cell
}

// says returns how a step went, in a few words.
func says(row *gradebook.Row, r steps.Result) locale.Msg {
	switch {
	case r.Kind == steps.Write && row.Answer(r.ID).Changed:
		return locale.M("class.changed")
	case r.Unread && r.Begun:
		return locale.M("class.mark.to-read")
	case !r.Begun || r.Weight == 0:
		return r.Says()
	case !r.Done:
		return locale.M("class.points-unfinished", r.Points, r.Weight)
	}
	return locale.M("class.points", r.Points, r.Weight)
}

func (s *Screen) unreadNote() *ui.Node {
	return ui.If(s.toRead() > 0, ui.Text(s.env.T("class.until-read"), ui.Small, ui.Muted))
}

// startCard leads from the table to the work behind it.
func (s *Screen) startCard() *ui.Node {
	e, pupils := s.env, s.onShow().pupils
	_, from, to := s.pager(len(pupils), func(i int) *gradebook.Pupil { return pupils[i] })
	options := slices.Insert(s.pupilOptions(pupils[from:to]), 0, ui.Option{Text: e.Plain("class.choose-pupil")})
	choice := ui.Choice("class-choose-pupil", "", "", options, func(key string) {
		if p := s.pupilWith(gradebook.Key(key)); p != nil {
			s.showPupil(p, "")
		}
	}).Labelled(e.Plain("class.choose-pupil"))
	read := ui.Button("class-start-reading", e.T("class.start-reading", s.toRead()), func() {
		s.tab, s.asked, s.author = writtenTab, "", ""
		e.Focus("class-answer")
	})
	formula := ui.Button("class-formula", e.T("class.formula"), func() { e.Dialog = formulaDialog })
	return ui.Column(s.unreadNote(), ui.If(s.toRead() > 0, read), ui.Equal(choice), formula).Named("class-start").Styled(ui.Card)
}

// formula says how a mark is worked out, and what each step weighs.
func (s *Screen) formula() []*ui.Node {
	e, a := s.env, s.onShow().only()
	nodes := []*ui.Node{ui.Text(e.T("class.formula.sum"), ui.Note), ui.List(
		e.T("class.formula.questions"), e.T("class.formula.others", steps.TaskPoints, steps.TowerPoints), e.T("class.formula.written", steps.WrittenPoints, steps.WrittenPoints/2),
	)}
	if a == nil {
		return append(nodes, ui.Text(e.T("class.formula.choose"), ui.Muted))
	}
	rows, total := [][]string{{e.T("class.step"), e.T("class.weight")}}, 0
	for i, c := range a.Columns {
		rows, total = append(rows, []string{e.T("class.numbered", numberOf(a.Plan, c.Step, i), a.Plan.Title(c.Step)), e.Lang.Number(c.Weight)}), total+c.Weight
	}
	return append(nodes, ui.Table(e.Plain("class.weight"), append(rows, []string{locale.Bold(e.T("class.in-all")), locale.Bold(e.Lang.Number(total))})))
}
