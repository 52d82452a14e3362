package play_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/shell/shelltest"
)

var area = sprite.Box(0, 0, 800, 200)

func TestAPeriodAppearsOnceItHasShownItself(t *testing.T) {
	v := shelltest.Open(t, "").Still()
	for _, step := range []struct{ moves, shown, hidden string }{
		{"", "pattern?", "every"},
		{"12 13", "every ?", "every 2"},
		{"23", "every 2", "every 4"},
		{"12 31 32", "every 4", "every 8"},
	} {
		drawn := strings.Join(shelltest.LinesOfText(v.Moves(step.moves).Picture("rhythm", area), area), "")
		if !strings.Contains(drawn, step.shown) || strings.Contains(drawn, step.hidden) {
			t.Errorf("after %q the rhythm reads %s", step.moves, drawn)
		}
	}
}

func TestNoChoiceInAViewPlaysAMoveForSomeoneStillDiscovering(t *testing.T) {
	for _, view := range []string{"rhythm", "binary"} {
		open := func() *shelltest.Visit { return shelltest.Open(t, "").Still().Moves("12 13 23") }
		for id := range open().Targets(view, area) {
			if v := open().Pick(view, area, id); v.Game().Head.Uint64() > 3 {
				t.Errorf("%s in the %s leads to move %v", id, view, v.Game().Head)
			}
		}
	}
}

func TestPointingAtADiscInOneViewLightsItInTheOthers(t *testing.T) {
	v := shelltest.Open(t, "move=5").Still()
	for _, id := range []string{"board", "rhythm", "binary"} {
		found := map[int]bool{}
		for x := 0.0; x < area.W; x += 9 {
			for y := 0.0; y < area.H; y += 9 {
				_, target := v.PointAt(id, area, sprite.At(x, y))
				found[target.Disc] = true
			}
		}
		if len(found) != 5 {
			t.Errorf("the %s points at %v, and not at nothing and each of four discs", id, found)
		}
		var pictures [2]sprite.Canvas
		for i, disc := range []int{0, 3} {
			v.Find(id).Paint(&pictures[i], area, v.Palette(), ui.Pointer{Disc: disc})
		}
		if reflect.DeepEqual(pictures[0].Placements, pictures[1].Placements) {
			t.Errorf("the %s does not light a disc that is pointed at elsewhere", id)
		}
	}
}

func TestFiveSpeedsSuitEachTower(t *testing.T) {
	for discs := 1; discs <= 64; discs++ {
		speeds := shelltest.Open(t, fmt.Sprint("reveal=1&discs=", discs)).Find("speed").Options
		var fastest float64
		_, _ = fmt.Sscan(speeds[len(speeds)-1].Value, &fastest)
		if seconds := float64(uint64(1)<<discs-1) / fastest; len(speeds) != 5 || seconds > 20 {
			t.Errorf("%d discs have %d speeds, and take %.0f s at the fastest", discs, len(speeds), seconds)
		}
	}
}
