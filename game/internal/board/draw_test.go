package board_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

func TestTheBoardShowsThePositionInsideItsArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.Wander(t, "none", 64, 6)
		area := rapid.SampledFrom([]sprite.Rect{sprite.Box(0, 0, 941, 353), sprite.Box(5, 9, 534, 215), sprite.Box(0, 0, 296, 150)}).Draw(t, "area")
		position := s.Game().Position
		// Discs are the boxes in a disc's colour; a tag is the only one 16 high on a board of thin discs.
		var discs []sprite.Placement
		for _, p := range s.Picture("board", area) {
			coloured := slices.ContainsFunc([]int{1, 2, 3, 4, 5, 6, 7, 8}, func(disc int) bool { return s.Palette().Disc(disc) == p.Color })
			if p.Shape == sprite.ShapeBox && coloured && p.W != 16*1.6 {
				discs = append(discs, p)
			}
		}
		slices.SortFunc(discs, func(a, b sprite.Placement) int { return int(math.Copysign(1, b.W-a.W)) })
		digits, floors := "", map[int]float64{}
		for i, disc := range discs {
			peg := int((disc.Centre().X-area.X)/area.W*float64(position.Pegs())) + 1
			if under, ok := floors[peg]; ok && disc.Y >= under || disc.Color != s.Palette().Disc(len(discs)-i) {
				t.Fatalf("disc %d is under a larger one, or has another's colour", len(discs)-i)
			}
			if disc.X < area.X || disc.Right() > area.Right() || disc.Y < area.Y {
				t.Fatalf("disc %v leaves %v", disc.Rect, area)
			}
			digits, floors[peg] = digits+strconv.Itoa(peg), disc.Y
		}
		if digits != position.String() {
			t.Fatalf("the board shows %s, want %v", digits, position)
		}
	})
}

// WCAG 2.3.1 allows three flashes a second. A resting disc changes place only when it moves.
func TestNoSolidDiscMovesMoreThanThreeTimesASecondInFastPlayback(t *testing.T) {
	for _, link := range []string{
		"speed=64", "speed=1000", "speed=1e18", "pegs=4&speed=1000", "pegs=6&speed=64",
		"discs=40&rule=cyclic&speed=64", "discs=40&rule=cyclic&speed=1e6", "discs=40&rule=cyclic&speed=1e16",
	} {
		s := shelltest.Open(t, "discs=64&autoplay=1&"+link)
		heads := map[count.Count]bool{}
		places, changes := map[float64]sprite.Point{}, map[float64]int{}
		for frame := range 121 {
			s.Tick(int64(frame * 1000 / 60))
			heads[s.Game().Head] = true
			for _, p := range s.Picture("board", sprite.Box(0, 0, 900, 240)) {
				if p.Shape == sprite.ShapeBox && p.Color.A == 255 && p.H < 6 && p.W > 6 && p.W < 400 {
					if places[p.W] != p.Centre() && frame > 0 {
						changes[p.W]++
					}
					places[p.W] = p.Centre()
				}
			}
		}
		if len(changes) == 0 || len(heads) < 110 {
			t.Fatalf("%s: %d discs moved, in %d steps of 120 frames", link, len(changes), len(heads))
		}
		for width, n := range changes {
			if n > 6 {
				t.Errorf("%s: the disc %v wide moved %d times in two seconds", link, width, n)
			}
		}
	}
}
