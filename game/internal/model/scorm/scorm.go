// Package scorm is what a SCORM 1.2 platform is told: a pupil's work as objectives and interactions.
package scorm

import (
	"slices"
	"strconv"

	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
)

// A Report is what a learning platform is told.
type Report struct {
	// Attempted is false until there is something to report.
	Attempted bool `json:"attempted"`
	// Score goes from 0 to 100. Unscored means that no step counts towards one.
	Score    float64   `json:"score"`
	Unscored bool      `json:"unscored,omitempty"`
	Done     bool      `json:"done"`
	Details  []Element `json:"details"`
	// Replaced means that the platform's score and status are those of another package.
	Replaced bool `json:"replaced"`
}

// An Element is a name, without its "cmi.", and a value.
type Element [2]string

// ReportOf returns the report of some work. A platform takes the details only in their order. Their
// places depend on the link alone, so that its reports put the same question in each column.
func ReportOf(work handin.Work) Report {
	results := steps.OfWork(work).Results(work, nil)
	mark := steps.MarkOf(results)
	report := Report{Attempted: mark.Begun, Score: 100 * float64(mark.Points) / float64(max(mark.OutOf, 1)), Unscored: mark.OutOf == 0, Done: mark.Done}
	for i, o := range objectivesOf(results) {
		report.Details = append(report.Details, o.elements("objectives."+strconv.Itoa(i)+".")...)
	}
	report.Details = append(report.Details, interactionsOf(work)...)
	return report
}

// An objective is a step that is scored, or the challenges of one group.
type objective struct {
	id      string
	results []steps.Result
}

func objectivesOf(results []steps.Result) (objectives []objective) {
	for _, r := range results {
		id := string(r.Kind) + "." + r.ID
		if r.ID == "" || r.Kind == steps.Write {
			continue
		} else if r.Kind == steps.Challenge {
			id = "challenges." + challenge.Named(r.ID).Group.ID
		}
		at := slices.IndexFunc(objectives, func(o objective) bool { return o.id == id })
		if at < 0 {
			at, objectives = len(objectives), append(objectives, objective{id: id})
		}
		objectives[at].results = append(objectives[at].results, r)
	}
	return objectives
}

func (o objective) elements(prefix string) []Element {
	mark := steps.MarkOf(o.results)
	if !mark.Begun {
		return []Element{{prefix + "id", o.id}, {prefix + "status", "not attempted"}}
	}
	status := "incomplete"
	if mark.Done {
		status = "completed"
	}
	return []Element{
		{prefix + "id", o.id}, {prefix + "status", status},
		{prefix + "score.min", "0"}, {prefix + "score.max", "100"}, {prefix + "score.raw", strconv.FormatFloat(10*mark.OutOfTen(), 'f', 1, 64)},
	}
}
