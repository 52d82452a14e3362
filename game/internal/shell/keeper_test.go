package shell_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/model/storage"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// A site is one origin, and the tabs that have been opened on it.
type site struct {
	shelltest.LocalStorage
	tabs int
}

func newSite() *site { return &site{LocalStorage: shelltest.NewLocalStorage()} }

// A tab keeps after everything that it does, as a host would, and hears nothing of other tabs.
type tab struct{ *shelltest.Visit }

func (s *site) open(t shelltest.T, query string, scopes ...string) tab {
	s.tabs++
	l := shelltest.Launch(query)
	l.Seed, l.Store = fmt.Sprint("drawn", s.tabs), storage.Browser{Items: s, Scopes: append(scopes, "/")}
	return tab{&shelltest.Visit{App: shell.New(l), T: t, Query: query}}.press()
}

func (v tab) press(controls ...string) tab {
	v.T.Helper()
	v.Keep(true)
	for _, control := range controls {
		v.Press(control).Keep(true)
	}
	return v
}

// answer goes through some steps of the open lesson, rightly.
func (v tab) answer(steps int) tab {
	v.T.Helper()
	for q := lessonsOf(v.Visit).Step(); q != nil && steps > 0; q, steps = lessonsOf(v.Visit).Step(), steps-1 {
		if v.Find("lesson-next") == nil {
			for _, use := range pupil.Right(q) {
				v.Set(use.ID, use.Value)
			}
		}
		v.press("lesson-next")
	}
	return v
}

func (v tab) hasRight(want int) {
	v.T.Helper()
	if right, _, _, _ := lessonsOf(v.Visit).Tally(); right != want {
		v.T.Errorf("%s has %d right, want %d", v.Query, right, want)
	}
}

const everyStep, rulesQuestions = 99, 9

func TestAStaleTabKeepsAndCatchesUpWithAnothersMarksAndGame(t *testing.T) {
	s := newSite()
	stale, busy := s.open(t, "screen=lessons"), s.open(t, "screen=lessons")
	busy.press("lesson:rules").answer(everyStep).press("screen=play", "peg:1", "peg:3", "other-lang")

	stale.Press("dialog:menu", "theme=dark").Keep(true)
	stale.hasRight(rulesQuestions)
	later := s.open(t, "screen=lessons")
	later.hasRight(rulesQuestions)
	for _, v := range []tab{stale, later} {
		if got := v.Report().Position; got != "1113" {
			t.Errorf("the game is at %s", got)
		}
	}
	if got := string(later.SavePreferences()); got != "lang=es&theme=dark" {
		t.Errorf("the preferences are %s", got)
	}
}

func TestAGameThatIsOverwrittenUnseenStaysInTheUndoHistory(t *testing.T) {
	for name, second := range map[string]func(s *site, opened tab) tab{
		"by a tab that missed it": func(_ *site, opened tab) tab { return opened },
		"by a link with a move":   func(s *site, _ tab) tab { return s.open(t, "discs=3&move=1") },
	} {
		s := newSite()
		opened := s.open(t, "discs=3")
		s.open(t, "discs=3").press("peg:1", "peg:2", "peg:1", "peg:3")
		second(s, opened).Press("reveal", "forward").Keep(true)
		later := s.open(t, "discs=3")
		later.Press("undo", "undo").Shows("132")
		if t.Failed() {
			t.Fatal(name)
		}
	}
}

func TestAFrameBesideAnotherSparesItsGameWithoutTakingIt(t *testing.T) {
	s := newSite()
	frame := s.open(t, "discs=3")
	s.open(t, "discs=3").press("peg:1", "peg:2")
	frame.Press("more", "view:map").Keep(false)
	frame.Shows("111")
	s.open(t, "discs=3").Shows("112")
}

func TestAStaleTabDoesNotWriteBackWhatWasForgotten(t *testing.T) {
	for _, playedSince := range []bool{false, true} {
		s := newSite()
		stale := s.open(t, "lesson=rules").answer(4)
		other := s.open(t, "discs=5").press("dialog:menu", "dialog:forget", "forget")
		if len(s.Items) > 0 {
			t.Fatalf("forgetting left %v", s.Items)
		}
		if playedSince {
			other.press("peg:1", "peg:2")
		}
		stale.Press("other-lang").Keep(true)
		stale.Says("notices", "borrado")
		stale.press("other-lang").hasRight(0)
		s.open(t, "lesson=rules").hasRight(0)
	}
}

func TestATabThatWatchesTheErasingWritesNothingBack(t *testing.T) {
	for range 20 { // the items go in any order
		s := newSite()
		watching := s.open(t, "lesson=rules&seed=7b").answer(4)
		s.Removed = func() { watching.Keep(true) }
		s.open(t, "discs=5").press("dialog:menu", "dialog:forget", "forget")
		watching.hasRight(0)
		s.open(t, "lesson=rules&seed=7b").hasRight(0)
	}
}

func TestMarksBelongToTheLessonTheSeedAndTheID(t *testing.T) {
	for _, seed := range []string{"&seed=7b", ""} {
		s := newSite()
		first := s.open(t, "lesson=rules"+seed).answer(3)
		question := first.Text("lesson-question")
		for _, same := range []string{"lesson=rules,pattern", "screen=lessons&hide=hint&discs=5"} {
			v := s.open(t, same+seed)
			v.hasRight(2)
			v.Press("lesson:rules").Says("lesson-question", question)
		}
		s.open(t, "lesson=rules&seed=8c").hasRight(0)
		s.open(t, "lesson=rules&id=other"+seed).hasRight(0)
	}
}

func TestMarksInAReleasedSaveReachOtherLinks(t *testing.T) {
	s := newSite()
	s.Items["torres-de-hanoi:game:/?hide=hint&lesson=pattern&seed=sample"] = string(sampleSave(t, "v1-screens.json"))
	s.open(t, "lesson=rules,pattern&seed=sample").hasRight(1)
	s.open(t, "lesson=pattern&seed=sample&id=other").hasRight(0)
}

func TestVersion1MarksOpenWhole(t *testing.T) {
	s, sample := newSite(), strings.TrimSpace(string(sampleSave(t, "v1-marks.json")))
	s.Items["torres-de-hanoi:marks:/?"] = sample
	v := s.open(t, "lesson=pattern")
	v.hasRight(1)
	v.Says("lesson-place", "Step 2")
	if got := s.Items["torres-de-hanoi:marks:/?"]; got != sample {
		t.Errorf("they are stored again as %s", got)
	}
}

func TestAScriptsFreshStartShowsNoMarksAndLosesNone(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules&seed=1").answer(everyStep)
	v.Load("lesson=rules&seed=1", "other")
	v.answer(2).hasRight(1)
	s.open(t, "lesson=rules&seed=1").hasRight(rulesQuestions)
}

func TestEmptySavesGoFirstAndMarksLast(t *testing.T) {
	s := newSite()
	s.open(t, "lesson=rules&id=a").answer(everyStep)
	s.open(t, "discs=3").press("peg:1", "peg:2")
	for i := range 120 {
		s.open(t, fmt.Sprint("id=", i))
	}
	s.open(t, "discs=3").Shows("112")
	for i := range 120 {
		s.open(t, fmt.Sprint("id=", i)).press("peg:1", "peg:2")
	}
	s.open(t, "lesson=rules&id=a").hasRight(rulesQuestions)
	if len(s.Items) > 103 {
		t.Errorf("there are %d items", len(s.Items))
	}
}

func TestASharedFileTakesOverTheSaveOfItsPath(t *testing.T) {
	s := newSite()
	s.open(t, "discs=3").press("peg:1", "peg:2")
	s.open(t, "discs=3", "shared-file").press("peg:1", "peg:3")
	s.open(t, "discs=3", "shared-file", "/2/").Shows("132")
}

func TestTheWarningLastsAsLongAsStorageFails(t *testing.T) {
	s := newSite()
	v := s.open(t, "")
	s.Full = true
	v.press("peg:1", "peg:2").Says("notices", "cannot be stored")
	if strings.Contains(v.Text("notices"), "new tab") {
		t.Error("a page of its own is told to open a page of its own")
	}
	s.Full = false
	v.press("hint").Lacks("notices")
	s.open(t, "").Shows("1112")
}

// Whatever several tabs do, in whatever order, no mark that was stored is ever lost or changed.
func TestStoredMarksOnlyGrow(t *testing.T) {
	links := []string{"lesson=pattern", "lesson=pattern&hide=hint", "lesson=pattern&discs=5&move=2"}
	rapid.Check(t, func(t *rapid.T) {
		s, best := newSite(), 0
		var tabs []tab
		for range rapid.IntRange(1, 12).Draw(t, "actions") {
			if len(tabs) == 0 || rapid.IntRange(0, 3).Draw(t, "opens") == 0 {
				tabs = append(tabs, s.open(t, rapid.SampledFrom(links).Draw(t, "link")))
			}
			v := rapid.SampledFrom(tabs).Draw(t, "tab")
			if q := lessonsOf(v.Visit).Step(); q != nil && q.Kind == lesson.Number && v.Find("answer") != nil && rapid.Bool().Draw(t, "errs") {
				v.Press("answer=0", "lesson-check").Keep(true)
			} else {
				v.press().answer(rapid.IntRange(0, 3).Draw(t, "steps"))
			}
			own, _, _, _ := lessonsOf(v.Visit).Tally()
			stored, _, _, _ := lessonsOf(s.open(t, "screen=lessons&id=").Visit).Tally()
			if stored < best || stored < own {
				t.Fatalf("%d right are stored, after %d, and this tab has %d", stored, best, own)
			}
			best = stored
		}
	})
}
