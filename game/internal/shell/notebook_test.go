package shell_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/screen/program/notebook"
	"hanoi/game/internal/shell/shelltest"
)

func notebookOf(v *shelltest.Visit) *notebook.Notebook {
	return v.Feature("program").(*program.Screen).Notebook
}

func hasCode(v *shelltest.Visit, id, want string) {
	v.T.Helper()
	if got := notebookOf(v).Code(id); got != want {
		v.T.Errorf("%s: the code of %s is %.60q, want %.60q", v.Query, id, got, want)
	}
}

func TestVersion1CodeOpens(t *testing.T) {
	v := shelltest.Resume(t, "screen=program", sampleSave(t, "v1-tasks.json"))
	v.Says("task-code:count", "# ¿n < 2?\n\treturn 1")
	v.Press("task-more", "task-take-back").Says("task-code:count", "print(n)")
	v.Press("task-choice=loop").Says("task-not-kept", "had no room")
	hasCode(v, "free", "")
	if book := notebookOf(v); !book.Passed("two") || !book.Passed("loop") || book.Passed("count") {
		t.Errorf("the save is %s", v.Save())
	}

	s := newSite()
	s.Items["torres-de-hanoi:marks:/?"] = string(sampleSave(t, "v1-tasks-marks.json"))
	opened := s.open(t, "task=tower")
	hasCode(opened.Visit, "tower", "def hanoi(n, a, b, c):\n    pass\n")
	if opened.PlatformReport().Score != 100 {
		t.Error("the pass is lost")
	}
}

func TestVersion2RecordsOfTasksOpen(t *testing.T) {
	v := shelltest.Resume(t, "task=tower,two", sampleSave(t, "v2-tasks.json"))
	v.Press("task-questions", "answer=2", "own-check").Says("own-program", "hanoi(n - 1, b, a, c)")
	tower := v.PupilsWork().Task(task.Tower)
	want := handin.Task{ID: task.Tower, Tried: true, Passed: true, Code: tower.Code, Runs: 4, Hints: 2, Seconds: 310, Helped: true, Questions: []handin.ProgramQuestion{
		{Kind: "call", About: 3, Outcome: handin.Later, Answer: "hanoi(4, 2, 1, 3)"}, {Kind: "open", About: 4, Outcome: handin.FirstTry},
	}}
	v.Press("modal-task-questions", "task-choice=two", "task-code:two=spoilt too")
	if two := v.PupilsWork().Task(task.Two); !reflect.DeepEqual(tower, want) || !strings.HasPrefix(two.Code, "move(1, 2)") {
		t.Errorf("%+v and %+v", tower, two)
	}
}

func TestAnAnswerThatIsSeenInOneTabEarnsNothingInAnother(t *testing.T) {
	s := newSite()
	peeks, stale := s.open(t, "task=tower"), s.open(t, "task=tower")
	check := func(v tab, code string, right bool) {
		v.Press("task-code:tower="+code, "task-run").Answer(tracetest.Right.Run)
		q := notebookOf(v.Visit).Questions(task.Tower)[0]
		option := slices.IndexFunc(q.Options, func(text string) bool { return text == q.Right == right })
		v.Press("task-questions", "own-option:"+strconv.Itoa(option), "own-check")
	}
	check(peeks, tracetest.HanoiCode, false)
	peeks.press("own-show").Says("own-reply", "Here is the answer")
	check(stale, tracetest.HanoiCode+"# again", true)
	for _, v := range []tab{stale.press(), peeks.press(), s.open(t, "task=tower")} {
		if q := v.PupilsWork().Tasks[0].Questions[0]; q.Outcome != handin.Shown {
			t.Errorf("%+v", q)
		}
	}
}

func TestTabsAndLinksShareTheirCode(t *testing.T) {
	s := newSite()
	first, second, other := s.open(t, "task=two,tower"), s.open(t, "task=two,tower"), s.open(t, "task=tower")
	first.press("task-code:two=one")
	second.press("task-choice=tower", "task-code:tower=two")
	first.press("task-code:two=one more")
	other.press().Says("task-code:tower", "two")
	other.press("task-code:tower=three", "task-run").Answer(tracetest.Right.Run).Keep(true)
	for _, v := range []tab{first.press(), second.press(), s.open(t, "screen=program")} {
		hasCode(v.Visit, "two", "one more")
		hasCode(v.Visit, "tower", "three")
		if book := notebookOf(v.Visit); !book.Passed("tower") || book.Earlier("two") != "" {
			t.Errorf("%s has %s", v.Query, v.Save())
		}
	}
	first.Says("task-code:two", "one more") // each stays in its own task
	hasCode(s.open(t, "task=two&id=another").Visit, "two", task.Skeleton("two", "en"))

	// Starting again is an edit too, and an older save does not undo it.
	second.press("task-more", "task-restart")
	hasCode(s.open(t, "task=tower").Visit, "tower", task.Skeleton("tower", "en"))
}

func TestAListFromAnotherTabLeavesTheEditorAlone(t *testing.T) {
	s := newSite()
	writer, paster := s.open(t, "screen=program"), s.open(t, "screen=program")
	writer.press("task-choice=tower", "task-code:tower=mine", "task-run").Answer(tracetest.Right.Run).Keep(true)
	paster.press("program-tab=paste", "program-list=A -> C")
	writer.press().Says("verdict", "Passed!")
	writer.press("program-tab=paste").Says("program-list", "A -> C")
}

func TestCodeThatGrewApartCanBeGotBack(t *testing.T) {
	s := newSite()
	v := s.open(t, "task=two")
	v.Wait(1000)
	v.press("task-code:two=at school")
	file := v.export()
	v.Wait(1000)
	v.press("task-code:two=at home")
	v.OpenFile("hanoi-game.json", file)
	hasCode(v.Visit, "two", "at home")
	v.press("task-more", "task-take-back").Says("task-code:two", "at school")

	// A script's fresh start shows nothing that is stored, and loses none of it.
	s = newSite()
	v = s.open(t, "task=two").press("task-code:two=before")
	v.Load("task=two", "other")
	v.Wait(1000)
	v.press("task-code:two=then", "task-code:two=the", "task-code:two=there", "task-code:two=thereafter")
	v = s.open(t, "task=two")
	hasCode(v.Visit, "two", "thereafter")
	v.press("task-more", "task-take-back").Says("task-code:two", "before")
}

func TestAProgramReplacedInOneTabCanBeGotBackInAnother(t *testing.T) {
	const mine = "move(1, 2)\nmove(1, 3)\nmove(2, 3)\n"
	s := newSite()
	first, second := s.open(t, "task=two").press("task-code:two="+mine), s.open(t, "task=two")
	// Everything is selected and typed over, with a slip or two.
	second.press("task-code:two=p", "task-code:two=pirnt", "task-code:two=", "task-code:two=print(1)")
	first.press().Says("task-code:two", "print(1)")
	first.press("task-more", "task-take-back").Says("task-code:two", mine)
}

func TestTheClockHasNoSayInWhichCodeIsNewer(t *testing.T) {
	s := newSite()
	ahead, behind := s.open(t, "task=two"), s.open(t, "task=two")
	ahead.Tick(2_000_000_000_000)
	behind.Tick(1_000_000_000_000)
	ahead.press("task-code:two=one")
	behind.press("task-code:two=one, two")
	hasCode(ahead.press().Visit, "two", "one, two")
}

func TestCodeTooLongToKeepIsOwnedUpTo(t *testing.T) {
	s, long := newSite(), strings.Repeat("#", notebook.MaxCode+1)
	v := s.open(t, "task=two").press("task-code:two=short", "task-code:two="+long)
	v.Says("task-not-kept", "Too long to be saved: Two discs")
	hasCode(v.Visit, "two", long)
	hasCode(s.open(t, "task=two").Visit, "two", "short")
}

func TestErasedCodeCannotBeReachedByUndoInTheEditor(t *testing.T) {
	v := newSite().open(t, "task=two").press("task-code:two=mine")
	turn := v.Tree().Document.Turn
	v.press("dialog:menu", "dialog:forget", "forget")
	hasCode(v.Visit, "two", task.Skeleton("two", "en"))
	v.Says("task-card", "move(1, 2)")
	if v.Tree().Document.Turn == turn {
		t.Error("the page is not told to drop the editors' histories")
	}
}

func TestPassedTasksAreTheScore(t *testing.T) {
	const query = "task=tower,two"
	v := inPlatform(t, query)
	v.Press("task-code:tower=mine", "task-run").Answer(tracetest.Right.Run)
	v.Press("task-run").Answer(func(*tracetest.Run, ...int) {})
	v = v.Relaunch(query)
	hasCode(v, "tower", "mine")
	if r := v.PlatformReport(); r.Score != 50 || r.Done {
		t.Errorf("one task of two: %+v", r)
	}
	v.Do(func() { notebookOf(v).Pass("two", "") })
	if r := v.PlatformReport(); r.Score != 100 || !r.Done {
		t.Errorf("both tasks: %+v", r)
	}
}

func TestAPackageThatOpensOnTheEditorIsMarkedByItsTasks(t *testing.T) {
	v := inPlatform(t, "screen=program")
	v.Press("task-choice=tower", "task-code:tower=mine", "task-run").Answer(tracetest.Right.Run)
	reports(t, v, 100/float64(len(task.IDs)), false)
	pasted := inPlatform(t, "screen=program&discs=2").Press("program-list=1 2\n1 3\n2 3", "program-check")
	reports(t, pasted, 100, true)
}

func TestAPlatformKeepsEveryPassAndTheLatestCode(t *testing.T) {
	const query = "task=all&discs=64"
	v := inPlatform(t, query)
	for range 3000 {
		move := v.Game().Ahead.Next()
		v.Move(move.From, move.To)
	}
	v.Press("screen=program")
	code := strings.Repeat("if a < b: \"ñ\"\n", 45)
	for _, id := range task.IDs {
		v.Wait(100)
		v.Press("task-choice=" + id)
		v.Do(func() { notebookOf(v).Type(id, code); notebookOf(v).Pass(id, code) })
	}
	v.Says("task-not-kept", "no room for the code of: Two discs, Three discs")
	warned := strings.Join(notebookOf(v).NotKept(), " ")
	hasCode(v.Reload(), "two", code) // the page's own copy is whole

	next := v.Relaunch(query)
	var lost []string
	for _, id := range task.IDs {
		if notebookOf(next).Lost(id) {
			lost = append(lost, id)
		}
	}
	hasCode(next, task.IDs[len(task.IDs)-1], code)
	if got := strings.Join(lost, " "); got != warned || next.PlatformReport().Score != 100 {
		t.Errorf("warned of %q and lost %q, with a score of %v", warned, got, next.PlatformReport().Score)
	}
}
