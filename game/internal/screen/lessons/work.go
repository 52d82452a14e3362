package lessons

import (
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
)

// AddWork adds the link's lessons.
func (s *Screen) AddWork(work *handin.Work, set bool) {
	for _, each := range s.listed {
		if _, asked, _ := each.Score(); asked > 0 || set {
			work.Lessons = append(work.Lessons, workOf(each))
		}
	}
}

func workOf(l *lesson.Lesson) handin.Lesson {
	work := handin.Lesson{ID: l.ID, Seed: l.Seed()}
	for i, step := range l.Steps() {
		if step.Scored() {
			work.Questions = append(work.Questions, handin.Question{
				ID: step.ID, Outcome: outcomeOf(l, i),
				Mistake: l.Misses[i].Mistake, Number: step.GivenNumber(l.Misses[i]),
			})
		}
	}
	return work
}

func outcomeOf(l *lesson.Lesson, step int) handin.Outcome {
	switch end := l.Misses[step].End; {
	case step >= len(l.Marks):
		return handin.NotReached
	case l.Marks[step] == lesson.Right:
		return handin.FirstTry
	case end == lesson.FoundLater:
		return handin.Later
	case end == lesson.WasShown:
		return handin.Shown
	}
	return handin.Missed
}
