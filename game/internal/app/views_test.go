package app

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// viewing opens a link with the tall views on, and uses some controls.
func viewing(query string, controls ...string) *State {
	link, _ := settings.Parse(settings.FromQueries("views=recursion,map,list&" + query))
	s := New(Launch{Settings: link, Lang: locale.English, Seed: "seed"})
	s.use(controls...)
	return s
}

func (s *State) use(controls ...string) {
	for _, id := range controls {
		s.Apply(Control(id, ""))
	}
}

// strayed returns a game after random seeking and random moves by hand.
func strayed(t *rapid.T, mostDiscs, mostPegs int) *State {
	s := viewing(fmt.Sprintf("discs=%d&pegs=%d&%s", rapid.IntRange(1, mostDiscs).Draw(t, "discs"), rapid.IntRange(3, mostPegs).Draw(t, "pegs"),
		rapid.SampledFrom([]string{"", "to=2", "to=any", "start=random"}).Draw(t, "puzzle")))
	for range rapid.IntRange(0, 8).Draw(t, "steps") {
		if g := s.Play.Game; rapid.Bool().Draw(t, "by hand") {
			m := rapid.SampledFrom(g.Position.LegalMoves()).Draw(t, "move")
			s.Move(m.From, m.To)
		} else {
			s.Seek(strconv.FormatUint(rapid.Uint64Range(0, g.Total().Uint64()).Draw(t, "seek"), 10))
		}
	}
	return s
}

func (s *State) callsText() string {
	m, _ := s.Calls()
	text := s.Play.Game.Head.String() + [...]string{" moved", " returned", " called"}[m.Event]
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
	s := viewing("discs=2")
	for _, control := range []string{"call-next", "call-back"} {
		for i, line := range append(want, want[len(want)-1]) { // and no further
			if got := s.callsText(); got != line {
				t.Fatalf("after %d × %s: %q, want %q", i, control, got, line)
			}
			s.use(control)
		}
		slices.Reverse(want)
	}
}

func TestTheCallsAreThoseOfAShortestWayFromTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := strayed(t, 64, 3)
		if rapid.Bool().Draw(t, "more pegs") {
			s = strayed(t, 12, 6)
		}
		controls := []string{"call-next", "call-next", "call-back", "call-over", "call-up", "call-frame:0", "back", "forward", "undo", "neighbour:1"}
		for _, control := range rapid.SliceOfN(rapid.SampledFrom(controls), 1, 25).Draw(t, "controls") {
			s.use(control)
			g := s.Play.Game
			m, _ := s.Calls()
			if _, position := m.Route.At(m.Done); position != g.Position || m.Route.Len()-m.Done != g.Ahead.Len() || !g.Puzzle.SolvedAt(m.Route.End()) {
				t.Fatalf("the calls are at %v with %d to go, but the board is at %v with %d", position, m.Route.Len()-m.Done, g.Position, g.Ahead.Len())
			}
		}
	})
}

func TestAPlayerWhoComesBackToTheRouteIsInsideItsCalls(t *testing.T) {
	if got := viewing("discs=3", "move:1 2", "move:2 3", "move:1 2").callsText(); got != "3 moved 3:13 2:12" {
		t.Error(got)
	}
}

func TestThreeStepsOverCarryAnyTower(t *testing.T) {
	s := viewing("discs=64")
	for _, want := range []struct {
		position string
		flight   solver.Move
		riders   int
	}{
		{"1" + strings.Repeat("2", 63), solver.Move{Disc: 63, From: 1, To: 2}, 62},
		{"3" + strings.Repeat("2", 63), solver.Move{Disc: 64, From: 1, To: 3}, 0},
		{strings.Repeat("3", 64), solver.Move{Disc: 63, From: 2, To: 3}, 62},
	} {
		s.use("call-over")
		if b := s.Play; b.Game.Position.String() != want.position || b.Flight.Move != want.flight || b.Flight.Riders != want.riders {
			t.Fatalf("at %v with %+v, want %+v", b.Game.Position, b.Flight, want)
		}
	}
	for name, c := range map[string]struct {
		state *State
		want  string
	}{
		"finishing the call under way":   {viewing("discs=4&move=2", "call-frame:0"), "1222"},
		"with a detour ahead":            {viewing("discs=4", "move:1 3", "move:3 1", "first"), "1222"},
		"from a call chosen in the tree": {viewing("discs=4&move=9", "call-at:0 1"), "1133"},
	} {
		if c.state.use("call-over"); c.state.Play.Game.Position.String() != c.want {
			t.Errorf("%s: at %v, want %s", name, c.state.Play.Game.Position, c.want)
		}
	}
}

func TestViewsKeepAHiddenRouteHidden(t *testing.T) {
	s := viewing("discs=4&hide=solve", "call-next", "call-next", "call-next", "call-next", "call-over", "call-at:8 1", "row:5", "break", "list-copy")
	if effects := s.TakeEffects(); !s.Play.Game.Head.IsZero() || s.Recursion.Trial != nil || s.ShowsWayOn() || len(effects) > 0 {
		t.Errorf("at move %v, with %v", s.Play.Game.Head, effects)
	}
	if s = viewing("discs=4&hide=minimum", "forward", "forward"); s.LastRow() != count.Of(2) || s.ShowsWayOn() || s.CanBreak() {
		t.Errorf("the list has %v rows", s.LastRow())
	}
}

func TestBreakingTheAlgorithmLeavesTheGameAlone(t *testing.T) {
	s := viewing("discs=4", "move:1 2", "move:1 3")
	saved := s.Save()
	s.use("break", "trial-second:1", "trial-run", "last", "peg:1", "peg:3", "undo", "solve", "discs:5")
	if trial := s.Recursion.Trial; !trial.Ended() || trial.Outcome.Ending != calls.Illegal || s.Board().Game.Position.String() != "1132" {
		t.Errorf("the board shows %v after %+v", s.Board().Game.Position, trial.Outcome)
	}
	if s.use("trial-mend", "trial-run", "last"); !s.Board().Game.Solved() || !bytes.Equal(s.Save(), saved) {
		t.Errorf("mended, the board shows %v, and the save is %s", s.Board().Game.Position, s.Save())
	}
	for _, leave := range []string{"trial-close", "tab:game", "view:recursion"} {
		if s.use("break", leave); s.Board() != s.Play || s.Play.Game.Head != count.Of(2) {
			t.Errorf("%s does not lead back to the game", leave)
		}
	}
}

func TestWastedMovesAreThoseThatTheSolverSaysCostSomething(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := strayed(t, 6, 5)
		g := s.Play.Game
		distance := func(p solver.Position) uint64 {
			nearest := ^uint64(0)
			for _, goal := range g.Puzzle.Goals() {
				route, _ := solver.Shortest(p, goal)
				nearest = min(nearest, route.Len())
			}
			return nearest
		}
		before := g.Puzzle.Start
		for k := count.Of(1); !g.Total().Less(k); k = k.Plus(1) {
			move, after := g.At(k)
			if got, want := s.Waste(k, move, after), distance(after)+1-distance(before); got != want {
				t.Fatalf("move %v wastes %d, want %d", k, got, want)
			}
			before = after
		}
	})
}

func TestTheListIsCopiedWholeOrUpToItsLimit(t *testing.T) {
	copied := func(s *State) string { effects := s.TakeEffects(); return effects[len(effects)-1].Data }
	for format, want := range map[string]string{
		"letters": "a1 → 2\nb1 → 3\na2 → 3\n", "stacks": "[b] [a] []\n[] [a] [b]\n[] [] [b a]\n",
		"sentences": "Move disc a from peg 1 to peg 2.\nMove disc b from peg 1 to peg 3.\nMove disc a from peg 2 to peg 3.\n",
	} {
		if got := copied(viewing("discs=2&move=2", "list-format:"+format, "list-copy")); got != want {
			t.Errorf("%s: %q", format, got)
		}
	}
	s := viewing("discs=64", "list-find:9,223,372,036,854,775,808", "list-save")
	text, notice := copied(s), s.Lang.Join(s.Notices[0].Text...)
	if !strings.HasPrefix(text, "64:1 → 3\n") || strings.Count(text, "\n") != ListLimit || !strings.Contains(notice, "limit is 10,000") {
		t.Errorf("%.40q… with the notice %q", text, notice)
	}
}
