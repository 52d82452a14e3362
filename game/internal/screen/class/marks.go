package class

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
)

// looks gives each mark's cell, in the order of a key.
var looks = []struct {
	word string
	cell ui.Cell
}{
	{"first-try", ui.Cell{Icon: ui.IconCheck, Style: ui.Good}},
	{"later", ui.Cell{Style: ui.Warn}},
	{"shown", ui.Cell{Icon: ui.IconClose, Style: ui.Bad}},
	{"missed", ui.Cell{Text: "?", Style: ui.Bad}},
	{"not-reached", ui.Cell{Text: "·", Style: ui.Muted}},
	{"stars-3", ui.Cell{Text: "3", Style: ui.Good}},
	{"stars-2", ui.Cell{Text: "2", Style: ui.Warn}},
	{"stars-1", ui.Cell{Text: "1", Style: ui.Warn}},
	{"stars-0", ui.Cell{Text: "·", Style: ui.Muted}},
	{"passed", ui.Cell{Icon: ui.IconCheck, Style: ui.Good}},
	{"tried", ui.Cell{Icon: ui.IconClose, Style: ui.Bad}},
	{"shortest", ui.Cell{Icon: ui.IconCheck, Style: ui.Good}},
	{"solved", ui.Cell{Icon: ui.IconPlus, Style: ui.Warn}},
	{"unsolved", ui.Cell{Icon: ui.IconClose, Style: ui.Bad}},
	{"untried", ui.Cell{Text: "·", Style: ui.Muted}},
}

func (s *Screen) cell(m gradebook.Mark) (cell ui.Cell) {
	for _, look := range looks {
		if look.word == m.Word {
			cell = look.cell
		}
	}
	if m.Word == "later" {
		cell.Text = s.env.Plain("class.later-short")
	}
	cell.Label = s.say(m.Says())
	if m.Number != nil {
		cell.Label = s.env.Plain("class.with-answer", m.Says(), *m.Number)
	}
	return cell
}

func (s *Screen) say(m locale.Msg) string { return locale.Strip(s.env.Lang.Say(m)) }

// key explains the marks that a table has.
func (s *Screen) key(t *gradebook.Table) *ui.Node {
	key := ui.Row().Styled(ui.Wrap)
	for _, look := range looks {
		hasIt := func(line gradebook.Line) bool {
			return slices.ContainsFunc(line.Marks, func(m gradebook.Mark) bool { return m.Word == look.word })
		}
		if !slices.ContainsFunc(t.Lines, hasIt) {
			continue
		}
		cell := s.cell(gradebook.Mark{Word: look.word})
		words := ui.Text(cell.Label, ui.Small, ui.Muted)
		cell.Label = ""
		key.Add(ui.Row(ui.Mark(cell), words).Styled(ui.Tight))
	}
	return key
}

// marks returns some of a table's lines, between its headings and the totals of them all.
func (s *Screen) marks(t *gradebook.Table, lines []gradebook.Line, id string) *ui.Node {
	const manyColumns = 14
	e := s.env
	cells := s.headings(t)
	headings := len(cells)
	// A pupil has a line for each activity that has this table.
	mixed := slices.ContainsFunc(t.Lines, func(line gradebook.Line) bool { return line.Activity != t.Lines[0].Activity })
	for _, line := range lines {
		row := []ui.Cell{{Text: s.nameWithActivity(line.Row, mixed)}}
		for _, m := range line.Marks {
			row = append(row, s.cell(m))
		}
		cells = append(cells, append(row, s.figures(t, line)...))
	}
	totals := make([]ui.Cell, len(cells[headings-1]))
	totals[0].Text = e.Plain("class.total." + t.KindName())
	for i, column := range t.Columns {
		totals[i+1].Text = e.Lang.Number(column.Good)
	}
	table := ui.Marks(id, s.say(t.Title()), headings, append(cells, totals))
	if e.Device.Fit() != device.Wide || len(t.Columns) > manyColumns || e.Device.Printing {
		table.Styled(ui.Small)
	}
	if column := s.chosenColumn(t); column >= 0 && !e.Device.Printing {
		table.Value = strconv.Itoa(column + 1)
		table.OnUse = func(number string) {
			if n, _ := strconv.Atoi(number); n >= 1 && n <= len(t.Columns) {
				s.column = n
			}
		}
	}
	return table
}

func (s *Screen) nameWithActivity(row *gradebook.Row, withActivity bool) string {
	if withActivity && row.Title != "" {
		return s.name(row) + " · " + locale.Excerpt(row.Title, 16)
	}
	return s.name(row)
}

// figures returns the numbers at the end of a line.
func (s *Screen) figures(t *gradebook.Table, line gradebook.Line) (cells []ui.Cell) {
	if t.Kind != gradebook.Tower {
		return []ui.Cell{{Text: s.env.Lang.Number(line.Points), Label: s.env.Plain("class.out-of", line.Points, line.Most)}}
	}
	for _, figure := range line.Figures() {
		cells = append(cells, ui.Cell{Text: s.env.Lang.Number(figure)})
	}
	return cells
}

// headings returns the row of columns' names, under a row of groups where they have them.
func (s *Screen) headings(t *gradebook.Table) [][]ui.Cell {
	e := s.env
	groups, names := []ui.Cell{{}}, []ui.Cell{{}}
	for i := range t.Columns {
		full, short, group := t.Heading(i)
		names = append(names, ui.Cell{Text: s.say(short), Label: s.say(full)})
		if last := &groups[len(groups)-1]; last.Span > 0 && last.Text == s.say(group) {
			last.Span++
		} else {
			groups = append(groups, ui.Cell{Text: s.say(group), Span: 1})
		}
	}
	if t.Kind == gradebook.Tower {
		for _, figure := range gradebook.TowerFigures {
			names = append(names, ui.Cell{Text: e.Plain("class.tower." + figure)})
		}
	} else {
		names = append(names, ui.Cell{Text: e.Plain("class.points." + t.KindName())})
	}
	if t.Kind == gradebook.Challenges {
		return [][]ui.Cell{append(groups, ui.Cell{}), names}
	}
	return [][]ui.Cell{names}
}
