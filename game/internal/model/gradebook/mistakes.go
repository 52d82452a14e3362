package gradebook

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
)

// questions returns a lesson's scored steps as columns, and their places among all its steps.
func questions(l *lesson.Lesson) (columns []Column, places []int) {
	repeats := map[string]int{}
	for i, step := range l.Steps() {
		if step.Scored() {
			columns, places = append(columns, Column{ID: step.ID, Repeat: repeats[step.ID]}), append(places, i)
			repeats[step.ID]++
		}
	}
	return columns, places
}

// A Question is a column of a lesson's table, with the numbers of a pupil who made its commonest mistake.
type Question struct {
	// Step is nil for a question that this release does not have.
	Step *lesson.Step
	// Seed and At find it in its lesson.
	Seed string
	At   int
	// Mistakes are the first wrong answers by kind, the commonest first.
	Mistakes []Mistake
}

// A Mistake is one kind of wrong answer.
type Mistake struct {
	Kind   string
	Pupils int
	// Number is one that was typed for the Question's own numbers, if any was, and Alike counts those who typed it.
	Number *float64
	Alike  int
}

// A wrongNumber is a number that was typed in a kind of mistake.
type wrongNumber struct {
	kind   string
	number float64
}

// Question looks into a column of a lesson's table.
func (t *Table) Question(column int) Question {
	typed := map[wrongNumber]int{}
	for _, line := range t.Lines {
		if mark := line.Marks[column]; mark.Number != nil {
			typed[wrongNumber{mark.Mistake, *mark.Number}]++
		}
	}
	alike := func(mark Mark) int {
		if mark.Number == nil {
			return 0
		}
		return typed[wrongNumber{mark.Mistake, *mark.Number}]
	}
	q, most := Question{Mistakes: t.mistakes(column, alike)}, -1
	for _, line := range t.Lines {
		q.Seed = cmp.Or(q.Seed, line.Seed)
		if mark := line.Marks[column]; line.Seed != "" && len(q.Mistakes) > 0 && mark.Mistake == q.Mistakes[0].Kind && alike(mark) > most {
			q.Seed, most = line.Seed, alike(mark)
		}
	}
	examples := map[string]Mark{}
	for _, line := range t.Lines {
		if mark := line.Marks[column]; line.Seed == q.Seed && q.Seed != "" && alike(mark) > alike(examples[mark.Mistake]) {
			examples[mark.Mistake] = mark
		}
	}
	for i, m := range q.Mistakes {
		q.Mistakes[i].Number, q.Mistakes[i].Alike = examples[m.Kind].Number, alike(examples[m.Kind])
	}
	q.Seed = cmp.Or(q.Seed, "class")
	l := lesson.New(t.ID, q.Seed)
	columns, places := questions(l)
	if i := slices.Index(columns, t.Columns[column].identity()); i >= 0 {
		q.At, q.Step = places[i], l.Steps()[places[i]]
	}
	return q
}

func (t *Table) mistakes(column int, alike func(Mark) int) (kinds []Mistake) {
	// Answers of no known kind are one mistake only as far as they are one number.
	pupils, shared := map[string]int{}, map[string]int{}
	for _, line := range t.Lines {
		switch mark := line.Marks[column]; mark.Mistake {
		case "":
		case handin.OtherMistake:
			pupils[mark.Mistake]++
			shared[mark.Mistake] = max(shared[mark.Mistake], alike(mark))
		default:
			pupils[mark.Mistake]++
			shared[mark.Mistake]++
		}
	}
	for kind, n := range pupils {
		kinds = append(kinds, Mistake{Kind: kind, Pupils: n})
	}
	slices.SortFunc(kinds, func(a, b Mistake) int {
		return cmp.Or(shared[b.Kind]-shared[a.Kind], oneIf(a.Kind == handin.OtherMistake)-oneIf(b.Kind == handin.OtherMistake), strings.Compare(a.Kind, b.Kind))
	})
	return kinds
}

// Describe says how many pupils made a mistake, and what it was.
func (q Question) Describe(m Mistake) locale.Msg {
	var example locale.Msg // its first argument is empty, since a message cannot begin with its space
	switch {
	case m.Alike == m.Pupils:
		example = locale.M("class.answering", "", *m.Number, m.Pupils)
	case m.Alike > 0:
		example = locale.M("class.such-as", "", *m.Number, m.Alike)
	}
	option, reply := q.explain(m.Kind)
	switch {
	case !option.IsZero():
		return locale.M("class.chose", m.Pupils, option)
	case m.Kind == lesson.IllegalMove && q.Step != nil && q.Step.ByHand():
		return locale.M("class.broke-a-rule", m.Pupils)
	case !reply.IsZero():
		return locale.M("class.slipped", m.Pupils, example, reply)
	case m.Kind == q.Mistakes[0].Kind:
		return locale.M("class.wrong-answers", m.Pupils, example)
	}
	return locale.M("class.other-answers", m.Pupils, example)
}

// explain returns the option that a kind of mistake names, or else what the lesson replies to it.
func (q Question) explain(kind string) (option, reply locale.Msg) {
	if q.Step == nil || kind == handin.OtherMistake {
		return option, reply
	}
	for _, offered := range q.Step.Options {
		if offered.Key == q.Step.Says(strings.TrimSuffix(kind, "-no")).Key {
			return offered, reply
		}
	}
	for _, said := range []locale.Msg{q.Step.Says(kind), locale.M("lessons." + kind)} {
		if locale.Has(said.Key) && !locale.Incomplete(locale.Any.Say(said)) {
			return option, said
		}
	}
	return option, reply
}
