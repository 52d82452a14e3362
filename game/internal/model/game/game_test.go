package game

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// distances searches a small puzzle breadth first from its goals.
func distances(z Puzzle) map[solver.Position]uint64 {
	found := map[solver.Position]uint64{}
	var queue []solver.Position
	for _, goal := range z.Goals() {
		tower, _ := solver.Tower(z.Discs(), z.Pegs(), goal)
		found[tower], queue = 0, append(queue, tower)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, m := range queue[0].LegalMoves() {
			next, _ := queue[0].Move(m.From, m.To)
			if _, seen := found[next]; !seen {
				found[next], queue = found[queue[0]]+1, append(queue, next)
			}
		}
	}
	return found
}

func drawPuzzle(t *rapid.T, mostDiscs int) Puzzle {
	s := settings.Default()
	s.Discs, s.Pegs = rapid.IntRange(1, mostDiscs).Draw(t, "discs"), rapid.SampledFrom([]int{3, 3, 3, 4, 5, 6}).Draw(t, "pegs")
	s.From = rapid.IntRange(1, s.Pegs).Draw(t, "from")
	s.To = rapid.IntRange(0, s.Pegs).Filter(func(to int) bool { return to != s.From }).Draw(t, "to")
	if rapid.Bool().Draw(t, "scrambled") {
		s.Start, s.Seed = settings.RandomStart, rapid.StringN(0, 3, -1).Draw(t, "seed")
	}
	return PuzzleOf(s)
}

// act does one random thing to a game.
func act(t *rapid.T, g *Game, mostDiscs int) {
	switch rapid.IntRange(0, 11).Draw(t, "kind") {
	case 0, 1:
		g.Seek(g.Total().Share(count.Of(rapid.Uint64Range(0, 16).Draw(t, "sixteenths")), count.Of(16)))
	case 2:
		g.Continue()
	case 3:
		g.Undo()
	case 4:
		g.Redo()
	case 5:
		g.Hint()
	case 6:
		if rapid.IntRange(0, 2).Draw(t, "restart") == 0 {
			g.Restart(drawPuzzle(t, mostDiscs))
		}
	default:
		for range rapid.SampledFrom([]int{1, 1, 1, 70}).Draw(t, "moves") {
			m := rapid.SampledFrom(g.Position.LegalMoves()).Draw(t, "move")
			if err := g.Move(m.From, m.To); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// A walked timeline is every move replayed under the rules.
type walked struct {
	positions []solver.Position
	byHand    []bool
}

func walk(t *rapid.T, g *Game) walked {
	w := walked{[]solver.Position{g.Puzzle.Start}, []bool{true}}
	for k := uint64(1); k <= g.Total().Uint64(); k++ {
		move, position := g.At(count.Of(k))
		before := w.positions[k-1]
		if after, err := before.Move(move.From, move.To); err != nil || after != position || before.Top(move.From) != move.Disc {
			t.Fatalf("move %d, %v, does not lead from %v to %v", k, move, before, position)
		}
		w.positions, w.byHand = append(w.positions, position), append(w.byHand, g.MadeByHand(count.Of(k)))
	}
	return w
}

func TestAGameAgreesWithBruteForceWhateverIsDone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewGame(drawPuzzle(t, 4))
		known := map[Puzzle]map[solver.Position]uint64{}
		for range 15 {
			act(t, g, 4)
			if known[g.Puzzle] == nil {
				known[g.Puzzle] = distances(g.Puzzle)
			}
			distance, w, head := known[g.Puzzle], walk(t, g), g.Head.Uint64()
			if g.Position != w.positions[head] || distance[w.positions[len(w.positions)-1]] != 0 {
				t.Fatalf("the playhead is at %v, or the timeline does not end at a goal", g.Position)
			}
			if !g.Ahead.Exact || g.Ahead.Len() != distance[g.Position] || g.Opening().Len() != distance[g.Puzzle.Start] {
				t.Fatalf("%v: remaining %d and minimum %d, want %d and %d", g.Position, g.Ahead.Len(), g.Opening().Len(), distance[g.Position], distance[g.Puzzle.Start])
			}
			if g.ByHand() == slices.Contains(w.byHand[:head+1], false) {
				t.Fatalf("ByHand is %v for %v", g.ByHand(), w.byHand[:head+1])
			}
			if wasted, _ := g.Wasted(); wasted.Uint64() != head+distance[g.Position]-distance[g.Puzzle.Start] {
				t.Fatalf("wasted %v", wasted)
			}
			if g.Puzzle.Pegs() == 3 {
				checkCounter(t, g, w, distance)
			}
		}
	})
}

func checkCounter(t *rapid.T, g *Game, w walked, distance map[solver.Position]uint64) {
	full := uint64(1)<<g.Puzzle.Discs() - 1
	if g.Counter() != full-distance[g.Position] {
		t.Fatalf("counter %d at distance %d", g.Counter(), distance[g.Position])
	}
	head := int(g.Head.Uint64())
	for value := range full + 1 {
		has := func(p solver.Position) bool { return distance[p] == full-value }
		k, found := g.FindCounter(value, g.Total())
		if found != slices.ContainsFunc(w.positions, has) || found && !has(w.positions[k.Uint64()]) {
			t.Fatalf("count %d: got move %v, %v", value, k, found)
		}
		if next := head + slices.IndexFunc(w.positions[head:], has); value > g.Counter() && k != count.Of(uint64(next)) {
			t.Fatalf("count %d is next reached at move %d, not %v", value, next, k)
		}
	}
}

func TestAMarkLeadsToTheMoveThatCountedUpToIt(t *testing.T) {
	g := NewGame(Classic(3, 3))
	// The counter goes 1, 2, 2, 3, 2.
	for _, m := range [][2]int{{1, 3}, {1, 2}, {3, 1}, {1, 2}, {2, 3}} {
		if err := g.Move(m[0], m[1]); err != nil {
			t.Fatal(err)
		}
	}
	for value, want := range map[uint64]uint64{0: 0, 2: 2, 3: 6} {
		if got, _ := g.FindCounter(value, g.Total()); got != count.Of(want) {
			t.Errorf("count %d leads to move %v, want %d", value, got, want)
		}
	}
}

// A glance is what a player can tell of a game.
type glance struct {
	puzzle          Puzzle
	position        solver.Position
	head, handMoves count.Count
	hints           int
}

// history undoes and redoes everything, and returns what was seen on the way.
func history(g *Game) (seen []glance) {
	for _, way := range []struct {
		can func() bool
		do  func()
	}{{g.CanUndo, g.Undo}, {g.CanRedo, g.Redo}} {
		for more := true; more; way.do() {
			seen, more = append(seen, glance{g.Puzzle, g.Position, g.Head, g.HandMoves(), g.Hints}), way.can()
		}
	}
	return seen
}

func TestARecordKeepsTheGameAndItsHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mostDiscs := rapid.SampledFrom([]int{3, 9, 9, 20, 64}).Draw(t, "tallest")
		g := NewGame(drawPuzzle(t, mostDiscs))
		for range min(14, 250/mostDiscs) {
			act(t, g, mostDiscs)
		}
		written, err := json.Marshal(g.Record(maxUndo))
		var record Record
		if err != nil || json.Unmarshal(written, &record) != nil {
			t.Fatalf("%s: %v", written, err)
		}
		restored, err := record.Restore()
		if err != nil {
			t.Fatalf("%s: %v", written, err)
		}
		if got, want := history(restored), history(g); !slices.Equal(got, want) {
			t.Fatalf("%s:\n got %v\nwant %v", written, got, want)
		}
	})
}

func TestADetourTakesTheCountPastSixtyFourBits(t *testing.T) {
	g := NewGame(Classic(64, 3))
	if err := g.Move(1, 3); err != nil {
		t.Fatal(err)
	}
	g.Seek(count.Max)
	if wasted, _ := g.Wasted(); g.Head.String() != "18446744073709551616" || !g.Solved() || wasted != count.Of(1) {
		t.Errorf("ended at move %v with %v wasted, solved %v", g.Head, wasted, g.Solved())
	}
}

func TestTheHistoryIsBounded(t *testing.T) {
	g := NewGame(Classic(3, 3))
	for i := range maxUndo + 50 {
		if err := g.Move(1+i%2, 2-i%2); err != nil {
			t.Fatal(err)
		}
	}
	for g.CanUndo() {
		g.Undo()
	}
	if g.Head != count.Of(50) {
		t.Errorf("undo stopped at move %v, want 50", g.Head)
	}
}
