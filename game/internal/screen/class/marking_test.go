package class_test

import (
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/trace/tracetest"
)

// answered returns the work of a pupil who passed a task, missed one of its two questions, and wrote something.
func answered(n int, name, text string) handin.Work {
	work := classtest.Work(n)
	work.Name, work.Unit, work.Steps = name, "recursion", []string{"task:tower", "write:2"}
	work.Written = []handin.Written{{ID: "2", Text: text, Edits: len(text)}}
	work.Tasks = []handin.Task{{
		ID: "tower", Tried: true, Passed: true, Code: classtest.Program, Runs: 7, Hints: 2, Seconds: 300, Helped: true,
		Questions: []handin.ProgramQuestion{{Kind: "call", About: 3, Outcome: handin.Later, Answer: "hanoi(4, 2, 1, 3)"}, {Kind: "open", About: 4, Outcome: handin.FirstTry}},
	}}
	return work
}

func codesOf(works ...handin.Work) (text string) {
	for _, work := range works {
		text += handin.Encode(work) + "\n"
	}
	return text
}

func (v teacher) marks(want ...string) {
	v.T.Helper()
	var got []string
	for _, row := range v.Press("class-tab=pupils").Find("class-table").Cells[1:] {
		got = append(got, row[1].Text)
	}
	if !slices.Equal(got, want) {
		v.T.Errorf("the marks and their average are %q, want %q", got, want)
	}
}

func TestStepsHaveTheNumbersThatPupilsSaw(t *testing.T) {
	v := newSite().open(t, "screen=class").paste(codesOf(answered(1, "Ana", "It gets smaller.")))
	v.Press("class-formula").Says("root", "1 · Any tower", "1b · About your program", "2 · Why it stops")
}

func TestWrittenAnswersAreJudgedWithOneKeyEach(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=class").paste(codesOf(answered(1, "Ana", "It gets smaller."), answered(2, "Bea", "It just does."), answered(3, "Eva", "")))
	v.Says("class-title", "Recursion in Python · 3\u00a0pupils")
	v.marks("8.3*", "8.3*", "8.3*", "8.3") // the blank will count too
	v.Press("class-start-reading").Says("class-model", "base case", "1 left it blank")
	for range 2 {
		v.Says("class-card", "Why does it not go on for ever?")
		v.Key(map[bool]string{true: "3", false: "2"}[strings.Contains(v.Text("class-card"), "smaller")])
	}
	v.Says("class-all-read", "every answer")
	v.marks("9.0", "7.0", "5.0", "7.0")

	other := s.open(t, "screen=class")
	other.marks("9.0", "7.0", "5.0", "7.0")
	other.paste(codesOf(answered(2, "Bea", "Each call has one disc fewer."))).Says("class-news", "New work from: Bea")
	if cells := other.Find("class-table").Cells; cells[1][0].Tag != "" || cells[2][0].Tag != "new" || cells[2][4].Label != "changed since you read it" {
		t.Errorf("got %v", cells)
	}
	v.Keep(true)
	v.marks("9.0", "7.0*", "5.0", "7.0")
	v.Press("class-start-reading").Says("class-card", "one disc fewer", "has changed since you judged it “Partly”")
	v.Key("3")
	v.marks("9.0", "9.0", "5.0", "7.7")
}

func TestAPupilsWorkIsShownAndTheirProgramRunsOnlyWhenAsked(t *testing.T) {
	for _, width := range []int{1366, 390} {
		work := answered(1, "Ana", "<b>**It**</b> gets\nsmaller.")
		part := work.Activity.String() + ":task:tower"
		v := newSite().open(t, "screen=class").paste(codesOf(work, answered(2, "Bea", "No idea.")))
		v.Resize(width, 700).Press("class-table=1 2")
		v.Says(part, "passed · 7 runs · 2 hints · 5 minutes · was given the lines", "3          hanoi(n - 1, source, target, spare)", "hanoi(4, 2, 1, 3)")
		v.Says(work.Activity.String()+":write:2", "<b>**It**</b> gets\nsmaller.")
		if v.Effect("run").Kind != "" || strings.Contains(v.everything(), `"kind":"editor"`) {
			t.Error("Python is fetched before it is asked for")
		}
		if v.Press("class-run:" + part); v.Request().Code != classtest.Program {
			t.Errorf("it runs %q", v.Request().Code)
		}
		v.Answer(tracetest.Right.Run).Says("class-verdict", locale.English.Plain("task.passed"))
		late := v.Press("class-run:" + part).Effect("run").Name
		v.Press("class-next-pupil").Ran(late, "")
		v.Settle()
		v.Lacks("class-verdict")
		v.On(func(d *device.Device) { d.Desktop = true }).Lacks("class-run:" + part)
	}
}

func TestAJudgementInAPupilsWorkCanBeTakenBack(t *testing.T) {
	work := answered(1, "Ana", "Because.")
	v, convincing := newSite().open(t, "screen=class").paste(codesOf(work)), work.Activity.String()+":write:2:3"
	v.Press("class-formula").Says("modal-class-formula", "10 × points won", "About your program", "In all")
	v.Press("modal-class-formula", "class-table=1 0", convincing).Says("class-pupil", "Mark: 9.0 (9 of 10 points)")
	v.Press(convincing).Says("class-pupil", "Mark: 8.3 (5 of 6 points)")
}

func TestNoNameIsShownToTheClassOrWhileHidden(t *testing.T) {
	work := answered(1, "Zoé Secret", "It stops. Zoe SECRET wrote this.")
	work.Tasks[0].Code += "# by Zoé Secret"
	other := answered(2, "Zoé Secret", "")
	other.Activity++
	v := newSite().open(t, "screen=class").paste("zoe.secret@example.org," + codesOf(work, other))
	v.Press("class-tab=written", "class-show-answer").Says("class-shown-answer", "It stops. … … wrote this.")
	seen := v.everything()
	v.Press("modal-class-showing", "class-hide")
	for _, control := range []string{"class-tab=written", "class-tab=pupils", "class-table=1 0"} {
		v.Press(control)
		seen += v.everything()
	}
	if v.Says("class-pupil", "Joined from 2"); strings.Contains(strings.ToLower(seen), "secret") {
		t.Error("a name is on show")
	}
}

func TestRowsJoinedByNameAreSaidAndCanBeSeparatedLater(t *testing.T) {
	s, home := newSite(), answered(2, "Ana", "")
	home.Activity++
	v := s.open(t, "screen=class").paste(codesOf(answered(1, "Ana", ""), home, answered(3, "Anita", "")))
	v.lists("Ana", "Anita")
	v.Says("class-by-name", "by the name alone: Ana.")
	v.Press("class-confirm").Lacks("class-by-name")
	v.Press("class-table=2 0", "class-join")
	v.Press("class-joining="+v.option("class-joining", "Ana"), "class-join-them")
	v.lists("Anita")

	v = s.open(t, "screen=class")
	v.Press("class-table=1 0", "class-separate:2", "class-table=1 0", "class-separate:1")
	v.lists("Ana", "Ana (2)", "Anita")
	v.Press("class-undo")
	v.lists("Ana", "Anita")
}

func TestAVeryLongAnswerIsCutWithANote(t *testing.T) {
	v := newSite().open(t, "screen=class").paste(codesOf(answered(1, "Ana", strings.Repeat("ñ", 10_001))))
	v.Press("class-tab=written").Says("class-card", "ñ\n[Only the first 10,000 characters are shown.]")
}
