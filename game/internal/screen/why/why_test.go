package why_test

import (
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/scorm"
	"hanoi/game/internal/shell/shelltest"
)

var area = sprite.Box(0, 0, 900, 360)

func toPrediction(v *shelltest.Visit) *shelltest.Visit {
	for v.Find("why-question") == nil {
		v.Press("why-next")
	}
	return v
}

func answer(v *shelltest.Visit, step *lesson.Step) {
	if step.Typed() {
		v.Press("answer=" + strconv.Itoa(int(step.Answer.Number)))
	} else {
		v.Press("why-option:" + strconv.Itoa(step.Answer.Option))
	}
	v.Press("why-check")
}

func TestEveryChapterCanBeReadAndAnswered(t *testing.T) {
	v := shelltest.Open(t, "screen=why&seed=7b").Still()
	for i, id := range lesson.Chapters {
		if i > 0 {
			v.Press("why-next")
		}
		for _, step := range lesson.New(id, "7b").Steps() {
			answer(toPrediction(v), step)
			v.Says("why-feedback", "Right at the first try")
			if event := v.Effect("event"); event.Name != "chapter" || !strings.HasPrefix(event.Data, `{"chapter":"`+id+`","right":`) {
				t.Errorf("it posts %+v", event)
			}
			v.Press("why-next")
		}
		v.Says("why-status", "2 of 2")
	}
	if report := v.Reload().PlatformReport(); report.Score != 100 || !report.Done || report.Details[0] != (scorm.Element{"objectives.0.id", "chapter.halves"}) {
		t.Errorf("a platform is told %+v", report)
	}
}

func TestPredictionsHaveEveryMessageAndTheSolversAnswer(t *testing.T) {
	for seed := range 40 {
		for _, id := range lesson.Chapters {
			for _, step := range lesson.New(id, strconv.Itoa(seed)).Steps() {
				said := append([]locale.Msg{step.Says("ask"), step.Says("hint"), step.Says("why")}, step.Options...)
				for option := range step.Options {
					if option != step.Answer.Option {
						said = append(said, step.Mark(lesson.Answer{Option: option}))
					}
				}
				for _, m := range said {
					if !locale.Has(m.Key) || locale.Incomplete(locale.English.Say(m)) {
						t.Fatalf("%s says %q", m.Key, locale.English.Say(m))
					}
				}
				if step.ID == "lands" {
					checkLandings(t, step)
				}
			}
		}
	}
}

func TestNoPredictionHasOneAnswerForEverySeed(t *testing.T) {
	for _, id := range lesson.Chapters {
		for i := range lesson.New(id, "").Steps() {
			answers, places := map[string]bool{}, map[lesson.Answer]bool{}
			for seed := range 20 {
				step := lesson.New(id, strconv.Itoa(seed)).Steps()[i]
				answers[locale.English.T("lessons.disc", step.Says("why").Args[0])], places[step.Answer] = true, true
			}
			if len(answers) < 2 || len(places) < 2 {
				t.Errorf("%s %d is always %v, at %v", id, i, answers, places)
			}
		}
	}
}

// checkLandings plays the solution, to see which options the disc ever lands on.
func checkLandings(t *testing.T, step *lesson.Step) {
	t.Helper()
	label := func(disc int) string { return locale.DiscLabel(disc, step.Puzzle.Discs()) }
	route, _ := step.Puzzle.Rule.Solve(step.Puzzle.Start, step.Puzzle.To)
	under := map[any]bool{}
	for m := range route.Len() {
		_, before := route.At(m)
		if move, _ := route.At(m + 1); label(move.Disc) == step.Says("ask").Args[5] && before.Top(move.To) != 0 {
			under[label(before.Top(move.To))] = true
		}
	}
	for i, option := range step.Options {
		if under[option.Args[0]] != (i == step.Answer.Option) {
			t.Errorf("option %v is marked wrongly: it lands on %v", option.Args, under)
		}
	}
}

func TestAWrongFirstTryIsKeptAndHandedIn(t *testing.T) {
	step := lesson.New("halves", "7b").Steps()[0]
	v := toPrediction(shelltest.Open(t, "chapter=halves&seed=7b"))
	v.Press("answer=many", "why-check").Says("why-feedback", "does not count")
	v.Press("answer="+strconv.Itoa(int(step.Answer.Number)-1), "why-check").Says("why-feedback", "in between")
	v = v.Reload()
	answer(v, step)
	work := v.Reload().PupilsWork()
	if q := work.Lessons[0].Questions; len(work.Lessons) != 1 || q[0].Outcome != handin.Later || q[0].Mistake != "no-disc" || q[1].Outcome != handin.NotReached {
		t.Errorf("it hands in %+v", work.Lessons)
	}
}

func TestNextIsNeverBlockedAndSpendsNoTry(t *testing.T) {
	v := toPrediction(shelltest.Open(t, "chapter=same"))
	v.Press("why-option:1", "why-next").Says("why-feedback", "press Check")
	if !v.Find("why-option:1").On {
		t.Error("the choice was lost")
	}
	v.Press("why-next").Says("why-status", "2 predictions")
	v.Press("why-answer").Says("why-question", "Which disc")
	if _, asked, _ := v.PupilsWork().Score(); asked != 0 {
		t.Errorf("%d tries were spent", asked)
	}
}

func TestAClickerPresentsEveryChapterAndSpendsNoTry(t *testing.T) {
	v := shelltest.Open(t, "screen=why&present=1")
	v.Lacks("header")
	v.Key("PageDown")
	v.Says("why-place", "1 / ")
	v.Says("announcer", "Peg 2: a.")
	for presses := 0; !v.Find("why-next").Disabled; presses++ {
		if v.Key("PageDown"); presses > 200 {
			t.Fatalf("it is stuck at %s", v.Text("main"))
		}
	}
	v.Press("leave").Says("why-summary", "neighbouring discs")
	if _, asked, _ := v.PupilsWork().Score(); asked != 0 {
		t.Errorf("%d tries were spent", asked)
	}
}

func TestPlaybackSoundsOneRowAndThenRests(t *testing.T) {
	v := shelltest.Open(t, "chapter=beat&sound=1", "why-next", "why-next", "why-do")
	v.Wait(9000)
	v.Says("announcer", "every 4 moves, starting with move 2")
	if tones := v.TakeTones(); len(tones) != 4 || v.Busy() {
		t.Errorf("it sounded %v, and busy is %t", tones, v.Busy())
	}
	if v.Still().Press("why-next").Busy() {
		t.Error("it moves under reduced motion")
	}
}

func TestATowerLandsOnlyWhereItIsNeeded(t *testing.T) {
	v := shelltest.Open(t, "chapter=halves").Still().Press("why-next")
	tower := sprite.At(235, 100)
	drag := func(x float64) {
		_, target := v.PointAt("why-picture", area, tower)
		v.Do(func() { target.Drag(tower, sprite.At(x, 90), false) })
		v.Do(func() { target.Drag(tower, sprite.At(x, 90), true) })
	}
	drag(700)
	v.Says("why-caption", "one piece")
	drag(450)
	v.Says("why-caption", "is free")
}

func TestWhyOpensItsChapterAndReturnsToTheSameGame(t *testing.T) {
	for view, id := range map[string]string{"rhythm": "beat", "binary": "same", "recursion": "halves", "colours": "round"} {
		v := shelltest.Open(t, "views="+view).Moves("12 13").Press("why:" + id)
		v.Says("why-chapter", id)
		v.Press("why-next", "why-return").Shows("1132")
		v.Press("screen=why").Lacks("why-return")
		for _, hidden := range []string{"hide=menu", "hide=solve", "hide=minimum", "pegs=4", "reveal=0", "lesson=binary"} {
			shelltest.Open(t, "views="+view+"&"+hidden).Lacks("why:" + id)
		}
	}
}

func TestAPredictionCanBePutToTheClass(t *testing.T) {
	v := shelltest.Open(t, "screen=class")
	v.Do(func() { v.Pose(map[string]string{"chapter": "beat", "seed": "7b", "hide": "menu"}, 1) })
	v.Says("why-question", locale.Strip(locale.English.Say(lesson.New("beat", "7b").Steps()[1].Says("ask"))))
	v.Press("why-show").Says("why-feedback", "Here is the answer")
	v.Lacks("why-next")
}

func TestChipsWearThePicturesColours(t *testing.T) {
	v := shelltest.Open(t, "chapter=round").Still()
	for !strings.Contains(v.Text("why-caption"), "Second trick") {
		v.Press("why-next")
	}
	if got := v.Tree().Document.FirstPair; got != 0 {
		t.Errorf("before the paint, the first pair is %d", got)
	}
	if got := v.Press("why-do").Tree().Document.FirstPair; got != 2 {
		t.Errorf("after it, the first pair is %d", got)
	}
}
