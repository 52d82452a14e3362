package question

import (
	"cmp"
	"encoding/json"
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/save"
)

// savedLesson is the saved form, among the parts of docs/saves.md.
type savedLesson struct {
	lesson.Progress
	Misses lesson.Misses `json:"misses,omitempty"`
	// Seed is left out if the link gives it.
	Seed string `json:"seed,omitempty"`
	// Repeat means that the lesson was begun afresh by a script, out of sight of any earlier marks.
	Repeat bool `json:"repeat,omitempty"`
}

// MarksPart returns the part that keeps some lessons' marks. moved is called
// for a lesson that marks from elsewhere have brought to another question.
func MarksPart(env *feature.Env, name string, all []*lesson.Lesson, moved func(*lesson.Lesson)) save.Part {
	k := keptMarks{env, all, moved}
	return save.Part{Name: name, Scope: save.Work, Save: k.save, Merge: save.Decoded(k.merge), Worth: k.worth}
}

type keptMarks struct {
	env   *feature.Env
	all   []*lesson.Lesson
	moved func(*lesson.Lesson)
}

func (k keptMarks) worth() save.Worth {
	// A first page is marked as seen on opening.
	tried := func(l *lesson.Lesson) bool { return l.Marks != "" && l.Marks != string(lesson.Unmarked) }
	return save.WorthIf(slices.ContainsFunc(k.all, tried), save.Marked)
}

// save has as much of the wrong answers as leaves half of a platform's room to other screens.
func (k keptMarks) save(room int) json.RawMessage {
	if room < save.Unlimited {
		room = min(room, save.PlatformRoom/2)
	}
	for fields := lesson.MissFields; ; fields-- {
		data := save.Encoded(func() map[string]savedLesson { return k.marks(fields) })(room)
		if len(data) <= room || fields == 0 {
			return data
		}
	}
}

func (k keptMarks) marks(missFields int) map[string]savedLesson {
	marks := map[string]savedLesson{}
	for _, each := range k.all {
		kept := savedLesson{each.Furthest(), each.Misses.Cut(missFields), each.Seed(), k.env.Fresh}
		if k.env.Link.Given.Has("seed") && kept.Seed == k.env.Link.Seed {
			kept.Seed = ""
		}
		if each.Marks != "" {
			marks[each.ID] = kept
		}
	}
	return marks
}

// merge adds marks that were earned elsewhere, and catches up with them.
func (k keptMarks) merge(marks map[string]savedLesson) error {
	for _, each := range k.all {
		kept, started := marks[each.ID]
		if !started {
			continue
		}
		other := lesson.New(each.ID, cmp.Or(kept.Seed, k.env.Link.Seed))
		if err := other.Resume(kept.Progress); err != nil {
			return err
		}
		other.Progress = other.Furthest()
		other.AddMisses(kept.Misses)
		if kept.Repeat {
			other.Follow(each)
		}
		before, seed := each.Progress, each.Seed()
		each.Merge(other)
		if each.At != before.At || each.Shown != before.Shown || each.Seed() != seed {
			k.moved(each)
		}
	}
	return nil
}
