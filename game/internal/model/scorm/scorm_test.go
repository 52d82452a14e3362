package scorm

import (
	"fmt"
	"strings"
	"testing"

	"hanoi/game/internal/model/handin"
)

func TestDetailsKeepEveryPartInItsPlace(t *testing.T) {
	sixteen := 16.0
	work := handin.Work{
		Lessons: []handin.Lesson{
			{ID: "rules", Questions: []handin.Question{{ID: "legal"}}},
			{ID: "pattern", Questions: []handin.Question{
				{ID: "next", Outcome: handin.FirstTry}, {ID: "next", Outcome: handin.Later, Number: &sixteen, Mistake: "minus"}, {ID: "why"},
			}},
		},
		Challenges: []handin.Challenge{{ID: "towers-3", Stars: 3}, {ID: "towers-4", Stars: 1}, {ID: "cyclic-1", Stars: 2}, {ID: "cyclic-2"}},
		Tasks:      []handin.Task{{ID: "two", Tried: true, Passed: true}, {ID: "tower", Tried: true}},
	}
	const want = `objectives.0.id=lesson.rules objectives.0.status=not attempted
		objectives.1.id=lesson.pattern objectives.1.status=incomplete objectives.1.score.raw=33.3
		objectives.2.id=challenges.towers objectives.2.status=completed objectives.2.score.raw=66.7
		objectives.3.id=challenges.cyclic objectives.3.status=incomplete objectives.3.score.raw=33.3
		objectives.4.id=task.two objectives.4.status=completed objectives.4.score.raw=100.0
		objectives.5.id=task.tower objectives.5.status=incomplete objectives.5.score.raw=0.0
		interactions.0.id=rules.1.legal
		interactions.1.id=pattern.1.next interactions.1.type=fill-in interactions.1.student_response=first-try interactions.1.result=correct
		interactions.2.id=pattern.2.next interactions.2.type=fill-in interactions.2.student_response=later 16 minus interactions.2.result=wrong`
	var got []string
	for _, e := range ReportOf(work).Details {
		if !strings.Contains(e[0], "score.m") {
			got = append(got, fmt.Sprint(e[0], "=", e[1]))
		}
	}
	if strings.Join(got, " ") != strings.Join(strings.Fields(want), " ") {
		t.Errorf("the details are\n%s", strings.Join(got, "\n"))
	}
}
