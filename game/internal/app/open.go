package app

import (
	"bytes"

	"hanoi/game/internal/kit/locale"
)

// NotOpened is the ID of the notice for a file that could not be opened.
const NotOpened = "save"

// Open takes a file that a person chose or dropped: an exported game or, on
// the program screen, a list of moves.
func (s *State) Open(name string, content []byte) {
	defer s.finish()
	asked := s.Dialog == "menu"
	s.Dialog = ""
	looksSaved := bytes.Contains(content[:min(len(content), 64)], []byte(`"`+saveFormat+`"`))
	if !looksSaved && !asked && (s.Screen == "program" || !s.Link.Hide.Has("menu")) {
		s.show("program")
		s.Program.open(s, name, content)
		return
	}
	saved, problem := readSave(content, s.Link)
	if s.Device.LMS {
		problem = locale.M("notice.platform-only") // or a classmate's file would earn the mark
	}
	if !problem.IsZero() {
		s.Notify(NotOpened, locale.M("notice.not-opened", locale.Excerpt(name, 40)), problem)
		return
	}
	s.dismiss(NotOpened)
	// The game in progress stays one Undo away.
	saved.game.Follow(s.Play.Game)
	if len(saved.Lessons) == 0 {
		saved.Seed, saved.lessons = s.Link.Seed, s.Lessons
	}
	if !s.Link.Hide.Has("menu") {
		s.Screen = "play"
	}
	s.resume(saved)
	s.screen().enter(s)
}
