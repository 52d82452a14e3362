package steps

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/task"
)

// What a step is worth. A lesson or a chapter has a point for each question, and a challenge one for each star.
const (
	TaskPoints    = 4
	WrittenPoints = 4
	TowerPoints   = 3
)

// ProgramQuestions returns how many questions about the pupil's own program follow a task. Each is worth a point.
func ProgramQuestions(taskID string) int {
	if taskID == task.Tower {
		return 2
	}
	return 0
}

// A Judgement is what a teacher thought of a written answer. The numbers are stored with the class's table.
type Judgement int

// The judgements, which earn none, half and all of an answer's points.
const (
	Unread Judgement = iota
	NotYet
	Partly
	Convincing
)

// A Result is how a pupil did at one step.
type Result struct {
	Step
	// Points are those won, out of the step's Weight.
	Points, Weight int
	Begun, Done    bool
	// Unread is true for a written answer that has not been judged, which the mark leaves out.
	Unread bool
}

// Results returns one for each step, in order, and one for Explain after its task where the plan is Alone.
// judged holds what the teacher thought of each written answer, by its ID.
func (p Plan) Results(work handin.Work, judged map[string]Judgement) (results []Result) {
	for _, s := range p.Steps {
		results = append(results, resultOf(s, work, judged))
		if s.Kind == Task && ProgramQuestions(s.ID) > 0 && p.Alone {
			results = append(results, resultOf(Step{Explain, s.ID}, work, nil))
		}
	}
	return results
}

func resultOf(s Step, work handin.Work, judged map[string]Judgement) Result {
	r := Result{Step: s}
	switch s.Kind {
	case Lesson, Chapter:
		right, asked, total := work.Lesson(s.ID).Score()
		r.Points, r.Weight, r.Begun, r.Done = right, total, asked > 0, asked > 0 && asked == total
	case Challenge:
		stars := work.Challenge(s.ID).Stars
		r.Points, r.Weight, r.Begun, r.Done = stars, handin.MostStars, stars > 0, stars > 0
	case Task:
		t := work.Task(s.ID)
		r.allOrNothing(TaskPoints, t.Tried, t.Passed)
	case Explain:
		var l handin.Lesson
		for _, q := range work.Task(s.ID).Questions {
			l.Questions = append(l.Questions, handin.Question{Outcome: q.Outcome})
		}
		right, asked, total := l.Score()
		r.Points, r.Weight, r.Begun, r.Done = min(right, ProgramQuestions(s.ID)), ProgramQuestions(s.ID), asked > 0, asked > 0 && asked == total
	case Write:
		written := strings.TrimSpace(work.Answer(s.ID).Text) != ""
		r.Weight, r.Begun, r.Done, r.Unread = WrittenPoints, written, written, judged[s.ID] == Unread
		r.Points = WrittenPoints * int(max(judged[s.ID]-NotYet, 0)) / int(Convincing-NotYet)
	case Play:
		t := work.Tower
		r.allOrNothing(TowerPoints, t != nil && t.Moves > 0, t != nil && t.Solved)
	case Legend:
		r.allOrNothing(0, false, work.SawLegend)
	}
	return r
}

func (r *Result) allOrNothing(weight int, begun, done bool) {
	r.Weight, r.Begun, r.Done = weight, begun || done, done
	if done {
		r.Points = weight
	}
}

// Says returns how far the step has got, in a few words.
func (r Result) Says() locale.Msg {
	switch {
	case !r.Begun:
		return locale.M("step.not-begun")
	case r.Kind == Challenge:
		return locale.M("step.stars", r.Points, r.Weight)
	case !r.Done:
		return locale.M("step.begun")
	case slices.Contains([]Kind{Lesson, Chapter, Explain}, r.Kind):
		return locale.M("step.first-tries", r.Points, r.Weight)
	}
	return locale.M("step.done")
}

// A Mark is the one formula, here, in the class's table and in a learning platform: the points won, out of those that count.
type Mark struct {
	Points, OutOf int
	// Begun is true if any step is, and Done if all are.
	Begun, Done bool
	// Unread counts the written answers that have been given, and are left out until they are judged.
	Unread int
}

// MarkOf adds up some results.
func MarkOf(results []Result) Mark {
	m := Mark{Done: true}
	for _, r := range results {
		m.Begun, m.Done = m.Begun || r.Begun, m.Done && r.Done
		if !r.Unread {
			m.Points, m.OutOf = m.Points+r.Points, m.OutOf+r.Weight
		} else if r.Begun {
			m.Unread++
		}
	}
	return m
}

// OutOfTen returns the mark. It is 0 while nothing counts, which OutOf tells.
func (m Mark) OutOfTen() float64 { return 10 * float64(m.Points) / float64(max(m.OutOf, 1)) }
