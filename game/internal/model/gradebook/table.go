package gradebook

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/task"
)

// A Kind is a sort of table.
type Kind int

// The kinds, in order. The screen shows only lessons; the others are for the detailed spreadsheet and the terminal.
const (
	Lesson Kind = iota
	Challenges
	Tasks
	Tower
)

// A Table is pupils by the questions of one lesson, by challenges or by tasks, or their towers.
type Table struct {
	Kind Kind
	// ID is the lesson's.
	ID      string
	Columns []Column
	Lines   []Line

	rows []*Row
}

// A Column is a question, a challenge or a task.
type Column struct {
	ID string
	// Repeat tells questions with one id apart.
	Repeat int
	// Tried counts the pupils who got to it, and Good those who were right at the first try, solved it or passed it.
	Tried, Good int
}

// A Line is one pupil's part of a table.
type Line struct {
	*Row
	// Marks has one for each column.
	Marks []Mark
	// Points are first tries, stars or tasks passed, out of Most.
	Points, Most int
	Seed         string
}

// A Mark is one cell.
type Mark struct {
	// Word names it in the messages "class.mark.WORD". It is empty for what the pupil was not set.
	Word string
	// Mistake and Number are a question's first wrong answer.
	Mistake string
	Number  *float64
}

// A forged code must not make more tables or columns than a screen can lay out.
const mostTables, mostColumns = 40, 60

// Tables returns those in which some rows have work. They are empty until Fill is called.
func Tables(rows []*Row) (tables []*Table) {
	add := func(kind Kind, id string, has bool) {
		if has && len(tables) < mostTables && !slices.ContainsFunc(tables, func(t *Table) bool { return t.Kind == kind && t.ID == id }) {
			tables = append(tables, &Table{Kind: kind, ID: id, rows: rows})
		}
	}
	for _, row := range rows {
		for _, l := range row.Lessons {
			add(Lesson, l.ID, true)
		}
		add(Challenges, "", len(row.Challenges) > 0)
		add(Tasks, "", len(row.Tasks) > 0)
		add(Tower, "", row.Tower != nil)
	}
	taught := slices.Concat(lesson.IDs, lesson.Chapters)
	slices.SortStableFunc(tables, func(a, b *Table) int {
		return cmp.Or(int(a.Kind-b.Kind), placeIn(taught, a.ID)-placeIn(taught, b.ID))
	})
	return tables
}

// Fill gives a table its lines, in the order of the rows, unless it has them.
func (t *Table) Fill() *Table {
	if t.Lines != nil {
		return t
	}
	for _, row := range t.rows {
		switch at := slices.IndexFunc(row.Lessons, func(l handin.Lesson) bool { return l.ID == t.ID }); {
		case t.Kind == Lesson && at >= 0:
			t.addLesson(row, row.Lessons[at])
		case t.Kind == Challenges && len(row.Challenges) > 0:
			t.addChallenges(row)
		case t.Kind == Tasks && len(row.Tasks) > 0:
			t.addTasks(row)
		case t.Kind == Tower && row.Tower != nil:
			t.addTower(row)
		}
	}
	t.orderColumns()
	return t
}

// placeIn puts what this release does not know last.
func placeIn[T comparable](known []T, item T) int {
	if i := slices.Index(known, item); i >= 0 {
		return i
	}
	return len(known)
}

// mark adds a mark to the last line, with the points that it earns out of some.
func (t *Table) mark(id string, m Mark, tried bool, points, most int) {
	line := &t.Lines[len(t.Lines)-1]
	at, repeat := len(t.Columns), 0
	for i, c := range t.Columns {
		if c.ID == id && (i >= len(line.Marks) || line.Marks[i].Word == "") {
			at = i
			break
		} else if c.ID == id {
			repeat++
		}
	}
	if at == mostColumns {
		return
	} else if at == len(t.Columns) {
		t.Columns = append(t.Columns, Column{ID: id, Repeat: repeat})
	}
	line.Marks = append(line.Marks, make([]Mark, len(t.Columns)-len(line.Marks))...)
	line.Marks[at], line.Points, line.Most = m, line.Points+points, line.Most+most
	if tried {
		t.Columns[at].Tried++
	}
	t.Columns[at].Good += min(points, 1)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (t *Table) addLesson(row *Row, l handin.Lesson) {
	t.Lines = append(t.Lines, Line{Row: row, Seed: l.Seed})
	for _, q := range l.Questions {
		t.mark(q.ID, Mark{q.Outcome.String(), q.Mistake, q.Number}, q.Outcome != handin.NotReached, oneIf(q.Outcome == handin.FirstTry), 1)
	}
}

func (t *Table) addChallenges(row *Row) {
	t.Lines = append(t.Lines, Line{Row: row})
	for _, c := range row.Challenges {
		t.mark(c.ID, Mark{Word: "stars-" + strconv.Itoa(c.Stars)}, true, c.Stars, handin.MostStars)
	}
}

func taskLevel(t handin.Task) int { return max(oneIf(t.Tried), 2*oneIf(t.Passed)) }

func (t *Table) addTasks(row *Row) {
	t.Lines = append(t.Lines, Line{Row: row})
	for _, each := range row.Tasks {
		word := [...]string{"untried", "tried", "passed"}[taskLevel(each)]
		t.mark(each.ID, Mark{Word: word}, taskLevel(each) > 0, oneIf(each.Passed), 1)
	}
}

func (t *Table) addTower(row *Row) {
	t.Lines = append(t.Lines, Line{Row: row})
	word := "untried"
	switch tower := row.Tower; {
	case tower.Solved && tower.Shortest:
		word = "shortest"
	case tower.Solved:
		word = "solved"
	case tower.Moves > 0:
		word = "unsolved"
	}
	t.mark("result", Mark{Word: word}, true, oneIf(row.Tower.Solved), 1)
}

// orderColumns puts the columns in this release's order, whichever release the codes came from.
func (t *Table) orderColumns() {
	var known []Column
	switch t.Kind {
	case Lesson:
		known, _ = questions(lesson.New(t.ID, t.sharedSeed()))
	case Challenges:
		for _, c := range challenge.All {
			known = append(known, Column{ID: c.ID})
		}
	case Tasks:
		for _, id := range task.IDs {
			known = append(known, Column{ID: id})
		}
	}
	order := make([]int, len(t.Columns))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return placeIn(known, t.Columns[a].identity()) - placeIn(known, t.Columns[b].identity())
	})
	t.Columns = reordered(t.Columns, order)
	for i := range t.Lines {
		t.Lines[i].Marks = reordered(t.Lines[i].Marks, order)
	}
}

// sharedSeed returns the seed of a class that had the same questions, and so one order of them. A code may have had no room for it.
func (t *Table) sharedSeed() (seed string) {
	for _, line := range t.Lines {
		seed = cmp.Or(seed, line.Seed)
		if line.Seed != "" && line.Seed != seed {
			return ""
		}
	}
	return seed
}

func (c Column) identity() Column { return Column{ID: c.ID, Repeat: c.Repeat} }

// reordered leaves a zero value for each place that is beyond the items.
func reordered[T any](items []T, order []int) []T {
	moved := make([]T, len(order))
	for to, from := range order {
		if from < len(items) {
			moved[to] = items[from]
		}
	}
	return moved
}

// Begun reports whether any pupil got to any question of a lesson.
func (t *Table) Begun() bool {
	return slices.ContainsFunc(t.rows, func(row *Row) bool {
		_, asked, _ := row.Lesson(t.ID).Score()
		return asked > 0
	})
}

// Hardest returns the column that most pupils got to and missed, or -1 if nobody missed any.
func (t *Table) Hardest() (column int) {
	column, most := -1, 0
	for i, c := range t.Columns {
		// Of two that as many missed, the one that fewer got right is the harder.
		if missed := c.Tried - c.Good; missed > most || missed == most && column >= 0 && c.Good < t.Columns[column].Good {
			column, most = i, missed
		}
	}
	return column
}
