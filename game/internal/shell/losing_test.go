package shell_test

import (
	"fmt"
	"testing"
)

// These are ways in which work could be lost without anyone seeing it go.

func TestMarksOutlastAnyNumberOfLaterLinks(t *testing.T) {
	const links = 110
	s := newSite()
	link := func(i int) tab { return s.open(t, fmt.Sprint("challenge=cyclic-1&id=", i)) }
	for i := range links {
		link(i).Finish().Keep(true)
	}
	for i := range links {
		if stars := link(i).PupilsWork().Stars(); stars != 3 {
			t.Fatalf("link %d has %d stars left", i, stars)
		}
	}
}

func TestAPassOutlastsAnotherTabsLaterEdits(t *testing.T) {
	for _, passerKeepsFirst := range []bool{true, false} {
		s := newSite()
		passer, editor := s.open(t, "task=two"), s.open(t, "task=two")
		passer.Do(func() { notebookOf(passer.Visit).Pass("two", "") })
		editor.Press("task-code:two=a", "task-code:two=ab")
		if passerKeepsFirst {
			passer.press()
		}
		editor.press()
		passer.press()
		v := s.open(t, "task=two")
		hasCode(v.Visit, "two", "ab")
		if v.PupilsWork().Passed() != 1 {
			t.Error("the pass is gone")
		}
	}
}

func TestRemovingAPupilSparesWorkThatWaitsForRoom(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules").addPupil("Ana").addPupil("Ben").addPupil("Eva").become("Ana")
	s.Full = true
	v.answer(4).become("Eva").remove("Ben").become("Ana").hasRight(3)
}

func TestAPupilRemovedFromAFullStoreIsNotBroughtBackByAnotherTab(t *testing.T) {
	s := newSite()
	v := s.open(t, "").addPupil("Ana").addPupil("Ben")
	other := s.open(t, "")
	s.Full = true
	v.remove("Ana")
	s.Full = false
	other.addPupil("Eva")
	v.press()
	if _, found := s.open(t, "").Roster.Named("Ana"); found {
		t.Error("Ana is back on the list")
	}
}

func TestRenamingAPupilLeavesEveryOtherNameAndItsWork(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules").addPupil("Ana").answer(4).addPupil("Ben").answer(2)
	v.onPupil("pupil-rename", "Ana").enterName("Anna").belongsTo("Ben").hasRight(1)
	v.become("Anna").hasRight(3)

	// Another tab gives the same pupil a name while this one's is being typed.
	v.onPupil("pupil-rename", "Ben")
	s.open(t, "").onPupil("pupil-rename", "Ben").enterName("Benito")
	v.press().enterName("Eva").become("Benito").hasRight(1)
}
