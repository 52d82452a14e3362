package cli

import (
	"strconv"
	"time"

	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
)

// pupilJSON is a line of marks --json, which docs/command-line.md describes.
type pupilJSON struct {
	Name       string              `json:"name"`
	Namesake   int                 `json:"namesake,omitempty"`
	Pupil      string              `json:"pupil"`
	Time       time.Time           `json:"time,omitzero"`
	Activity   string              `json:"activity"`
	Title      string              `json:"title,omitempty"`
	Right      int                 `json:"right"`
	Asked      int                 `json:"asked"`
	Questions  int                 `json:"questions"`
	Stars      int                 `json:"stars"`
	Passed     int                 `json:"passed"`
	Lessons    []lessonJSON        `json:"lessons,omitempty"`
	Challenges map[string]int      `json:"challenges,omitempty"`
	Tasks      map[string]taskJSON `json:"tasks,omitempty"`
	Tower      *towerJSON          `json:"tower,omitempty"`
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
	Tried  bool `json:"tried"`
	Passed bool `json:"passed"`
}

type towerJSON struct {
	Discs    int    `json:"discs"`
	Solved   bool   `json:"solved"`
	Shortest bool   `json:"shortest"`
	Moves    uint64 `json:"moves,string"`
	Hints    int    `json:"hints"`
}

func (c *call) printMarksJSON(rows []*gradebook.Row) error {
	for _, row := range rows {
		if err := c.printJSON(describePupil(row)); err != nil {
			return err
		}
	}
	return nil
}

func describePupil(row *gradebook.Row) pupilJSON {
	word := func(tag handin.Tag) string { return strconv.FormatUint(uint64(tag), 36) }
	p := pupilJSON{
		Name: row.Name, Pupil: word(row.Pupil), Time: row.Time, Activity: word(row.Activity), Title: row.Title,
		Stars: row.Stars(), Passed: row.Passed(), Challenges: map[string]int{}, Tasks: map[string]taskJSON{}, Tower: (*towerJSON)(row.Tower),
	}
	p.Right, p.Asked, p.Questions = row.Score()
	if row.Namesake > 1 {
		p.Namesake = row.Namesake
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
		p.Tasks[each.ID] = taskJSON{each.Tried, each.Passed}
	}
	return p
}
