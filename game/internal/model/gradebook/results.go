package gradebook

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
)

// Results is a book as a teacher reads it. Only the book may change it.
type Results struct {
	// Pupils are in the order of their names, and Rows in that of their pupils.
	Pupils []*Pupil
	Rows   []*Row
	Doubts []Doubt
	// Activities are in the order in which they were first handed in.
	Activities []*Activity
	Warnings   []Warning
}

// A Row is one pupil's work in one activity.
type Row struct {
	handin.Work
	By *Pupil
	Of *Activity

	Plan    steps.Plan
	Steps   []steps.Result
	Mark    steps.Mark
	Answers []*Answer

	codes []*Code
	// judged is what Steps was worked out with.
	judged map[string]steps.Judgement
}

// Label returns the name, numbered if another pupil has it.
func (r *Row) Label() string { return numbered(r.Name, r.By.Namesake) }

// Result returns how a step went, and whether the pupil was set it.
func (r *Row) Result(step steps.Step) (steps.Result, bool) {
	for i := range r.Steps {
		if r.Steps[i].Step == step {
			return r.Steps[i], true
		}
	}
	return steps.Result{}, false
}

// Holds reports whether any of some keys is the row's.
func (r *Row) Holds(keys map[Key]bool) bool {
	return slices.ContainsFunc(r.codes, func(c *Code) bool { return keys[c.key] })
}

// An Activity is the work that one link set.
type Activity struct {
	Tag   handin.Tag
	Title string
	// Plan is that of its first row. Under a link that sets nothing, other pupils may have other steps.
	Plan    steps.Plan
	Columns []StepColumn
	Rows    []*Row

	// twin counts the earlier activities with the same name.
	twin int
}

// A StepColumn is a step that some pupil of an activity has.
type StepColumn struct {
	steps.Step
	// Done counts the pupils who finished it.
	Weight, Done int
}

// Average returns that of the marks so far, and whether there are any.
func (a *Activity) Average() (mark float64, known bool) {
	marked := 0
	for _, row := range a.Rows {
		mark, marked = mark+row.Mark.OutOfTen(), marked+min(row.Mark.OutOf, 1)
	}
	return mark / float64(max(marked, 1)), marked > 0
}

// Ready reports whether Results would return at once: they have been worked out, or are only one class's.
func (b *Book) Ready() bool {
	const aClass = 60
	return b.results != nil || len(b.arrived) <= aClass && b.size <= aClass*handin.LongestForForm
}

// Prepare does a little of the work of Results, so that a large table never holds a page up.
func (b *Book) Prepare() {
	if b.results != nil || b.readSome() {
		return
	}
	if b.todo == nil {
		b.todo = b.stages()
		return
	}
	next := b.todo[0]
	b.todo = b.todo[1:]
	next()
}

// Results works the rows out, once for each state of the book.
func (b *Book) Results() *Results {
	for b.results == nil {
		b.Prepare()
	}
	if b.unmarked {
		verdicts := b.verdicts()
		for _, a := range b.results.Activities {
			a.mark(verdicts)
		}
	}
	b.unmarked = false
	return b.results
}

// stages returns the work of making the results, in short pieces.
func (b *Book) stages() (todo []func()) {
	codes := b.readableCodes()
	slices.SortStableFunc(codes, func(x, y *Code) int {
		return cmp.Or(x.Work.Time.Compare(y.Work.Time), cmp.Compare(x.Work.Title, y.Work.Title))
	})
	r, rulings := &Results{Warnings: factsOf[Warning](b)}, factsOf[ruling](b)
	slices.SortStableFunc(r.Warnings, compareWarnings)
	var verdicts map[answerID][]verdict
	todo = append(todo,
		func() { r.Pupils = pupilsOf(codes, rulings, factsOf[address](b)) },
		func() { r.findDoubts(rulings) },
		func() { r.listActivities(codes) },
		r.sortPupils,
		func() { verdicts, b.unmarked = b.verdicts(), false },
	)
	for i := range codes { // no row has less than one
		todo = append(todo, func() {
			if i < len(r.Rows) {
				r.Rows[i].complete(verdicts)
			}
		})
	}
	return append(todo, r.nameActivities, func() { b.results, b.unmarked = r, true })
}

// listActivities makes the rows. An activity's title comes from any code that had room for it.
func (r *Results) listActivities(codes []*Code) {
	byTag := map[handin.Tag]*Activity{}
	for _, c := range codes {
		if tag := c.Work.Activity; byTag[tag] == nil {
			byTag[tag] = &Activity{Tag: tag}
			r.Activities = append(r.Activities, byTag[tag])
		}
		a := byTag[c.Work.Activity]
		a.Title = cmp.Or(a.Title, c.Work.Title)
	}
	for _, p := range r.Pupils {
		for _, c := range p.codes {
			a := byTag[c.Work.Activity]
			if p.In(a) == nil {
				p.Rows = append(p.Rows, &Row{By: p, Of: a})
			}
			p.In(a).codes = append(p.In(a).codes, c)
		}
	}
}

func (r *Results) sortPupils() {
	slices.SortFunc(r.Pupils, func(x, y *Pupil) int { return cmp.Compare(x.Key, y.Key) }) // keys are digests, so this shuffles
	for i, p := range r.Pupils {
		p.Alias = i + 1
	}
	slices.SortFunc(r.Pupils, func(x, y *Pupil) int { return cmp.Or(compareNames(x.folded, y.folded), x.Namesake-y.Namesake) })
	for _, p := range r.Pupils {
		r.Rows = append(r.Rows, p.Rows...)
	}
}

// compareNames puts "pupil 2" before "pupil 10".
func compareNames(a, b string) int {
	stem := func(name string) string {
		for name != "" && name[len(name)-1] >= '0' && name[len(name)-1] <= '9' {
			name = name[:len(name)-1]
		}
		return name
	}
	return cmp.Or(strings.Compare(stem(a), stem(b)), len(a)-len(b), strings.Compare(a, b))
}

// complete merges and marks the row's codes, and adds it to its activity.
func (r *Row) complete(verdicts map[answerID][]verdict) {
	var works []handin.Work
	for _, c := range r.codes {
		works = append(works, c.Work)
	}
	a := r.Of
	r.Work = handin.Merge(works...)
	r.Title, r.Plan = a.Title, steps.OfWork(r.Work)
	if len(a.Rows) > 0 && slices.Equal(r.Plan.Steps, a.Plan.Steps) { // one list for a class is less for the collector to go through
		r.Plan.Steps = a.Plan.Steps
	}
	r.listAnswers()
	for _, answer := range r.Answers {
		answer.follow(answer.verdictsIn(verdicts))
	}
	r.mark()
	a.Rows = append(a.Rows, r)
	if len(a.Rows) == 1 {
		a.Plan = r.Plan
	}
	for i, result := range r.Steps {
		if i >= len(a.Columns) || a.Columns[i].Step != result.Step {
			i = slices.IndexFunc(a.Columns, func(c StepColumn) bool { return c.Step == result.Step })
		}
		if i < 0 && len(a.Columns) == mostColumns {
			continue
		} else if i < 0 {
			i, a.Columns = len(a.Columns), append(a.Columns, StepColumn{Step: result.Step})
		}
		c := &a.Columns[i]
		c.Weight, c.Done = max(c.Weight, result.Weight), c.Done+oneIf(result.Done)
	}
}

func (r *Results) nameActivities() {
	seen := map[string]int{}
	for _, a := range r.Activities {
		name := a.name(locale.Any)
		a.twin = seen[name]
		seen[name]++
	}
}
