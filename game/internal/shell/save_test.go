package shell_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/screen/legend"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/shell"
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

func TestVersion1ScreensOpenWhole(t *testing.T) {
	sample := bytes.TrimSpace(sampleSave(t, "v1-screens.json"))
	s := shelltest.Resume(t, "seed=sample", sample)
	if right, asked, _, _ := lessonsOf(s).Tally(); s.Screen != "lessons" || !strings.HasPrefix(lessonsOf(s).Step().Key, "lesson.pattern.") || right != 1 || asked != 2 {
		t.Errorf("on %s, %d right of %d", s.Screen, right, asked)
	}
	if p := s.Feature("program").(*program.Screen); string(p.List) != "A -> B\nA -> C\nB -> C\n" || p.Reading.Discs != 2 || len(p.Reading.PegNames) != 3 {
		t.Errorf("the program is %q, read as %+v", p.List, p.Reading)
	}
	if monks := s.Feature("legend").(*legend.Screen).Monks; monks.Start.Year != 2012 || monks.Speed != 4 {
		t.Errorf("the monks are %+v", monks)
	}
	if again := s.Save(); !bytes.Equal(again, sample) {
		t.Errorf("something was lost; it saves again as %s", again)
	}
}

func TestVersion1SuspendDataOpensWhole(t *testing.T) {
	sample := strings.TrimSpace(string(sampleSave(t, "v1-scorm.json")))
	s := shelltest.Resume(t, "screen=lessons", []byte(sample))
	s.ResumePlatform(sample)
	if right, asked, _, _ := lessonsOf(s).Tally(); right != 1 || asked != 2 || s.PlatformReport().Suspend != sample {
		t.Errorf("%d right of %d, suspended again as %s", right, asked, s.PlatformReport().Suspend)
	}
}

func TestAnUnreadableSaveIsReportedAndTheGameStarts(t *testing.T) {
	good := string(sampleSave(t, "v1-game.json"))
	for saved, want := range map[string]string{
		good[:len(good)/2]:                       "notice.save-damaged",
		"null":                                   "notice.save-damaged",
		strings.Replace(good, `"h2"`, `"h8"`, 1): "notice.save-damaged", // from an empty peg
		`{"format":"hanoi","version":2,"game":"new"}`: "notice.save-newer",
	} {
		s := shelltest.Resume(t, "discs=3", []byte(saved))
		if !s.Unreadable || len(s.Notices) != 1 || s.Notices[0].Text[0].Key != want || s.Report().Position != "111" {
			t.Errorf("%.60s: unreadable %v, notices %v", saved, s.Unreadable, s.Notices)
		}
	}
}

func TestOpeningAFileLosesNothing(t *testing.T) {
	s := shelltest.Resume(t, "discs=5", nil)
	s.Move(1, 3)
	s.OpenFile("broken.json", []byte(`{"format":"hanoi",`))
	if s.Report().Position != "11113" || len(s.Notices) != 1 {
		t.Fatalf("a broken file left %v, with notices %v", s.Report().Position, s.Notices)
	}
	s.OpenFile("game.json", append([]byte("\ufeff"), sampleSave(t, "v1-game.json")...))
	if s.Report().Position != "4411" || len(s.Notices) != 0 {
		t.Fatalf("the file opened as %v, with notices %v", s.Report().Position, s.Notices)
	}
	s = shelltest.Resume(t, "discs=5", s.Save())
	for s.Game().CanUndo() {
		s.Press("undo")
	}
	if s.Report().Position != "11113" {
		t.Errorf("undo ends at %v, not at the game that was in progress", s.Report().Position)
	}
}

func TestALearningPlatformTakesNoGameFromAFile(t *testing.T) {
	s := shelltest.Resume(t, "discs=3", nil)
	s.On(func(d *feature.Device) { d.LMS = true })
	s.OpenFile("classmate.json", sampleSave(t, "v1-game.json"))
	if s.Report().Position != "111" || len(s.Notices) != 1 {
		t.Errorf("opened as %v, with notices %v", s.Report().Position, s.Notices)
	}
}

func TestASaveShedsHistoryToStayBounded(t *testing.T) {
	s := shelltest.Resume(t, "discs=64", nil)
	for range 2000 {
		s.Press("random")
	}
	saved := s.Save()
	if reopened := shelltest.Resume(t, "discs=64", saved); len(saved) > 96<<10 || reopened.Report() != s.Report() || !reopened.Game().CanUndo() {
		t.Errorf("%d bytes, reopened as %+v", len(saved), reopened.Report())
	}
}

func TestOnlyTheActivityIsInASavesKey(t *testing.T) {
	key := func(query string) string { return shelltest.Resume(t, query, nil).SaveKey() }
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
		for _, screen := range shell.Vocabulary.Screens {
			s.Set("screen", screen)
		}
		again := shelltest.Resume(t, "", s.Save())
		if again.Unreadable || again.Report().Position != s.Report().Position || again.Report().Moves != s.Report().Moves {
			t.Errorf("what was read does not save again: %s", s.Save())
		}
	})
}
