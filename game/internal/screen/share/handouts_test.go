package share_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

func TestTheWorksheetFollowsWhatIsShared(t *testing.T) {
	for query, want := range map[string]string{
		"discs=3":           "",
		"screen=challenges": "",
		"lesson=binary&challenge=towers-3&screen=challenges": "Counting in binary",
		"rule=cyclic":             "Change the rules",
		"lesson=induction,binary": "Counting in binary|Proof by induction",
		"screen=lessons": "The rules|The pattern|Two tricks|The rhythm|Counting in binary|Recursion|Exponential growth|" +
			"The map and a fourth peg|Change the rules|Proof by induction",
	} {
		var headings []string
		for _, page := range shelltest.Open(t, query).Worksheet(false).Pages {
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
