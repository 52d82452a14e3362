package lessons

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/save"
)

// savedLesson and savedPlace are the saved forms, which docs/saves.md describes.
type savedLesson struct {
	lesson.Progress
	Misses lesson.Misses `json:"misses,omitempty"`
	// Seed is left out if the link gives it.
	Seed string `json:"seed,omitempty"`
	// Repeat means that the lesson was begun afresh by a script, out of sight of any earlier marks.
	Repeat bool `json:"repeat,omitempty"`
}

type savedPlace struct {
	Open string `json:"open,omitempty"`
	// Again holds the step on show in each finished lesson that is not at its summary.
	Again  map[string]savedStep       `json:"again,omitempty"`
	Orders map[string]lesson.Sequence `json:"orders,omitempty"`
}

type savedStep struct {
	At    int  `json:"at,omitempty"`
	Shown bool `json:"shown,omitempty"`
}

// Parts returns the marks, and the place.
func (s *Screen) Parts() []save.Part {
	return []save.Part{
		{Name: "lessons", Scope: save.Work, Save: s.saveMarks, Merge: save.Decoded(s.mergeMarks), Worth: s.worth},
		{Name: "lessons-place", Scope: save.Place, Save: save.Encoded(s.place), Replace: save.Decoded(s.goToPlace)},
	}
}

func (s *Screen) worth() save.Worth {
	// A first page is marked as seen on opening.
	tried := func(l *lesson.Lesson) bool { return l.Marks != "" && l.Marks != string(lesson.Unmarked) }
	return save.WorthIf(slices.ContainsFunc(s.all, tried), save.Marked)
}

// saveMarks has as much of the wrong answers as leaves half of a platform's room to other screens.
func (s *Screen) saveMarks(room int) json.RawMessage {
	if room < save.Unlimited {
		room = min(room, save.PlatformRoom/2)
	}
	for fields := lesson.MissFields; ; fields-- {
		data := save.Encoded(func() map[string]savedLesson { return s.marks(fields) })(room)
		if len(data) <= room || fields == 0 {
			return data
		}
	}
}

func (s *Screen) marks(missFields int) map[string]savedLesson {
	marks := map[string]savedLesson{}
	for _, each := range s.all {
		kept := savedLesson{each.Furthest(), each.Misses.Cut(missFields), each.Seed(), s.env.Fresh}
		if s.env.Link.Given.Has("seed") && kept.Seed == s.env.Link.Seed {
			kept.Seed = ""
		}
		if each.Marks != "" {
			marks[each.ID] = kept
		}
	}
	return marks
}

// mergeMarks adds marks that were earned elsewhere, and catches up with them.
func (s *Screen) mergeMarks(marks map[string]savedLesson) error {
	for _, each := range s.all {
		kept, started := marks[each.ID]
		if !started {
			continue
		}
		other := lesson.New(each.ID, cmp.Or(kept.Seed, s.env.Link.Seed))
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
		if moved := each.At != before.At || each.Shown != before.Shown || each.Seed() != seed; moved && each == s.open && s.entered {
			s.setUpStep(false)
		}
	}
	return nil
}

func (s *Screen) place() savedPlace {
	place := savedPlace{Again: map[string]savedStep{}, Orders: s.orders}
	if s.open != nil {
		place.Open = s.open.ID
	}
	for _, each := range s.all {
		if each.Progress != each.Furthest() {
			place.Again[each.ID] = savedStep{each.At, each.Shown}
		}
	}
	return place
}

func (s *Screen) goToPlace(place savedPlace) error {
	clear(s.orders)
	maps.Copy(s.orders, place.Orders)
	for _, each := range s.all {
		if step, again := place.Again[each.ID]; again && each.Done {
			_ = each.Resume(lesson.Progress{Marks: each.Marks, At: step.At, Shown: step.Shown, Done: true}) // the marks are its own
		}
		if each.ID == place.Open && slices.Contains(s.listed, each) {
			s.open = each
		}
	}
	if s.entered {
		s.setUpStep(false)
	}
	return nil
}
