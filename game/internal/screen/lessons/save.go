package lessons

import (
	"cmp"
	"encoding/json"
	"slices"

	"hanoi/game/internal/model/lesson"
)

// saved is the saved form, which docs/saves.md describes.
type saved struct {
	Open     string                   `json:"open,omitempty"`
	Progress map[string]savedProgress `json:"progress,omitempty"`
}

type savedProgress struct {
	lesson.Progress
	Misses lesson.Misses `json:"misses,omitempty"`
	// Seed is left out of a save whose own it is.
	Seed string `json:"seed,omitempty"`
}

// Save returns the marks and places, with as much of the wrong answers as leaves half the room to other screens.
func (s *Screen) Save(room int) json.RawMessage {
	for fields := lesson.MissFields; ; fields-- {
		if data := s.save(fields); len(data) <= room/2 || fields == 0 {
			return data
		}
	}
}

func (s *Screen) save(missFields int) json.RawMessage {
	kept := saved{Progress: map[string]savedProgress{}}
	for _, each := range s.all {
		progress := savedProgress{Progress: each.Progress, Misses: each.Misses.Cut(missFields)}
		if each.Seed() != s.env.Link.Seed {
			progress.Seed = each.Seed()
		}
		if each.Marks != "" {
			kept.Progress[each.ID] = progress
		}
	}
	if s.open != nil {
		kept.Open = s.open.ID
	} else if len(kept.Progress) == 0 {
		return nil
	}
	data, _ := json.Marshal(kept) // strings, numbers and booleans
	return data
}

// resumed returns a lesson as it was saved.
func (s *Screen) resumed(id string, progress savedProgress) (*lesson.Lesson, error) {
	l := lesson.New(id, cmp.Or(progress.Seed, s.env.Link.Seed))
	err := l.Resume(progress.Progress)
	l.AddMisses(progress.Misses)
	return l, err
}

// Restore takes the marks and places.
func (s *Screen) Restore(data json.RawMessage) error {
	var kept saved
	if err := json.Unmarshal(data, &kept); err != nil {
		return err
	}
	for _, each := range s.all {
		if progress, started := kept.Progress[each.ID]; started {
			resumed, err := s.resumed(each.ID, progress)
			if err != nil {
				return err
			}
			*each = *resumed
		}
		if each.ID == kept.Open && slices.Contains(s.listed, each) {
			s.open = each
		}
	}
	return nil
}

// Marks returns each lesson's marks and the furthest that it has got.
func (s *Screen) Marks() json.RawMessage {
	marks := map[string]savedProgress{}
	for _, each := range s.all {
		if each.Marks != "" {
			marks[each.ID] = savedProgress{each.Furthest(), each.Misses, each.Seed()}
		}
	}
	if len(marks) == 0 {
		return nil
	}
	data, _ := json.Marshal(marks) // strings, numbers and booleans
	return data
}

// MergeMarks adds marks that were earned elsewhere, and catches up with them.
func (s *Screen) MergeMarks(data json.RawMessage) error {
	var marks map[string]savedProgress
	if err := json.Unmarshal(data, &marks); err != nil {
		return err
	}
	for _, each := range s.all {
		progress, started := marks[each.ID]
		if !started {
			continue
		}
		other, err := s.resumed(each.ID, progress)
		if err != nil {
			return err
		}
		before, seed := each.Progress, each.Seed()
		each.Merge(other)
		if moved := each.At != before.At || each.Shown != before.Shown || each.Seed() != seed; moved && each == s.open && s.entered {
			s.setUpStep(false)
		}
	}
	return nil
}
