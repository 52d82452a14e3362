package question

import (
	"fmt"
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/steps"
)

// Begin returns every lesson of a kind, and those of them that the link offers, in its order.
func Begin(env *feature.Env, kind steps.Kind) (all, listed []*lesson.Lesson) {
	ids := kind.IDs()
	for _, id := range ids {
		all = append(all, lesson.New(id, env.Link.Seed))
	}
	for _, id := range env.Plan.Offered(kind) {
		listed = append(listed, all[slices.Index(ids, id)])
	}
	return all, listed
}

// Tally counts some lessons' questions: those right at the first try, those tried, and all of them. Done means that every lesson is finished.
func Tally(lessons []*lesson.Lesson) (right, asked, total int, done bool) {
	done = true
	for _, each := range lessons {
		r, a, t := each.Score()
		right, asked, total, done = right+r, asked+a, total+t, done && each.Done
	}
	return right, asked, total, done
}

// Post tells the page's host how a lesson or a chapter is going.
func Post(env *feature.Env, l *lesson.Lesson) {
	right, asked, _ := l.Score()
	kind := lesson.KindOf(l.ID)
	env.Post(kind, fmt.Sprintf(`{%q:%q,"right":%d,"asked":%d,"done":%t}`, kind, l.ID, right, asked, l.Done))
}

// AddWork adds lessons to what is handed in: all of them if they are set, and otherwise those begun.
func AddWork(work *handin.Work, lessons []*lesson.Lesson, set bool) {
	for _, each := range lessons {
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
				ID: step.ID, Outcome: OutcomeOf(l, i),
				Mistake: l.Misses[i].Mistake, Number: step.GivenNumber(l.Misses[i]),
			})
		}
	}
	return work
}

// OutcomeOf returns how a step went.
func OutcomeOf(l *lesson.Lesson, step int) handin.Outcome {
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
