package steps

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// A Plan is the work that a link sets, or that a hand-in code holds.
type Plan struct {
	Steps []Step
	// Unit is the one that the steps began as, if any. It gives the title, and the questions that the teacher has not rewritten.
	Unit *Unit
	Asks settings.Asks
	// Alone means that the link has "unit" or "steps", and so that the pupil sees nothing else.
	Alone bool
	// Open means that the link names no work, so that its one step is its tower.
	Open bool
}

// OfWork returns the plan that a hand-in code was made under.
func OfWork(work handin.Work) Plan {
	p := Plan{Unit: UnitNamed(work.Unit), Alone: len(work.Steps) > 0}
	for _, answer := range work.Written {
		if i := slices.Index(Write.IDs(), answer.ID); i >= 0 {
			p.Asks[i] = answer.Question
		}
	}
	for _, word := range work.Steps {
		p.add(Named(word))
	}
	if p.Alone {
		return p
	}
	for _, l := range work.Lessons {
		p.add(Step{Kind(lesson.KindOf(l.ID)), l.ID})
	}
	for _, c := range work.Challenges {
		p.add(Step{Challenge, c.ID})
	}
	for _, t := range work.Tasks {
		p.add(Step{Task, t.ID})
	}
	for _, answer := range work.Written {
		p.add(Step{Write, answer.ID})
	}
	if work.Tower != nil {
		p.add(Step{Kind: Play})
	}
	return p
}

// add leaves out a step that is there already.
func (p *Plan) add(steps ...Step) {
	for _, s := range steps {
		if !slices.Contains(p.Steps, s) {
			p.Steps = append(p.Steps, s)
		}
	}
}

// IDs returns those of its steps of a kind, in order.
func (p Plan) IDs(kind Kind) (ids []string) {
	for _, s := range p.Steps {
		if s.Kind == kind {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// Offered returns what a kind's screen offers: the plan's steps or, where it has none of that kind, all that there are.
func (p Plan) Offered(kind Kind) []string {
	if ids := p.IDs(kind); ids != nil {
		return ids
	}
	return kind.IDs()
}

// Screens returns those that its steps are on, in order.
func (p Plan) Screens() (screens settings.Set) {
	for _, s := range p.Steps {
		if screen := s.Kind.Screen(); !screens.Has(screen) {
			screens = append(screens, screen)
		}
	}
	return screens
}

// HasPath reports whether the pupil is shown the steps. Those of one screen have that screen's own list instead.
func (p Plan) HasPath() bool { return p.Alone || len(p.Screens()) > 1 }

// At returns the place of the step that a page of a screen belongs to, or -1.
func (p Plan) At(screen, page string) int {
	return slices.IndexFunc(p.Steps, func(s Step) bool { return s.Kind.Screen() == screen && (s.ID == "" || s.ID == page) })
}

// Minutes adds up the steps'.
func (p Plan) Minutes() (minutes int) {
	for _, s := range p.Steps {
		minutes += s.Minutes()
	}
	return minutes
}

// ClassMinutes is the length of a class.
const ClassMinutes = 50

// Classes returns the steps in groups that each fit in a class. The last may run a little over.
func (p Plan) Classes() (classes [][]Step) {
	const leeway = 10
	if p.Minutes() <= ClassMinutes+leeway {
		return [][]Step{p.Steps}
	}
	start, minutes := 0, 0
	for i, s := range p.Steps {
		minutes += s.Minutes()
		if minutes > ClassMinutes && i > start {
			classes, start, minutes = append(classes, p.Steps[start:i]), i, s.Minutes()
		}
	}
	if last := len(classes) - 1; minutes <= leeway {
		return append(classes[:last], p.Steps[start-len(classes[last]):])
	}
	return append(classes, p.Steps[start:])
}

// Title returns a step's name.
func (p Plan) Title(s Step) locale.Msg {
	switch {
	case s.Kind == Explain:
		return locale.M("step.explain")
	case !s.Exists():
		return locale.M("step.text", s.String())
	case s.Kind == Lesson, s.Kind == Chapter:
		return locale.M("lesson." + s.ID + ".title")
	case s.Kind == Challenge:
		return challenge.Named(s.ID).Title()
	case s.Kind == Task:
		return locale.M("task." + s.ID + ".title")
	case s.Kind == Write:
		return p.Question(s.ID).Title
	}
	return locale.M("step." + string(s.Kind))
}

// A Question is what a written answer answers.
type Question struct {
	// Key is the same for the same question in any link, so that its answer is kept under it.
	Key         string
	Title, Text locale.Msg
	// Model and Weak are for the teacher: a good answer, and the usual weak ones. Only a unit's questions have them.
	Model, Weak locale.Msg
	// Own is the text of a teacher's own question.
	Own string
}

// Question returns that of the written answer with a number.
func (p Plan) Question(id string) Question {
	q := Question{Key: id, Title: locale.M("ask.title", id), Text: locale.M("ask.general")}
	if len(p.IDs(Write)) == 1 {
		q.Title = locale.M("ask.only-title")
	}
	switch i := slices.Index(Write.IDs(), id); {
	case i < 0:
	case p.Asks[i] != "":
		q.Own = p.Asks[i]
		q.Key, q.Text = "own-"+handin.TagOf(id, q.Own).String(), locale.M("step.text", q.Own)
	case p.Unit != nil && i < len(p.Unit.questions):
		name := p.Unit.questions[i]
		says := func(part string) locale.Msg { return locale.M("ask." + name + "." + part) }
		q = Question{Key: name, Title: says("title"), Text: says("question"), Model: says("model"), Weak: says("weak")}
	}
	return q
}
