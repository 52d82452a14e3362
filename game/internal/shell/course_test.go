package shell_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/shell/shelltest"
)

// The first release wrote the samples v1-course*.json after its eight lessons, and
// v1-half-course-scorm.json after four. These are the scores that it reported.
const finishedScore, halfScore = 100 * 50.0 / 68, 100 * 27.0 / 68

func reports(t *testing.T, v *shelltest.Visit, score float64, done bool) {
	t.Helper()
	if got := v.PlatformReport(); got.Score != score || got.Done != done {
		t.Errorf("the score is %v, done %t; want %v, %t", got.Score, got.Done, score, done)
	}
}

func resumeAttempt(t *testing.T, sample string) tab {
	v := shelltest.Resume(t, "screen=lessons", sampleSave(t, sample))
	v.ResumePlatform(string(sampleSave(t, sample)))
	return tab{v}
}

func (v tab) finish(ids string) tab {
	v.T.Helper()
	for id := range strings.FieldsSeq(ids) {
		v.press("lesson:" + id).answer(everyStep).press("lesson-list")
	}
	return v
}

func TestACourseOfEightStaysFinishedHoweverItWasKept(t *testing.T) {
	stored := func(name, sample string) tab {
		s := newSite()
		s.open(t, "screen=lessons")
		s.Items["torres-de-hanoi:"+name] = string(sampleSave(t, sample))
		s.open(t, "screen=lessons").press("lesson:variants", "lesson-list")
		return s.open(t, "screen=lessons")
	}
	file := newSite().open(t, "screen=lessons").press("lesson:rules", "lesson-list")
	file.OpenFile("hanoi-game.json", sampleSave(t, "v1-course.json"))
	for _, v := range []tab{
		stored("game:/?", "v1-course.json"), stored("marks:/?", "v1-course-marks.json"), file, resumeAttempt(t, "v1-course-scorm.json"),
	} {
		reports(t, v.Visit, finishedScore, true)
		v.Says("lesson-extra", "never lower it")
		v.Says("status-induction", "New")
	}
}

func TestNewLessonsCanOnlyRaiseAnOldAttempt(t *testing.T) {
	v := resumeAttempt(t, "v1-course-scorm.json").press("lesson:induction", "lesson-next")
	for range 3 {
		for _, use := range pupil.Wrong(lessonsOf(v.Visit).Step()) {
			v.Set(use.ID, use.Value)
		}
		v.Press("lesson-show", "lesson-next")
	}
	reports(t, reopenInPlatform(t, v.Visit, "screen=lessons"), finishedScore, true)

	v = resumeAttempt(t, "v1-course-scorm.json").finish("variants induction")
	_, _, total, _ := lessonsOf(v.Visit).Tally()
	reports(t, v.Visit, 100*float64(total-18)/float64(total), true)
}

func TestAHalfFinishedAttemptIsStillMarkedOutOfEight(t *testing.T) {
	v := resumeAttempt(t, "v1-half-course-scorm.json")
	reports(t, v.Visit, halfScore, false)
	v = tab{reopenInPlatform(t, v.finish("binary").Visit, "screen=lessons")}
	reports(t, v.Visit, 100*35.0/68, false)
	reports(t, v.finish("recursion growth beyond").Visit, 100*59.0/68, true)
}

func TestANewAttemptNeedsEveryLesson(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=lessons").finish("rules pattern tricks rhythm binary recursion growth beyond")
	_, _, total, _ := lessonsOf(v.Visit).Tally()
	for _, again := range []*shelltest.Visit{v.Visit, v.Reload(), s.open(t, "screen=lessons&hide=hint").Visit, reopenInPlatform(t, v.Visit, v.Query)} {
		reports(t, again, 100*68/float64(total), false)
		again.Lacks("lesson-extra")
	}
	reports(t, v.finish("variants induction").Visit, 100, true)
}

func TestALinkThatNamesANewLessonRequiresIt(t *testing.T) {
	reports(t, shelltest.Resume(t, "lesson=variants,induction", sampleSave(t, "v1-course.json")), 0, false)
}

func TestMarksMadeWithTenLessonsOpenWhole(t *testing.T) {
	s, sample := newSite(), strings.TrimSpace(string(sampleSave(t, "v1-marks-of-ten.json")))
	s.Items["torres-de-hanoi:marks:/?"] = sample
	v := s.open(t, "screen=lessons")
	v.hasRight(1)
	v.Lacks("lesson-extra")
	if got := s.Items["torres-de-hanoi:marks:/?"]; got != sample {
		t.Errorf("they are stored again as %s", got)
	}
}
