package shell_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// miss answers the open lesson's next steps wrongly, and then asks to be shown.
func (v tab) miss(steps int) tab {
	v.T.Helper()
	for q := lessonsOf(v.Visit).Step(); q != nil && steps > 0; q, steps = lessonsOf(v.Visit).Step(), steps-1 {
		v.tryWrongly()
		if v.Find("lesson-show") != nil {
			v.press("lesson-show")
		}
		if v.Find("lesson-show-anyway") != nil {
			v.press("lesson-show-anyway")
		}
		v.press("lesson-next")
	}
	return v
}

func (v tab) tryWrongly() tab {
	for _, use := range pupil.Wrong(lessonsOf(v.Visit).Step()) {
		v.Set(use.ID, use.Value)
	}
	return v.press()
}

// hasAnswers checks the first questions of the first lesson, each written as outcome/mistake/number.
func (v tab) hasAnswers(want string) {
	v.T.Helper()
	var got []string
	for _, q := range v.PupilsWork().Lessons[0].Questions[:len(strings.Fields(want))] {
		text := q.Outcome.String() + "/" + q.Mistake
		if q.Number != nil {
			text += fmt.Sprint("/", *q.Number)
		}
		got = append(got, strings.TrimSuffix(text, "/"))
	}
	if strings.Join(got, " ") != want {
		v.T.Errorf("the answers are %v, want %s", got, want)
	}
}

func TestALessonKeepsTheFirstWrongAnswerAndHowItEnded(t *testing.T) {
	const want = "later/longer/4 shown/hint/99 first-try missed/largest/14 not-reached"
	s := newSite()
	v, other := s.open(t, "lesson=pattern&seed=1"), s.open(t, "lesson=pattern&seed=1&hide=hint")
	v.press("answer=4", "lesson-check", "answer=5", "lesson-check")
	other.press().answer(1).press("answer=99", "lesson-check", "lesson-show", "lesson-next").answer(1)
	v.press().press("answer=2*7", "lesson-check").hasAnswers(want)
	tab{v.Reload()}.hasAnswers(want)

	v.answer(everyStep).press("lesson-again").miss(4)
	s.open(t, "lesson=pattern&seed=1").hasAnswers("later/longer/4 shown/hint/99 first-try later/largest/14 first-try")
}

func TestSavesWithAndWithoutAnswersOpenWhole(t *testing.T) {
	v := tab{shelltest.Resume(t, "lesson=pattern", sampleSave(t, "v1-answers.json")).Reload()}
	v.hasAnswers("later/longer/4 shown/hint/12.5 first-try missed/largest/14")
	// Doing an old lesson again says nothing of how it went the first time.
	old := resumeAttempt(t, "v1-course-scorm.json").press("lesson:rules", "lesson-again").answer(everyStep)
	old.hasAnswers("missed missed missed missed first-try")
}

func TestEveryWrongAnswerIsInTheSummaryAndNoRightOne(t *testing.T) {
	const christmas = 1_798_241_000_000 // 23:23 on the 25th in Greenwich
	for _, id := range lesson.IDs {
		for lang, words := range map[string][2]string{"en": {"Date: 26 December 2026", "First answer: "}, "es": {"Fecha: 26 de diciembre de 2026", "Primera respuesta: "}} {
			v := tab{shelltest.Open(t, "seed=1&lang="+lang+"&lesson="+id)}.addPupil("Ana").miss(everyStep)
			v.On(func(d *device.Device) { d.UTCOffset = 60 }).Tick(christmas)
			summary := v.Press("lesson-copy").Effect("copy").Data
			total := 0
			for _, step := range lesson.New(id, "1").Steps() {
				if step.Scored() && pupil.Wrong(step) != nil {
					total++
				}
			}
			if !strings.Contains(summary, ": Ana\n"+words[0]) || strings.Count(summary, words[1]) != total || locale.Incomplete(summary) {
				t.Errorf("the summary is:\n%s", summary)
			}
			_, answers, _ := strings.Cut(summary, "\n\n")
			for line := range strings.Lines(answers) {
				if !strings.ContainsAny(line[:1], " 123456789") {
					t.Errorf("%q is neither numbered nor indented", line)
				}
			}
			for _, step := range lesson.New(id, "1").Steps() {
				if why := locale.Strip(v.Lang.Say(step.Says("why"))); strings.Contains(summary, why) {
					t.Errorf("the summary gives away %q", why)
				}
			}
			if code := v.press("dialog:hand-in").Find("hand-in-code").Value; len(code) > handin.LongestForOneLesson {
				t.Errorf("%s has a code of %d characters", id, len(code))
			}
		}
	}
}

func TestTheSummaryIsShort(t *testing.T) {
	v := tab{shelltest.Open(t, "lesson=pattern&seed=1&title=Homework")}.press("answer=4", "lesson-check").answer(everyStep)
	summary := v.Press("lesson-copy").Effect("copy").Data
	const missed = "1. Right at a later try.\n    "
	for _, want := range []string{"Homework: The pattern\nName: ___", missed, "    First answer: 4\n2. Right at the first try.\n3. "} {
		if !strings.Contains(summary, want) || len(strings.Fields(summary)) > 120 {
			t.Errorf("the summary is long, or lacks %q:\n%s", want, summary)
		}
	}
}

func TestEveryMarkStarAndPassFitsAPlatformBesideTheAnswers(t *testing.T) {
	const link = "screen=lessons&discs=64"
	v := tab{inPlatform(t, link)}
	for _, id := range lesson.IDs {
		v.press("lesson:" + id).miss(everyStep).press("lesson-list")
	}
	stars := challenge.Records{ByID: map[string]challenge.Record{}}
	for _, c := range challenge.All {
		stars.ByID[c.ID] = challenge.Record{Stars: 2, Best: 1000, Told: true, Hinted: 11, Settled: 10}
	}
	if err := partOf(v.Visit, "challenges", "stars").Merge(save.JSON(stars)); err != nil {
		t.Fatal(err)
	}
	for _, id := range task.IDs {
		notebookOf(v.Visit).Type(id, strings.Repeat("move(1, 2)\n", 80))
		notebookOf(v.Visit).Pass(id, "")
	}
	back := v.Relaunch(link)
	if got, want := partOf(back, "challenges", "stars").Save(save.Unlimited), save.JSON(stars); !bytes.Equal(got, want) {
		t.Errorf("the stars came back as %s", got)
	}
	if slices.ContainsFunc(task.IDs, func(id string) bool { return !notebookOf(back).Passed(id) }) {
		t.Error("a pass was lost")
	}
	for _, l := range back.PupilsWork().Lessons {
		if slices.ContainsFunc(l.Questions, func(q handin.Question) bool { return q.Outcome != handin.Shown }) {
			t.Errorf("%s came back as %v", l.ID, l.Questions)
		}
	}
}

func TestHandInIsInSightThroughoutAnActivityAndOnlyInTheMenuOtherwise(t *testing.T) {
	for link, isSet := range map[string]bool{
		"lesson=rules": true, "challenge=tidy&hide=menu": true, "task=two": true, "screen=lessons": true, "screen=challenges": true,
		"screen=program": true, "title=Homework": true, "id=7b&hide=menu": true, "": false, "discs=3": false, "screen=legend": false,
	} {
		for _, size := range [][2]int{{1366, 650}, {834, 504}, {720, 500}, {320, 560}} {
			v := shelltest.Open(t, link).Resize(size[0], size[1])
			for _, name := range shell.Vocabulary.Screens {
				v.Use("screen", name)
				if inHeader := v.Find("header").Find("dialog:hand-in") != nil; inHeader != isSet {
					t.Errorf("%q at %v on %s: Hand in is in the header: %t", link, size, name, inHeader)
				}
			}
			v.Press("dialog:menu", "sound", "lang=es", "dialog:hand-in").Says("pupil-form", "Tu nombre")
		}
	}
	tab{shelltest.Open(t, "", "screen=lessons", "lesson:rules")}.answer(everyStep).press("lesson-hand-in").Says("hand-in-work", "9 of 9")
}

func TestOnAPhoneOnlyHandInAndTheMenuShareTheTitlesRow(t *testing.T) {
	for _, width := range []int{320, 360, 390, 430} {
		v := shelltest.Open(t, "lesson=rules").Resize(width, 760)
		v.Lacks("other-lang", "sound")
		v.Press("dialog:menu", "sound", "lang=es").Says("header", "Entregar")
	}
}

func TestTheWorkIsWhatTheLinkSets(t *testing.T) {
	s := newSite()
	s.open(t, "lesson=rules").answer(3)
	s.open(t, "challenge=cyclic-1").press("peg:1", "peg:2", "peg:2", "peg:3")
	coder := s.open(t, "task=two")
	coder.Do(func() { notebookOf(coder.Visit).Pass("two", "") })
	coder.press()
	for link, want := range map[string]string{
		"lesson=pattern,rules":                     "pattern:0 rules:2",
		"lesson=pattern&challenge=cyclic-1,tidy-3": "pattern:0 tidy-3:0 cyclic-1:3",
		"task=two,loop":                            "two:true loop:false",
		"screen=program&discs=3":                   "two:true free:false",
		"":                                         "rules:2 cyclic-1:3 two:true",
		"discs=5&title=Try+everything":             "rules:2 cyclic-1:3 two:true tower:5",
		"discs=5&id=new":                           "tower:5",
	} {
		work := s.open(t, link).PupilsWork()
		var got []string
		for _, l := range work.Lessons {
			right, _, _ := l.Score()
			got = append(got, fmt.Sprint(l.ID, ":", right))
		}
		for _, c := range work.Challenges {
			got = append(got, fmt.Sprint(c.ID, ":", c.Stars))
		}
		for _, each := range work.Tasks {
			got = append(got, fmt.Sprint(each.ID, ":", each.Passed))
		}
		if work.Tower != nil {
			got = append(got, fmt.Sprint("tower:", work.Tower.Discs))
		}
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("%q hands in %v, want %s", link, got, want)
		}
	}
}

func TestATowerIsHandedInAtItsBest(t *testing.T) {
	v := shelltest.Open(t, "discs=2&id=a")
	has := func(want handin.Tower) {
		t.Helper()
		if got := v.Reload().PupilsWork().Tower; !reflect.DeepEqual(*got, want) {
			t.Errorf("the tower is %+v, want %+v", *got, want)
		}
	}
	v.Press("discs=1").Moves("13")
	has(handin.Tower{Discs: 2})
	v.Press("discs=2").Seek("3")
	has(handin.Tower{Discs: 2})
	v.Press("new", "hint").Moves("13 32 13 23")
	has(handin.Tower{Discs: 2, Solved: true, Moves: 4, Hints: 1})
	v.Press("new").Moves("12 13 23").Press("new").Moves("12")
	has(handin.Tower{Discs: 2, Solved: true, Shortest: true, Moves: 3})
	v.Press("discs=3").Moves("12 23 12 32 13 21 23 13")
	has(handin.Tower{Discs: 2, Solved: true, Shortest: true, Moves: 3})
	v.Press("new").Moves("13 12 32 13 21 23 13")
	has(handin.Tower{Discs: 3, Solved: true, Shortest: true, Moves: 7})
}

func TestAnotherNameNeverTakesOrRenamesSomeonesWorkUnasked(t *testing.T) {
	s := newSite()
	v := s.open(t, "lesson=rules").answer(4).press("dialog:hand-in")
	v.Lacks("hand-in-code")
	v.enterName("ana").enterName("Ana").belongsTo("Ana").Says("hand-in-code", handin.Prefix)

	v.enterName("Ben").belongsTo("Ana").Says("pupil-reply", "This is the work of Ana")
	v.Lacks("hand-in-code")
	v.press("hand-in-start").belongsTo("Ben").hasRight(0)

	v.press("dialog:hand-in").enterName("ANA").Lacks("hand-in-code", "hand-in-rename")
	v.press("pupil-open").belongsTo("Ana").hasRight(3)

	id := v.PupilsWork().Pupil
	v.press("dialog:hand-in").enterName("Ana Paz").press("hand-in-rename").Says("hand-in-code", handin.Prefix)
	if s.open(t, "lesson=rules").belongsTo("Ana Paz").PupilsWork().Pupil != id || v.press("modal-hand-in").become("Ben").PupilsWork().Pupil == id {
		t.Error("a pupil's id is not theirs alone, for good")
	}
}

func TestTheCodeCanBeHadWhenCopyingAndSavingAreBlocked(t *testing.T) {
	v := tab{shelltest.Open(t, "lesson=rules", "dialog:hand-in")}.enterName("Zoë/O'Neil")
	code := v.Find("hand-in-code").Value
	v.Wait(5000)
	if v.Press("hand-in-copy").Effect("copy").Data != code {
		t.Error("another code was copied")
	}
	v.Warn("not-copied")
	v.Says("pupil-announcer", "did not allow copying", "copy it yourself")
	if file := v.Press("hand-in-save").Effect("download"); file.Name != "hanoi-zoë-o-neil.txt" || file.Data != code+"\n" {
		t.Errorf("the file is %+v", file)
	}
	v.Confirm()
	v.Says("modal-hand-in", "Saved as", "can be forged")
}

func TestTheTeacherReadsWhatAPupilHandsIn(t *testing.T) {
	v := tab{shelltest.Open(t, "lesson=pattern&seed=7b", "answer=4", "lesson-check", "answer=3", "lesson-check", "dialog:hand-in")}
	code := v.enterName("Ana Núñez").Find("hand-in-code").Value
	shelltest.Open(t, "screen=class", "class-text=Here it is, miss: "+code+". Bye!", "class-read", "class-tab=questions").Says("main", "1 code read", "1 pupil made a slip (answering 4)")
}
