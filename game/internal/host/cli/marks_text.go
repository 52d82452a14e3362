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
	"hanoi/game/internal/model/handin"
)

// signs are the marks in a terminal, which has no colour to rely on either.
var signs = map[string]string{
	"first-try": "✓", "later": "2", "shown": "✗", "missed": "?", "not-reached": "·",
	"stars-0": "·", "stars-1": "1", "stars-2": "2", "stars-3": "3",
	"passed": "✓", "tried": "✗", "untried": "·", "shortest": "✓", "solved": "+", "unsolved": "✗",
}

// printMarks prints each activity's tables.
func (c *call) printMarks(results *gradebook.Results) error {
	byActivity := map[handin.Tag][]*gradebook.Row{}
	for _, row := range results.Rows {
		byActivity[row.Activity] = append(byActivity[row.Activity], row)
	}
	var blocks []string
	for _, activity := range results.Activities {
		var idle []string
		for _, row := range byActivity[activity.Activity] {
			if len(row.Lessons)+len(row.Challenges)+len(row.Tasks) == 0 && row.Tower == nil {
				idle = append(idle, row.Label())
			}
		}
		for _, t := range gradebook.Tables(byActivity[activity.Activity]) {
			title := c.say(t.Title())
			if activity.Title != "" {
				title = activity.Title + " · " + title
			}
			blocks = append(blocks, strings.Join(slices.Concat([]string{title}, c.tableLines(t), c.hardestLines(t)), "\n"))
		}
		if len(idle) > 0 {
			blocks = append(blocks, c.lang.Plain("cli.marks.no-work", strings.Join(idle, ", ")))
		}
	}
	if len(blocks) == 0 {
		return nil
	}
	return c.print(strings.Join(blocks, "\n\n"))
}

// tableLines puts the names last, where their widths and directions cannot upset the columns.
func (c *call) tableLines(t *gradebook.Table) []string {
	width := max(len(strconv.Itoa(len(t.Lines))), 2) + 1
	var head, totals string
	var columns, key []string
	for i, column := range t.Columns {
		head += fmt.Sprintf("%*d", width, i+1)
		totals += fmt.Sprintf("%*d", width, column.Good)
		if full, _, _ := t.Heading(i); t.Kind == gradebook.Challenges || t.Kind == gradebook.Tasks {
			columns = append(columns, fmt.Sprintf("%*d: %s", width, i+1, c.say(full)))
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
