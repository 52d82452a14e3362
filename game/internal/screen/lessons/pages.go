package lessons

// Page returns the open lesson, or nothing for the list.
func (s *Screen) Page() (id, title string) {
	if s.open == nil {
		return "", ""
	}
	return s.open.ID, s.env.Lang.Say(s.open.Says("title"))
}

// OpenPage opens one of the link's lessons, or the list if it has several.
func (s *Screen) OpenPage(id string) {
	if id == "" && s.open != nil && s.hasList() {
		s.closeLesson()
	}
	for _, each := range s.listed {
		if each.ID == id && each != s.open {
			s.openLesson(each)
		}
	}
}
