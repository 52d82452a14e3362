package scene

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

func stillState(query string) *app.State {
	link, _ := settings.Parse(settings.FromQueries(query))
	s := app.New(app.Launch{Settings: link, Lang: locale.English, Seed: "seed"})
	s.Apply(app.Action{Name: "reduced-motion", Value: "1"})
	return s
}

// wanderedState returns a game after random seeking and random moves by hand.
func wanderedState(t *rapid.T, mostDiscs, mostPegs int) *app.State {
	s := stillState(fmt.Sprintf("discs=%d&pegs=%d&to=%s",
		rapid.IntRange(1, mostDiscs).Draw(t, "discs"), rapid.IntRange(3, mostPegs).Draw(t, "pegs"), rapid.SampledFrom([]string{"2", "3"}).Draw(t, "to")))
	for range rapid.IntRange(0, 6).Draw(t, "steps") {
		if g := s.Play.Game; rapid.Bool().Draw(t, "by hand") {
			m := rapid.SampledFrom(g.Position.LegalMoves()).Draw(t, "move")
			s.Move(m.From, m.To)
		} else {
			s.Seek(strconv.FormatUint(rapid.Uint64Range(0, g.Total().Uint64()).Draw(t, "seek"), 10))
		}
	}
	return s
}

func placementsOf(s *app.State, id string, area rect) []sprite.Placement {
	var canvas sprite.Canvas
	Draw(&canvas, s, Area{ID: id, Rect: area}, nil)
	return canvas.Placements
}

func TestTheBoardShowsThePositionInsideItsArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := wanderedState(t, 64, 6)
		area := rapid.SampledFrom([]rect{box(0, 0, 941, 353), box(5, 9, 534, 215), box(0, 0, 296, 150)}).Draw(t, "area")
		position := s.Play.Game.Position
		// Discs are the boxes in a disc's colour; a tag is the only one 16 high on a board of thin discs.
		var discs []sprite.Placement
		for _, p := range placementsOf(s, "board", area) {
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

func TestTheCounterShowsHowFarTheGoalIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := wanderedState(t, 64, 3)
		g := s.Play.Game
		var cells []sprite.Placement
		area := box(0, 0, 440, 190)
		for _, p := range placementsOf(s, "binary", area) {
			if p.Shape == sprite.ShapeText && p.Font.Bold && p.Color != s.Palette().Ink {
				if cells = append(cells, p); p.Font.Size < 12 {
					t.Fatalf("a bit is %v pixels high", p.Font.Size)
				}
			}
		}
		slices.SortFunc(cells, func(a, b sprite.Placement) int { return int((a.Y-b.Y)*1000 + a.X - b.X) })
		var digits strings.Builder
		for _, cell := range cells {
			digits.WriteString(cell.Text)
		}
		route, _ := solver.Solve(g.Position, g.Puzzle.To)
		if want := fmt.Sprintf("%0*b", g.Puzzle.Discs(), 1<<g.Puzzle.Discs()-1-route.Len()); digits.String() != want {
			t.Fatalf("the counter shows %s, want %s", digits.String(), want)
		}
		disc := rapid.IntRange(1, len(cells)).Draw(t, "bit")
		pointer := cells[len(cells)-disc].Centre()
		if got := Draw(&sprite.Canvas{}, s, Area{ID: "binary", Rect: area}, &pointer); got != app.Control("bit:"+strconv.Itoa(disc), "") {
			t.Fatalf("choosing bit %d sends %v", disc, got)
		}
	})
}

func TestEveryComingMarkOfTheRhythmIsAMoveOfItsDisc(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := wanderedState(t, 64, 6)
		g := s.Play.Game
		s.Apply(app.Action{Name: "solve"})
		s.Apply(app.Action{Name: "cancel-search"})
		v := newView(&sprite.Canvas{}, s, rect{})
		read := v.timelineBeats
		if g.Puzzle.Pegs() == 3 {
			read = v.counterBeats
		}
		b := read(min(g.Puzzle.Discs(), 6), 32)
		if b.playhead < 0 || b.playhead > b.span || !slices.IsSorted(b.rows) || b.rows[len(b.rows)-1] > g.Puzzle.Discs() {
			t.Fatalf("playhead %v of %v, rows %v", b.playhead, b.span, b.rows)
		}
		coming := uint64(0)
		for _, mark := range b.marks {
			if mark.number == b.head && !slices.Contains(b.rows, mark.disc) {
				t.Fatalf("disc %d, at the playhead, has no row in %v", mark.disc, b.rows)
			}
			if b.head.Less(mark.number) {
				coming++
				s.Apply(b.goTo(mark.number))
				if g.Last.Disc != mark.disc || mark.place-b.playhead != float64(coming) {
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
		for _, p := range placementsOf(stillState(query), "rhythm", box(0, 0, 600, 190)) {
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

// WCAG 2.3.1 allows three flashes a second. A resting disc changes place only when it moves.
func TestNoSolidDiscMovesMoreThanThreeTimesASecondInFastPlayback(t *testing.T) {
	for _, speed := range []string{"64", "1000", "1e18"} {
		link, _ := settings.Parse(settings.FromQueries("discs=64&autoplay=1&speed=" + speed))
		s := app.New(app.Launch{Settings: link})
		places, changes := map[float64]point{}, map[float64]int{}
		for frame := range 121 {
			s.Apply(app.Action{Name: "tick", Value: strconv.Itoa(frame * 1000 / 60)})
			for _, p := range placementsOf(s, "board", box(0, 0, 900, 350)) {
				if p.Shape == sprite.ShapeBox && p.Color.A == 255 && p.H < 6 && p.W < 400 {
					if places[p.W] != p.Centre() && frame > 0 {
						changes[p.W]++
					}
					places[p.W] = p.Centre()
				}
			}
		}
		if len(changes) == 0 || s.Play.Game.Head.Less(count.Of(100)) {
			t.Fatalf("speed %s: nothing moved", speed)
		}
		for width, n := range changes {
			if n > 6 {
				t.Errorf("speed %s: the disc %v wide moved %d times in two seconds", speed, width, n)
			}
		}
	}
}

func TestTheRhythmKeepsRoomForItsMarksAtAnyWidth(t *testing.T) {
	s := stillState("discs=64&move=9223372036854775808&lang=es")
	for width := 130.0; width < 700; width += 7 {
		widest := 0.0
		for _, p := range placementsOf(s, "rhythm", box(0, 0, width, 280)) {
			if p.Shape == sprite.ShapeLine {
				widest = max(widest, p.W)
			}
		}
		if widest < 50 {
			t.Errorf("in %v pixels, the marks get %v", width, widest)
		}
	}
}
