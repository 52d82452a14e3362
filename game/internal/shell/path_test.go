package shell_test

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/shell/shelltest"
)

// named opens a list of steps, and gives a name.
func named(t *testing.T, s *site, query string) tab {
	t.Helper()
	return s.launch(t, query).press("pupil-name=Ana Ruiz", "pupil-confirm")
}

func (v tab) isAtStep(want string) tab {
	v.T.Helper()
	if step := v.Find("step:" + want); step == nil || !step.On {
		v.T.Errorf("%s is not at %s, but at %+v", v.Query, want, v.Tree().Document.Place)
	}
	return v
}

func (v tab) handedIn() handin.Work {
	v.T.Helper()
	code := v.press("dialog:hand-in").Find("hand-in-code").Value
	v.Key("Escape")
	return handin.Find([]byte(code))[0].Work
}

func TestAUnitAsksForANameOnceAndShowsNothingElse(t *testing.T) {
	s := newSite()
	v := s.launch(t, "unit=formula&note=Work+in+**Pairs**")
	v.Says("ask-name", "7 steps, about 46 minutes", "Work in **Pairs**")
	v.Lacks("steps", "board", "dialog:hand-in")
	v.press("pupil-confirm").Says("ask-name", "Write your name first")
	v.press("pupil-name=Ana", "pupil-confirm").isAtStep("challenge:towers-3").Says("root", "From a table to a formula", "Step 1 of 7", "Work in **Pairs**")
	v.press("dialog:menu").Lacks("screen", "dialog:teachers", "dialog:guide", "dialog:share", "present", "screen:class", "challenge-list")
	v.reload().Lacks("ask-name", "whose-work")

	next := s.launch(t, v.Query).press("whose-other", "pupil-name=ana", "pupil-confirm")
	next.Says("ask-name", "already a pupil called Ana")
	next.press("pupil-open").belongsTo("Ana").isAtStep("challenge:towers-3")
	shelltest.NewPlatform("").Open(t, v.Query).Lacks("ask-name")
}

func TestANewNameTakesNoWorkThatANamelessPupilDidElsewhere(t *testing.T) {
	s := newSite()
	s.launch(t, "lesson=rules").answer(3)
	named(t, s, "unit=formula").belongsTo("Ana Ruiz")
	s.open(t, "lesson=rules").hasRight(0)

	s = newSite()
	s.launch(t, "lesson=pattern").answer(1)
	s.open(t, "unit=formula").press("pupil-name=Ben", "pupil-confirm").belongsTo("Ben").hasRight(1)
}

func TestAWeekWithMistakesLongAnswersAndEveryProgramFitsInAForm(t *testing.T) {
	answers, err := os.ReadFile("testdata/written-answers.txt")
	if err != nil {
		t.Fatal(err)
	}
	paragraphs := strings.Split(string(answers), "\n\n")
	v := named(t, newSite(), "unit=week&lang=es&title=1º+de+Bachillerato+B").Resize(1700, 900)
	for i, step := range v.Plan.Steps {
		switch v.Press("step:" + step.String()); step.Kind {
		case steps.Lesson:
			tab{v}.miss(3).answer(everyStep)
		case steps.Challenge:
			v.Finish()
		case steps.Write:
			v.Set("written-answer", paragraphs[step.ID[0]-'1'])
		case steps.Task:
			program := strings.NewReplacer("hanoi", "torre"+step.ID, "3", strconv.Itoa(i)).Replace(paragraphs[5])
			v.Do(func() { notebookOf(v).Type(step.ID, notebookOf(v).Code(step.ID)+program) })
		}
	}
	code := v.Press("dialog:hand-in").Find("hand-in-code").Value
	if t.Logf("%d characters", len(code)); len(code) > handin.LongestForForm || len(handin.Find([]byte(code))[0].Work.Task("tidy").Code) < 300 {
		t.Errorf("the week takes %d characters", len(code))
	}
}

func TestEachStepLeadsToTheNextAndTheLastToHandIn(t *testing.T) {
	v := named(t, newSite(), "steps=play,challenge:towers-4,challenge:towers-3,write:1,lesson:rules,task:two,legend,write:2&discs=2&ask2=Why%3F")
	onward := func(to string) {
		t.Helper()
		if next := v.Find("main").Find("step-next"); next == nil || !next.Is(ui.Primary) {
			t.Errorf("the step before %s does not lead on", to)
		}
		v.press("step-next").isAtStep(to)
	}
	for _, to := range []string{"challenge:towers-4", "challenge:towers-3", "write:1"} {
		v.Finish()
		onward(to)
	}
	v.Says("written-evidence", "Your records", "15", "7")
	v.press("written-answer=Double, plus one")
	onward("lesson:rules")
	v.answer(everyStep)
	onward("task:two")
	v.press("task-code:two=mine", "task-run").Answer(func(r *tracetest.Run, _ ...int) {
		r.Move(1, 1, 2)
		r.Move(2, 1, 3)
		r.Move(3, 2, 3)
	})
	v.Lacks("task-choice", "program-tab")
	onward("legend")
	v.press("step-next").Says("main", "Why?", "mine")
	v.press("step-next").Says("hand-in-work", "Written answers: 1 of 2")
	v.press("hand-in-show").Says("hand-in-contents", "Tower of 4: 3 of 3 stars", "Double, plus one", "mine", "In your own words (2): not begun")
	v.Key("Escape")

	work := v.handedIn()
	if mark := steps.MarkOf(steps.OfWork(work).Results(work, nil)); mark.OutOfTen() != 10 || mark.Unread != 1 || mark.Done || work.Answer("2").Question != "Why?" {
		t.Errorf("%+v gives %+v", work, mark)
	}
}

func TestAnyStepOfAnyUnitOpensAtAnySizeAndSurvivesAReload(t *testing.T) {
	for _, unit := range steps.Units {
		v := named(t, newSite(), "unit="+unit.ID)
		for i, step := range unit.Steps {
			size := [][2]int{{1366, 650}, {714, 504}, {390, 760}}[i%3]
			if v.Resize(size[0], size[1]); v.Find("step:"+step.String()) == nil {
				v.Press("dialog:steps", "listed-step:"+step.String())
			} else {
				v.Press("step:" + step.String())
			}
			buttons := 0
			v.Tree().Walk(func(n *ui.Node) {
				if n.ID == "step-next" {
					buttons++
				}
			})
			if v.Resize(1700, 900); buttons != 1 {
				t.Errorf("%s has %d buttons that lead on", step, buttons)
			}
			if v.isAtStep(step.String()); unit.ID == "week" {
				v = v.press().reload().isAtStep(step.String())
			}
		}
	}
}

func TestBackGoesToTheStepBefore(t *testing.T) {
	v := named(t, newSite(), "unit=formula").press("step:challenge:towers-5")
	before := v.Tree().Document.Place
	v.press("step:write:2").GoTo(before)
	v.isAtStep("challenge:towers-5").GoTo(ui.Place{Screen: "class"})
	v.isAtStep("challenge:towers-5")
}

func TestAMixedLinkHasAPathWhetherOrNotItHidesTheMenu(t *testing.T) {
	v := newSite().launch(t, "lesson=rules&task=two&hide=menu")
	v.isAtStep("lesson:rules").press("step:task:two").reload().isAtStep("task:two").Lacks("screen", "ask-name")
	newSite().launch(t, "lesson=rules&task=two").press("screen=legend", "step-next").isAtStep("lesson:rules")
	newSite().launch(t, "lesson=rules,pattern").Lacks("steps", "step-next")
}

func TestTheFirstTowerOfMethodHasNothingBesideIt(t *testing.T) {
	v := named(t, newSite(), "unit=method")
	v.Shows("111")
	v.Lacks("rhythm-card", "binary-card")
}

func TestNoWordsAreLostBetweenTabsFilesAndPupils(t *testing.T) {
	const link = "steps=write:1&ask1=Why%3F"
	school, home := newSite(), elsewhere(1)
	holds := func(v tab, want string) {
		t.Helper()
		if got := v.press().Find("written-answer").Value; got != want {
			t.Errorf("the answer is %q, want %q", got, want)
		}
	}
	first := named(t, school, link)
	first.Tick(1e12 + 1)
	first.press("written-answer=a long first draft")
	second := school.open(t, link)
	second.Tick(1e12 + 2)
	second.press("written-answer=short")
	holds(first, "short")

	away := named(t, home, link)
	away.OpenFile("ana.json", first.export())
	away.Tick(1e12 + 3)
	away.press("written-answer=at home")
	first.press("written-answer=at school")
	first.OpenFile("ana.json", away.export())
	holds(first, "at school\n\nat home")
	first.press("written-answer=both")
	first.OpenFile("ana.json", away.export())
	holds(first.reload(), "both")

	holds(school.open(t, link+"&note=Changed"), "both")
	holds(school.open(t, "steps=write:1&ask1=How%3F"), "")
	holds(school.launch(t, link).press("whose-other", "pupil-name=Ben", "pupil-confirm"), "")
}

func TestAnAnswerCanBeBroughtToARewordedQuestion(t *testing.T) {
	s := newSite()
	first := named(t, s, "steps=write:1,write:2&ask1=Wy%3F").press("written-answer=It doubles.", "step:write:2")
	first.Lacks("written-earlier")
	v := s.open(t, "steps=write:1,write:2&ask1=Why%3F")
	v.press("written-earlier=" + v.Find("written-earlier").Options[1].Value)
	if got := v.handedIn().Answer("1").Text; got != "It doubles." {
		t.Errorf("the answer is %q", got)
	}
	v.press("written-answer=It doubles, plus one.").Lacks("written-earlier")
}

func TestHandInCountsTheQuestionsAboutAProgram(t *testing.T) {
	named(t, newSite(), "steps=chapter:halves,task:tower").press("dialog:hand-in").Says("hand-in-work", "0 of 4")
}

func TestAnAnswerPastItsLimitIsRefusedAndALongCodeIsOfferedAsAFile(t *testing.T) {
	v := named(t, newSite(), "steps=write:1")
	var varied []rune
	for i := range 2000 {
		varied = append(varied, rune(0x4e00+i*7919%20000))
	}
	v.press("written-answer=" + string(varied))
	v.press("written-answer="+string(varied)+"!").Says("too-long", "2,000")
	v.press("dialog:hand-in").Says("hand-in-long", "send your teacher the file")
	file := v.Press("hand-in-save").Effect("download").Data
	if found := handin.Find([]byte(file)); len(found) != 1 || found[0].Work.Answer("1").Text != string(varied) {
		t.Error("the file does not hold the whole answer")
	}
}

func TestAPlatformGetsTheSameMarkAndEveryWord(t *testing.T) {
	const link = "steps=challenge:towers-3,write:1,task:two,write:2"
	long := strings.Repeat("word ", 100)
	v := shelltest.NewPlatform("").Open(t, link).Finish().Press("step:write:1", "written-answer="+long, "step:write:2", "written-answer=One\nline")
	report, told := v.PlatformReport(), map[string]string{}
	for _, element := range report.Details {
		told[element[0]] = element[1]
	}
	if math.Abs(report.Score-100*3.0/7) > 1e-9 || report.Done || told["interactions.0.result"] != "neutral" || told["interactions.1.student_response"] != "One line" ||
		told["interactions.2.id"] != "write.1.2" || strings.TrimSuffix(told["interactions.0.student_response"], "…")+told["interactions.2.student_response"]+" " != long {
		t.Errorf("got %+v", report)
	}
	if got := v.Relaunch(link).Press("step:write:1").Find("written-answer").Value; got != long {
		t.Errorf("the answer comes back as %q", got)
	}
	v.Press("written-answer="+strings.Repeat("ñ", 2000)).Says("written-status", "too long to come back")
	if only := shelltest.NewPlatform("").Open(t, "steps=write:1").Press("written-answer=Yes").PlatformReport(); !only.Unscored || !only.Done {
		t.Errorf("a written answer alone gives %+v", only)
	}
}
