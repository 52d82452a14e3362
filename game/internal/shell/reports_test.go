package shell_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/model/scorm"
)

func TestAGroupOfChallengesIsCompletedOnlyByAllOfThem(t *testing.T) {
	for _, order := range [][2]string{{"cyclic-1", "cyclic-2"}, {"cyclic-2", "cyclic-1"}} {
		v := inPlatform(t, "challenge=cyclic-1,cyclic-2")
		for i, status := range []string{"incomplete", "completed"} {
			report := v.Press("challenge:" + order[i]).Finish().Press("challenge-list").PlatformReport()
			if !slices.Contains(report.Details, scorm.Element{"objectives.0.status", status}) || report.Done != (i == 1) {
				t.Errorf("after %v the report is %+v", order[:i+1], report)
			}
		}
	}
}

func TestWorkOnTwoScreensIsCompletedOnlyByBoth(t *testing.T) {
	const link = "lesson=rules&challenge=cyclic-1"
	lesson := func(v tab) tab { return v.press("screen=lessons").answer(everyStep) }
	challenge := func(v tab) tab { return tab{v.press("screen=challenges").Finish()} }
	for first, order := range map[float64][2]func(tab) tab{75: {lesson, challenge}, 25: {challenge, lesson}} { // nine questions, and three stars
		v := order[0](tab{inPlatform(t, link)})
		reports(t, v.Visit, first, false)
		reports(t, order[1](v).Visit, 100, true)
	}
}
