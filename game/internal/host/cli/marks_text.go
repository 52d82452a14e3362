package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/gradebook"
)

// signs are the marks in a terminal, which has no colour to rely on either.
var signs = map[string]string{
	"first-try": "✓", "later": "2", "shown": "✗", "missed": "?", "not-reached": "·",
	"stars-0": "·", "stars-1": "1", "stars-2": "2", "stars-3": "3",
	"passed": "✓", "tried": "✗", "untried": "·", "shortest": "✓", "solved": "+", "unsolved": "✗",
}

// printMarks prints the marks and then, unless they are wanted alone, each activity's tables.
func (c *call) printMarks(results *gradebook.Results) error {
	if len(results.Rows) == 0 {
		return nil
	}
	blocks := []string{strings.Join(c.markLines(results), "\n")}
	for i := 0; !c.has("by-pupil") && i < len(results.Activities); i++ {
		activity := results.Activities[i]
		for _, t := range gradebook.Tables(activity.Rows) {
			title := c.say(t.Fill().Title())
			if activity.Title != "" || activity.Plan.Unit != nil {
				title = activity.Name(c.lang) + " · " + title
			}
			blocks = append(blocks, strings.Join(slices.Concat([]string{title}, c.tableLines(t), c.hardestLines(t)), "\n"))
		}
	}
	return c.print(strings.Join(blocks, "\n\n"))
}

// markLines has one for each pupil, with a column for each activity.
func (c *call) markLines(results *gradebook.Results) []string {
	var head string
	var key []string
	for i, a := range results.Activities {
		head, key = head+fmt.Sprintf("%5d ", i+1), append(key, fmt.Sprintf("%5d: %s", i+1, a.Name(c.lang)))
	}
	lines := []string{c.lang.Plain("cli.marks.heading"), strings.TrimRight(head, " ")}
	for _, p := range results.Pupils {
		var text string
		for _, a := range results.Activities {
			mark, star := "·", " "
			if row := p.In(a); row != nil {
				mark = cmp.Or(gradebook.Figure(row.Mark, c.lang), "–")
				if row.MayChange() {
					star = "*"
				}
			}
			text += fmt.Sprintf("%5s%s", mark, star)
		}
		lines = append(lines, text+"  "+cmp.Or(p.Label(), "?"))
	}
	if slices.ContainsFunc(results.Rows, (*gradebook.Row).MayChange) {
		key = append(key, "    "+c.lang.Plain("class.until-read"))
	}
	return append(lines, key...)
}

// tableLines puts the names last, where their widths and directions cannot upset the columns.
func (c *call) tableLines(t *gradebook.Table) []string {
	width := max(len(strconv.Itoa(len(t.Lines))), 2) + 1
	var head, totals string
	var columns, key []string
	for i, column := range t.Columns {
		head += fmt.Sprintf("%*d", width, i+1)
		totals += fmt.Sprintf("%*d", width, column.Good)
		if t.Kind == gradebook.Challenges || t.Kind == gradebook.Tasks {
			columns = append(columns, fmt.Sprintf("%*d: %s", width, i+1, c.say(t.Heading(i))))
		}
	}
	var lines []string
	if t.Kind != gradebook.Tower {
		lines = append(lines, head)
	}
	for _, line := range t.Lines {
		var text string
		for _, m := range line.Marks {
			text += fmt.Sprintf("%*s", width, signs[m.Word])
			if entry := signs[m.Word] + " = " + c.say(m.Says()); m.Word != "" && !slices.Contains(key, entry) {
				key = append(key, entry)
			}
		}
		score := fmt.Sprintf("%3d/%-2d", line.Points, line.Most)
		if tower := line.Tower; t.Kind == gradebook.Tower {
			score = c.lang.Plain("cli.marks.tower", tower.Discs, tower.Moves, tower.Hints)
		}
		lines = append(lines, fmt.Sprintf("%s  %s  %16s  %s", text, score, gradebook.Date(line.Work, time.Local), cmp.Or(line.Label(), "?")))
	}
	lines = append(lines, totals+"   "+c.lang.Plain("class.total."+t.KindName()), "  "+strings.Join(key, "   "))
	return append(lines, columns...)
}

func (c *call) hardestLines(t *gradebook.Table) []string {
	column := t.Hardest()
	if column < 0 || t.Kind != gradebook.Lesson {
		return nil
	}
	q, lines := t.Question(column), []string{"", c.say(locale.M("class.hardest", column+1))}
	if q.Step != nil {
		lines = append(lines, "  "+strings.ReplaceAll(c.say(q.Step.Says("ask")), "\n", "\n  "))
	}
	if len(q.Mistakes) > 0 {
		lines = append(lines, "  "+c.say(q.Describe(q.Mistakes[0])))
	}
	return lines
}
