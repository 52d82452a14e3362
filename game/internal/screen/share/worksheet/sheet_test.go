package worksheet

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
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

func TestTheGeneralSheetHasAnExerciseFromEveryLesson(t *testing.T) {
	pages := New(locale.English, "", "oak", nil, false).Pages
	blocks := slices.Concat(pages...)
	if len(pages) != 2 || len(blocks) != len(lesson.IDs) {
		t.Fatalf("%d exercises on %d pages", len(blocks), len(pages))
	}
	for i, id := range lesson.IDs {
		if own := New(locale.English, "", "oak", []string{id}, false).Pages[0][0]; own.Text != blocks[i].Text {
			t.Errorf("%s gives %q", id, blocks[i].Text)
		}
	}
}

func TestNoExerciseStatesWhatAnotherAsksFor(t *testing.T) {
	// Smaller minimums are also the numbers of pegs, discs and moves.
	facts := []string{`2\^\(?n\)? − 1`, `3\^\(?n`, `2·T\(`, `3·A\(`, `n = 1\b`}
	for discs := 7; discs <= 30; discs++ {
		facts = append(facts, `(^|[ (])`+locale.English.Number(fewest(discs))+`($|[ .)])`)
	}
	var patterns []*regexp.Regexp
	for _, fact := range facts {
		patterns = append(patterns, regexp.MustCompile(fact))
	}
	spaced := func(text any) string { return strings.NewReplacer("\u00a0", " ", "]", " ").Replace(plain(text)) }
	for seed := range 20 {
		stated, asked := map[int]string{}, map[int][]string{}
		for _, id := range lesson.IDs {
			for _, q := range exercises(id, strconv.Itoa(seed)) {
				key := q.block(locale.English, true)
				text, answer := spaced(key.Text), spaced(fmt.Sprint(key.Answer, " ", key.Table))
				for i, pattern := range patterns {
					if pattern.MatchString(text) {
						stated[i] = q.topic
					} else if pattern.MatchString(answer) {
						asked[i] = append(asked[i], q.topic)
					}
				}
				if q.topic == "four-pegs" && q.board.Discs() == 3 {
					t.Errorf("seed %d: park states the minimum for 3 discs on four pegs", seed)
				}
			}
		}
		if len(stated) == 0 || len(asked) == 0 {
			t.Fatalf("seed %d: %v are stated and %v asked for", seed, stated, asked)
		}
		for i, topic := range stated {
			if asked[i] != nil {
				t.Errorf("seed %d: %s states %s, which %v ask for", seed, topic, facts[i], asked[i])
			}
		}
	}
}
