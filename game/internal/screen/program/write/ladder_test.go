package write_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/screen/program/notebook"
	"hanoi/game/internal/shell/shelltest"
)

func towerWork(v *shelltest.Visit) handin.Task { return v.PupilsWork().Task(task.Tower) }

func questionsOf(v *shelltest.Visit) []notebook.Question {
	return v.Feature("program").(*program.Screen).Notebook.Questions(task.Tower)
}

// choose picks the first question's right option, or a wrong one, and returns its text.
func choose(v *shelltest.Visit, right bool) string {
	q := questionsOf(v)[0]
	i := slices.IndexFunc(q.Options, func(option string) bool { return option == q.Right == right })
	v.Press("own-option:" + string(rune('0'+i)))
	return q.Options[i]
}

func answerQuestions(v *shelltest.Visit) *shelltest.Visit {
	choose(v.Press("task-questions"), true)
	return v.Press("own-check", "own-next", "answer="+questionsOf(v)[1].Right, "own-check", "own-next")
}

func outcomesAre(v *shelltest.Visit, want ...handin.Outcome) {
	v.T.Helper()
	var got []handin.Outcome
	for _, q := range towerWork(v).Questions {
		got = append(got, q.Outcome)
	}
	if !slices.Equal(got, want) {
		v.T.Errorf("the outcomes are %v, want %v", got, want)
	}
}

func TestTheHandInHasTheProgramThatPassedAndWhatItTook(t *testing.T) {
	const second = 1000
	v := shelltest.Open(t, "task=tower,count").Still()
	if work := towerWork(v); !reflect.DeepEqual(work, handin.Task{ID: task.Tower}) {
		t.Errorf("before any work: %+v", work)
	}
	v.Wait(second)
	v.Wait(30 * second)
	v.Press(editor+"=draft", "task-hint", "task-hint", "task-run").Answer(unswapped)
	if work := towerWork(v); work.Code != "draft" || !work.Tried || work.Passed {
		t.Errorf("after a failure: %+v", work)
	}
	v.Wait(3600 * second) // a break counts as two minutes
	v.Press(editor+"="+tracetest.HanoiCode, "task-run").Answer(tracetest.Right.Run)
	v.Press("screen=play").Wait(100 * second)
	v.Press("screen=program", editor+"=broken")
	for _, v := range []*shelltest.Visit{v, v.Reload().Press("task-choice=count", "task-choice=tower")} {
		work := towerWork(v)
		if work.Code != tracetest.HanoiCode || work.Runs != 2 || work.Hints != 2 || work.Seconds < 150 || work.Seconds > 152 || work.Helped {
			t.Errorf("after a pass: %+v", work)
		}
		v.Says(editor, "broken")
	}
}

func TestAFirstTryAtAQuestionIsSpentOnlyByCheckAndNeverComesBack(t *testing.T) {
	v := runTower(t, "", tracetest.Right.Run)
	outcomesAre(v, handin.NotReached, handin.NotReached)
	v.Says("task-calls", "once you have answered")
	v.Press("task-questions").Says("own-question", "line 4")
	if !v.Find("own-check").Disabled {
		t.Error("Check takes no answer for one")
	}
	wrong := choose(v, false)
	outcomesAre(v, handin.NotReached, handin.NotReached)
	v.Press("own-check").Says("own-reply", "Not yet")
	asked := v.Text("own-question")

	v = v.Reload().Press(editor+"=\n"+tracetest.HanoiCode, "task-run").Answer(tracetest.Right.Run)
	v.Press("task-questions").Says("own-question", asked)
	v.Says("own-program", " 1 def hanoi")
	choose(v, true)
	v.Press("own-check", "own-next", "answer=many", "own-check").Says("own-reply", "does not count as a try")
	outcomesAre(v, handin.Later, handin.NotReached)
	v.Press("answer="+questionsOf(v)[1].Right, "own-check").Says("own-reply", "Right at the first try")
	v.Press("own-next").Lacks("own-question", "task-questions")
	v.Press("forward").Says("task-calls", "hanoi(")
	outcomesAre(v.Reload(), handin.Later, handin.FirstTry)
	if work := towerWork(v); work.Code != tracetest.HanoiCode || work.Questions[0] != (handin.ProgramQuestion{Kind: "call", About: 4, Outcome: handin.Later, Answer: wrong}) {
		t.Errorf("%+v", work)
	}
}

func TestTheLinesAreOfferedAfterThreeFailedRunsAndThatIsHandedIn(t *testing.T) {
	const lines = "task-lines:tower"
	fail := func(v *shelltest.Visit) *shelltest.Visit { return v.Press("task-run").Answer(unswapped) }
	fail(fail(fail(runTower(t, "hide=hint", unswapped)))).Lacks("task-lines")
	v := fail(runTower(t, "", unswapped))
	v.Lacks("task-lines")
	if towerWork(fail(v)).Helped {
		t.Error("the offer alone is help")
	}
	arranged := task.Skeleton(task.Order, locale.English) + "    if n == 1:\n"
	v = v.Press("task-lines", lines+"="+arranged).Reload()
	if len(v.Find(lines).Items) != 8 || !towerWork(v).Helped {
		t.Errorf("%+v", towerWork(v))
	}
	v.Press("task-more", "task-type").Says(editor, "if n == 1:")
	v.Press(editor + "=" + arranged + "        return\n").Lacks(lines)
	v.Press("task-more", "task-take-back").Says(editor, "hanoi(n - 1, source, target, spare)")
}

func TestOrderKeepsTheLanguageThatItWasBegunIn(t *testing.T) {
	const lines = "task-lines:order"
	v := shelltest.Open(t, "task=order&lang=es")
	v.Press(lines + "=" + v.Find(lines).Value + "    mover(origen, destino)\n")
	v = shelltest.Resume(t, "task=order&lang=en", v.Save())
	if items := v.Find(lines).Items; !slices.Contains(items, "hanoi(n - 1, origen, destino, auxiliar)") {
		t.Error(items)
	}
}

func TestFourIsSetBesideThePupilsOwnThree(t *testing.T) {
	var carry func(r *tracetest.Run, discs, source, spare, target int)
	carry = func(r *tracetest.Run, discs, source, spare, target int) {
		smaller := func(pegs ...int) {
			if discs > 1 {
				r.Call(1, []string{"", "move_two", "move_three"}[discs-2], pegs, func() { carry(r, discs-1, pegs[0], pegs[1], pegs[2]) })
			}
		}
		smaller(source, target, spare)
		r.Move(2, source, target)
		smaller(spare, source, target)
	}
	pass := func(v *shelltest.Visit, id, code string, discs int) *shelltest.Visit {
		return v.Press("task-choice="+id, "task-code:"+id+"="+code, "task-run").Answer(func(r *tracetest.Run, _ ...int) { carry(r, discs, 1, 2, 3) })
	}
	compared := func(v *shelltest.Visit) (text string) {
		for _, row := range pass(v, task.Four, "# mine\n\nmove_three(1,3,2)\nmove(1,3)", 4).Find("task-compare").Children[0].Rows {
			text += locale.Strip(strings.Join(row, " | ")) + "\n"
		}
		return text
	}
	v := shelltest.Open(t, "task=three,four")
	if got := compared(v); !strings.HasPrefix(got, "Three discs | Your four discs\nmove_two(1, 3, 2) | move_three(1,3,2)\n") {
		t.Errorf("without a three of their own:\n%s", got)
	}
	pass(v, task.Three, "mover_dos(1,3,2) # away", 3).Press("task-code:three=spoilt")
	if got := compared(v); got != "Your three discs | Your four discs\nmover_dos(1,3,2) | move_three(1,3,2)\n | move(1,3)\n" {
		t.Error(got)
	}
}

func TestOnlyALinkWithAnyProgramOrNoTasksHasThePasteTab(t *testing.T) {
	for query, has := range map[string]bool{"task=two,tower": false, "task=two,free": true, "screen=program": true} {
		if v := shelltest.Open(t, query); (v.Find("program-tab") != nil) != has {
			t.Errorf("%s: want %v", query, has)
		}
	}
}
