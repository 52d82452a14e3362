package class_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

type site struct{ shelltest.LocalStorage }

func newSite() *site { return &site{shelltest.NewLocalStorage()} }

type teacher struct{ *shelltest.Visit }

func (s *site) open(t *testing.T, query string) teacher { return openOn(t, s, query) }

func openOn(t *testing.T, s save.Items, query string) teacher {
	l := shelltest.Launch(query)
	l.Store = save.Browser{Items: s, Scopes: []string{"/"}}
	v := &shelltest.Visit{App: shell.New(l), T: t, Query: query}
	v.Keep(true)
	v.Settle()
	return teacher{v}
}

func (v teacher) paste(text string) teacher {
	if v.Find("class-text") == nil {
		v.Press("class-add")
	}
	v.Set("class-text", text)
	if v.Find("class-read") != nil {
		v.Press("class-read")
	}
	v.Use("class-keep-here", "")
	return v
}

func (v teacher) names() (names []string) {
	table := v.Find("class-table")
	if table == nil {
		return nil
	}
	for _, row := range table.Cells[1 : len(table.Cells)-1] {
		names = append(names, row[0].Text)
	}
	return names
}

func (v teacher) lists(want ...string) {
	v.T.Helper()
	if got := v.names(); !slices.Equal(got, want) {
		v.T.Errorf("the table lists %q, want %q", got, want)
	}
}

// option returns the value of a drop-down's first that has some words.
func (v teacher) option(id, words string) string {
	options := v.Find(id).Options
	return options[slices.IndexFunc(options, func(o ui.Option) bool { return strings.Contains(o.Text, words) })].Value
}

func (v teacher) everything() string {
	data, _ := json.Marshal(v.Tree())
	return string(data)
}

func code(n int, name string) string {
	work := classtest.Work(n, "pattern")
	work.Name = name
	return handin.Encode(work) + "\n"
}

func TestAPupilsOwnCodeReachesTheTable(t *testing.T) {
	p := shelltest.Open(t, "lesson=pattern&seed=7")
	steps := lesson.New("pattern", "7").Steps()
	p.Press("answer=4", "lesson-check", "answer=3", "lesson-check", "lesson-next")
	for _, use := range pupil.Right(steps[1]) {
		p.Set(use.ID, use.Value)
	}
	work := p.PupilsWork()
	work.Name = "Pupil 1"

	v := teacher{shelltest.Open(t, "", "dialog:teachers", "screen:class")}.paste(handin.Encode(work))
	if row := v.Find("class-table").Cells[1]; row[1].Text != "1.0" || row[2].Label != "1 of 10 points, not finished" {
		t.Errorf("got %+v", row)
	}
	row := v.Press("class-tab=questions").Find("class-table").Cells[1]
	if row[2].Label != "second try or later; first answered 4" || row[3].Label != "first try" || row[4].Label != "not reached" || row[1].Label != "1 of 10" {
		t.Errorf("got %+v", row)
	}
	v.Says("class-question", "Hardest: question\u00a01", "1 pupil made a slip (answering 4)", "It can be done in fewer")
	v.Press("class-later").Says("class-question", "Question\u00a02", "3 discs", "1 of 1")
	v.Press("class-table=0 9").Says("class-question", "Question\u00a08")
	if slices.ContainsFunc(v.Find("screen").Options, func(o ui.Option) bool { return o.Value == "class" }) {
		t.Error("the header has a tab for it")
	}
}

func TestFilesThatComeTogetherAreReportedTogether(t *testing.T) {
	v, later := newSite().open(t, "screen=class"), classtest.Work(1, "pattern")
	later.Time = later.Time.AddDate(0, 0, 1)
	for name, content := range map[string]string{
		"a.txt": classtest.Codes(2, "pattern"), "b.txt": handin.Encode(later), "c.csv": code(2, "Pupil 2") + code(3, "Pupil 3")[:45],
		"d.xlsx": "PK\x03\x04", "e.txt": "", "f.mp4": strings.Repeat(" ", 64<<20+1),
	} {
		v.OpenFile(name, []byte(content))
	}
	v.Settle()
	v.lists("Pupil 1", "Pupil 2")
	v.Says("class-urgent", "4 codes read", "1 was a repeat", "other work: Pupil 1", "c.csv, line 2: the code from Pupil 3 is cut short",
		"“d.xlsx” was not read: it is damaged", "no code in “e.txt”", "“f.mp4” was not read: it is too large")
	v.Says("announcer", "4 codes read")
	v.Says("class-status", "can be forged", "Nothing leaves")
	v.Press("class-dismiss").Lacks("class-urgent")
}

func TestARefusalOfPastedTextNamesNoFile(t *testing.T) {
	v := newSite().open(t, "screen=class")
	v.OpenFile("", make([]byte, 64<<20+1))
	v.Settle()
	v.Says("class-warnings", "That text was not read: it is too large")
}

func TestAZipAndAFolderGiveEveryPupil(t *testing.T) {
	v := newSite().open(t, "screen=class")
	v.OpenFile("all.zip", []byte(classtest.Zip("a/1.txt", code(1, "A"), "b/1.txt", code(2, "B"))))
	v.OpenFile("late/c/1.txt", []byte(code(3, "C")))
	v.OpenFile("late/.DS_Store", make([]byte, 99))
	v.Settle()
	v.lists("A", "B", "C")
	v.Lacks("class-warnings")
	v.OpenFile("late/Pupil 10_42_assignsubmission_file/scan.pdf", []byte("%PDF-1.4"))
	v.Settle()
	v.Says("class-warnings", "“Pupil 10/scan.pdf” was not read")
}

func TestTheTableGoesToAFileAndIsMergedElsewhere(t *testing.T) {
	v := newSite().open(t, "screen=class").paste(code(1, "A") + code(2, "A") + code(3, "B") + code(4, "Cut")[:45])
	v.Press("class-same", "class-save")
	file := v.Effect("download")
	opens := func(v teacher, want ...string) {
		t.Helper()
		v.OpenFile(file.Name, []byte(file.Data))
		v.Settle()
		v.lists(want...)
		v.Says("class-warnings", "from Cut is cut short")
		v.Lacks("class-doubt")
	}
	opens(newSite().open(t, "screen=class").paste(code(3, "B")+code(5, "C")), "A", "B", "C")
	v.Press("class-clear", "class-remove").Lacks("class-warnings")
	opens(v, "A", "B")
}

func TestAWarningLastsUntilItIsDismissed(t *testing.T) {
	s := newSite()
	s.open(t, "screen=class").paste(code(1, "A")[:12] + "\n" + code(3, "C"))
	s.open(t, "screen=class").paste(code(2, "B")).Says("class-warnings", "Line 1: the code is cut short")
	s.open(t, "screen=class").Press("class-dismiss")
	s.open(t, "screen=class").Lacks("class-warnings")
}

func TestUndoLeavesNamesHidden(t *testing.T) {
	v := newSite().open(t, "screen=class").paste(code(1, "A") + code(2, "A"))
	v.Press("class-same", "class-hide", "class-undo")
	v.lists("Pupil 1", "Pupil 2")
}

func TestADamagedCodeIsNamedUntilItsPupilSendsAnother(t *testing.T) {
	s := newSite()
	s.open(t, "screen=class").paste(code(1, "A") + code(2, "Bea")[:45])
	v := s.open(t, "screen=class")
	v.paste(code(3, "C")).Says("class-warnings", "from Bea is cut short")
	if v.paste(code(2, "Bea")[:50]); strings.Count(v.Text("class-warnings"), "Bea") != 1 {
		t.Error(v.Text("class-warnings"))
	}
	v.paste(code(2, "Bea")).Lacks("class-warnings")
}

func TestASavedGameIsToldFromACode(t *testing.T) {
	v := newSite().open(t, "screen=class")
	v.OpenFile("hanoi-game.json", shelltest.Open(t, "lesson=rules").Save())
	v.Settle()
	v.Says("class-warnings", "is a saved game", "Hand in")
}

func TestTheSameWorkUnderTwoTitlesIsTwoActivities(t *testing.T) {
	handIn := func(title string) string {
		work := shelltest.Open(t, "lesson=rules,pattern&title="+title, "lesson:pattern", "answer=3", "lesson-check").PupilsWork()
		work.Name = "From " + title
		return handin.Encode(work)
	}
	v := newSite().open(t, "screen=class").paste(handIn("8A"))
	v.Says("class-title", "8A · 1\u00a0pupil")
	if tab := v.Press("class-tab=questions").Find("class-lesson").Value; tab != "pattern" {
		t.Errorf("it opens on %s, which nobody has begun", tab)
	}
	v.paste(handIn("8B"))
	v.Press("class-activity="+v.option("class-activity", "8B"), "class-details")
	v.lists("From 8B")
	if csv := v.Effect("download").Data; !strings.Contains(csv, "From 8B,8B,") {
		t.Error(csv)
	}
}

func TestATextWithoutACodeStaysInTheField(t *testing.T) {
	v := newSite().open(t, "screen=class").paste("hello")
	v.Says("class-warnings", "no code in that text")
	v.Says("class-text", "hello")
}

func TestNamesakesAreSettledAndThatCanBeUndone(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=class").paste(code(1, "A") + code(2, "A"))
	v.lists("A", "A (2)")
	v.Says("class-doubt", "same name", "A (2)\n9 March 2026, 10:02")
	v.Press("class-same").Says("class-done", "Joined")
	v.lists("A")
	v.Press("class-undo", "class-apart")
	v = s.open(t, "screen=class")
	v.lists("A", "A (2)")
	v.Lacks("class-doubt")
}

func TestANamesakeWhoseClockWasUnsetHasNoDate(t *testing.T) {
	undated := classtest.Work(2, "pattern")
	undated.Name, undated.Time = "A", time.Time{}
	newSite().open(t, "screen=class").paste(code(1, "A")+handin.Encode(undated)).Says("class-doubt", "with no date")
}

func TestHiddenNamesAreNowhere(t *testing.T) {
	s := newSite()
	v, text := s.open(t, "screen=class"), code(1, "Secret 01")+code(1, "Secret 1")+code(1, "SECRET 1")+code(99, "Secret 99")[:50]+"\n"
	for n := 2; n <= 60; n++ {
		text += code(n, "Secret "+strconv.Itoa(n))
	}
	v.OpenFile("secret.txt", []byte(text))
	v.Settle()
	v.Press("class-keep-here")
	marks := func() (scores []string) {
		for _, row := range v.Find("class-table").Cells {
			scores = append(scores, row[1].Text)
		}
		return scores
	}
	byName := marks()
	v.Press("class-hide")
	if slices.Equal(byName, marks()) || v.names()[0] != "Pupil 1" || v.names()[19] != "Pupil 20" {
		t.Error("the order is still that of the names")
	}
	seen := v.everything()
	v.Press("class-clear")
	seen += v.everything()
	v.On(func(d *device.Device) { d.Printing = true })
	seen += v.everything() + s.open(t, "screen=class").everything()
	if strings.Contains(strings.ToLower(seen), "secret") {
		t.Error("a name is on show")
	}
}

func TestTheTableIsSharedByTabsAndLinksAndIsInNoSave(t *testing.T) {
	s := newSite()
	one, two := s.open(t, "screen=class"), s.open(t, "discs=5&id=other")
	two.Press("dialog:teachers", "screen:class")
	one.paste(code(1, "A"))
	two.paste(code(2, "B"))
	one.Keep(true)
	one.lists("A", "B")
	if saves := string(one.Save()); strings.Contains(saves, handin.Prefix) {
		t.Errorf("codes are in %s", saves)
	}
	for n := range 120 {
		s.open(t, "id="+strconv.Itoa(n))
	}
	s.open(t, "screen=class&lang=es").lists("A", "B")

	one.Press("class-clear", "close:class-keep", "class-clear", "class-remove")
	two.Keep(true)
	two.lists()
	if stored := s.Items["torres-de-hanoi:class"]; strings.Contains(stored, handin.Prefix) {
		t.Errorf("%s is left", stored)
	}
	one.Press("class-undo")
	one.lists("A", "B")
}

func TestAStoreThatFailsLosesNothingUnseen(t *testing.T) {
	s := newSite()
	s.Items["torres-de-hanoi:class"] = `{"format":"hanoi-class","version":99}`
	v := s.open(t, "screen=class")
	v.Says("class-warnings", "newer version")
	s.Full = true
	v.paste(code(1, "A")).Says("class-unkept", "cannot be kept")
	s.Full = false
	v.paste(code(2, "B"))
	v.Lacks("class-unkept")
	s.open(t, "screen=class").lists("A", "B")
	if !slices.Contains(slices.Collect(maps.Values(s.Items)), `{"format":"hanoi-class","version":99}`) {
		t.Error("the newer record was not set aside")
	}
}

func TestOneActivityCanBeChosenDownloadedAndCleared(t *testing.T) {
	v := newSite().open(t, "screen=class").paste(classtest.Codes(2, "pattern") + classtest.Codes(3, "challenges", "tasks", "tower"))
	v.lists("Pupil 1", "Pupil 2", "Pupil 3")
	if cells := v.Find("class-table").Cells; cells[0][3].Text != "The pattern" || len(cells[0]) != 4 || cells[3][3].Label != "not handed in" {
		t.Errorf("got %v", cells)
	}
	v.Press("class-table=0 3", "class-download")
	v.lists("Pupil 1", "Pupil 2")
	if csv := v.Effect("download").Data; strings.Count(csv, "\n") != 3 || strings.Contains(csv, "Tower") {
		t.Error(csv)
	}
	v.Press("class-clear")
	v.Set("class-removing", v.option("class-removing", "pattern"))
	v.Press("class-remove").Lacks("class-activity")
	v.lists("Pupil 1", "Pupil 2", "Pupil 3")
}

func TestAThousandPupilsAreReadInPiecesAndShownInPages(t *testing.T) {
	v, quanta := newSite().open(t, "screen=class"), 0
	for v.Use("class-text", classtest.Codes(1000, "pattern")); v.Computing(); v.Compute() {
		quanta++
	}
	v.Press("class-page=48", "class-next")
	if names := v.names(); quanta < 4 || len(names) != 20 || names[19] != "Pupil 1000" {
		t.Errorf("%d quanta, ending with %v", quanta, names)
	}
	v.On(func(d *device.Device) { d.Printing = true })
	if rows := len(v.Find("class-table").Cells); rows != 1002 {
		t.Errorf("%d rows are printed", rows)
	}
}

func TestEveryQuestionCanBePutToTheClassAndLeavesNoMark(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=class&lang=es").paste(classtest.Codes(3, lesson.IDs...))
	v.Press("class-tab=questions")
	v.Keep(true)
	before := maps.Clone(s.Items)
	for i, id := range lesson.IDs {
		v.Resize([]int{1366, 390, 1024}[i%3], 760).Press("class-lesson=" + id)
		for column := 2; column < len(v.Find("class-table").Cells[0]); column++ {
			v.Press("class-table=0 " + strconv.Itoa(column))
			card := v.Text("class-question")
			v.Press("class-show")
			if asked := v.Text("lesson-question"); !strings.Contains(card, asked) || !v.Tree().Is(ui.Present) {
				t.Fatalf("%q is put to the class, for %q", asked, card)
			}
			v.Press("lesson-show").Lacks("lesson-next", "header")
			if v.Effect("event").Kind != "" || locale.Incomplete(v.everything()) || v.Text("lesson-why") == "" {
				t.Fatalf("%s, question %d: %v", id, column, v.Effects)
			}
			v.Keep(true)
			v.Press("class-back")
		}
	}
	if !maps.Equal(before, s.Items) {
		t.Error("the teacher's own records have changed")
	}
	v.Press("class-show").GoTo(ui.Place{Screen: "class"})
	v.lists("Pupil 1", "Pupil 2", "Pupil 3")
}

func TestForgedCodesBreakNothing(t *testing.T) {
	v, random := newSite().open(t, "screen=class"), chance.New("forger")
	word := func() string {
		return []string{"", "try", "pattern", "why", "ask", "-", "towers-", "{1}\x01"}[random.Between(0, 7)]
	}
	text := handin.Encode(handin.Work{})
	for n := range 60 {
		work := handin.Work{Name: word(), Title: word(), Pupil: handin.Tag(n % 7), Activity: handin.Tag(n % 3), Tower: &handin.Tower{}}
		for range random.Between(0, 80) {
			questions := make([]handin.Question, random.Between(0, 1)*random.Between(0, 70))
			for i := range questions {
				questions[i] = handin.Question{ID: word(), Outcome: handin.Outcome(random.Between(0, 4)), Mistake: word()}
			}
			work.Lessons = append(work.Lessons[:min(len(work.Lessons), 2)], handin.Lesson{ID: word(), Seed: word(), Questions: questions})
			work.Challenges, work.Tasks = append(work.Challenges, handin.Challenge{ID: word()}), append(work.Tasks, handin.Task{ID: word()})
		}
		work.Written, work.Unit = []handin.Written{{ID: word(), Question: word(), Text: word()}, {ID: "1", Text: word()}}, word()
		work.Steps = []string{"write:" + word(), "task:" + word(), "lesson:" + word(), "play"}[:random.Between(0, 1)*4]
		text += handin.Encode(work)
	}
	v.paste(text).Press("class-same", "class-download", "class-details", "class-clear", "close:class-keep")
	whole := func(what string) {
		t.Helper()
		table := v.Find("class-table")
		if locale.Incomplete(v.everything()) || table != nil && slices.ContainsFunc(table.Cells, func(row []ui.Cell) bool { return len(row) != len(table.Cells[0]) }) {
			t.Errorf("%s is broken", what)
		}
	}
	for _, activity := range v.Find("class-activity").Options {
		v.Press("class-activity="+activity.Value, "class-tab=pupils", "class-download", "class-formula", "modal-class-formula")
		for row := range v.names() {
			v.Press("class-table=" + strconv.Itoa(row+1) + " 2")
			whole("a pupil")
			v.Press("class-close-pupil")
		}
		for tab, list := range map[string]string{"questions": "class-lesson", "written": "class-asked"} {
			for _, option := range v.Press("class-tab=" + tab).Find(list).Options {
				v.Set(list, option.Value)
				whole(tab + " " + option.Value)
			}
		}
	}
}

func TestTheOpenPupilsNameIsNotOverTheResults(t *testing.T) {
	v := shelltest.Open(t, "title=Homework", "dialog:hand-in", "pupil-name=Ana", "pupil-confirm", "modal-hand-in")
	v.Says("header", "Ana")
	v.Press("dialog:teachers", "screen:class").Lacks("pupil")
	v.Lacks("pupil-owner")
}
