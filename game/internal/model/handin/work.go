// Package handin is the code that a pupil hands in: what it holds, how it is
// written, and how it is found in any text. docs/class-results.md gives the format.
package handin

import (
	"slices"
	"strconv"
	"time"

	"hanoi/game/internal/kit/chance"
)

// Work is what a pupil did in one activity. Its lists hold all that the link
// set, begun or not; for a link that sets nothing, they hold what was begun.
type Work struct {
	// Name is kept as FitName returns it.
	Name string
	// Pupil is drawn once for each pupil on a computer, and tells namesakes apart.
	Pupil Tag
	// Time is kept to the second. It is zero if the pupil's clock was before 2020.
	Time time.Time
	// Activity is the same for everyone who opened the same link.
	Activity Tag
	// Title is the link's title, or else its id. It is the first thing left out of a code that is too long.
	Title string

	// Unit and Steps are those of a link that has them. A step is written as in the link: "lesson:pattern".
	Unit  string
	Steps []string

	Lessons    []Lesson
	Challenges []Challenge
	Tasks      []Task
	// Tower is nil unless the link sets one in Play.
	Tower     *Tower
	Written   []Written
	SawLegend bool
}

// Written is an answer in the pupil's own words.
type Written struct {
	// ID is the step's number.
	ID string
	// Question is the teacher's own. It is empty for one of ours, which each person reads in their language.
	Question string
	Text     string
	// Origin is the same for all drafts of an answer that was begun once, and Edits is higher for the later one.
	Origin Tag
	Edits  int
}

// A Tag is a short digest that tells pupils, or activities, apart.
type Tag uint32

const tagBits = 25

// TagOf returns the tag of some text, such as a random word or a link's key.
func TagOf(text ...string) Tag { return Tag(chance.New(text...).Uint64() >> (64 - tagBits)) }

// String writes a tag briefly.
func (t Tag) String() string { return strconv.FormatUint(uint64(t), 36) }

// A Lesson is one lesson's scored questions, in order, reached or not.
type Lesson struct {
	ID string
	// Seed gave the pupil's numbers. It is the second thing left out of a code that is too long.
	Seed      string
	Questions []Question
}

// A Question is how one step went.
type Question struct {
	// ID is the last word of the step's key: "tall" for "lesson.pattern.tall".
	// Steps with the same key are told apart by their order.
	ID      string
	Outcome Outcome
	// Mistake is the kind of the first wrong answer: the name of the step's message for that
	// slip ("minus") or for the option chosen ("double"). It is empty if there was no wrong
	// answer, and OtherMistake if the lesson has no name for it.
	Mistake string
	// Number is the first wrong answer, if it was a typed number. The longest are
	// the last thing left out of a code that is too long.
	Number *float64
}

// OtherMistake is the kind of a wrong answer that got only the step's general hint.
const OtherMistake = "hint"

// An Outcome is how a question ended. The numbers are stored in codes.
type Outcome int

// The outcomes.
const (
	NotReached Outcome = iota
	FirstTry
	Later // right at a later try
	Shown // the answer was shown
	// Missed is not right at the first try, and no more is known: the pupil is
	// still on the question, or it is from an older save.
	Missed
)

// String returns the outcome's name in JSON and in message keys.
func (o Outcome) String() string {
	return [...]string{"not-reached", "first-try", "later", "shown", "missed"}[o]
}

// A Challenge is one puzzle of the ladder.
type Challenge struct {
	ID string
	// Stars go up to MostStars, and are 0 until it is solved.
	Stars int
}

// MostStars is what a challenge can earn.
const MostStars = 3

// A Task is one programming task.
type Task struct {
	ID            string
	Tried, Passed bool
	// Code is the Python that passed, or else the latest. It is empty while it is the skeleton.
	Code string
	// Seconds leaves out long pauses.
	Runs, Hints, Seconds int
	// Helped means that the pupil was given the program's lines to put in order.
	Helped    bool
	Questions []ProgramQuestion
}

// A ProgramQuestion is one about the pupil's own program.
type ProgramQuestion struct {
	Kind string
	// About is the line or the move that it names.
	About   int
	Outcome Outcome
	// Answer is the first wrong one.
	Answer string
}

// A Tower is the puzzle that a link sets in Play.
type Tower struct {
	Discs int
	// Solved means by hand, and Shortest in the fewest moves. The minimum itself is an answer, and is not kept.
	Solved, Shortest bool
	// Moves are those of the solution, or else those made so far.
	Moves uint64
	Hints int
}

// Score counts the questions right at the first try, those tried, and all of them.
func (l Lesson) Score() (right, asked, total int) {
	for _, q := range l.Questions {
		if q.Outcome == FirstTry {
			right++
		}
		if q.Outcome != NotReached {
			asked++
		}
	}
	return right, asked, len(l.Questions)
}

// Score adds up the lessons' scores.
func (w Work) Score() (right, asked, total int) {
	for _, l := range w.Lessons {
		r, a, t := l.Score()
		right, asked, total = right+r, asked+a, total+t
	}
	return right, asked, total
}

// Stars counts the challenges' stars.
func (w Work) Stars() (stars int) {
	for _, c := range w.Challenges {
		stars += c.Stars
	}
	return stars
}

// Passed counts the tasks that were passed.
func (w Work) Passed() (tasks int) {
	for _, t := range w.Tasks {
		if t.Passed {
			tasks++
		}
	}
	return tasks
}

// Lesson returns the lesson or chapter with an id. Like the three below, it returns a zero one if the work has none.
func (w Work) Lesson(id string) Lesson {
	return find(w.Lessons, func(l Lesson) bool { return l.ID == id })
}

// Challenge returns the challenge with an id.
func (w Work) Challenge(id string) Challenge {
	return find(w.Challenges, func(c Challenge) bool { return c.ID == id })
}

// Task returns the task with an id.
func (w Work) Task(id string) Task { return find(w.Tasks, func(t Task) bool { return t.ID == id }) }

// Answer returns the written answer with an id.
func (w Work) Answer(id string) Written {
	return find(w.Written, func(a Written) bool { return a.ID == id })
}

func find[T any](list []T, is func(T) bool) (found T) {
	if i := slices.IndexFunc(list, is); i >= 0 {
		return list[i]
	}
	return found
}
