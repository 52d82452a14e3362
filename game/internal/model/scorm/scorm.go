// Package scorm is what a SCORM 1.2 platform is told: a pupil's work as objectives and interactions.
package scorm

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
)

// A Report is what a learning platform is told.
type Report struct {
	// Attempted is false until there is something to mark.
	Attempted bool      `json:"attempted"`
	Score     float64   `json:"score"` // from 0 to 100
	Done      bool      `json:"done"`
	Details   []Element `json:"details"`
	// Replaced means that the platform's score and status are those of another package.
	Replaced bool `json:"replaced"`
}

// An Element is a name, without its "cmi.", and a value.
type Element [2]string

// Attempted reports whether there is anything to mark.
func Attempted(w handin.Work) bool {
	_, asked, _ := w.Score()
	tried := slices.ContainsFunc(w.Tasks, func(t handin.Task) bool { return t.Tried || t.Passed })
	return asked > 0 || w.Stars() > 0 || tried || w.Tower != nil && w.Tower.Moves > 0
}

// Details returns an objective for each lesson, chapter, group of challenges and task, and an
// interaction for each question. A platform takes them only in this order. Their places
// depend on the link alone, so that its reports put the same question in each column.
func Details(w handin.Work) []Element {
	var elements []Element
	for i, o := range objectivesOf(w) {
		elements = append(elements, o.elements("objectives."+strconv.Itoa(i)+".")...)
	}
	return append(elements, interactionsOf(w.Lessons)...)
}

// An objective is one part of the work, with the points won out of those on offer.
type objective struct {
	id           string
	won, outOf   int
	begun, ended bool
}

func objectivesOf(w handin.Work) (objectives []objective) {
	for _, l := range w.Lessons {
		right, asked, total := l.Score()
		objectives = append(objectives, objective{lesson.KindOf(l.ID) + "." + l.ID, right, total, asked > 0, asked == total})
	}
	for _, group := range challenge.Groups {
		o := objective{id: "challenges." + group.ID, ended: true}
		for _, c := range w.Challenges {
			if challenge.Named(c.ID).Group == group {
				o.won, o.outOf, o.ended = o.won+c.Stars, o.outOf+handin.MostStars, o.ended && c.Stars > 0
			}
		}
		o.begun = o.won > 0
		if o.outOf > 0 {
			objectives = append(objectives, o)
		}
	}
	for _, t := range w.Tasks {
		o := objective{id: "task." + t.ID, outOf: 1, begun: t.Tried || t.Passed, ended: t.Passed}
		if t.Passed {
			o.won = 1
		}
		objectives = append(objectives, o)
	}
	return objectives
}

func (o objective) elements(prefix string) []Element {
	if !o.begun {
		return []Element{{prefix + "id", o.id}, {prefix + "status", "not attempted"}}
	}
	status := "incomplete"
	if o.ended {
		status = "completed"
	}
	score := strconv.FormatFloat(100*float64(o.won)/float64(o.outOf), 'f', 1, 64)
	return []Element{
		{prefix + "id", o.id}, {prefix + "status", status},
		{prefix + "score.min", "0"}, {prefix + "score.max", "100"}, {prefix + "score.raw", score},
	}
}

// interactionsOf stops after the last question that was tried. Those skipped before it only hold their places.
func interactionsOf(lessons []handin.Lesson) []Element {
	var elements []Element
	place, tried := 0, 0
	for _, l := range lessons {
		for i, q := range l.Questions {
			prefix := "interactions." + strconv.Itoa(place) + "."
			place++
			elements = append(elements, Element{prefix + "id", l.ID + "." + strconv.Itoa(i+1) + "." + q.ID})
			if q.Outcome == handin.NotReached {
				continue
			}
			result := "wrong"
			if q.Outcome == handin.FirstTry {
				result = "correct"
			}
			elements = append(elements, Element{prefix + "type", "fill-in"}, Element{prefix + "student_response", response(q)}, Element{prefix + "result", result})
			tried = len(elements)
		}
	}
	return elements[:tried]
}

// response gives the outcome, and then the first wrong answer and its kind: "later 16 minus".
func response(q handin.Question) string {
	words := []string{q.Outcome.String()}
	if q.Number != nil {
		words = append(words, strconv.FormatFloat(*q.Number, 'g', 15, 64))
	}
	if q.Mistake != "" && q.Mistake != handin.OtherMistake {
		words = append(words, q.Mistake)
	}
	return strings.Join(words, " ")
}
