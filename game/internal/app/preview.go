package app

import "maps"

// Previewing reports whether a teacher is trying a shared activity as a pupil.
func (s *State) Previewing() bool { return s.Share.teacher != nil }

// Kept returns the state to save: the teacher's own during a preview.
func (s *State) Kept() *State {
	if s.Previewing() {
		return s.Share.teacher
	}
	return s
}

// preview opens the shared activity in place, with the teacher's state set aside.
func (s *State) preview() bool {
	teacher := *s
	teacher.effects, s.preferred = nil, maps.Clone(s.preferred)
	s.begin(s.Shared(), nil, s.Link.Seed)
	s.Share.teacher = &teacher
	s.screen().enter(s)
	s.ask(Effect{Kind: "focus", Name: "share-back"})
	return true
}

func (s *State) endPreview() bool {
	teacher := *s.Share.teacher
	teacher.Device, teacher.Now, teacher.Revision, teacher.Picture = s.Device, s.Now, s.Revision, s.Picture
	*s = teacher
	s.ask(Effect{Kind: "focus", Name: "share-try"})
	return true
}
