// Package steps is set work as a list of steps: those that there are, the ready-made units, what a
// link sets, and the mark. One list drives the pupil's path, the hand-in, the class's table and SCORM.
package steps

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/task"
)

// A Kind is a sort of step. It is the word before the colon in a link, and names the message "step.kind.KIND".
type Kind string

// The kinds.
const (
	Lesson    Kind = "lesson"
	Challenge Kind = "challenge"
	Task      Kind = "task"
	Chapter   Kind = "chapter"
	Write     Kind = "write"
	Play      Kind = "play"
	Legend    Kind = "legend"
	// Explain is the questions about the pupil's own program. No link names it: it is marked after its task.
	Explain Kind = "explain"
)

// A Step is one thing to do. Its ID is that of a page of its kind's screen, and is empty where the kind has only one.
type Step struct {
	Kind Kind
	ID   string
}

// kinds is the one list of what can be set. A link that lists several kinds has them in this order.
var kinds = []struct {
	Kind
	screen string
	ids    []string
}{
	{Lesson, "lessons", lesson.IDs},
	{Challenge, "challenges", challenge.IDs(challenge.All)},
	{Task, "program", task.IDs},
	{Chapter, "why", lesson.Chapters},
	{Write, "write", strings.Split("123456789", "")},
	{Play, "play", []string{""}},
	{Legend, "legend", []string{""}},
}

// Kinds returns those that a link can name.
func Kinds() (all []Kind) {
	for _, k := range kinds {
		all = append(all, k.Kind)
	}
	return all
}

func (k Kind) describe() (screen string, ids []string) {
	for _, each := range kinds {
		if each.Kind == k {
			return each.screen, each.ids
		}
	}
	return "", nil
}

// Screen names the one that its steps are on.
func (k Kind) Screen() string {
	screen, _ := k.describe()
	return screen
}

// IDs returns those of all its steps.
func (k Kind) IDs() []string {
	_, ids := k.describe()
	return ids
}

// Steps returns some of the kind's, or all of them if no id is given.
func (k Kind) Steps(ids ...string) (steps []Step) {
	if len(ids) == 0 {
		ids = k.IDs()
	}
	for _, id := range ids {
		steps = append(steps, Step{k, id})
	}
	return steps
}

// Name returns what the kind is called, in lower case.
func (k Kind) Name() locale.Msg { return locale.M("step.kind." + string(k)) }

// Named returns the step that a link writes so, which may not exist.
func Named(word string) Step {
	kind, id, _ := strings.Cut(word, ":")
	return Step{Kind(kind), id}
}

// String writes the step as a link does.
func (s Step) String() string { return strings.TrimSuffix(string(s.Kind)+":"+s.ID, ":") }

// Words writes steps as a link does.
func Words(steps []Step) (words []string) {
	for _, s := range steps {
		words = append(words, s.String())
	}
	return words
}

// Exists is false for a step that is misspelt, or that only a later release has.
func (s Step) Exists() bool { return slices.Contains(s.Kind.IDs(), s.ID) }

// longerSteps holds the minutes of those that differ from the usual for their kind.
var longerSteps = map[string]int{
	"lesson:pattern": 15, "lesson:recursion": 15, "lesson:growth": 15, "lesson:induction": 20,
	"task:order": 10, "task:tower": 15, "task:count": 10, "task:loop": 15, "task:adjacent": 20, "task:tidy": 20, "task:free": 10,
	"task:blocks-three": 10, "task:blocks-tricks": 20,
}

// Minutes is an estimate, which no class has been timed against.
func (s Step) Minutes() int {
	const usual, usualLesson, movesInAMinute = 5, 10, 5
	if c := challenge.Named(s.ID); s.Kind == Challenge && c != nil {
		return 2 + c.Minimum/movesInAMinute
	}
	if s.Kind == Lesson {
		return cmp.Or(longerSteps[s.String()], usualLesson)
	}
	return cmp.Or(longerSteps[s.String()], usual)
}
