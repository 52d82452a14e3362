package shell_test

import (
	"reflect"
	"strings"
	"testing"

	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/model/save"
)

func lessonsOf(v *shelltest.Visit) *lessons.Screen { return v.Feature("lessons").(*lessons.Screen) }

func solveByHand(s *shelltest.Visit) {
	for g := s.Game(); !g.Solved(); {
		move := g.Ahead.Next()
		s.Move(move.From, move.To)
	}
}

func inPlatform(t *testing.T, query string) *shelltest.Visit {
	return shelltest.NewPlatform("").Open(t, query)
}

func reports(t *testing.T, v *shelltest.Visit, score float64, done bool) {
	t.Helper()
	if got := v.PlatformReport(); got.Score != score || got.Done != done {
		t.Errorf("the score is %v, done %t; want %v, %t", got.Score, got.Done, score, done)
	}
}

func TestOnlyTheSetGameSolvedByHandEarnsTheMark(t *testing.T) {
	for _, c := range []struct {
		query, controls string
		want            float64
	}{
		{"discs=3", "", 100},
		{"discs=3", "hint", 100},
		{"discs=3", "discs=4", 100},
		{"discs=4&start=random", "", 100},
		{"discs=3", "discs=2", 0},
		{"discs=3", "more pegs=4", 0},
		{"discs=3", "reveal forward", 0},
		{"discs=3&move=7", "", 0},
		{"discs=3&screen=lessons", "screen=play", 0},
	} {
		s := shelltest.Open(t, c.query)
		if got := s.PlatformReport(); got.Score != 0 || got.Done {
			t.Errorf("%s starts with %+v", c.query, got)
		}
		s.Press(strings.Fields(c.controls)...)
		solveByHand(s)
		if got := s.PlatformReport(); got.Score != c.want || got.Done != (c.want == 100) {
			t.Errorf("%s then %q: %v, done %t", c.query, c.controls, got.Score, got.Done)
		}
	}
}

func TestAnyGameFitsThePlatform(t *testing.T) {
	for _, c := range []struct {
		name, first string
		wander      int
		whole       bool
		want        float64
	}{
		{"a long game keeps its moves", "", 1500, true, 100},
		{"a longer one keeps its position", "", 2500, false, 100},
		{"shortening does not hide the solver's help", "reveal forward", 2500, false, 0},
		{"nor an easier tower", "discs=3", 2500, false, 0},
	} {
		s := inPlatform(t, "discs=4")
		s.Press(strings.Fields(c.first)...)
		for range 3 {
			move := s.Game().Ahead.Next()
			s.Move(move.From, move.To)
		}
		from := s.Game().Position.Peg(1)
		for range c.wander {
			s.Move(from, from%3+1)
			s.Move(from%3+1, from)
		}
		before := s.Report()
		s = s.Relaunch("discs=4")
		if after := s.Report(); after.Position != before.Position || (after.Moves == before.Moves) != c.whole || (len(s.Notices) == 0) != c.whole {
			t.Errorf("%s: %+v became %+v with %v", c.name, before, after, s.Notices)
		}
		// A second visit must remember as much as the first.
		s = s.Relaunch("discs=4")
		solveByHand(s)
		if s.PlatformReport().Score != c.want {
			t.Errorf("%s: scored %v", c.name, s.PlatformReport().Score)
		}
	}
}

func TestAPreviewEarnsNoMark(t *testing.T) {
	s := inPlatform(t, "discs=3").Press("dialog:teachers", "dialog:share", "share-edit:play")
	before := s.PlatformReport()
	s.Press("share-set:discs=1", "share-try")
	solveByHand(s)
	if !reflect.DeepEqual(s.PlatformReport(), before) {
		t.Errorf("%+v became %+v", before, s.PlatformReport())
	}
}

func TestNothingIsMarkedUntilItIsAttempted(t *testing.T) {
	for query, attempt := range map[string]string{
		"discs=3": "peg:1 peg:3", "challenge=adjacent-1": "peg:1 peg:2 peg:2 peg:3", "lesson=growth": "lesson-option:0 lesson-check lesson-next answer=5 lesson-check",
	} {
		s := inPlatform(t, query)
		if s.PlatformReport().Attempted || !s.Press(strings.Fields(attempt)...).PlatformReport().Attempted {
			t.Errorf("%s: %+v", query, s.PlatformReport())
		}
	}
}

func TestThreeStarsAndATaskAreWorthSevenPoints(t *testing.T) {
	s := inPlatform(t, "challenge=adjacent-1&task=two").Moves("12 23")
	if got := s.PlatformReport(); got.Score != 300.0/7 || got.Done || got.Details[0][1] != "challenges.adjacent" {
		t.Errorf("the report is %+v", got)
	}
}

func TestTheTaskIsInSightWithAWayBack(t *testing.T) {
	s := inPlatform(t, "discs=2")
	s.Says("assignment", "2 discs on 3 pegs")
	s.Lacks("back-to-task")
	for _, astray := range []string{"discs=1 peg:1 peg:3", "reveal forward", "screen=legend"} {
		s.Press(strings.Fields(astray)...).Says("assignment", "2 discs", "does not count")
		s.Press("back-to-task").Shows("11")
		s.Lacks("back-to-task")
	}
	s.Moves("12 13 23").Press("discs=1").Says("assignment", "Done")
	if got := s.Relaunch("discs=2").PlatformReport(); got.Score != 100 {
		t.Errorf("after another game, the save scores %v", got.Score)
	}

	s = inPlatform(t, "lesson=rules")
	s.Lacks("task-bar")
	s.Press("screen=play").Says("assignment", "Lessons", "does not count")
	s.Press("back-to-task").Lacks("task-bar")

	// Outside a platform only a win that is not the work calls for it.
	s = shelltest.Open(t, "discs=2&title=Homework", "discs=1")
	s.Lacks("task-bar")
	s.Moves("13").Says("assignment", "2 discs", "does not count")
}

func TestAWinThatIsNotTheTaskIsNotCalledPerfect(t *testing.T) {
	for _, s := range []*shelltest.Visit{
		inPlatform(t, "discs=2").Press("discs=1"),
		inPlatform(t, "lesson=rules").Press("screen=play", "discs=1"),
		shelltest.Open(t, "discs=2&title=Homework", "discs=1"),
	} {
		s.Moves("13").Says("headline", "not your task")
		s.Lacks("challenges")
	}
	// The task itself, whatever follows it, and a game that nobody marks.
	s := inPlatform(t, "discs=2").Moves("12 13 23")
	s.Says("headline", "Perfect")
	s.Press("discs=1").Moves("13").Says("headline", "Perfect")
	shelltest.Open(t, "discs=2", "discs=1").Moves("13").Says("headline", "Perfect")
}

func TestALostCommitSaysWhereHandInIsAndIsNotCalledDone(t *testing.T) {
	for query, advice := range map[string]string{"discs=1": "“Hand in” in the menu", "discs=1&title=Homework": "press “Hand in”"} {
		s := inPlatform(t, query).Moves("13")
		s.ReportSent(false)
		s.Says("notices", "has not received", advice)
		s.Lacks("task-bar")
		s.ReportSent(true)
		s.Says("assignment", "Done")
	}
}

func TestEveryMarkSurvivesTheFullestSave(t *testing.T) {
	query := "screen=lessons&seed=" + strings.Repeat("%26", 64)
	s := inPlatform(t, query)
	for _, id := range lesson.IDs {
		s.Press("lesson:" + id)
		for step := lessonsOf(s).Step(); step != nil; step = lessonsOf(s).Step() {
			uses := pupil.Right(step)
			if step.Kind == lesson.Choice {
				uses = append(pupil.Wrong(step), uses...)
			}
			for _, use := range uses {
				s.Set(use.ID, use.Value)
			}
			s.Press("lesson-next")
		}
		s.Press("lesson-list")
	}
	right, asked, _, _ := lessonsOf(s).Tally()
	s.OpenFile("moves.txt", []byte(strings.Repeat("1 2\n2 1\n", 2000)))
	for range 2500 {
		s.Move(1, 2)
		s.Move(2, 1)
	}
	got := s.Relaunch(query).PlatformReport()
	if want := 100 * float64(right) / float64(asked); got.Score != want || !got.Done || want < 50 || want == 100 {
		t.Errorf("%d right of %d came back as %+v", right, asked, got)
	}
}

func TestOtherWorkIsAnotherAttemptAndTheSameWorkTheSameOne(t *testing.T) {
	const link = "lesson=rules&title=Monday"
	for replacement, same := range map[string]bool{
		link: true, link + "&lang=es&theme=dark": true,
		"lesson=rules&title=Tuesday": false, "lesson=rules": false, "lesson=rules,pattern&title=Monday": false, link + "&seed=7b": false,
	} {
		v := tab{inPlatform(t, link)}.answer(4).Relaunch(replacement)
		if got := v.PlatformReport(); got.Attempted != same || got.Replaced == same {
			t.Errorf("under %s the report is %+v", replacement, got)
		}
	}
	if !inPlatform(t, "screen=lessons").Relaunch("screen=challenges").PlatformReport().Replaced {
		t.Error("the lessons and the challenges are one attempt")
	}
}

func TestAStaleTabInAPlatformCatchesUpBeforeItWrites(t *testing.T) {
	const link = "lesson=rules"
	// Each tab has the platform's values as they were at its launch.
	first, second := shelltest.NewPlatform(""), shelltest.NewPlatform("")
	first.Browser = save.InMemory()
	second.Browser = first.Browser
	busy, stale := tab{first.Open(t, link)}.answer(2), tab{second.Open(t, link)}
	busy.answer(3)
	stale.Press("screen=play").Keep(false)
	reports(t, stale.Visit, busy.PlatformReport().Score, false)
	shelltest.NewPlatform(second.Suspended()).Open(t, link).Press("screen=lessons").Says("lesson-place", "Step 6")
}

func TestWorkThatThePlatformNeverGotIsFoundAtTheNextLaunch(t *testing.T) {
	platform := shelltest.NewPlatform("")
	platform.Browser = save.InMemory()
	v := tab{platform.Open(t, "lesson=rules")}
	received := shelltest.NewPlatform(platform.Suspended())
	v.answer(everyStep)
	reports(t, received.Open(t, v.Query), 0, false)
	received.Browser = platform.Browser
	reports(t, received.Open(t, v.Query), 100, true)
	reports(t, shelltest.NewPlatform(received.Suspended()).Open(t, v.Query), 100, true)
}

func TestAScriptsOtherGameIsNeitherSavedNorMarkedInAPlatform(t *testing.T) {
	v := inPlatform(t, "discs=3").Moves("13")
	v.Load("discs=1", "other")
	reports(t, v.Moves("13"), 0, false)
	v.Relaunch("discs=3").Shows("113")
}

func TestAPackageThatFindsNoPlatformSaysSoAndOffersHandIn(t *testing.T) {
	l := shelltest.Launch("discs=3")
	l.Device.Package = true
	v := &shelltest.Visit{App: shell.New(l), T: t}
	v.Says("notices", "is not recording your work", "Hand in")
	v.Says("header", "Hand in")
}
