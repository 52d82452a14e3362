package class_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
)

// No two of the figures are equal, so none can stand in another's column unnoticed.
func TestEachFigureOfTheSpreadsheetIsUnderItsOwnHeading(t *testing.T) {
	work := classtest.Work(1, "pattern")
	for i, outcome := range []handin.Outcome{handin.FirstTry, handin.FirstTry, handin.Later, handin.Shown, handin.FirstTry, 0, 0, 0, 0, 0} {
		work.Lessons[0].Questions[i] = handin.Question{ID: work.Lessons[0].Questions[i].ID, Outcome: outcome}
	}
	work.Title = "Monday"
	work.Challenges = []handin.Challenge{{ID: "towers-3", Stars: 2}, {ID: "towers-4", Stars: 2}}
	work.Tasks = []handin.Task{{ID: "two", Tried: true, Passed: true}, {ID: "three", Tried: true}}
	work.Tower = &handin.Tower{Discs: 6, Solved: true, Moves: 70, Hints: 9}

	file := newSite().open(t, "screen=class").paste(handin.Encode(work)).Press("class-details").Effect("download").Data
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\ufeff"))).ReadAll()
	if err != nil || len(rows) != 2 {
		t.Fatalf("%v in\n%s", err, file)
	}
	under := map[string]string{}
	for i, heading := range rows[0] {
		under[heading] = rows[1][i]
	}
	for heading, want := range map[string]string{
		"Name": "Pupil 1", "Activity": "Monday", "Right at the first try": "3", "Questions tried": "5", "Questions": "10",
		"The pattern: Score": "3", "Challenges: Stars": "4", "Programming: Passed": "1",
		"The tower: Discs": "6", "The tower: Moves": "70", "The tower: Hints": "9",
	} {
		if under[heading] != want {
			t.Errorf("%q is %q, want %s, in\n%s", heading, under[heading], want, file)
		}
	}
}
