// Package lesson holds the lessons' questions and their marking. It is pure:
// a lesson's id and a seed fix every question. docs/lessons.md says how to add one.
package lesson

import (
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
)

// IDs names the lessons, in the order they are taught. The message
// "lesson.ID.title" is each one's title, and "lesson.ID.aim" what it is for.
var IDs []string

// course holds the lessons in the same order.
var course []entry

type entry struct {
	id    string
	place int
	write func(*script)
}

// teach adds a lesson, before those with a higher place. Each lesson's own file
// calls it, so that a new one needs no change here.
func teach(place int, id string, write func(*script)) {
	i := 0
	for i < len(course) && course[i].place <= place {
		i++
	}
	course, IDs = append(course, entry{}), append(IDs, "")
	copy(course[i+1:], course[i:])
	copy(IDs[i+1:], IDs[i:])
	course[i], IDs[i] = entry{id, place, write}, id
}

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

	seed  string
	steps []*Step
}

// New returns a lesson that has not been started. One that is not in IDs has no steps.
func New(id, seed string) *Lesson { return &Lesson{ID: id, seed: seed} }

// Says returns one of the lesson's messages: "title", "aim" or "summary".
func (l *Lesson) Says(name string) locale.Msg { return locale.M("lesson." + l.ID + "." + name) }

// Steps returns the steps. They are written on first use, since most visits need none.
func (l *Lesson) Steps() []*Step {
	for _, taught := range course {
		if taught.id == l.ID && l.steps == nil {
			s := &script{Source: chance.New(l.seed, "lesson", l.ID), prefix: "lesson." + l.ID + "."}
			taught.write(s)
			l.steps = s.steps
		}
	}
	return l.steps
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
	l.Shown, l.Done = true, l.Done || l.At == len(l.steps)-1
}

// Score counts the questions right at the first try, those tried, and all of them.
func (l *Lesson) Score() (right, asked, total int) {
	for i, step := range l.Steps() {
		if !step.Scored() {
			continue
		}
		if total++; i < len(l.Marks) {
			if asked++; l.Marks[i] == Right {
				right++
			}
		}
	}
	return right, asked, total
}

// Resume takes saved progress, cut down to what could have happened. It reports
// false if the marks are not marks.
func (l *Lesson) Resume(p Progress) bool {
	if strings.Trim(p.Marks, string(Right)+string(Wrong)+string(Unmarked)) != "" {
		return false
	}
	steps := len(l.Steps())
	p.Marks = p.Marks[:min(len(p.Marks), steps)]
	p.Done = p.Done && len(p.Marks) == steps
	if p.At = max(min(p.At, len(p.Marks)), 0); !p.Done {
		p.At = min(p.At, steps-1)
	}
	p.Shown = p.Shown && p.At < len(p.Marks) && (p.Done || p.At < steps-1)
	l.Progress = p
	return true
}
