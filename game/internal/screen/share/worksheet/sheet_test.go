package worksheet

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
)

func TestOnlyTheKeyHasAnswers(t *testing.T) {
	for _, lang := range locale.All {
		for _, id := range lesson.IDs {
			for _, q := range exercises(id, "oak") {
				blank, key := q.block(lang, false), q.block(lang, true)
				if locale.Incomplete(fmt.Sprint(blank, key)) || blank.Answer != "" || key.Answer == "" || blank.Text != key.Text {
					t.Errorf("%s, %s: %v against %v", lang, q.topic, blank, key)
				}
				for i, cells := range blank.Table {
					if filled := strings.Join(cells[1:], "") != ""; filled != (i == 0) || slices.Contains(key.Table[i], "") {
						t.Errorf("%s, %s: tables %v and %v", lang, q.topic, blank.Table, key.Table)
					}
				}
				if len(blank.Boards) == 2 && (blank.Boards[1][0] != "3  0" || key.Boards[1][0] == "3  0") {
					t.Errorf("%s, %s: boards %v and %v", lang, q.topic, blank.Boards, key.Boards)
				}
			}
		}
	}
}

func TestEveryChoiceOfLessonsIsCoveredAndFillsItsPages(t *testing.T) {
	owner := map[string]string{}
	for _, id := range lesson.IDs {
		for _, q := range exercises(id, "oak") {
			owner[q.topic] = id
		}
	}
	for choice := 1; choice < 1<<len(lesson.IDs); choice++ {
		var chosen, headings []string
		for i, id := range lesson.IDs {
			if choice>>i&1 == 1 {
				chosen = append(chosen, id)
			}
		}
		counts := map[string]int{}
		for i, page := range spread(choose(chosen, "oak")) {
			used := 0
			if i == 0 {
				used = introHeight
			}
			for _, q := range page {
				used += q.height()
				counts[owner[q.topic]]++
				if q.heading != "" {
					headings = append(headings, q.heading)
				}
			}
			// Before any working room is added.
			if used <= pageHeight/2 || used > pageHeight || len(page) < 3 {
				t.Errorf("%v: page %d has %d questions in %d lines", chosen, i+1, len(page), used)
			}
		}
		if !slices.Equal(headings, chosen) || len(counts) != len(chosen) || slices.ContainsFunc(chosen, func(id string) bool { return counts[id] < 2 }) {
			t.Errorf("%v gets %v under %v", chosen, counts, headings)
		}
	}
}

func TestTheSeedFixesEachLessonsSheet(t *testing.T) {
	for _, id := range lesson.IDs {
		sheet := func(seed string) [][]Block { return New(locale.English, "", seed, []string{id}, true).Pages }
		first, again := sheet("oak"), sheet("oak")
		if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first, sheet("elm")) && reflect.DeepEqual(first, sheet("ash")) {
			t.Errorf("%s: one seed must give one sheet, and other seeds others", id)
		}
	}
}

// The sample comes from the first release, whose printed sheets still need their keys.
func TestTheGeneralSheetKeepsItsQuestions(t *testing.T) {
	want, err := os.ReadFile("testdata/overview-oak.txt")
	if err != nil {
		t.Fatal(err)
	}
	var got string
	for _, q := range overview("oak") {
		got += locale.Strip(fmt.Sprintln(q.topic, q.board, q.args))
	}
	if pages := New(locale.English, "", "oak", nil, false).Pages; got != string(want) || len(pages) != 2 {
		t.Errorf("on %d pages:\n%s", len(pages), got)
	}
}
