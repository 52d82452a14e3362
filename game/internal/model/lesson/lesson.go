// Package lesson holds the lessons' questions and their marking. It is pure:
// a lesson's id and a seed fix every question. docs/lessons.md says how to add one.
package lesson

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
)

// The marks that a step can have.
const (
	Right    = 'r' // at the first try
	Wrong    = 'w'
	Unmarked = '-' // something to watch, or an estimate
)

// Progress is what is saved of a lesson.
type Progress struct {
	// Marks has a letter for each step that was tried. A mark never changes.
	Marks string `json:"marks"`
	// At is the current step, or the number of steps for the summary.
	At int `json:"at,omitempty"`
	// Shown means that the current step's answer is on screen.
	Shown bool `json:"shown,omitempty"`
	// Done means that the last step's answer has been seen.
	Done bool `json:"done,omitempty"`
}

// A Lesson is one pupil's questions, and how far they have got.
type Lesson struct {
	ID string
	Progress
	Misses Misses

	seed                string
	steps, introduction []*Step
}

// New returns a lesson that has not been started. One that is in neither IDs nor Chapters has no steps.
func New(id, seed string) *Lesson { return &Lesson{ID: id, seed: seed} }

// Seed returns the seed of the lesson's questions.
func (l *Lesson) Seed() string { return l.seed }

// Age returns the youngest age that the lesson is suggested for.
func (l *Lesson) Age() (years int) { return taughtAs(l.ID).age }

// Says returns one of the lesson's messages: "title", "aim" or "summary".
func (l *Lesson) Says(name string) locale.Msg { return locale.M("lesson." + l.ID + "." + name) }

// Steps returns the steps. They are written on first use, since most visits need none.
func (l *Lesson) Steps() []*Step {
	if l.steps == nil {
		s := &script{Source: chance.New(l.seed, "lesson", l.ID), prefix: "lesson." + l.ID + "."}
		taughtAs(l.ID).write(s)
		l.steps, l.introduction = s.steps, s.introduction
	}
	return l.steps
}

// Introduction returns the pages to watch before the first step, if there are any. They have no marks and no step numbers.
func (l *Lesson) Introduction() []*Step {
	l.Steps()
	return l.introduction
}

// Step returns the current step, or nil at the summary.
func (l *Lesson) Step() *Step {
	if l.At < len(l.Steps()) {
		return l.steps[l.At]
	}
	return nil
}

// Record marks the current step, unless it has been tried before.
func (l *Lesson) Record(right bool) {
	switch {
	case l.At < len(l.Marks):
	case !l.Step().Scored():
		l.Marks += string(Unmarked)
	case right:
		l.Marks += string(Right)
	default:
		l.Marks += string(Wrong)
	}
}

// Show puts the current step's answer on screen. That uses up its first try.
func (l *Lesson) Show() {
	l.Record(false)
	l.Shown, l.Done = true, l.Done || l.At == len(l.Steps())-1
}

// Score counts the questions right at the first try, those tried, and all of them.
func (l *Lesson) Score() (right, asked, total int) {
	for i, step := range l.Steps() {
		if !step.Scored() {
			continue
		}
		total++
		if i < len(l.Marks) {
			asked++
			if l.Marks[i] == Right {
				right++
			}
		}
	}
	return right, asked, total
}

// Resume takes saved progress, cut down to what could have happened. It fails
// if the marks are not marks.
func (l *Lesson) Resume(p Progress) error {
	if strings.Trim(p.Marks, string(Right)+string(Wrong)+string(Unmarked)) != "" {
		return errors.New("a lesson has an unknown mark")
	}
	steps := len(l.Steps())
	p.Marks = p.Marks[:min(len(p.Marks), steps)]
	p.Done = p.Done && len(p.Marks) == steps
	p.At = max(min(p.At, len(p.Marks)), 0)
	if !p.Done {
		p.At = min(p.At, steps-1)
	}
	p.Shown = p.Shown && p.At < len(p.Marks) && (p.Done || p.At < steps-1)
	l.Progress = p
	return nil
}

// Furthest returns the progress without any repetition: a lesson that is done is at its summary.
func (l *Lesson) Furthest() Progress {
	if l.Done {
		return Progress{Marks: l.Marks, At: len(l.Marks), Done: true}
	}
	return l.Progress
}

// Merge adds another copy of the same lesson, with the same result whichever of the two it is called on.
// Nothing says which of two first tries came first, so a question that either copy missed was missed.
func (l *Lesson) Merge(other *Lesson) {
	misses := other.Misses
	// The questions are those of the copy that has got further, and answers to the other's mean nothing beside them.
	if l.seed != other.seed && cmp.Or(len(other.Marks)-len(l.Marks), cmp.Compare(other.seed, l.seed)) > 0 {
		l.seed, l.steps, l.Misses = other.seed, nil, l.Misses.Cut(MissFields-1)
	} else if l.seed != other.seed {
		misses = misses.Cut(MissFields - 1)
	}
	ahead := other.Done || other.At > l.At || other.At == l.At && other.Shown && !l.Shown
	if !l.Done && ahead {
		l.At, l.Shown, l.Done = other.At, other.Shown, other.Done
	}
	marks := []byte(l.Marks + other.Marks[min(len(l.Marks), len(other.Marks)):])
	for i := range len(other.Marks) {
		if other.Marks[i] == Wrong {
			marks[i] = Wrong
		}
	}
	l.Marks = string(marks)
	l.AddMisses(misses)
}

// Follow makes a lesson that is known to be a second go agree with the first, wherever that was tried.
func (l *Lesson) Follow(first *Lesson) {
	n := min(len(l.Marks), len(first.Marks))
	l.Marks = first.Marks[:n] + l.Marks[n:]
	maps.DeleteFunc(l.Misses, func(step int, _ Miss) bool { return step < n })
}
