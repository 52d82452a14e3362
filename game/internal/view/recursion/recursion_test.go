package recursion_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/game/internal/view/recursion"
	"hanoi/solver"
)

func callsText(s *shelltest.Visit) string {
	m := recursion.Moment(s.Feature("recursion"))
	text := s.Game().Head.String() + [...]string{" moved", " returned", " called"}[m.Event]
	for _, f := range m.Stack {
		text += fmt.Sprintf(" %d:%d%d", f.N(), f.From, f.To)
	}
	return text
}

func TestSteppingByCallGoesForwardsAndBackwards(t *testing.T) {
	want := []string{
		"0 called 2:13", "0 called 2:13 1:12", "1 moved 2:13 1:12", "1 returned 2:13 1:12", "2 moved 2:13",
		"2 called 2:13 1:23", "3 moved 2:13 1:23", "3 returned 2:13 1:23", "3 returned 2:13",
	}
	s := shelltest.Open(t, "views=recursion&discs=2")
	for _, control := range []string{"call-next", "call-back"} {
		for i, line := range append(want, want[len(want)-1]) { // and no further
			if got := callsText(s); got != line {
				t.Fatalf("after %d × %s: %q, want %q", i, control, got, line)
			}
			s.Use(control, "")
		}
		slices.Reverse(want)
	}
}

func TestTheCallsAreThoseOfAShortestWayFromTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := shelltest.Wander(t, "recursion", 64, 3, "", "to=any", "start=random")
		switch rapid.IntRange(0, 2).Draw(t, "kind") {
		case 1:
			s = shelltest.Wander(t, "recursion", 12, 6, "", "to=any", "start=random")
		case 2:
			s = shelltest.WanderUnder(t, "recursion", 40, "adjacent", "cyclic")
		}
		controls := []string{"call-next", "call-next", "call-back", "call-over", "call-up", "back", "forward", "undo", "peg:1", "peg:2", "peg:3"}
		for _, control := range rapid.SliceOfN(rapid.SampledFrom(controls), 1, 25).Draw(t, "controls") {
			s.Use(control, "")
			g := s.Game()
			m := recursion.Moment(s.Feature("recursion"))
			if _, position := m.Route.At(m.Done); position != g.Position || m.Route.Len()-m.Done != g.Ahead.Len() || !g.Puzzle.SolvedAt(m.Route.End()) {
				t.Fatalf("the calls are at %v with %d to go, but the board is at %v with %d", position, m.Route.Len()-m.Done, g.Position, g.Ahead.Len())
			}
		}
	})
}

func TestAPlayerWhoComesBackToTheRouteIsInsideItsCalls(t *testing.T) {
	if got := callsText(shelltest.Open(t, "views=recursion&discs=3").Moves("12 23 12")); got != "3 moved 3:13 2:12" {
		t.Error(got)
	}
}

func TestThreeStepsOverCarryAnyTower(t *testing.T) {
	s := shelltest.Open(t, "views=recursion&discs=64")
	for _, want := range []struct {
		position string
		flight   solver.Move
		riders   int
	}{
		{"1" + strings.Repeat("2", 63), solver.Move{Disc: 63, From: 1, To: 2}, 62},
		{"3" + strings.Repeat("2", 63), solver.Move{Disc: 64, From: 1, To: 3}, 0},
		{strings.Repeat("3", 64), solver.Move{Disc: 63, From: 2, To: 3}, 62},
	} {
		s.Press("call-over")
		if b := s.Board(); b.Game.Position.String() != want.position || b.Flight.Move != want.flight || b.Flight.Riders != want.riders {
			t.Fatalf("at %v with %+v, want %+v", b.Game.Position, b.Flight, want)
		}
	}
	area := shelltest.TallAreas[0]
	// It finishes the call under way, even with a detour ahead, or from a call chosen in the tree.
	shelltest.Open(t, "views=recursion&move=2").Pick("recursion", area, "call-frame:0").Press("call-over").Shows("1222")
	shelltest.Open(t, "views=recursion").Moves("13 31").Press("back", "back", "call-over").Shows("1222")
	shelltest.Open(t, "views=recursion&move=9").Pick("recursion", area, "call-at:0/1").Press("call-over").Shows("1133")
}

func TestAHiddenRouteStaysHidden(t *testing.T) {
	v := shelltest.Open(t, "views=recursion&hide=solve")
	v.Lacks("call-next", "call-over", "break")
	for id := range v.Targets("recursion", shelltest.TallAreas[0]) {
		if !strings.HasPrefix(id, "call-frame:") {
			t.Errorf("the tree offers %s", id)
		}
	}
	shelltest.Open(t, "views=recursion&hide=minimum").Lacks("break")
}

func TestBreakingTheAlgorithmLeavesTheGameAlone(t *testing.T) {
	v := shelltest.Open(t, "views=recursion").Moves("12 13")
	saved := v.Save()
	v.Press("break", "trial-second=1", "trial-run", "scrub=9999", "peg:1", "peg:3")
	v.Lacks("undo", "solve", "discs")
	v.Shows("1132")
	v.Says("trial-verdict", "larger")
	v.Press("trial-mend", "trial-run", "scrub=9999").Shows("3333")
	if !bytes.Equal(v.Save(), saved) {
		t.Errorf("the save became %s", v.Save())
	}
	v.Press("trial-close").IsAt(2)
	v.Press("more", "break", "view:recursion", "view:recursion").IsAt(2)
	v.Press("more").Resize(834, 504).Press("break", "trial-close").IsAt(2)
}

func TestTheStackShowsTheCallsOfTheLastMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		discs := rapid.IntRange(1, 64).Draw(t, "discs")
		k := rapid.Uint64Range(1, math.MaxUint64>>(64-discs)).Draw(t, "move")
		s, area := shelltest.Open(t, fmt.Sprintf("views=recursion&discs=%d&move=%d", discs, k)).Still(), rapid.SampledFrom(shelltest.TallAreas).Draw(t, "area")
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
		lines := shelltest.LinesOfText(s.Picture("recursion", area), area)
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
		board := sprite.Box(0, 0, 600, 400)
		labels := shelltest.LinesOfText(s.Picture("board", board), sprite.Box(0, 360, 600, 40))
		if want := fmt.Sprintf("1| %s|2| %s|3| %s|", roles[1], roles[2], roles[3]); !slices.Contains(labels, want) {
			t.Fatalf("the pegs read %q, want %q", labels, want)
		}
	})
}

func TestTheBoardOutlinesTheChosenSubTower(t *testing.T) {
	s, area := shelltest.Open(t, "views=recursion&discs=5&move=8").Still(), sprite.Box(0, 0, 600, 400) // [e] [d] [c b a]
	g := board.Measure(area, s.Game().Position)
	for control, want := range map[string]string{"call-frame:1": "abcd", "call-frame:0": "abcde"} {
		s.Pick("recursion", shelltest.TallAreas[0], control)
		got := ""
		for disc := 1; disc <= 5; disc++ {
			peg := s.Game().Position.Peg(disc)
			middle := g.Slot(peg, slices.Index(s.Game().Position.Stack(peg), disc))
			if slices.ContainsFunc(s.Picture("board", area), func(p sprite.Placement) bool { return p.Color == s.Palette().Accent && p.Contains(middle) }) {
				got += locale.DiscLabel(disc, 5)
			}
		}
		if got != want {
			t.Errorf("%s outlines %q, want %q", control, got, want)
		}
	}
}
