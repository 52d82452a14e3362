package gradebook

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/spreadsheet"
)

// MarksCSV yields the lines of a spreadsheet with one for each pupil who has work in some
// activities, and a mark for each of those. A single activity also has each step's points.
func MarksCSV(pupils []*Pupil, activities []*Activity, lang locale.Lang) iter.Seq[string] {
	pupils = slices.DeleteFunc(slices.Clone(pupils), func(p *Pupil) bool {
		return !slices.ContainsFunc(p.Rows, func(row *Row) bool { return slices.Contains(activities, row.Of) })
	})
	withEmails := slices.ContainsFunc(pupils, func(p *Pupil) bool { return p.Email != "" })
	head := []string{lang.Plain("class.csv.name")}
	if withEmails {
		head = append(head, lang.Plain("class.csv.email"))
	}
	for _, a := range activities {
		head = append(head, lang.Plain("class.csv.mark", a.Name(lang)))
	}
	var columns []StepColumn
	if len(activities) == 1 {
		columns = activities[0].Columns
	}
	for _, c := range columns {
		head = append(head, lang.Plain("class.csv.step", activities[0].Plan.Title(c.Step), c.Weight))
	}
	head = append(head, lang.Plain("class.csv.notes"))

	return func(yield func(string) bool) {
		more := yield(spreadsheet.Start + spreadsheet.Row(lang, head))
		for i := 0; more && i < len(pupils); i++ {
			p := pupils[i]
			cells := []string{spreadsheet.Name(p.Label())}
			if withEmails {
				// Moodle gives the marks of a line without an address to the pupil of the line above. It refuses these words.
				cells = append(cells, cmp.Or(p.Email, lang.Plain("class.csv.no-email")))
			}
			more = yield(spreadsheet.Row(lang, append(cells, p.csvCells(activities, columns, lang)...)))
		}
	}
}

func (p *Pupil) csvCells(activities []*Activity, columns []StepColumn, lang locale.Lang) (cells []string) {
	toRead, mayChange := 0, false
	for _, a := range activities {
		mark := ""
		if row := p.In(a); row != nil {
			mark, toRead, mayChange = Figure(row.Mark, lang), toRead+row.ToRead(), mayChange || row.MayChange()
		}
		cells = append(cells, mark)
	}
	for _, c := range columns {
		points := ""
		if result, isSet := p.In(activities[0]).Result(c.Step); isSet && !result.Unread {
			points = strconv.Itoa(result.Points)
		}
		cells = append(cells, points)
	}
	var notes []locale.Msg
	if toRead > 0 {
		notes = append(notes, locale.M("class.answers-to-read", toRead))
	} else if mayChange {
		notes = append(notes, locale.M("class.blank-waits"))
	}
	if p.ByName {
		notes = append(notes, locale.M("class.joined-by-name"))
	}
	return append(cells, locale.Strip(lang.Join(notes...)))
}
