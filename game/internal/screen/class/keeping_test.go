package class_test

import "testing"

func TestCodesThatCouldNotBeStoredOutlastAnotherTabsChange(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=class").paste(code(1, "Ana"))
	s.Full = true
	v.paste(code(2, "Ben"))
	s.Full = false
	s.open(t, "screen=class").paste(code(3, "Eva"))
	v.Keep(true)
	v.lists("Ana", "Ben", "Eva")
	v.paste(code(4, "Luz"))
	s.open(t, "screen=class").lists("Ana", "Ben", "Eva", "Luz")
}
