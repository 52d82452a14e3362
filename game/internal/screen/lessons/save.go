package lessons

import (
	"maps"
	"slices"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/question"
)

// savedPlace is the saved form, among the parts of docs/saves.md.
type savedPlace struct {
	Open string `json:"open,omitempty"`
	// Again holds the step on show in each finished lesson that is not at its summary.
	Again  map[string]savedStep       `json:"again,omitempty"`
	Orders map[string]lesson.Sequence `json:"orders,omitempty"`
	Read   map[string]int             `json:"read,omitempty"`
}

type savedStep struct {
	At    int  `json:"at,omitempty"`
	Shown bool `json:"shown,omitempty"`
}

// Parts returns the marks, and the place.
func (s *Screen) Parts() []save.Part {
	return []save.Part{
		question.MarksPart(s.env, "lessons", s.all, s.catchUp),
		{Name: "lessons-place", Scope: save.Place, Save: save.Encoded(s.place), Replace: save.Decoded(s.goToPlace)},
	}
}

// catchUp shows the step that marks from elsewhere have brought a lesson to.
func (s *Screen) catchUp(l *lesson.Lesson) {
	if l == s.open && s.entered {
		s.setUpStep(false)
	}
}

func (s *Screen) place() savedPlace {
	place := savedPlace{Again: map[string]savedStep{}, Orders: s.orders, Read: map[string]int{}}
	if s.open != nil {
		place.Open = s.open.ID
	}
	for _, each := range s.all {
		if pages := s.read[each.ID]; pages > 0 && each.Marks == "" {
			place.Read[each.ID] = pages
		}
		if each.Progress != each.Furthest() {
			place.Again[each.ID] = savedStep{each.At, each.Shown}
		}
	}
	return place
}

func (s *Screen) goToPlace(place savedPlace) error {
	clear(s.orders)
	maps.Copy(s.orders, place.Orders)
	clear(s.read)
	maps.Copy(s.read, place.Read)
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
