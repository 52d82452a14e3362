package gradebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/model/handin"
)

// Results is a book as a teacher reads it. Nothing in it may be changed.
type Results struct {
	// Rows are in the order of their names.
	Rows   []*Row
	Doubts []Doubt
	// Activities holds a row of each, in the order in which they were first read.
	Activities []*Row
}

// A Row is one pupil's work in one activity.
type Row struct {
	handin.Work
	Key Key
	// Namesake is 2 for the second pupil of a name in the activity, and so on.
	Namesake int
	// Alias numbers the row, from 1, in an order that has nothing to do with names.
	Alias int

	keys   []Key
	folded string
}

// Label returns the name, numbered if another pupil has it.
func (r *Row) Label() string {
	if r.Namesake > 1 {
		return r.Name + " (" + strconv.Itoa(r.Namesake) + ")"
	}
	return r.Name
}

// A Doubt is two rows that may be one pupil's: they have the same name, or else come from the same saved progress.
type Doubt struct {
	First, Second *Row
	SameName      bool
}

// Results works the rows out, once for each state of the book.
func (b *Book) Results() *Results {
	if b.results != nil {
		return b.results
	}
	r := &Results{Rows: b.rows()}
	r.findDoubts(b.apart)
	r.listActivities()
	shuffled := func(row *Row) handin.Tag { return handin.TagOf(string(row.Key)) }
	slices.SortStableFunc(r.Rows, func(x, y *Row) int { return cmp.Compare(shuffled(x), shuffled(y)) })
	for i, row := range r.Rows {
		row.Alias = i + 1
	}
	slices.SortStableFunc(r.Rows, func(x, y *Row) int {
		return cmp.Or(compareNames(x.folded, y.folded), x.Namesake-y.Namesake, x.Time.Compare(y.Time))
	})
	b.results = r
	return r
}

// compareNames puts "pupil 2" before "pupil 10".
func compareNames(a, b string) int {
	stem := func(name string) string { return strings.TrimRight(name, "0123456789") }
	return cmp.Or(strings.Compare(stem(a), stem(b)), len(a)-len(b), strings.Compare(a, b))
}

// rows returns a row for each entry, or for each set of them that the teacher has joined.
func (b *Book) rows() (rows []*Row) {
	joined := map[Key]Key{}
	root := func(key Key) Key {
		for joined[key] != "" {
			key = joined[key]
		}
		return key
	}
	for _, pair := range b.same {
		if first, second := root(pair[0]), root(pair[1]); first != second {
			joined[second] = first
		}
	}
	byRoot := map[Key]*Row{}
	for _, e := range b.entries {
		key := root(e.key)
		row := byRoot[key]
		if row == nil {
			row = &Row{Work: e.work, Key: key}
			byRoot[key], rows = row, append(rows, row)
		} else {
			row.Work = combine(row.Work, e.work)
		}
		row.keys, row.folded = append(row.keys, e.key), letters.Fold(row.Name)
	}
	return rows
}

// combine joins one pupil's work on two computers. The later counts, except where the earlier got further.
func combine(earlier, later handin.Work) handin.Work {
	if isBefore(later, earlier) {
		earlier, later = later, earlier
	}
	later.Title = cmp.Or(later.Title, earlier.Title)
	later.Lessons = mergeByID(later.Lessons, earlier.Lessons, func(l handin.Lesson) (string, int) {
		_, asked, _ := l.Score()
		return l.ID, asked
	})
	later.Challenges = mergeByID(later.Challenges, earlier.Challenges, func(c handin.Challenge) (string, int) { return c.ID, c.Stars })
	later.Tasks = mergeByID(later.Tasks, earlier.Tasks, func(t handin.Task) (string, int) { return t.ID, taskLevel(t) })
	if later.Tower == nil || earlier.Tower != nil && earlier.Tower.Solved && !later.Tower.Solved {
		later.Tower = earlier.Tower
	}
	return later
}

// mergeByID returns own with whatever others has that is new, or worth more.
func mergeByID[T any](own, others []T, rate func(T) (id string, worth int)) []T {
	own = slices.Clone(own)
	for _, other := range others {
		otherID, otherWorth := rate(other)
		i := slices.IndexFunc(own, func(item T) bool {
			id, _ := rate(item)
			return id == otherID
		})
		if i < 0 {
			own = append(own, other)
		} else if _, worth := rate(own[i]); otherWorth > worth {
			own[i] = other
		}
	}
	return own
}

// findDoubts numbers namesakes, and pairs each row with the first like it that the teacher has not ruled on.
func (r *Results) findDoubts(apart [][2]Key) {
	ruled := map[[2]Key]bool{}
	for _, pair := range apart {
		ruled[pair] = true
	}
	type likeness struct {
		activity, pupil handin.Tag
		name            string
	}
	alike := map[likeness][]*Row{}
	doubt := func(row *Row, like likeness, sameName bool) (earlier int) {
		others := alike[like]
		alike[like] = append(others, row)
		if i := slices.IndexFunc(others, func(other *Row) bool { return !ruled[[2]Key{other.Key, row.Key}] }); i >= 0 {
			r.Doubts = append(r.Doubts, Doubt{others[i], row, sameName})
		}
		return len(others)
	}
	for _, row := range r.Rows {
		row.Namesake = 1 + doubt(row, likeness{activity: row.Activity, name: " " + row.folded}, true)
		doubt(row, likeness{activity: row.Activity, pupil: row.Pupil}, false)
	}
}

// listActivities also gives a title to the rows whose codes had no room for it.
func (r *Results) listActivities() {
	titles := map[handin.Tag]string{}
	for _, row := range r.Rows {
		title, seen := titles[row.Activity]
		if !seen {
			r.Activities = append(r.Activities, row)
		}
		titles[row.Activity] = cmp.Or(title, row.Title)
	}
	for _, row := range r.Rows {
		row.Title = titles[row.Activity]
	}
}
