package gradebook

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/spreadsheet"
)

// DetailCSV yields a spreadsheet with a line for each row: the totals first, and then each table's columns.
// Each piece takes a short time, and may be empty.
func DetailCSV(rows []*Row, lang locale.Lang, zone *time.Location) iter.Seq[string] {
	return func(yield func(string) bool) {
		totals := strings.Split(lang.Plain("class.csv.head"), "|")
		head, tables := slices.Clone(totals), Tables(rows)
		for _, t := range tables {
			head = append(head, t.Fill().csvHead(lang)...)
			if !yield("") {
				return
			}
		}
		more, ends := yield(spreadsheet.Start+spreadsheet.Row(lang, head)), []int{len(totals)}
		for i, t := range tables {
			ends = append(ends, ends[i]+len(t.csvHead(lang)))
		}
		next := make([]int, len(tables))
		for at := 0; more && at < len(rows); at++ {
			row := rows[at]
			cells := []string{spreadsheet.Name(row.Label()), spreadsheet.Name(row.Of.Name(lang)), Date(row.Work, zone)}
			if right, asked, total := row.Score(); total > 0 {
				cells = append(cells, strconv.Itoa(right), strconv.Itoa(asked), strconv.Itoa(total))
			}
			for i, t := range tables {
				if next[i] < len(t.Lines) && t.Lines[next[i]].Row == row {
					cells = append(padded(cells, ends[i]), t.csvCells(t.Lines[next[i]], lang)...)
					next[i]++
				}
			}
			more = yield(spreadsheet.Row(lang, padded(cells, len(head))))
		}
	}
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
		add(t.Heading(i))
	}
	switch t.Kind {
	case Lesson:
		add(locale.M("class.csv.wrong-numbers"))
	case Tower:
		for _, figure := range towerFigures {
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
		for _, figure := range line.figures() {
			cells = append(cells, strconv.FormatUint(figure, 10))
		}
	}
	return cells
}

// towerFigures names what figures returns, in the messages "class.tower.NAME".
var towerFigures = []string{"discs", "moves", "hints"}

// figures returns the numbers of a line of the Tower table.
func (l Line) figures() []uint64 {
	return []uint64{uint64(l.Tower.Discs), l.Tower.Moves, uint64(l.Tower.Hints)}
}
