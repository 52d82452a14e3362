// Package classtest makes up the work of a class. It is for tests and benchmarks, and no part of the product imports it.
package classtest

import (
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/model/task"
)

// Monday is when the first pupil hands in.
var Monday = time.Date(2026, 3, 9, 10, 0, 0, 0, time.UTC)

// Work returns that of "Pupil N", who has questions of their own. Each part is
// a lesson's id, "challenges", "tasks", "tower" or "unit=ID". After a unit, "wordy" brings a week's code near to what a form takes.
func Work(n int, parts ...string) handin.Work {
	number := strconv.Itoa(n)
	random := chance.New("pupil", number)
	work := handin.Work{
		Name: "Pupil " + number, Pupil: handin.TagOf(number), Time: Monday.Add(time.Duration(n) * time.Minute), Activity: handin.TagOf(parts...),
	}
	for _, part := range parts {
		switch part {
		case "challenges":
			for _, c := range challenge.All {
				work.Challenges = append(work.Challenges, handin.Challenge{ID: c.ID, Stars: min(max(random.Between(4, 8)-c.Discs(), 0), 3)})
			}
		case "tasks":
			for i, id := range []string{task.Two, task.Three, task.Tower, task.Count, task.Loop, task.Adjacent, task.Free} {
				reach := random.Between(2, 7)
				work.Tasks = append(work.Tasks, handin.Task{ID: id, Tried: i <= reach, Passed: i < reach})
			}
		case "wordy":
			addWords(&work, random)
		case "tower":
			moves := uint64(random.Between(11, 20))
			work.Tower = &handin.Tower{Discs: 4, Solved: moves >= 15, Shortest: moves == 15, Moves: moves, Hints: random.Between(0, 2)}
		default:
			if unit, isUnit := strings.CutPrefix(part, "unit="); isUnit {
				doUnit(&work, steps.UnitNamed(unit), "seed"+number, random)
			} else {
				work.Lessons = append(work.Lessons, answer(lesson.New(part, "seed"+number), random))
			}
		}
	}
	return work
}

// Codes returns those of so many pupils, one to a line.
func Codes(pupils int, parts ...string) string {
	var text strings.Builder
	for n := 1; n <= pupils; n++ {
		text.WriteString(handin.Encode(Work(n, parts...)) + "\n")
	}
	return text.String()
}

// answer finds the eighth question the hardest.
func answer(l *lesson.Lesson, random *chance.Source) handin.Lesson {
	work, reach := handin.Lesson{ID: l.ID, Seed: l.Seed()}, random.Between(7, 24)
	for _, step := range l.Steps() {
		if !step.Scored() {
			continue
		}
		q, luck := handin.Question{ID: step.ID}, random.Between(1, 12)
		switch place := len(work.Questions); {
		case place >= reach:
		case luck > 8 || luck > 2 && place != 7:
			q.Outcome = handin.FirstTry
		default:
			miss := wrongAnswer(step, random)
			q.Outcome, q.Mistake, q.Number = handin.Later+handin.Outcome(random.Between(0, 2)/2), miss.Mistake, step.GivenNumber(miss)
		}
		work.Questions = append(work.Questions, q)
	}
	return work
}

func wrongAnswer(step *lesson.Step, random *chance.Source) lesson.Miss {
	switch right := step.Answer; step.Kind {
	case lesson.Number:
		return step.MissOf(lesson.Answer{Number: right.Number + float64(2*random.Between(0, 1)-1)*(1+2*step.Tolerance)}, "")
	case lesson.Choice:
		return step.MissOf(lesson.Answer{Option: (right.Option + random.Between(1, len(step.Options)-1)) % len(step.Options)}, "")
	}
	return lesson.Miss{Mistake: lesson.OtherMistake}
}
