package app

import (
	"encoding/json"

	"hanoi/game/internal/settings"
)

// Lessons is the state of the lessons screen.
type Lessons struct{ plainScreen }

// begin takes the link's lessons, and reports any id that does not exist.
func (*Lessons) begin(*State) []settings.Problem { return nil }

func (*Lessons) save() json.RawMessage { return nil }

// restore fills a zero Lessons from what save returned, which may be empty.
func (*Lessons) restore(json.RawMessage, settings.Settings) bool { return true }

// LessonScore counts the questions of the link's lessons: those right at the
// first try, those tried, and all of them. Done means that every lesson is finished.
func (s *State) LessonScore() (right, asked, total int, done bool) { return 0, 0, 0, false }
