package shell_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/model/gradebook/classtest"
)

func TestSetWorkInANewTabAsksWhoseItIs(t *testing.T) {
	const link = "lesson=rules&task=two"
	s := newSite()
	first := s.launch(t, link).answer(4)
	first.reload().hasRight(3)

	next := s.launch(t, link)
	next.Says("main", "Continue with this work", "I am someone else")
	next.Lacks("lesson-question", "dialog:hand-in", "dialog:menu")
	next = next.reload().press("whose-other").belongsTo("")
	next.hasRight(0)
	next.answer(2).press("dialog:hand-in").enterName("Ben").reload().Says("lesson-place", "Step 3")

	v := s.launch(t, "challenge=tidy")
	v.Says("main", "Continue as Ben")
	v.press("whose-other").belongsTo("")
	s.launch(t, link).Says("lesson-place", "Step 1") // nobody has a name or work to lose
	s.open(t, link).become("").press("dialog:hand-in").enterName("Ana")

	v = s.launch(t, link)
	ben, _ := v.Roster.Named("Ben")
	v.press("whose:" + string(ben.Folder())).belongsTo("Ben").hasRight(1)
	s.launch(t, link).press("whose-continue").belongsTo("Ben").hasRight(1)
}

func TestATabAsksAgainOnceAnotherHasChangedPupil(t *testing.T) {
	s := newSite()
	first := named(t, s, "steps=write:1").press("written-answer=Mine.")
	s.launch(t, first.Query).press("whose-other", "pupil-name=Leo", "pupil-confirm")
	for _, v := range []tab{first.press(), first.reload()} {
		v.Says("whose-work", "Continue as Leo")
		v.Lacks("written-answer")
	}
}

func TestAPlainVisitAndAPlatformNeverAsk(t *testing.T) {
	s := newSite()
	s.open(t, "").addPupil("Ana").press("peg:1", "peg:2")
	for _, link := range []string{"", "discs=5", "screen=legend", "screen=class"} {
		s.launch(t, link).Lacks("whose-work")
	}
	tab{inPlatform(t, "lesson=rules")}.answer(2).Relaunch("lesson=rules").Lacks("whose-work")
}

func TestNothingReachesSomeonesWorkBeforeTheyAreAsked(t *testing.T) {
	s := newSite()
	s.open(t, "title=Homework").addPupil("Ana")
	v := s.launch(t, "title=Homework")
	v.OpenFile("mine.py", []byte("move(1, 2)"))
	if v.TakeOver("12", 0) || v.Key("1") || v.PlatformReport().Attempted || notebookOf(v.Visit).Touched("free") {
		t.Error("Ana has been given someone's moves or program")
	}
	v.restart(s)().Says("main", "Continue as Ana")
}

func TestAFileOpensAsThePupilWhoSavedIt(t *testing.T) {
	const link = "lesson=rules&seed=7b"
	school, home := newSite(), elsewhere(1)
	friend := elsewhere(2).open(t, link).addPupil("Ben").answer(1).miss(3).export()
	v := school.open(t, link).addPupil("Ana").answer(2)
	v.OpenFile("ben.json", friend)
	v.press().belongsTo("Ben").Says("notices", "as the work of Ben")
	v.become("Ana").answer(2).hasRight(3)

	// Her own work goes home and comes back, with no question.
	there := home.open(t, link)
	there.OpenFile("ana.json", v.export())
	there.belongsTo("Ana").answer(2).hasRight(5)
	v.become("Ben").OpenFile("ana.json", there.export())
	v.press().belongsTo("Ana").hasRight(5)
	v.Says("lesson-place", "Step 7")
	if pupils := v.Roster.Pupils(); len(pupils) != 2 || there.PupilsWork().Pupil != v.PupilsWork().Pupil {
		t.Errorf("the pupils are %v at school, and %v at home", pupils, there.Roster.Pupils())
	}
}

func TestAPupilWhoGivesTheirNameAndThenOpensTheirFileIsStillOnePupil(t *testing.T) {
	const link = "steps=write:1"
	school := named(t, newSite(), link).press("written-answer=Because.")
	home := named(t, elsewhere(1), link)
	home.OpenFile("ana.json", school.export())
	for _, v := range []tab{home.press(), home.reload()} {
		if work := v.handedIn(); work.Pupil != school.handedIn().Pupil || work.Answer("1").Text != "Because." || len(v.Roster.Pupils()) != 1 {
			t.Errorf("she hands in %+v, among %v", work, v.Roster.Pupils())
		}
	}
}

func TestAFileThatDoesNotSayWhoseItIsIsAskedAbout(t *testing.T) {
	unsigned := elsewhere(1).open(t, "lesson=pattern").answer(2).export()
	for _, file := range [][]byte{unsigned, sampleSave(t, "v1-course.json")} {
		for answer, want := range map[string]string{"file-mine": "Ana", "file-other": "", "modal-whose-file": "Ana"} {
			v := newSite().open(t, "lesson=pattern").addPupil("Ana")
			v.OpenFile("game.json", file)
			v.hasRight(0)
			v.press(answer).belongsTo(want)
			if right, _, _ := v.become("Ana").PupilsWork().Score(); (right > 0) != (answer == "file-mine") {
				t.Errorf("after %s Ana has %d right", answer, right)
			}
		}
	}
	// A pupil without a name is known again on the same computer.
	s := newSite()
	own := s.open(t, "lesson=pattern").answer(2).export()
	v := s.open(t, "lesson=pattern")
	v.OpenFile("game.json", own)
	v.Lacks("file-mine")
}

func TestATowerSolvedUnderAnotherLinkEarnsNothing(t *testing.T) {
	s := newSite()
	easy := s.open(t, "discs=1&id=a").addPupil("Ana").play("").export()
	v := s.open(t, "discs=5&id=a")
	v.OpenFile("ana.json", easy)
	reports(t, v.Visit, 0, false)
}

func TestTheClassTableStaysOnTheComputerOnlyIfTheTeacherSaysSo(t *testing.T) {
	for answer, stays := range map[string]bool{"": false, "class-keep-for-now": false, "class-keep-here": true, "class-keep-here class-stop-keeping": false, "class-keep-for-now class-start-keeping": true} {
		s := newSite()
		v := s.open(t, "screen=class").press("class-text="+classtest.Codes(3, "pattern"), "class-read")
		v.Says("class-keeping", "Keep it on this computer", "Only until I close this")
		v = v.press(strings.Fields(answer)...).reload().press("class-add", "class-text="+classtest.Codes(4, "pattern"), "class-read")
		v.Says("main", "4 handed in")
		if asks := v.Find("class-keeping") != nil; asks != (answer == "") {
			t.Errorf("after %q it asks: %t", answer, asks)
		}
		next := s.open(t, "screen=class")
		next.Lacks("class-keeping")
		if shown := strings.Contains(next.Text("main"), "4 handed in"); shown != stays || (s.Items["torres-de-hanoi:class"] != "") != stays {
			t.Errorf("after %q the next person sees the table: %t", answer, shown)
		}
	}
}

func TestATableForOneTabStaysOutOfTheComputersTable(t *testing.T) {
	s := newSite()
	private := s.open(t, "screen=class").press("class-text="+classtest.Codes(4, "pattern"), "class-read")
	s.open(t, "screen=class").press("class-text="+classtest.Codes(2, "pattern"), "class-read", "class-keep-here")
	private.press("class-hide", "class-keep-for-now")
	s.open(t, "screen=class").Says("main", "2 handed in")
}
