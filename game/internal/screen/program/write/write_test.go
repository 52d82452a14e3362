package write_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/trace"
	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/shell/shelltest"
)

const editor = "task-code:tower"

var unswapped = tracetest.Recursion{Steps: "spt st pst"}.Run

func runTower(t *testing.T, query string, program tracetest.Program) *shelltest.Visit {
	return shelltest.Open(t, "task=tower,count&"+query).Still().Press(editor+"="+tracetest.HanoiCode, "task-run").Answer(program)
}

func lights(v *shelltest.Visit, id string, line int, faulty bool) {
	v.T.Helper()
	if node := v.Find(id); node.MarkedRow != line || line > 0 && node.Is(ui.Bad) != faulty {
		v.T.Errorf("line %d is lit as %q, want %d, faulty: %v", node.MarkedRow, node.Style, line, faulty)
	}
}

func posts(v *shelltest.Visit, want ...string) {
	v.T.Helper()
	var events []string
	for _, effect := range v.Effects {
		if effect.Kind == "event" {
			events = append(events, effect.Name+" "+effect.Data)
		}
	}
	if !slices.Equal(events, want) {
		v.T.Errorf("posted %q, want %q", events, want)
	}
}

func TestTheSmallestTowerThatFailsIsShownAtItsFault(t *testing.T) {
	v := runTower(t, "", unswapped)
	posts(v, `task {"passed":false,"task":"tower"}`)
	v.Shows("13")
	lights(v, editor, 4, true)
	v.Says("announcer", "Move 2", "line 4")
	v.Says("task-calls", "hanoi(n=2, source=1, spare=2, target=3)  at line 5", "hanoi(n=1, source=1, spare=2, target=3) has finished")
	isCross := func(p sprite.Placement) bool { return p.Text == string(ui.IconClose) }
	if !slices.ContainsFunc(v.Picture("board", sprite.Box(0, 0, 600, 300)), isCross) {
		t.Error("the refused move is not drawn")
	}
	v.Press("task-trial:1").Says("verdict", "It works for 1 disc")
	v.Press("task-trial:6").Shows("111113")
}

func TestAPassIsReplayedBothWaysAndOffersTheNextTask(t *testing.T) {
	v := runTower(t, "", func(r *tracetest.Run, args ...int) {
		r.Record("print", 9, "<b>\x01go\n")
		tracetest.Right.Run(r, args...)
		r.Record("print", 9, "done\n")
	})
	posts(v, `task {"passed":true,"task":"tower"}`)
	v.Says("announcer", "Passed!")
	answerQuestions(v).IsAt(7)
	v.Press("task-panel=printed").Says("task-printed", "<b>\ufffdgo\ndone")
	if text := v.Press("back").Text("task-printed"); strings.Contains(text, "done") {
		t.Errorf("a move earlier, it has printed %q", text)
	}
	v.Press("task-panel=calls").Says("task-calls", "target=3)  at line 6\n  hanoi(n=2, source=2, spare=1, target=3)  at line 5")
	v.Says("announcer", "Line 5")
	lights(v, editor, 5, false)
	v.Press("scrub=0")
	lights(v, editor, 0, false)
	v.Press("forward").Says("task-calls", "    hanoi(n=1, source=1, spare=2, target=3)  at line 5")
	for _, view := range []string{"rhythm", "binary"} {
		if v.Press("task-panel="+view).Find(view) == nil {
			t.Errorf("there is no %s", view)
		}
	}
	v.Press("task-next").Says("task-statement", "count")
	v.Lacks("verdict", "task-next")
}

func TestAPhoneScrollsToTheReplayOnlyIfADiscMoved(t *testing.T) {
	for want, program := range map[string]tracetest.Program{
		"stage task-feedback": unswapped,
		"task-feedback":       func(*tracetest.Run, ...int) {},
	} {
		v := shelltest.Open(t, "task=tower").Resize(390, 760).Press(editor+"="+tracetest.HanoiCode, "task-run").Answer(program)
		var shown []string
		for _, effect := range v.Effects {
			if effect.Kind == "scroll" {
				shown = append(shown, effect.Name)
			}
		}
		if got := strings.Join(shown, " "); got != want {
			t.Errorf("scrolled to %q, want %q", got, want)
		}
	}
}

func TestAnEditNeverLeavesAnotherLineLit(t *testing.T) {
	v := runTower(t, "", unswapped)
	for code, line := range map[string]int{
		tracetest.HanoiCode + "# more":                        4,
		"\n" + tracetest.HanoiCode:                            0,
		strings.Replace(tracetest.HanoiCode, "n - 1", "n", 1): 0,
		"": 0,
	} {
		v.Set(editor, code)
		lights(v, editor, line, true)
		v.Says("task-verdict", "Before your last edit")
	}
}

func TestRunBecomesStopAndEveryRunIsReportedOnce(t *testing.T) {
	const failed = `task {"passed":false,"task":"tower"}`
	stopped := func(r *tracetest.Run, _ ...int) { r.End(trace.Limit, 2, "stopped") }
	v := shelltest.Open(t, "task=tower,two", "task-run")
	asked := v.Effects
	v.Says("task-run", "Stop")
	v.PressEnter(editor)
	v.Ran("another", "trial\n")
	if v.Computing() || len(v.TakeEffects()) > 0 || v.Press("task-run").Effect("stop").Kind == "" {
		t.Errorf("a second run began, or Stop asked for %v", v.Effects)
	}
	v.Effects = asked
	posts(v.Answer(stopped), failed)
	v.Says("verdict", "You stopped the program")
	v.Says("task-run", "Run")

	// A verdict that comes after its task was left is not shown beside another.
	asked = v.Press("task-run").Effects
	v.Press("task-choice=two").Effects = asked
	posts(v.Answer(stopped), failed)
	v.Lacks("verdict")
}

func TestInputAsksThePupilAndRunsAgain(t *testing.T) {
	asks := func(r *tracetest.Run, _ ...int) { r.End(trace.Input, 1, "How <many>? ") }
	v := shelltest.Open(t, "task=free", "task-run")
	seed := v.Request().Seed
	posts(v.Answer(asks))
	v.Says("task-answer", "How <many>?")
	if request := v.Press("task-answer=2", "task-send").Request(); request.Seed != seed || !slices.Equal(request.Input, []string{"2"}) {
		t.Errorf("it runs again as %+v", request)
	}
	v.Answer(asks).Press("task-run")
	posts(v, `task {"passed":false,"task":"free"}`)
	v.Says("verdict", "You stopped the program")
}

func prints(lines ...string) tracetest.Program {
	return func(r *tracetest.Run, _ ...int) {
		for i, line := range lines {
			r.Record("print", i+1, line+"\n")
		}
	}
}

func TestPrintedMovesLightTheLineThatPrintedThem(t *testing.T) {
	v := shelltest.Open(t, "task=free").Still().Press("task-run").Answer(prints("Hello", "A -> B", "A -> C", "B -> C"))
	v.Says("verdict", "2 discs in 3 moves")
	lights(v.Press("back"), "task-code:free", 3, false)
}

func TestCorrectingTheReadingCanPassAFreeProgram(t *testing.T) {
	v := shelltest.Open(t, "task=free", "task-run").Answer(prints("red -> green", "red -> blue", "green -> blue"))
	v.Press("program-read:peg-names=red red").Says("task-news", "name")
	v.Press("program-read:peg-names=green red blue").Says("verdict", "Peg red is empty")
	v.Press("program-read:peg-names=red green blue").Says("verdict", "Passed!", "2 discs")
	if options := v.Reload().Find("task-choice").Options; !strings.HasSuffix(options[0].Text, "✓") {
		t.Errorf("the pass is not kept: %v", options)
	}

	toB := prints("A -> C", "A -> B", "C -> B")
	shelltest.Open(t, "task=free", "task-run").Answer(toB).Press("program-read:to=2").Says("verdict", "Passed!")
	shelltest.Open(t, "task=free&discs=2", "task-run").Answer(toB).Lacks("program-read:to")

	v = shelltest.Open(t, "task=free", "task-run").Answer(prints("Move A to B", "Move A to", "Move A to C", "Move B to C"))
	v.Press("program-skip:2").Says("verdict", "Passed!")
}

func TestAFreeProgramIsShownTheLinksPuzzle(t *testing.T) {
	v := shelltest.Open(t, "task=free&discs=4&from=2&to=1")
	v.Shows("2222")
	v.Says("task-statement", "4 discs from peg 2 to peg 1")
	if pegs := fmt.Sprint(v.Press("task-run").Request().Trials[0].Pegs); pegs != "[[] [4 3 2 1] []]" {
		t.Errorf("the program sees %s", pegs)
	}
	v.Answer(prints("B -> C", "B -> A", "C -> A")).Says("verdict", "Judged with 4 discs")
}

func TestAFunctionIsRunAgainInTheWayThatItTakesItsPegs(t *testing.T) {
	const code = "def hanoi(n, a, c, b): ..."
	targetFirst := func(r *tracetest.Run, a ...int) { tracetest.Right.Run(r, a[0], a[1], a[3], a[2]) }
	v := shelltest.Open(t, "task=tower").Press(editor+"="+code, "task-run").Answer(targetFirst)
	v.Lacks("verdict")
	posts(v)
	posts(v.Answer(targetFirst), `task {"passed":true,"task":"tower"}`)
	v.Says("task-call", "hanoi(3, 1, 3, 2)")
}

func TestWhatTheTopLevelPrintsComesBeforeEachTower(t *testing.T) {
	v := shelltest.Open(t, "task=tower").Still().Press(editor+"="+tracetest.HanoiCode, "task-run")
	v.Ran(v.Effect("run").Name, strings.Replace(tracetest.Trace(v.Request(), tracetest.Right.Run), "trial\n", "trial\nprint\t7\tmine\n", 1))
	v.Settle()
	v.Press("task-panel=printed").Says("task-printed", "mine")
}

func TestALongRunIsJudgedInSteps(t *testing.T) {
	v := shelltest.Open(t, "task=two", "task-run")
	v.Ran(v.Effect("run").Name, "trial\n"+strings.Repeat("move\t1\t1\t2\nmove\t2\t2\t1\n", 50_000)+"limit\t1\tmoves\n")
	steps := 0
	for ; v.Computing(); steps++ {
		v.Compute()
	}
	v.IsAt(100_000)
	v.Says("verdict", "100,000 moves")
	lights(v.Press("back"), "task-code:two", 1, false)
	if steps < 90 {
		t.Errorf("it took %d steps", steps)
	}
}

func TestTheSkeletonFollowsTheLanguageUntilItIsTouched(t *testing.T) {
	v := shelltest.Open(t, "task=tower", "other-lang")
	v.Says(editor, "def hanoi(n, origen, auxiliar, destino)")
	v.Press(editor+"=mío", "other-lang").Reload().Says(editor, "mío")
	v.Press("task-more", "task-restart").Says(editor, "source, spare, target")
	v.Says("task-news", "Get my code back")
	v.Reload().Press("task-more", "task-take-back").Says(editor, "mío")
}

func TestHintsComeOneAtATimeAndStay(t *testing.T) {
	v := shelltest.Open(t, "task=tower")
	shows := func(want int) {
		t.Helper()
		if text := v.Press("task-hint").Text("task-feedback"); strings.Count(text, " of 3") != want {
			t.Errorf("want %d hints in %q", want, text)
		}
	}
	shows(1)
	shows(2)
	v.Press("task-hint-close").Lacks("task-feedback")
	shows(2)
	shows(3)
	shows(3)
	shelltest.Open(t, "task=tower&hide=hint").Lacks("task-hint")
}

func TestAHiddenMinimumStaysHidden(t *testing.T) {
	for query, tells := range map[string]bool{"": true, "hide=minimum": false} {
		v := runTower(t, query, tracetest.Recursion{Steps: "spt sp tps pt spt"}.Run)
		longer := strings.Contains(v.Text("verdict"), "would do")
		answerQuestions(v).Press("task-next", "task-run").Answer(func(r *tracetest.Run, args ...int) { r.Record("value", "int", args[0]) })
		if counted := strings.Contains(v.Text("verdict"), "3 moves"); longer != tells || counted != tells {
			t.Errorf("%q tells of a shorter way: %v, and of the count: %v", query, longer, counted)
		}
	}
}

func TestCodeGoesToAFileAndComesFromOne(t *testing.T) {
	v := shelltest.Open(t, "task=tower", editor+"=mine", "task-more", "task-download")
	if want := (effect.Effect{Kind: "download", Name: "hanoi_tower.py", Data: "mine"}); v.Effect("download") != want {
		t.Errorf("it downloads %+v", v.Effects)
	}
	for content, refusal := range map[string]string{"PK\x03\x04\x00": "not a text file", " \n": "empty", strings.Repeat("#", 30_000): "20,000"} {
		v.OpenFile("a.py", []byte(content))
		v.Says("notices", "a.py", refusal)
		v.Says(editor, "mine")
	}
	for _, content := range []string{"\ufeff#ñ\r\n", "#ñ\r", "\xff\xfe#\x00\xf1\x00\n\x00"} {
		v.OpenFile("A.PY", []byte(content))
		if code := v.Find(editor).Value; code != "#ñ\n" {
			t.Errorf("%q opens as %q", content, code)
		}
	}
	v.Press("task-take-back").Says(editor, "mine")
	v.OpenFile("ansi.py", []byte("#a\xf1o"))
	v.Says(editor, "#a\ufffdo")
	v.Says("main", "not saved as UTF-8")

	v = shelltest.Open(t, "")
	v.OpenFile("a.py", []byte("print(1)"))
	v.Says("task-code:free", "print(1)")
}

func TestNoOrderOfPressesAndAnswersLosesARun(t *testing.T) {
	programs := []tracetest.Program{
		func(r *tracetest.Run, _ ...int) { r.End(trace.Input, 1, "n?") },
		func(r *tracetest.Run, _ ...int) { r.End(trace.Limit, 99, "unavailable") },
		func(r *tracetest.Run, _ ...int) { r.Fail(1, "SyntaxError", "invalid syntax") },
		func(r *tracetest.Run, _ ...int) { r.Record("print", 1, "A -> C\rA -> B\nA -> B") },
		func(r *tracetest.Run, _ ...int) { tracetest.Right.Run(r, 2, 1, 2, 3) },
		func(r *tracetest.Run, _ ...int) { unswapped(r, 3, 1, 2, 3) },
	}
	random := chance.New("presses")
	v := shelltest.Open(t, "task=all&hide=menu").Resize(834, 504)
	var asked []effect.Effect
	begun, ended := 0, 0
	for range 4000 {
		var controls []*ui.Node
		v.Find("main").Walk(func(n *ui.Node) {
			if n.IsControl() && n.ID != "program-tab" {
				controls = append(controls, n)
			}
		})
		switch control, roll := controls[random.Between(0, len(controls)-1)], random.Between(0, 9); {
		case roll < 3:
			for range random.Between(1, 30) {
				v.Compute()
			}
		case roll < 5 && asked != nil:
			v.Effects, asked = asked, nil
			v.Ran(v.Effect("run").Name, tracetest.Trace(v.Request(), programs[random.Between(0, len(programs)-1)]))
		case control.Options != nil:
			v.Use(control.ID, control.Options[random.Between(0, len(control.Options)-1)].Value)
		default:
			if control.ID == "task-run" && control.Text == "Run" {
				begun++
			}
			v.Use(control.ID, "1")
		}
		for _, e := range v.TakeEffects() {
			if e.Kind == "run" {
				asked = []effect.Effect{e}
			}
			if e.Name == "task" {
				ended++
			}
		}
		if text := v.Text("main"); locale.Incomplete(text) {
			t.Fatalf("the screen says %s", text)
		}
	}
	if running := begun - ended; begun < 50 || running < 0 || running > 1 {
		t.Errorf("%d runs were begun, and %d reported", begun, ended)
	}
}
