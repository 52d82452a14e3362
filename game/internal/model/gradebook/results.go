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
	// Activities holds a row of each, in the order in which they were first handed in.
	Activities []*Row
	Warnings   []Warning
}

// A Row is one pupil's work in one activity.
type Row struct {
	handin.Work
	Key Key
	// Namesake is 2 for the second pupil of a name in the activity, and so on.
	Namesake int
	// Alias numbers the row, from 1, in an order that has nothing to do with names.
	Alias int

	codes  []code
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
	r := &Results{Rows: b.rows(), Warnings: factsOf[Warning](b)}
	slices.SortStableFunc(r.Warnings, compareWarnings)
	r.findDoubts(factsOf[ruling](b))
	r.listActivities()
	slices.SortFunc(r.Rows, func(x, y *Row) int { return cmp.Compare(x.Key, y.Key) }) // keys are digests, so this shuffles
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

// rows returns a row for each key, or for each set of them that the teacher has joined, in the order of their first codes.
func (b *Book) rows() (rows []*Row) {
	joined := map[Key]Key{}
	root := func(key Key) Key {
		for joined[key] != "" {
			key = joined[key]
		}
		return key
	}
	for _, r := range factsOf[ruling](b) {
		if first, second := root(r.pair[0]), root(r.pair[1]); r.samePupil && first != second {
			joined[second] = first
		}
	}
	codes := slices.DeleteFunc(factsOf[code](b), func(c code) bool { return c.key == "" })
	slices.SortStableFunc(codes, func(x, y code) int {
		return cmp.Or(x.work.Time.Compare(y.work.Time), cmp.Compare(x.work.Title, y.work.Title))
	})
	byRoot := map[Key]*Row{}
	for _, c := range codes {
		key := root(c.key)
		if byRoot[key] == nil {
			byRoot[key] = &Row{Key: c.key}
			rows = append(rows, byRoot[key])
		}
		byRoot[key].codes = append(byRoot[key].codes, c)
	}
	for _, row := range rows {
		var works []handin.Work
		for _, c := range row.codes {
			works = append(works, c.work)
		}
		row.Work = handin.Merge(works...)
		row.folded = letters.Fold(row.Name)
	}
	return rows
}

// findDoubts numbers namesakes, and pairs each row with the first like it that the teacher has not ruled on.
func (r *Results) findDoubts(rulings []ruling) {
	rowOf := map[Key]*Row{}
	for _, row := range r.Rows {
		for _, c := range row.codes {
			rowOf[c.key] = row
		}
	}
	ruled := map[[2]*Row]bool{}
	for _, each := range rulings {
		first, second := rowOf[each.pair[0]], rowOf[each.pair[1]]
		ruled[[2]*Row{first, second}], ruled[[2]*Row{second, first}] = true, true
	}
	type likeness struct {
		activity, pupil handin.Tag
		name            string
	}
	alike := map[likeness][]*Row{}
	doubt := func(row *Row, like likeness, sameName bool) (earlier int) {
		others := alike[like]
		alike[like] = append(others, row)
		if i := slices.IndexFunc(others, func(other *Row) bool { return !ruled[[2]*Row{other, row}] }); i >= 0 {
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
