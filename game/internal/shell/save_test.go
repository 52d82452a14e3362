package shell_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/screen/legend"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/shell/shelltest"
)

func sampleSave(t testing.TB, name string) []byte {
	content, err := os.ReadFile(filepath.Join("testdata", "saves", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestAVersion1GameOpensWhole(t *testing.T) {
	s := shelltest.Resume(t, "discs=3", sampleSave(t, "v1-game.json"))
	if s.Unreadable || s.Link.Seed != "sample" || s.Method != "recursive" || s.Speed != 4 {
		t.Fatalf("unreadable %v, seed %q, choices %+v", s.Unreadable, s.Link.Seed, s.Choices)
	}
	g := s.Game()
	g.Redo()
	var seen []string
	for more := true; more; g.Undo() {
		seen, more = append(seen, g.Position.String()+"@"+g.Head.String()), g.CanUndo()
	}
	const want = "4412@3 4411@2 2311@0 111@0 323@5 123@2 113@1 111@0"
	if got := strings.Join(seen, " "); got != want {
		t.Errorf("history %s, want %s", got, want)
	}
}

func TestVersion1GamesKeepTheirRules(t *testing.T) {
	g := shelltest.Resume(t, "discs=3", sampleSave(t, "v1-rules.json")).Game()
	var seen []string
	for more := true; more; g.Undo() {
		seen, more = append(seen, g.Puzzle.Rule.String()+":"+g.Position.String()), g.CanUndo()
	}
	const want = "cyclic:323 cyclic:211 cyclic:213 adjacent:231 adjacent:111"
	if got := strings.Join(seen, " "); got != want {
		t.Errorf("history %s, want %s", got, want)
	}
}

func TestVersion1ScreensOpenWhole(t *testing.T) {
	s := shelltest.Resume(t, "seed=sample", sampleSave(t, "v1-screens.json")).Reload()
	if right, asked, _, _ := lessonsOf(s).Tally(); s.Screen != "lessons" || !strings.HasPrefix(lessonsOf(s).Step().Key, "lesson.pattern.") || right != 1 || asked != 2 {
		t.Errorf("on %s, %d right of %d", s.Screen, right, asked)
	}
	if p := s.Feature("program").(*program.Screen).Paste; string(p.List) != "A -> B\nA -> C\nB -> C\n" || p.Reading.Discs != 2 || len(p.Reading.PegNames) != 3 {
		t.Errorf("the program is %q, read as %+v", p.List, p.Reading)
	}
	if monks := s.Feature("legend").(*legend.Screen).Monks; monks.Start.Year != 2012 || monks.Speed != 4 {
		t.Errorf("the monks are %+v", monks)
	}
}

func resumeAttempt(t *testing.T, sample string) tab {
	return tab{shelltest.NewPlatform(string(sampleSave(t, sample))).Open(t, "screen=lessons").Relaunch("screen=lessons")}
}

func TestVersion1SuspendDataOpensWhole(t *testing.T) {
	for sample, want := range map[string][2]int{"v1-scorm.json": {1, 2}, "v1-half-course-scorm.json": {27, 36}, "v1-course-scorm.json": {50, 68}} {
		if right, asked, _, _ := lessonsOf(resumeAttempt(t, sample).Visit).Tally(); [2]int{right, asked} != want {
			t.Errorf("%s has %d right of %d", sample, right, asked)
		}
	}
	resumeAttempt(t, "v1-scorm.json").Says("lesson-place", "Step 2")
}

func TestVersion1RecordsOpenWholeAndAreLeftAsTheyWere(t *testing.T) {
	for _, c := range []struct {
		item, sample, link string
		right              int
	}{
		{"marks:/?", "v1-marks.json", "lesson=pattern", 1},
		{"marks:/?", "v1-marks-of-ten.json", "screen=lessons", 1},
		{"marks:/?", "v1-course-marks.json", "screen=lessons", 50},
		{"game:/?", "v1-course.json", "screen=lessons", 50},
		{"game:/?hide=hint&lesson=pattern&seed=sample", "v1-screens.json", "lesson=rules,pattern&seed=sample", 1},
		{"game:/?hide=hint&lesson=pattern&seed=sample", "v1-screens.json", "lesson=pattern&seed=sample&id=other", 0},
	} {
		s, item, sample := newSite(), "torres-de-hanoi:"+c.item, string(sampleSave(t, c.sample))
		s.Items[item] = sample
		s.open(t, c.link).hasRight(c.right)
		if s.Items[item] != sample {
			t.Errorf("%s is now %s", c.sample, s.Items[item])
		}
		delete(s.Items, item)
		s.open(t, c.link).hasRight(c.right)
	}
}

func TestPlayingOnFromAVersion1GameIsNotUndoneByIt(t *testing.T) {
	s := newSite()
	s.Items["torres-de-hanoi:game:/?discs=3"] = string(sampleSave(t, "v1-game.json"))
	v := s.open(t, "discs=3")
	v.Shows("4411")
	v.press("peg:1", "peg:3")
	s.open(t, "discs=3").Shows("4413")
}

func TestVersion1KeepsThePlaceInALessonThatIsBeingDoneAgain(t *testing.T) {
	again := strings.Replace(string(sampleSave(t, "v1-course.json")), `"progress":{"beyond":{"marks":"-rrrrrrrr","at":9`, `"open":"beyond","progress":{"beyond":{"marks":"-rrrrrrrr","at":2`, 1)
	shelltest.Resume(t, "screen=lessons", []byte(again)).Reload().Says("lesson-place", "Step 3")
}

func TestVersion2OpensWhole(t *testing.T) {
	sample := bytes.TrimSpace(sampleSave(t, "v2-file.json"))
	v := elsewhere(1).open(t, "discs=2&seed=sample")
	v.OpenFile("hanoi-game.json", sample)
	v.belongsTo("Ana").hasRight(2)
	hasCode(v.Visit, "two", "move(1, 2)")
	if work := v.PupilsWork(); work.Stars() != 3 || !work.Tower.Shortest || v.Report().Position != "13" || v.Screen != "program" {
		t.Errorf("on %s, with %+v", v.Screen, work)
	}
	v.press("screen=challenges").Shows("113")
	tab{shelltest.NewPlatform(string(sampleSave(t, "v2-scorm.json"))).Open(t, "lesson=rules&title=Monday")}.hasRight(2)

	s := newSite()
	s.Items[pupilsItem] = `{"format":"hanoi-pupils","version":1,"open":"b7k2x9","turns":2,"pupils":[{"id":"b7k2x9","name":"Ben","renamed":1}],"removed":[""]}`
	s.Items["torres-de-hanoi:pupil:b7k2x9:work:/?"] = string(sampleSave(t, "v2-work.json"))
	s.Items["torres-de-hanoi:pupil:b7k2x9:link:/?discs=3"] = string(sampleSave(t, "v2-link.json"))
	v = s.open(t, "discs=3").belongsTo("Ben")
	v.hasRight(2)
	v.Shows("113")
}

func TestAnUnreadableSaveIsReportedAndTheGameStarts(t *testing.T) {
	good := string(sampleSave(t, "v1-game.json"))
	for saved, want := range map[string]string{
		good[:len(good)/2]:                       "notice.save-damaged",
		"null":                                   "notice.save-damaged",
		strings.Replace(good, `"h2"`, `"h8"`, 1): "notice.save-damaged", // from an empty peg
		strings.Replace(good, `"pegs":4`, `"pegs":4,"rule":"cyclic"`, 1): "notice.save-damaged",
		`{"format":"hanoi","version":3,"parts":"new"}`:                   "notice.save-newer",
	} {
		s := shelltest.Resume(t, "discs=3", []byte(saved))
		if !s.Unreadable || len(s.Notices) != 1 || s.Notices[0].Text[0].Key != want || s.Report().Position != "111" {
			t.Errorf("%.60s: unreadable %v, notices %v", saved, s.Unreadable, s.Notices)
		}
	}
}

func TestALearningPlatformTakesNoGameFromAFile(t *testing.T) {
	s := shelltest.Resume(t, "discs=3", nil)
	s.On(func(d *device.Device) { d.LMS = true })
	s.OpenFile("classmate.json", sampleSave(t, "v1-game.json"))
	if s.Report().Position != "111" || len(s.Notices) != 1 {
		t.Errorf("opened as %v, with notices %v", s.Report().Position, s.Notices)
	}
}

func TestASaveShedsHistoryToStayBounded(t *testing.T) {
	s := shelltest.Resume(t, "discs=64", nil).Press("more")
	for range 2000 {
		s.Press("random")
	}
	saved := s.Save()
	if reopened := shelltest.Resume(t, "discs=64", saved); len(saved) > 97<<10 || reopened.Report() != s.Report() || !reopened.Game().CanUndo() {
		t.Errorf("%d bytes, reopened as %+v", len(saved), reopened.Report())
	}
}

func TestOnlyTheActivityIsInASavesKey(t *testing.T) {
	key := func(query string) string { return save.LinkKey(shelltest.Launch(query).Settings) }
	if key("discs=4&to=3&lang=es&views=none&speed=2&move=3") != key("") {
		t.Error("a default or a way of showing changes the key")
	}
	seen := map[string]bool{}
	for _, query := range []string{"", "discs=5", "pegs=4", "from=2", "to=any", "start=random", "lesson=rules", "seed=1", "hide=hint", "id=7b"} {
		if seen[key(query)] {
			t.Errorf("%q shares its key with another activity", query)
		}
		seen[key(query)] = true
	}
}

func FuzzSaveReader(f *testing.F) {
	samples, _ := filepath.Glob("testdata/saves/*.json")
	for _, sample := range samples {
		f.Add(sampleSave(f, filepath.Base(sample)))
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		s := shelltest.Resume(t, "", saved)
		for _, name := range []string{"undo", "undo", "redo", "last", "first"} {
			s.Game().Hint()
			s.Use(name, "")
		}
		for _, tab := range s.Find("screen").Options {
			s.Set("screen", tab.Value)
		}
		again := shelltest.Resume(t, "", s.Save())
		if again.Unreadable || again.Report().Position != s.Report().Position || again.Report().Moves != s.Report().Moves {
			t.Errorf("what was read does not save again: %s", s.Save())
		}
	})
}

func TestOpeningAFileLosesNothingAndSaysWhatItDid(t *testing.T) {
	v := tab{shelltest.Open(t, "screen=program")}
	v.Press("program-tab=paste", "program-list=A -> C", "screen=lessons", "lesson:rules")
	v.answer(everyStep).Press("screen=play", "discs=5").Moves("13")
	v.OpenFile("broken.json", []byte(`{"format":"hanoi",`))
	v.Shows("11113")
	v.Says("notices", "was not opened")

	v.OpenFile("old.json", sampleSave(t, "v1-screens.json"))
	v.press("file-mine").hasRight(rulesQuestions + 1)
	v.Says("notices", "“old.json” is open")
	v.Press("screen=program", "program-tab=paste").Says("program-list", "A -> C")
	v.Press("screen=play").Shows("11113")

	v.OpenFile("game.json", sampleSave(t, "v1-game.json"))
	v.press("file-mine").Says("notices", "Undo brings back")
	v.Shows("4411")
	v.Reload().Press("undo").Shows("11113")
}

func TestAFilesMarksForAnotherQuestionSetAreNotTaken(t *testing.T) {
	v := tab{shelltest.Open(t, "lesson=pattern&seed=7b")}
	v.OpenFile("old.json", sampleSave(t, "v1-screens.json"))
	v.hasRight(0)
	v.Says("notices", "another question set (sample)")
}

func TestAFileOpensHoweverAnEditorHasLeftIt(t *testing.T) {
	var fields map[string]any
	if err := json.Unmarshal(sampleSave(t, "v1-game.json"), &fields); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.MarshalIndent(fields, "", "    ")
	for _, text := range []string{string(sorted), "\ufeff" + string(sorted), "\r\n" + strings.ReplaceAll(string(sorted), "\n", "\r\n")} {
		var little, big []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + strings.TrimPrefix(text, "\ufeff"))) {
			little, big = binary.LittleEndian.AppendUint16(little, unit), binary.BigEndian.AppendUint16(big, unit)
		}
		for _, content := range [][]byte{[]byte(text), little, big} {
			v := shelltest.Open(t, "")
			v.OpenFile("game.json", content)
			v.Shows("4411")
		}
	}
}

func TestASpoiltSaveIsRefusedAndNeverTakenForAListOfMoves(t *testing.T) {
	good := string(sampleSave(t, "v2-file.json"))
	for content, want := range map[string]string{"```json\n" + good + "```": "is damaged", "// mine\n" + good: "is damaged", good[40:]: "is damaged", "": "is empty"} {
		v := shelltest.Open(t, "screen=program", "program-tab=paste", "program-list=A -> C")
		v.OpenFile("hanoi-game.json", []byte(content))
		v.Says("notices", "was not opened", want)
		v.Says("program-list", "A -> C")
	}
}

func TestWhateverIsWrittenCanBeReadBack(t *testing.T) {
	reopens := func(t shelltest.T, v *shelltest.Visit) {
		again := v.Reload()
		if got, want := again.Report(), v.Report(); again.Unreadable || got.Position != want.Position || got.Moves != want.Moves || got.ByHand != want.ByHand {
			t.Fatalf("%+v reopens as %+v, unreadable: %t", want, got, again.Unreadable)
		}
	}
	// Each change between the hand and the solver is a span of its own.
	alternate := func(v *shelltest.Visit, times int) {
		for g := v.Game(); times > 0 && !g.Solved(); times-- {
			next := g.Ahead.Next()
			_ = g.Move(next.From, next.To)
			g.Seek(g.Head.Plus(1))
		}
	}
	for _, times := range []int{1200, 6000} {
		v := shelltest.Open(t, "discs=14")
		alternate(v, times)
		reopens(t, v)
	}
	rapid.Check(t, func(t *rapid.T) {
		v := shelltest.Wander(t, "none", 20, 5, "to=any", "start=random")
		for range rapid.IntRange(1, 5).Draw(t, "rounds") {
			alternate(v, rapid.IntRange(0, 60).Draw(t, "times"))
			for range rapid.IntRange(0, 70).Draw(t, "undone") {
				v.Game().Undo()
			}
			if rapid.Bool().Draw(t, "opens its own file") {
				v.OpenFile("game.json", tab{v}.export())
			}
		}
		reopens(t, v)
	})
}
