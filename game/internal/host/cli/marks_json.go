package cli

import (
	"math"
	"time"

	"hanoi/game/internal/model/gradebook"
)

// rowJSON is a line of marks --json, which docs/command-line.md describes.
type rowJSON struct {
	Name     string    `json:"name"`
	Namesake int       `json:"namesake,omitempty"`
	Pupil    string    `json:"pupil"`
	Time     time.Time `json:"time,omitzero"`
	Activity string    `json:"activity"`
	Title    string    `json:"title,omitempty"`
	Email    string    `json:"email,omitempty"`
	markJSON
	Right      int                 `json:"right"`
	Asked      int                 `json:"asked"`
	Questions  int                 `json:"questions"`
	Stars      int                 `json:"stars"`
	Passed     int                 `json:"passed"`
	Lessons    []lessonJSON        `json:"lessons,omitempty"`
	Challenges map[string]int      `json:"challenges,omitempty"`
	Tasks      map[string]taskJSON `json:"tasks,omitempty"`
	Tower      *towerJSON          `json:"tower,omitempty"`
	Written    []writtenJSON       `json:"written"`
}

// markJSON has no mark while nothing counts.
type markJSON struct {
	Mark   *float64 `json:"mark"`
	Points int      `json:"points"`
	OutOf  int      `json:"outOf"`
	ToRead int      `json:"toRead"`
}

type writtenJSON struct {
	Question  string `json:"question"`
	Answer    string `json:"answer"`
	Judgement string `json:"judgement,omitempty"`
	Changed   bool   `json:"changed,omitempty"`
}

// pupilJSON is a line of marks --json --by-pupil.
type pupilJSON struct {
	Name     string         `json:"name"`
	Namesake int            `json:"namesake,omitempty"`
	Email    string         `json:"email,omitempty"`
	ByName   bool           `json:"joinedByName,omitempty"`
	Marks    []activityJSON `json:"marks"`
}

type activityJSON struct {
	Activity string `json:"activity"`
	Title    string `json:"title"`
	markJSON
}

type lessonJSON struct {
	ID        string         `json:"id"`
	Seed      string         `json:"seed,omitempty"`
	Right     int            `json:"right"`
	Asked     int            `json:"asked"`
	Questions []questionJSON `json:"questions"`
}

type questionJSON struct {
	ID      string   `json:"id"`
	Outcome string   `json:"outcome"`
	Mistake string   `json:"mistake,omitempty"`
	Number  *float64 `json:"answered,omitempty"`
}

type taskJSON struct {
	Tried   bool   `json:"tried"`
	Passed  bool   `json:"passed"`
	Code    string `json:"code"`
	Runs    int    `json:"runs"`
	Hints   int    `json:"hints"`
	Seconds int    `json:"seconds"`
	Helped  bool   `json:"helped"`
}

type towerJSON struct {
	Discs    int    `json:"discs"`
	Solved   bool   `json:"solved"`
	Shortest bool   `json:"shortest"`
	Moves    uint64 `json:"moves,string"`
	Hints    int    `json:"hints"`
}

func printEach[T, JSON any](c *call, items []T, describe func(T) JSON) error {
	for _, item := range items {
		if err := c.printJSON(describe(item)); err != nil {
			return err
		}
	}
	return nil
}

func describeMark(row *gradebook.Row) markJSON {
	m := markJSON{Points: row.Mark.Points, OutOf: row.Mark.OutOf, ToRead: row.ToRead()}
	if mark := math.Round(100*row.Mark.OutOfTen()) / 100; m.OutOf > 0 {
		m.Mark = &mark
	}
	return m
}

func namesake(p *gradebook.Pupil) int {
	if p.Namesake > 1 {
		return p.Namesake
	}
	return 0
}

func (c *call) describePupil(p *gradebook.Pupil) pupilJSON {
	described := pupilJSON{Name: p.Name, Namesake: namesake(p), Email: p.Email, ByName: p.ByName}
	for _, row := range p.Rows {
		described.Marks = append(described.Marks, activityJSON{row.Activity.String(), row.Of.Name(c.lang), describeMark(row)})
	}
	return described
}

func (c *call) describeRow(row *gradebook.Row) rowJSON {
	p := rowJSON{
		Name: row.Name, Namesake: namesake(row.By), Pupil: row.Pupil.String(), Time: row.Time, Activity: row.Activity.String(), Title: row.Title,
		Email: row.By.Email, markJSON: describeMark(row), Stars: row.Stars(), Passed: row.Passed(),
		Challenges: map[string]int{}, Tasks: map[string]taskJSON{}, Tower: (*towerJSON)(row.Tower), Written: []writtenJSON{},
	}
	p.Right, p.Asked, p.Questions = row.Score()
	if p.Title == "" && row.Plan.Unit != nil {
		p.Title = c.say(row.Plan.Unit.Title())
	}
	for _, a := range row.Answers {
		judgement := [...]string{"", "not-yet", "partly", "convincing"}[a.Judgement]
		p.Written = append(p.Written, writtenJSON{c.say(row.Plan.Question(a.ID).Text), a.Text, judgement, a.Changed})
	}
	for _, l := range row.Lessons {
		described := lessonJSON{ID: l.ID, Seed: l.Seed, Questions: []questionJSON{}}
		described.Right, described.Asked, _ = l.Score()
		for _, q := range l.Questions {
			described.Questions = append(described.Questions, questionJSON{q.ID, q.Outcome.String(), q.Mistake, q.Number})
		}
		p.Lessons = append(p.Lessons, described)
	}
	for _, each := range row.Challenges {
		p.Challenges[each.ID] = each.Stars
	}
	for _, each := range row.Tasks {
		p.Tasks[each.ID] = taskJSON{each.Tried, each.Passed, each.Code, each.Runs, each.Hints, each.Seconds, each.Helped}
	}
	return p
}
