package shell_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// A site is one origin, and the tabs that have been opened on it.
type site struct {
	shelltest.LocalStorage
	// tabs gives each its own seed.
	tabs int
}

// elsewhere returns another computer, whose tabs draw other seeds.
func elsewhere(n int) *site { return &site{shelltest.NewLocalStorage(), 1000 * n} }

func newSite() *site { return &site{LocalStorage: shelltest.NewLocalStorage()} }

// A tab keeps after everything that it does, as a host would, and hears nothing of other tabs.
type tab struct{ *shelltest.Visit }

// launch opens a link in a new tab.
func (s *site) launch(t shelltest.T, query string, scopes ...string) tab {
	s.tabs++
	l := shelltest.Launch(query)
	l.Seed, l.Store, l.Tab = fmt.Sprint("drawn", s.tabs), save.Browser{Items: s, Scopes: append(scopes, "/")}, save.InMemory()
	return start(t, query, l)
}

func start(t shelltest.T, query string, l shell.Launch) tab {
	return tab{&shelltest.Visit{App: shell.New(l), T: t, Query: query, Launch: l}}.press()
}

// open is launch by the same pupil as before.
func (s *site) open(t shelltest.T, query string, scopes ...string) tab {
	v := s.launch(t, query, scopes...)
	v.Use("whose-continue", "")
	return v
}

func (v tab) reload() tab {
	l := v.Launch
	l.Seed, l.Reloaded = l.Seed+"r", true
	return start(v.T, v.Query, l)
}

func (v tab) export() []byte {
	defer v.Keep(true)
	return []byte(v.Press("dialog:menu", "export").Effect("download").Data)
}

func (v tab) finish(ids string) tab {
	v.T.Helper()
	for id := range strings.FieldsSeq(ids) {
		v.press("lesson:" + id).answer(everyStep).press("lesson-list")
	}
	return v
}

func partOf(v *shelltest.Visit, screenName, name string) save.Part {
	parts := v.Feature(screenName).(screen.Screen).Parts()
	return parts[slices.IndexFunc(parts, func(p save.Part) bool { return p.Name == name })]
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
	if got := later.Preferences.String(); got != "lang=es&theme=dark" {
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

func TestAScriptsFreshStartShowsNoMarksAndLosesNone(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules&seed=1").answer(everyStep)
	v.Load("lesson=rules&seed=1", "other")
	v.answer(2).miss(2).hasRight(1)
	s.open(t, "lesson=rules&seed=1").hasRight(rulesQuestions)
}

func TestAfterAScriptsFreshStartAFileHasEveryMarkAndShowsThem(t *testing.T) {
	v := newSite().open(t, "lesson=rules&seed=1").answer(everyStep)
	v.Load("lesson=rules&seed=1", "other")
	file := v.press().export()
	v.hasRight(0)
	v.OpenFile("mine.json", file)
	v.hasRight(rulesQuestions)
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

func TestEachTabKeepsItsOwnPlace(t *testing.T) {
	s := newSite()
	idle, busy := s.open(t, "screen=lessons").press("screen=legend"), s.open(t, "screen=lessons")
	busy.press("screen=lessons", "lesson:rules").answer(everyStep).press("lesson-again").answer(2)
	idle.press().press("legend-part=growth")
	busy.reload().Says("lesson-place", "Step 3")
	s.open(t, "screen=lessons").Says("lesson-place", "Step 3")
	if got := idle.reload().Screen; got != "legend" {
		t.Errorf("the idle tab reloads on %s", got)
	}
}

func TestAReloadResumesALinkWithAMoveOnlyOnceThatTabHasPlayed(t *testing.T) {
	s := newSite()
	s.open(t, "discs=3").press("peg:1", "peg:2")
	v := s.open(t, "discs=3&move=3").reload()
	v.Shows("122")
	v.press("peg:1", "peg:3").reload().Shows("322")
}

func TestOneHintCountsOnceAcrossAReload(t *testing.T) {
	v := newSite().open(t, "discs=3").press("hint").reload().press("hint")
	if hints := v.Report().Hints; hints != 1 {
		t.Errorf("%d hints", hints)
	}
	if hints := v.press("peg:1", "peg:2").reload().press("hint").Report().Hints; hints != 2 {
		t.Errorf("%d hints after another at the next move", hints)
	}
}

func TestATowersMarkOutlastsItsUndoHistory(t *testing.T) {
	s := newSite()
	stale := s.open(t, "discs=2&id=a")
	s.open(t, "discs=2&id=a").play("").press("new", "peg:1", "peg:3")
	stale.Moves("12").Keep(true)
	if tower := s.open(t, "discs=2&id=a").PupilsWork().Tower; !tower.Shortest {
		t.Errorf("the tower is %+v", tower)
	}
}
