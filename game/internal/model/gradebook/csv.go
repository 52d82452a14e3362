package gradebook

import (
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/spreadsheet"
)

// CSV returns a spreadsheet with a line for each row: the totals first, and then each table's columns.
func CSV(rows []*Row, lang locale.Lang, zone *time.Location) string {
	head := strings.Split(lang.Plain("class.csv.head"), ",")
	cells := map[*Row][]string{}
	for _, row := range rows {
		right, asked, total := row.Score()
		cells[row] = []string{spreadsheet.Name(row.Label()), spreadsheet.Name(row.ActivityName(lang)), Date(row.Work, zone), "", "", ""}
		if total > 0 {
			cells[row] = append(cells[row][:3], strconv.Itoa(right), strconv.Itoa(asked), strconv.Itoa(total))
		}
	}
	for _, t := range Tables(rows) {
		for _, line := range t.Lines {
			cells[line.Row] = append(padded(cells[line.Row], len(head)), t.csvCells(line, lang)...)
		}
		head = append(head, t.csvHead(lang)...)
	}
	var out strings.Builder
	out.WriteString(spreadsheet.Start + spreadsheet.Row(lang, head))
	for _, row := range rows {
		out.WriteString(spreadsheet.Row(lang, padded(cells[row], len(head))))
	}
	return out.String()
}

// padded returns exactly so many cells.
func padded(cells []string, length int) []string {
	return append(cells, make([]string, max(length-len(cells), 0))...)[:length]
}

func (t *Table) csvHead(lang locale.Lang) (head []string) {
	add := func(column locale.Msg) { head = append(head, lang.Plain("class.csv.column", t.Title(), column)) }
	if t.Kind != Tower {
		add(locale.M("class.points." + t.KindName()))
	}
	for i := range t.Columns {
		full, _, _ := t.Heading(i)
		add(full)
	}
	switch t.Kind {
	case Lesson:
		add(locale.M("class.csv.wrong-numbers"))
	case Tower:
		for _, figure := range TowerFigures {
			add(locale.M("class.tower." + figure))
		}
	}
	return head
}

func (t *Table) csvCells(line Line, lang locale.Lang) (cells []string) {
	if t.Kind != Tower {
		cells = append(cells, strconv.Itoa(line.Points))
	}
	var wrong []string
	for i, mark := range line.Marks {
		cell, isStars := strings.CutPrefix(mark.Word, "stars-")
		if !isStars && cell != "" {
			cell = locale.Strip(lang.Say(mark.Says()))
		}
		cells = append(cells, cell)
		if mark.Number != nil {
			wrong = append(wrong, lang.Plain("class.csv.wrong-number", i+1, *mark.Number))
		}
	}
	switch t.Kind {
	case Lesson:
		cells = append(cells, strings.Join(wrong, " | "))
	case Tower:
		for _, figure := range line.Figures() {
			cells = append(cells, strconv.FormatUint(figure, 10))
		}
	}
	return cells
}

// TowerFigures names what Figures returns, in the messages "class.tower.NAME".
var TowerFigures = []string{"discs", "moves", "hints"}

// Figures returns the numbers of a line of the Tower table.
func (l Line) Figures() []uint64 {
	return []uint64{uint64(l.Tower.Discs), l.Tower.Moves, uint64(l.Tower.Hints)}
}
