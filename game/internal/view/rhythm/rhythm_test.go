package rhythm_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/game/internal/view/rhythm"
)

func TestEveryComingMarkOfTheRhythmIsAMoveOfItsDisc(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.Wander(t, "rhythm", 64, 6)
		if rapid.Bool().Draw(t, "another rule") {
			s = shelltest.WanderUnder(t, "rhythm", 40, "adjacent", "cyclic")
		}
		g := s.Game()
		s.Use("solve", "")
		s.Use("cancel-search", "")
		rows, marks, head, playhead, span := rhythm.Read(s.Board(), min(g.Puzzle.Discs(), 6), 32)
		if playhead < 0 || playhead > span || !slices.IsSorted(rows) || rows[len(rows)-1] > g.Puzzle.Discs() {
			t.Fatalf("playhead %v of %v, rows %v", playhead, span, rows)
		}
		coming := uint64(0)
		for _, mark := range marks {
			if mark.Number == head && !slices.Contains(rows, mark.Disc) {
				t.Fatalf("disc %d, at the playhead, has no row in %v", mark.Disc, rows)
			}
			if head.Less(mark.Number) {
				coming++
				s.Do(mark.Choose)
				if g.Last.Disc != mark.Disc || mark.Place-playhead != float64(coming) {
					t.Fatalf("mark %+v leads to %v", mark, g.Last)
				}
			}
		}
		if coming == 0 && !g.Solved() {
			t.Fatal("no move is coming")
		}
	})
}

func TestHidingTheMinimumHidesTheRhythmsFuture(t *testing.T) {
	rings := func(query string) (n int) {
		for _, p := range shelltest.Open(t, query).Still().Picture("rhythm", sprite.Box(0, 0, 600, 190)) {
			if p.Shape == sprite.ShapeBox && p.Width > 0 || p.Text == "8" || p.Text == "12" {
				n++
			}
		}
		return n
	}
	if shown, hidden := rings("move=5"), rings("move=5&hide=minimum"); shown < 10 || hidden != 0 {
		t.Errorf("%d signs of the future when shown and %d when hidden", shown, hidden)
	}
}

func TestTheRhythmKeepsRoomForItsMarksAtAnyWidth(t *testing.T) {
	s := shelltest.Open(t, "discs=64&move=9223372036854775808&lang=es").Still()
	for width := 130.0; width < 700; width += 7 {
		widest := 0.0
		for _, p := range s.Picture("rhythm", sprite.Box(0, 0, width, 280)) {
			if p.Shape == sprite.ShapeLine {
				widest = max(widest, p.W)
			}
		}
		if widest < 50 {
			t.Errorf("in %v pixels, the marks get %v", width, widest)
		}
	}
}

func TestThePagerReachesTheLargerDiscsUntilTheNextGame(t *testing.T) {
	v, area := shelltest.Open(t, "discs=20").Still(), sprite.Box(0, 0, 500, 100)
	firstRow := func() string {
		picture := v.Picture("rhythm", area)
		return picture[slices.IndexFunc(picture, func(p sprite.Placement) bool { return p.Shape == sprite.ShapeText })].Text
	}
	seen := firstRow()
	for _, level := range []string{"4", "8", "4"} {
		v.Pick("rhythm", area, "rhythm-level:"+level)
		seen += firstRow()
	}
	v.Press("discs=21")
	seen += firstRow()
	if seen != "aeiea" {
		t.Errorf("the first row was that of discs %q", seen)
	}
}
