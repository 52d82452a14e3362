package lessons

import "hanoi/game/internal/model/lesson"

// Open returns the lesson on screen, or nil.
func (s *Screen) Open() *lesson.Lesson { return s.open }
