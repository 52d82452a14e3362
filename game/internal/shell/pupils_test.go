package shell_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

const pupilsItem = "torres-de-hanoi:pupils"

func (v tab) changePupil() tab {
	v.T.Helper()
	if v.Dialog == "pupils" {
		return v
	}
	return v.press("dialog:menu", "dialog:pupils")
}

func (v tab) enterName(name string) tab {
	v.T.Helper()
	v.Set("pupil-name", name)
	v.PressEnter("pupil-name")
	return v.press()
}

func (v tab) addPupil(name string) tab { return v.changePupil().press("pupil-add").enterName(name) }

// onPupil presses one of the buttons in a pupil's row of the list.
func (v tab) onPupil(button, name string) tab {
	v.T.Helper()
	p, found := v.Roster.Named(name)
	if !found {
		v.T.Fatalf("%q is not among %v", name, v.Roster.Pupils())
	}
	return v.changePupil().press(button + ":" + string(p.Folder()))
}

func (v tab) become(name string) tab { return v.onPupil("pupil", name) }

func (v tab) remove(name string) tab { return v.onPupil("pupil-remove", name).press("pupil-remove") }

func (v tab) belongsTo(name string) tab {
	v.T.Helper()
	if got := v.PupilsWork().Name; got != name {
		v.T.Errorf("the work is %q's, want %q's", got, name)
	}
	return v
}

// contents returns the records in a pupil's folder.
func (s *site) contents(folder save.Folder) (contents []string) {
	store := save.Browser{Items: s, Scopes: []string{"/"}}
	for _, r := range store.List() {
		if content, _ := store.Read(r); r.Folder == folder {
			contents = append(contents, content)
		}
	}
	return contents
}

func TestPupilsKeepTheirGamesMarksStarsCodeAndSeedsApart(t *testing.T) {
	s := newSite()
	v := s.open(t, "").press("peg:1", "peg:2", "screen=lessons", "lesson:rules").answer(4)
	v.Do(func() { notebookOf(v.Visit).Type("two", "move(1, 2)") })
	v.press("screen=play")
	other := s.open(t, "challenge=cyclic-1").press("peg:1", "peg:2", "peg:2", "peg:3")
	v.press()
	before, seed := maps.Clone(s.Items), v.Link.Seed

	v.addPupil("Ben").belongsTo("Ben").hasRight(0)
	v.Says("header", "Ben")
	v.Shows("1111")
	if notebookOf(v.Visit).Touched("two") || v.Link.Seed == seed || other.press().PupilsWork().Stars() != 0 {
		t.Error("Ben has the first pupil's code, seed or stars")
	}
	v.press("peg:1", "peg:3")
	for name, content := range before {
		if strings.Contains(name, "?") && s.Items[name] != content {
			t.Errorf("the first pupil's %s was moved or changed", name)
		}
	}

	v = s.open(t, "").belongsTo("Ben")
	v.Shows("1113")
	v.become("").hasRight(3)
	v.Shows("1112")
	hasCode(v.Visit, "two", "move(1, 2)")
	if v.Link.Seed != seed || other.press().PupilsWork().Stars() != 3 {
		t.Error("the first pupil has lost the seed or the stars")
	}
}

func TestANamelessPupilWithNoWorkGivesWay(t *testing.T) {
	s := newSite()
	if n := len(s.open(t, "lesson=rules").addPupil("Ana").Roster.Pupils()); n != 1 {
		t.Errorf("there are %d pupils on a new computer", n)
	}
	s = newSite()
	s.open(t, "discs=5").press("peg:1", "peg:2")
	if n := len(s.open(t, "").addPupil("Ana").Roster.Pupils()); n != 2 {
		t.Error("Ana was given the game that someone played under another link")
	}
}

func TestNamesAreTidiedAndNeverShared(t *testing.T) {
	v := newSite().open(t, "").addPupil("  Ana \x01 **Paz** ").belongsTo("Ana **Paz**")
	v.addPupil(" \u200b").Says("pupil-reply", "Write your name")
	v.enterName("ana **paz**").Says("pupil-reply", "already a pupil called Ana **Paz**")
	v.enterName("Ben").onPupil("pupil-rename", "Ben").enterName("ANA **PAZ**").Says("pupil-reply", "already")
	v.enterName("BEN").belongsTo("BEN")
}

func TestAStaleTabFilesItsWorkUnderItsOwnPupilAndThenFollows(t *testing.T) {
	s := newSite()
	stale := s.open(t, "discs=3").addPupil("Ana")
	s.open(t, "discs=3").addPupil("Ben")
	stale.Moves("12")
	stale.press().belongsTo("Ben").Says("notices", "The progress of Ben is open")
	stale.Shows("111")
	s.open(t, "discs=3").become("Ana").Shows("112")
}

func TestARemovedPupilsWorkIsErasedAndNeverWrittenBack(t *testing.T) {
	for _, leaver := range []string{"Ana", "Ben"} {
		s := newSite()
		v := s.open(t, "lesson=rules").addPupil("Ana").answer(4).addPupil("Ben").answer(4).become(leaver)
		folder, stale := v.Roster.Current().Folder(), s.open(t, "lesson=rules")
		s.Removed = func() { stale.Keep(true) }
		v.remove(leaver).belongsTo("").hasRight(0)
		v.Says("pupil-list", "No name yet")
		stale.answer(1).belongsTo("").hasRight(0)
		if left := s.contents(folder); len(left) > 0 {
			t.Errorf("%s has left %v", leaver, left)
		}
		v.become(map[string]string{"Ana": "Ben", "Ben": "Ana"}[leaver]).hasRight(3)
	}
}

func TestForgettingErasesThatPupilsWorkAndNothingElse(t *testing.T) {
	for _, others := range []bool{false, true} {
		s := newSite()
		teacher := s.open(t, "screen=class").press("class-text="+classtest.Codes(3, "pattern"), "class-read", "class-keep-here")
		v := s.open(t, "lesson=rules").press("dialog:menu", "theme=dark", "modal-menu")
		if others {
			v.addPupil("Ana").answer(4)
		}
		folder := v.addPupil("Ben").answer(4).Roster.Current().Folder()
		v.press("dialog:menu", "dialog:forget", "forget").belongsTo("Ben").hasRight(0)
		v.Says("notices", "erased")
		if left := s.contents(folder); len(left) > 0 || s.open(t, "").Theme != "dark" {
			t.Errorf("Ben has left %v, or the theme is gone", left)
		}
		teacher.reload().Says("main", "3 handed in")
		if others {
			v.become("Ana").hasRight(3)
		}
	}
}

// A sandbox refuses every use of its storage.
type sandbox struct{}

var errBlocked = errors.New("blocked")

func (sandbox) Get(string) (string, error) { return "", errBlocked }
func (sandbox) Set(string, string) error   { return errBlocked }
func (sandbox) Names() ([]string, error)   { return nil, errBlocked }

// restart starts a new engine from what the page holds in memory.
func (v tab) restart(items save.Items) func() tab {
	l := shelltest.Launch(v.Query)
	l.Seed, l.Store = "restarted", save.Browser{Items: items, Scopes: []string{"/"}}
	l.Handover = v.Handover()
	return func() tab { return tab{&shelltest.Visit{App: shell.New(l), T: v.T, Query: v.Query}}.press() }
}

func TestPupilsTakeTurnsWhereNothingCanBeStored(t *testing.T) {
	full := newSite()
	full.Full = true
	for _, items := range []save.Items{sandbox{}, full} {
		v := newSite().open(t, "lesson=rules").restart(items)().addPupil("Ana").answer(4)
		v.addPupil("Ben").Says("notices", "cannot be stored")
		v.hasRight(0)
		v.answer(2).become("Ana").hasRight(3)
		v.become("Ben").hasRight(1)
		v = v.restart(items)().belongsTo("Ben")
		v.hasRight(1)
		v.become("Ana").hasRight(3)
	}
}

func TestAFullStoreGetsTheNewPupilOnceItHasRoom(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules").addPupil("Ana").answer(2)
	s.Full = true
	v.answer(2).addPupil("Ben").answer(2)
	s.Full = false
	v.press()
	s.open(t, "lesson=rules").belongsTo("Ben").hasRight(1)
	v.become("Ana")
	s.open(t, "lesson=rules").belongsTo("Ana").hasRight(3)
}

func TestASaveHeldInMemoryStaysItsOwnPupils(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules").addPupil("Ana").answer(4)
	restart := v.restart(s)
	v.addPupil("Ben")
	restart().belongsTo("Ben").hasRight(0)
	v.remove("Ana")
	restart().belongsTo("Ben").hasRight(0)
}

func TestTheVersion1ListOpens(t *testing.T) {
	s, sample := newSite(), strings.TrimSpace(string(sampleSave(t, "v1-pupils.json")))
	s.Items[pupilsItem] = sample
	s.Items["torres-de-hanoi:marks:/?"] = string(sampleSave(t, "v1-marks.json"))
	s.Items["torres-de-hanoi:pupil:b7k2x9:game:/?discs=3"] = string(sampleSave(t, "v1-game.json"))
	if v := s.open(t, "discs=3").belongsTo("Ben"); v.Game().Untouched() || s.Items[pupilsItem] != sample {
		t.Errorf("Ben's game is new, or the list is now %s", s.Items[pupilsItem])
	}
	v := s.open(t, "lesson=pattern")
	v.hasRight(0)
	v.become("Ana Núñez").hasRight(1)
}

func TestAnUnreadableListIsSetAsideAndOpensNobodysWork(t *testing.T) {
	for _, damage := range [][2]string{{`"version":1`, `"version":2`}, {`]}`, ``}, {`"open":"`, `"open":"x`}, {`"id":"`, `"id":"../`}} {
		s := newSite()
		s.open(t, "lesson=rules").addPupil("Ana").answer(4).addPupil("Ben").answer(2)
		damaged := strings.Replace(s.Items[pupilsItem], damage[0], damage[1], 1)
		s.Items[pupilsItem] = damaged
		v := s.open(t, "lesson=rules")
		v.Says("notices", "list of pupils could not be read")
		var found []int
		for _, p := range s.open(t, "").Roster.Pupils() {
			right, _, _ := v.changePupil().press("pupil:" + string(p.Folder())).PupilsWork().Score()
			found = append(found, right)
		}
		if !slices.Equal(found, []int{3, 1, 0}) || !slices.Contains(slices.Collect(maps.Values(s.Items)), damaged) {
			t.Errorf("after %q the pupils have %v right", damage, found)
		}
	}
}

func TestOnePupilsManyLinksPushOutNoneOfAnothers(t *testing.T) {
	s := newSite()
	s.open(t, "discs=3").addPupil("Ana").press("peg:1", "peg:2").addPupil("Ben")
	for i := range 110 {
		s.open(t, fmt.Sprint("id=", i)).press("peg:1", "peg:2")
	}
	s.open(t, "discs=3").become("Ana").Shows("112")
	if len(s.Items) > 105 {
		t.Errorf("there are %d items", len(s.Items))
	}
}

func TestAPlatformAndAPreviewHaveOnePupil(t *testing.T) {
	l := shelltest.Launch("lesson=rules")
	l.Device.LMS = true
	v := tab{&shelltest.Visit{App: shell.New(l), T: t}}
	v.press("dialog:hand-in").enterName("Ana").enterName("Ann").belongsTo("Ann").Key("Escape")
	v.press("dialog:menu").Lacks("dialog:pupils", "pupil")

	s := newSite()
	v = s.open(t, "lesson=rules").press("dialog:teachers", "dialog:share", "share-try", "dialog:hand-in").enterName("Test")
	v.Key("Escape")
	v.press("dialog:menu").Lacks("dialog:pupils")
	s.open(t, "").belongsTo("")
}

// Whoever adds, opens and removes pupils in whichever tab, each pupil's game has only their own moves.
func TestNoWorkEverLandsInAnothersRecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newSite()
		tabs := []tab{s.open(t, "discs=3"), s.open(t, "discs=3")}
		for i := range rapid.IntRange(1, 10).Draw(t, "actions") {
			v := rapid.SampledFrom(tabs).Draw(t, "tab")
			// Code is signed by whoever the tab takes to be there, even if it has missed a change.
			v.Do(func() { notebookOf(v.Visit).Type("free", "by "+string(v.Roster.Current().Folder())) })
			s.Full = rapid.IntRange(0, 4).Draw(t, "full") == 0
			someone := string(rapid.SampledFrom(v.press().Roster.Pupils()).Draw(t, "pupil").Folder())
			switch rapid.IntRange(0, 2).Draw(t, "action") {
			case 0:
				v.addPupil(fmt.Sprint("Pupil ", i))
			case 1:
				v.changePupil().press("pupil:" + someone)
			default:
				v.changePupil().press("pupil-remove:"+someone, "pupil-remove")
			}
			for _, r := range (save.Browser{Items: s}).List() {
				folder := r.Folder
				for _, content := range s.contents(folder) {
					if strings.Count(content, `"by `) != strings.Count(content, `"by `+string(folder)+`"`) {
						t.Fatalf("the folder %q holds %s", folder, content)
					}
				}
			}
		}
	})
}
