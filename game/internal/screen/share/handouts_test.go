package share_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/shell/shelltest"
)

func TestTheWorksheetFollowsWhatIsShared(t *testing.T) {
	for query, want := range map[string]string{
		"discs=3":           "",
		"screen=challenges": "",
		"lesson=binary&challenge=towers-3&screen=challenges": "Counting in binary",
		"unit=formula":            "The pattern|Your conjecture|Convince a friend",
		"unit=blocks":             "A bigger block|Odd or even",
		"rule=cyclic":             "Change the rules",
		"lesson=induction,binary": "Proof by induction|Counting in binary",
		"screen=lessons": "The rules|The pattern|Two tricks|The rhythm|Counting in binary|Recursion|Exponential growth|" +
			"The map and a fourth peg|Change the rules|Proof by induction",
	} {
		var headings []string
		for _, page := range openShare(t, "", device.Page{}).paste(query).Worksheet(false).Pages {
			for _, block := range page {
				if block.Heading != "" {
					headings = append(headings, block.Heading)
				}
			}
		}
		if got := strings.Join(headings, "|"); got != want {
			t.Errorf("%s has %q", query, got)
		}
	}
}

func TestOnlyTheKeyHasTheModelAnswers(t *testing.T) {
	s := openShare(t, "", device.Page{}).paste("unit=blocks&ask2=Mine")
	sheet, key := s.Worksheet(false), slices.Concat(s.Worksheet(true).Pages...)
	if asked := sheet.Pages[0][0]; sheet.Title != "Program it with blocks" || asked.Answer+asked.Weak != "" || asked.Room < 5 {
		t.Errorf("the sheet is %+v", sheet)
	}
	if !strings.HasPrefix(key[0].Answer, "I would make a block") || !strings.Contains(key[0].Weak, "Use my block twice") || key[1].Text != "Mine" || key[1].Answer != "" {
		t.Errorf("the key is %+v", key)
	}
}

func TestTheDepartmentsSheetHasThePointsThatAPupilIsMarkedOn(t *testing.T) {
	for _, lang := range locale.All {
		for _, unit := range steps.Units {
			s := openShare(t, "lang="+string(lang), device.Page{})
			s.Press("share-from:"+unit.ID, "share-way:department")
			pupil, total := shelltest.Open(t, "unit="+unit.ID), 0
			for _, r := range pupil.Plan.Results(pupil.PupilsWork(), nil) {
				total += r.Weight
			}
			s.Says("share-department", lang.Say(unit.Aim()), fmt.Sprint(" ", total, " p"))
			s.Find("share-department").Walk(func(n *ui.Node) {
				if slices.ContainsFunc(n.Rows, func(row []string) bool { return len(row) != 4 || locale.Incomplete(strings.Join(row, "")) }) {
					t.Errorf("%s in %s has the table %q", unit.ID, lang, n.Rows)
				}
			})
		}
	}
}

func TestTheDepartmentsSheetFollowsTheSteps(t *testing.T) {
	s := openShare(t, "", device.Page{})
	s.Press("share-from:blocks", "share-way:department").Says("share-department", "Tecnología y Digitalización | 5", "| 2, 3, 5", "make a block of one’s own")
	s.Press("share-remove:task:blocks-two", "share-remove:task:blocks-three", "share-remove:task:blocks-tricks")
	text := s.Text("share-department")
	if strings.Contains(text, "Digitalización | 5") || strings.Contains(text, "Programs") || strings.Contains(text, "a block of one’s own") || !strings.Contains(text, "11 points") {
		t.Errorf("without its tasks, the sheet is:\n%s", text)
	}
}
