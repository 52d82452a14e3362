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
	"hanoi/game/internal/kit/theme"
	"hanoi/solver"
)

var tallAreas = []rect{box(0, 0, 341, 450), box(7, 3, 286, 232), box(0, 0, 226, 260)}

// linesOfText joins the texts that are drawn at one height, from the top down.
func linesOfText(placements []sprite.Placement, within rect) (lines []string) {
	y := math.Inf(-1)
	for _, p := range placements {
		if p.Shape != sprite.ShapeText || !within.Contains(p.Centre()) {
			continue
		}
		if math.Abs(p.Centre().Y-y) > 1 {
			lines, y = append(lines, ""), p.Centre().Y
		}
		lines[len(lines)-1] += p.Text + "|"
	}
	return lines
}

func TestTheStackShowsTheCallsOfTheLastMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		discs := rapid.IntRange(1, 64).Draw(t, "discs")
		k := rapid.Uint64Range(1, math.MaxUint64>>(64-discs)).Draw(t, "move")
		s, area := stillState(fmt.Sprintf("views=recursion&discs=%d&move=%d", discs, k)), rapid.SampledFrom(tallAreas).Draw(t, "area")
		var want []string
		n, source, spare, target := discs, 1, 2, 3
		for ; ; n-- {
			want = append(want, fmt.Sprintf("%d|%d|%d|%d|", n, source, spare, target))
			if middle := uint64(1) << (n - 1); k < middle {
				spare, target = target, spare
			} else if k > middle {
				source, spare, k = spare, source, k-middle
			} else {
				break
			}
		}
		lines := linesOfText(placementsOf(s, "recursion", area), area)
		first := slices.Index(lines, "n|source|spare|target|") + 1
		var got []string
		for _, line := range lines[first:] {
			if strings.Count(line, "|") < 4 || got != nil && strings.HasPrefix(got[len(got)-1], strconv.Itoa(n)+"|") {
				break
			}
			got = append(got, line)
		}
		if len(got) < min(len(want), 3) || len(got) > len(want) || !strings.HasPrefix(strings.Join(got, ""), strings.Join(want[len(want)-len(got):], "")) {
			t.Fatalf("the stack shows %q, want the end of %q", got, want)
		}
		roles := [4]string{}
		roles[source], roles[spare], roles[target] = "source", "spare", "target"
		board := box(0, 0, 600, 400)
		labels := linesOfText(placementsOf(s, "board", board), box(0, 360, 600, 40))
		if want := fmt.Sprintf("1| %s|2| %s|3| %s|", roles[1], roles[2], roles[3]); !slices.Contains(labels, want) {
			t.Fatalf("the pegs read %q, want %q", labels, want)
		}
	})
}

func TestTheBoardOutlinesTheChosenSubTower(t *testing.T) {
	s, area := stillState("views=recursion&discs=5&move=8"), box(0, 0, 600, 400) // [e] [d] [c b a]
	g := Measure(area, s.Play.Game.Position)
	for control, want := range map[string]string{"call-frame:1": "abcd", "call-frame:0": "abcde"} {
		s.Apply(app.Control(control, ""))
		got := ""
		for disc := 1; disc <= 5; disc++ {
			peg := s.Play.Game.Position.Peg(disc)
			middle := g.slot(peg, slices.Index(s.Play.Game.Position.Stack(peg), disc))
			if slices.ContainsFunc(placementsOf(s, "board", area), func(p sprite.Placement) bool { return p.Color == s.Palette().Accent && p.Contains(middle) }) {
				got += locale.DiscLabel(disc, 5)
			}
		}
		if got != want {
			t.Errorf("%s outlines %q, want %q", control, got, want)
		}
	}
}

func TestEveryMoveIsOneStepOnTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := solver.ParsePosition(string(rapid.SliceOfN(rapid.ByteRange('1', '3'), 1, 64).Draw(t, "position")), 3)
		here := siteOf(p)
		if here.position(p.Discs()) != p || here.right&here.up != 0 {
			t.Fatalf("%v is at %v, which holds %v", p, here, here.position(p.Discs()))
		}
		w := viewportAround(here, min(p.Discs(), 4), at(0, 0), 300)
		for _, move := range p.LegalMoves() {
			after, _ := p.Move(move.From, move.To)
			if from, to, shown := w.segment(here, siteOf(after)); !shown || math.Abs(from.Distance(to)/w.step-1) > 0.001 {
				t.Fatalf("%v from %v is drawn from %v to %v, with steps of %v", move, p, from, to, w.step)
			}
		}
	})
}

// markOnMap returns where the map marks the current position.
func markOnMap(s *app.State, area rect) (mark point) {
	for _, p := range placementsOf(s, "map", area) {
		if p.Shape == sprite.ShapeBox && p.Color == s.Palette().Ink {
			mark = p.Centre()
		}
	}
	return mark
}

func TestTheMapsPathsJoinTheTimelinesPositionsAndNoOthers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, area := wanderedState(t, 7, 3), tallAreas[0]
		g, palette := s.Play.Game, s.Palette()
		placements, levels := placementsOf(s, "map", area), s.MapLevels()
		// The viewport is found again from the ends of the lowest row of positions.
		left, right := at(math.Inf(1), 0), 0.0
		for _, p := range placements {
			if c := p.Centre(); p.Shape == sprite.ShapeBox && p.Color == palette.Line {
				left, right = at(min(left.X, c.X), max(left.Y, c.Y)), max(right, c.X)
			}
		}
		w := viewportAround(siteOf(g.Position), levels, left, right-left.X)
		if markOnMap(s, area).Distance(w.point(siteOf(g.Position))) > 0.01 {
			t.Fatal("the mark is not on the position")
		}
		inside := func(p solver.Position) bool {
			return p.String()[:p.Discs()-levels] == g.Position.String()[:p.Discs()-levels]
		}
		want := map[[2]solver.Position][3]bool{} // taken, wasted, still to come
		mark := func(a, b solver.Position, how int) {
			for _, edge := range [][2]solver.Position{{a, b}, {b, a}} {
				marks := want[edge]
				marks[how] = true
				want[edge] = marks
			}
		}
		for k := uint64(1); k <= g.Head.Uint64(); k++ {
			_, a := g.At(count.Of(k - 1))
			_, b := g.At(count.Of(k))
			mark(a, b, map[bool]int{true: 1}[g.PlanFrom(b).Len() >= g.PlanFrom(a).Len()])
		}
		onward, _ := solver.Solve(g.Position, g.Puzzle.To)
		for k := range onward.Len() {
			_, a := onward.At(k)
			_, b := onward.At(k + 1)
			mark(a, b, 2)
		}
		covered := func(spot point, colour theme.Color) bool {
			return slices.ContainsFunc(placements, func(p sprite.Placement) bool {
				from, to := at(p.X, p.Y), at(p.Right(), p.Bottom())
				if p.Color != colour || colour == palette.Good {
					return p.Color == colour && p.Shape == sprite.ShapeBox && p.Centre().Distance(spot) < min(w.step*0.3, 8)
				}
				return p.Shape == sprite.ShapeLine && from.Distance(spot)+spot.Distance(to)-from.Distance(to) < 0.001
			})
		}
		for i := range uint64(1) << (2 * levels) {
			here := site{w.origin.right + i&w.side, w.origin.up + i>>levels}
			if here.right&here.up != 0 {
				continue
			}
			a := here.position(g.Puzzle.Discs())
			for _, move := range a.LegalMoves() {
				b, _ := a.Move(move.From, move.To)
				middle := w.point(here).Toward(w.point(siteOf(b)), 0.5)
				got := [3]bool{covered(middle, palette.Accent), covered(middle, palette.Bad), covered(middle, palette.Good)}
				marks := want[[2]solver.Position{a, b}]
				if levels == mapDetail { // its dots fall on the positions, not between them
					got[2] = marks[2] && covered(w.point(here), palette.Good)
				}
				if !inside(a) || got != marks {
					t.Fatalf("the line from %v to %v is marked %v, want %v", a, b, got, marks)
				}
			}
		}
	})
}

func TestChoosingOnTheMapOffersExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, area := wanderedState(t, 64, 3), rapid.SampledFrom(tallAreas).Draw(t, "area")
		var got, want []string
		for _, p := range placementsOf(s, "map", area) {
			if centre := p.Centre(); p.Shape == sprite.ShapeBox && p.Color == s.Palette().Ink {
				if action := Draw(&sprite.Canvas{}, s, Area{ID: "map", Rect: area}, &centre); action.Name != "" {
					got = append(got, action.Name+" "+action.Value)
				}
			}
		}
		for _, move := range s.Play.Game.Position.LegalMoves() {
			want = append(want, fmt.Sprint("move ", move.From, move.To))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the marks offer %q, want %q", got, want)
		}
	})
}

func TestEachRowOfTheListShowsAndLeadsToItsMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, area := wanderedState(t, 64, 3), rapid.SampledFrom(tallAreas).Draw(t, "area")
		if rapid.Bool().Draw(t, "more pegs") {
			s = wanderedState(t, 12, 6)
		}
		g := s.Play.Game
		wanted := g.Head
		if rapid.Bool().Draw(t, "scrolled") {
			wanted = g.Total().Minus(rapid.Uint64().Draw(t, "from the end"))
			s.Apply(app.Control("list-find", wanted.String()))
		}
		height, _, _ := s.RowLayout()
		var rows []count.Count
		for y := area.Y + 1; y < area.Bottom(); y += height / 2 {
			var canvas sprite.Canvas
			action := Draw(&canvas, s, Area{ID: "list", Rect: area}, &point{X: 100, Y: y})
			k, ok := count.Parse(action.Value)
			if !ok || k.IsZero() {
				rows = append(rows, k)
				continue
			}
			move, _ := g.At(k)
			text := strings.Join(linesOfText(canvas.Placements, box(0, y-height, 400, 2*height)), "")
			if !strings.Contains(text, s.Lang.Number(k)+"|"+locale.DiscLabel(move.Disc, g.Puzzle.Discs())+"|") || !strings.Contains(text, locale.MoveLabel(move, g.Puzzle.Discs())) {
				t.Fatalf("row %v, which is %v, lies among %q", k, move, text)
			}
			rows = append(rows, k)
		}
		if !slices.Contains(rows, wanted) {
			t.Fatalf("row %v is not among %v", wanted, rows)
		}
	})
}

func TestNoTallViewFlickersAtSpeed(t *testing.T) {
	// Three flashes are six changes. The map only moves its mark.
	s := stillState("views=recursion,map,list&discs=64&speed=1000000&autoplay=1")
	s.Apply(app.Action{Name: "reduced-motion", Value: "0"})
	for _, id := range []string{"recursion", "list"} {
		changes, last := 0, placementsOf(s, id, tallAreas[0])
		for range 60 {
			s.Apply(app.Action{Name: "tick", Value: strconv.FormatInt(s.Now+17, 10)})
			if now := placementsOf(s, id, tallAreas[0]); !slices.Equal(now, last) {
				changes, last = changes+1, now
			}
		}
		if changes > 6 || !s.Racing() {
			t.Errorf("the %s changed %d times in a second", id, changes)
		}
	}
}

func BenchmarkTallViews(b *testing.B) {
	for _, speed := range []string{"1", "1000000000000000000"} {
		s := stillState("views=recursion,map,list&discs=64&move=9000000000000000077&autoplay=1&speed=" + speed)
		s.Apply(app.Action{Name: "reduced-motion", Value: "0"})
		for _, id := range []string{"recursion", "map", "list"} {
			b.Run(id+"/"+speed, func(b *testing.B) {
				var canvas sprite.Canvas
				for b.Loop() {
					canvas.Reset()
					Draw(&canvas, s, Area{ID: id, Rect: tallAreas[0]}, nil)
				}
				b.ReportMetric(float64(len(canvas.Placements)), "placements")
			})
		}
	}
}

func BenchmarkSubGoalsOfAScrambledTower(b *testing.B) {
	s := stillState("views=recursion&discs=64&pegs=4&start=random&move=500")
	var canvas sprite.Canvas
	for b.Loop() {
		canvas.Reset()
		Draw(&canvas, s, Area{ID: "recursion", Rect: tallAreas[0]}, nil)
	}
}
