package binary_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

var counterArea = sprite.Box(0, 0, 440, 190)

func TestUnderTheAdjacentRuleTheCounterShowsHowFarTheGoalIsInBaseThree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.WanderUnder(t, "binary", 6, "adjacent")
		g := s.Game()
		distance, farthest := shelltest.Distances(g.Puzzle, g.Ahead.Goal()), uint64(0)
		for _, moves := range distance {
			farthest = max(farthest, moves)
		}
		digits := fmt.Sprintf("%0*s", g.Puzzle.Discs(), strconv.FormatUint(farthest-distance[g.Position], 3))
		if lines := shelltest.LinesOfText(s.Picture("binary", counterArea), counterArea); digitsIn(lines) != digits {
			t.Fatalf("the counter shows %q, want %s", lines, digits)
		}
		s.AsText().Says("binary-card", "Base-3 counter", "reads "+digits+" in base 3")
	})
}

// digitsIn reads the cards, each drawn as its place, its label and its digit, from the lowest up.
func digitsIn(lines []string) (digits string) {
	for i := 2; i < len(lines); i += 3 {
		digits = strings.TrimSuffix(lines[i], "|") + digits
	}
	return digits
}

func TestADigitGoesUpAndThenBackToZero(t *testing.T) {
	v := shelltest.Open(t, "rule=adjacent&discs=3&move=1").Still()
	for _, want := range []uint64{4, 7, 1} {
		v.Pick("binary", counterArea, "bit:2").IsAt(want)
	}
	v.AsText().Press("bit:3", "bit:3", "bit:1").IsAt(20)
	v.Says("binary-card", "202 in base 3: 2×9 + 2 = 20", "c: 2 × 9", "b: 0 × 3")

	// The middle peg's count ends at 111.
	v = shelltest.Open(t, "rule=adjacent&discs=3&to=2&move=12").AsText()
	v.Press("bit:1").IsAt(13)
	v.Press("bit:2").IsAt(10)
}

func TestTheStackCountsInBaseThree(t *testing.T) {
	v := shelltest.Open(t, "rule=adjacent&discs=3&move=9", "stacked")
	area := sprite.Box(0, 0, 300, 220)
	got := strings.ReplaceAll(strings.Join(shelltest.LinesOfText(v.Picture("binary", area), area), " "), "|", "")
	if want := "1001a 2002a 3010b 4011a 5012a 6020b 7021a 8022a 9100c"; got != want {
		t.Errorf("the rows are %s, want %s", got, want)
	}
	v.Pick("binary", area, "count:6").IsAt(6)
	v.AsText().Says("binary-card", "In base 3", "5 | 012 | a", "6 | 020 | b")
}

func TestFortyDigitsReachTheLastCount(t *testing.T) {
	v := shelltest.Open(t, "rule=adjacent&discs=40&move=12157665459056928800").AsText()
	v.Says("binary-card", strings.Repeat("2", 40), "12,157,665,459,056,928,800", "2 × 3^39")
}

func TestUnderTheCyclicRuleTheCounterSaysWhyThereIsNone(t *testing.T) {
	v := shelltest.Open(t, "rule=cyclic&views=binary")
	v.Says("binary-card", "No counter fits this rule")
	v.Lacks("binary", "stacked")
}
