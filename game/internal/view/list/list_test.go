package list_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

func TestEachRowOfTheListShowsAndLeadsToItsMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, area := shelltest.Wander(t, "list", 64, 3), rapid.SampledFrom(shelltest.TallAreas).Draw(t, "area")
		if rapid.Bool().Draw(t, "more pegs") {
			s = shelltest.Wander(t, "list", 12, 6)
		}
		g := s.Game()
		wanted := g.Head
		if rapid.Bool().Draw(t, "scrolled") {
			wanted = g.Total().Minus(rapid.Uint64().Draw(t, "from the end"))
			// The slider reaches every row of a list that has no field.
			if !s.Use("list-find", wanted.String()) {
				s.Use("list-scroll", wanted.String())
			}
		}
		height := 32.0
		if count.Of(9_999_999).Less(g.Total()) {
			height = 44 // the number has a line of its own
		}
		var rows []count.Count
		for y := area.Y + 1; y < area.Bottom(); y += height / 2 {
			picture, target := s.PointAt("list", area, sprite.At(100, y))
			k, ok := count.Parse(strings.TrimPrefix(target.ID, "row:"))
			if !ok || k.IsZero() {
				rows = append(rows, k)
				continue
			}
			move, _ := g.At(k)
			text := strings.Join(shelltest.LinesOfText(picture, sprite.Box(0, y-height, 400, 2*height)), "")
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

func TestTheListIsCopiedWholeOrUpToItsLimit(t *testing.T) {
	for format, want := range map[string]string{
		"letters": "a1 → 2\nb1 → 3\na2 → 3\n", "stacks": "[b] [a] []\n[] [a] [b]\n[] [] [b a]\n",
		"sentences": "Move disc a from peg 1 to peg 2.\nMove disc b from peg 1 to peg 3.\nMove disc a from peg 2 to peg 3.\n",
	} {
		if got := shelltest.Open(t, "views=list&discs=2&move=2", "list-format="+format, "list-copy").Effect("copy").Data; got != want {
			t.Errorf("%s: %q", format, got)
		}
	}
	s := shelltest.Open(t, "views=list&discs=64", "list-find=9,223,372,036,854,775,808", "list-save")
	s.Confirm()
	text, notice := s.Effect("download").Data, s.Lang.Join(s.Notices[0].Text...)
	if !strings.HasPrefix(text, "64:1 → 3\n") || strings.Count(text, "\n") != 10_000 || !strings.Contains(notice, "limit is 10,000") {
		t.Errorf("%.40q… with the notice %q", text, notice)
	}
}

func TestScrollingMovesTheListAndNotThePlayhead(t *testing.T) {
	v := shelltest.Open(t, "views=list&discs=6")
	inSight := func(row, gone string) {
		t.Helper()
		if targets := v.Targets("list", shelltest.TallAreas[1]); targets["row:"+row] == nil || targets["row:"+gone] != nil {
			t.Errorf("row %s is out of sight, or row %s in it", row, gone)
		}
		v.Says("list-scroll", row)
	}
	v.Press("list-page:1", "list-page:1")
	inSight("16", "8")
	v.Press("list-page:-1")
	inSight("8", "16")
	v.Press("list-scroll=50")
	inSight("50", "8")
	v.Scroll("list", -20*32)
	inSight("30", "50")
	v.IsAt(0)
	v.Pick("list", shelltest.TallAreas[1], "row:31").IsAt(31)
	v.AsText().Press("row:29").IsAt(29)
}

func TestScrollingSaysWhenThereIsNoFurtherToGo(t *testing.T) {
	v := shelltest.Open(t, "views=list&discs=6")
	for _, turn := range []struct {
		pixels float64
		moves  bool
	}{{-5, false}, {5, true}, {-50, true}, {-5, false}, {9000, true}, {5, false}, {-5, true}} {
		if v.Scroll("list", turn.pixels) != turn.moves {
			t.Errorf("%+v", turn)
		}
	}
}

func TestWithTheMinimumHiddenTheListHasNoFuture(t *testing.T) {
	v := shelltest.Open(t, "views=list&hide=minimum", "forward", "forward")
	if rows := v.Targets("list", shelltest.TallAreas[0]); len(rows) != 3 {
		t.Errorf("the list has %d rows", len(rows))
	}
	shelltest.Open(t, "views=list&hide=solve").Lacks("list-card")
}
