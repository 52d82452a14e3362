package written

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/steps"
)

// platformRoom is the most that the answers take of the 4,096 characters that a learning platform keeps.
const platformRoom = 2400

// Parts returns the answers, and the place.
func (s *Screen) Parts() []save.Part {
	return []save.Part{{
		Name: "written", Scope: save.Work, Save: s.save, Merge: save.Decoded(s.merge),
		Worth: func() save.Worth { return save.WorthIf(len(s.answers) > 0, save.Marked) },
	}, {
		Name: "written-place", Scope: save.Place, Save: save.Encoded(s.place),
		Replace: save.Decoded(func(open string) error { s.OpenPage(open); return nil }),
	}}
}

// place is empty at the link's first question.
func (s *Screen) place() string {
	if s.open == s.env.Plan.Offered(steps.Write)[0] {
		return ""
	}
	return s.open
}

func (s *Screen) save(room int) json.RawMessage {
	kept := s.answers
	if room < save.Unlimited {
		kept = s.fitted(min(room, platformRoom))
	}
	return save.Encoded(func() map[string]answer { return kept })(room)
}

// fitted returns the answers that have room, each whole, beginning with the one on show.
func (s *Screen) fitted(room int) map[string]answer {
	fit := map[string]answer{}
	for _, key := range append([]string{s.question().Key}, slices.Sorted(maps.Keys(s.answers))...) {
		fit[key] = s.answers[key]
		if fit[key] == nil || len(save.JSON(fit)) > room {
			delete(fit, key)
		}
	}
	return fit
}

func (s *Screen) merge(stored map[string]answer) error {
	const mostDrafts, mostEdits = 100, 1 << 24
	for key, theirs := range stored {
		counts := slices.Collect(maps.Values(theirs.edits()))
		if len(counts) == 0 || len(theirs) > mostDrafts || slices.Max(counts) > mostEdits {
			return errors.New("a written answer is impossible")
		}
		s.answers[key] = merged(s.answers[key], theirs)
	}
	return nil
}
