package rhythm_test

import (
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/shell/shelltest"
)

var wide = sprite.Box(0, 0, 900, 200)

func TestThePeriodsOfThreeAreWrittenOut(t *testing.T) {
	shelltest.Open(t, "rule=adjacent&discs=3&reveal=1").AsText().Says("rhythm-card",
		"three times as often", "a | 1, 2, 4, 5… | 2 in every 3\n", "b | 3, 6, 12, 15… | 2 in every 9\n", "c | 9, 18 | 2 in every 27")
	shelltest.Open(t, "rule=adjacent&discs=3&to=2&reveal=1").AsText().Says("rhythm-card", "b | 3, 6, 12 |", "c | 9 |")
	shelltest.Open(t, "rule=adjacent&discs=40&reveal=1").AsText().Says("rhythm-card", "40 | 3^39, 2×3^39 | 2 in every 3^40")
}

func TestTheCyclicRhythmListsRealMovesAndNoPeriod(t *testing.T) {
	// Two discs: a a b a b a a.
	v := shelltest.Open(t, "rule=cyclic&discs=2&reveal=1")
	if drawn := strings.Join(shelltest.LinesOfText(v.Picture("rhythm", wide), wide), ""); strings.Contains(drawn, "every") {
		t.Errorf("the rhythm reads %s", drawn)
	}
	v.AsText().Says("rhythm-card", "a | 1; 2; 4; 6; 7", "b | 3; 5")
}

func TestABarShowsEachStopOnTheMiddlePegAndNoHiddenOne(t *testing.T) {
	for query, seen := range map[string]uint64{"": 26, "&hide=minimum": 11} {
		v := shelltest.Open(t, "rule=adjacent&discs=3&move=11"+query).Still()
		picture := v.Picture("rhythm", wide)
		axis := picture[slices.IndexFunc(picture, func(p sprite.Placement) bool { return p.Color == v.Palette().Faint })]
		for k := range uint64(26) {
			_, position := v.Game().At(count.Of(k))
			x := axis.X + axis.W*(float64(k)+0.5)/27
			for disc := 1; disc <= 3; disc++ {
				barred := slices.ContainsFunc(picture, func(p sprite.Placement) bool {
					return p.Color == theme.Fade(v.Palette().Disc(disc), 0.35) && p.X < x && x < p.Right()
				})
				if barred != (position.Peg(disc) == 2 && k < seen) {
					t.Errorf("%q: at %v, the bar of disc %d is %v", query, position, disc, barred)
				}
			}
		}
	}
}

func TestAPeriodOfThreeWaitsToBeDiscovered(t *testing.T) {
	v := shelltest.Open(t, "rule=adjacent&discs=3").Still()
	for i, move := range strings.Fields("12 23 12 32 21 23") {
		drawn := strings.Join(shelltest.LinesOfText(v.Moves(move).Picture("rhythm", wide), wide), "")
		if strings.Contains(drawn, "2 in every 3") != (i+1 >= 5) || strings.Contains(drawn, "9") {
			t.Errorf("after move %d the rhythm reads %s", i+1, drawn)
		}
	}
	for _, view := range []string{"rhythm", "binary"} {
		for id, choose := range v.Targets(view, sprite.Box(0, 0, 400, 120)) {
			v.Do(choose)
			if v.Game().Head.Uint64() > 6 {
				t.Fatalf("%s plays on to move %v", id, v.Game().Head)
			}
		}
	}
}
