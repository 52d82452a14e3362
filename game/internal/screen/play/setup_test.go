package play_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

func TestARuleIsChosenUnderMoreAndOutlastsTheTower(t *testing.T) {
	s := shelltest.Open(t, "discs=50&pegs=4", "more", "rule=cyclic")
	s.Says("sentence", "three pegs", "40 discs")
	s.Lacks("pegs")
	if r := s.Report(); r.Rule != "cyclic" || r.Discs != 40 || r.Pegs != 3 {
		t.Fatalf("the game is %+v", r)
	}
	s.Press("discs=41").Says("sentence", "One way", "40 discs")
	s = s.Press("discs=3", "random", "new").Reload()
	if r := s.Report(); r.Rule != "cyclic" || r.Minimum.String() != "21" {
		t.Errorf("after a reload the game is %+v", r)
	}
	s.Press("undo", "undo", "undo", "undo")
	if r := s.Report(); r.Rule != "classic" || r.Discs != 50 || r.Pegs != 4 {
		t.Errorf("Undo leads back to %+v", r)
	}
}

func TestAnotherRuleEarnsNoMark(t *testing.T) {
	s := shelltest.Open(t, "discs=1", "more", "rule=adjacent").Moves("12 23")
	if report := s.PlatformReport(); !s.Report().Solved || report.Done {
		t.Errorf("it scores %v", report.Score)
	}
}

func TestTheBoardShowsAndSaysItsRule(t *testing.T) {
	s := shelltest.Open(t, "discs=2&rule=adjacent&views=none")
	s.Says("sentence", "next door")
	if label := s.Find("board").Label; !strings.Contains(label, "next door") {
		t.Errorf("the board is called %q", label)
	}
	lines := func(query string) (n int) {
		for _, p := range shelltest.Open(t, query).Picture("board", sprite.Box(0, 0, 600, 300)) {
			if p.Shape == sprite.ShapeLine {
				n++
			}
		}
		return n
	}
	// An arrow is its line and two barbs; the two that go round have a corner each.
	if classic, adjacent, cyclic := lines(""), lines("rule=adjacent"), lines("rule=cyclic"); classic != 0 || adjacent != 4*3 || cyclic != 4*3+2 {
		t.Errorf("the boards have %d, %d and %d lines", classic, adjacent, cyclic)
	}
}

func TestTheRulesArrowsStayWithinTheBoard(t *testing.T) {
	for _, discs := range []string{"1", "4", "9", "40"} {
		s := shelltest.Open(t, "rule=cyclic&discs="+discs)
		for _, area := range []sprite.Rect{sprite.Box(0, 0, 1230, 250), sprite.Box(0, 0, 540, 140), sprite.Box(0, 0, 280, 190)} {
			for _, p := range s.Picture("board", area) {
				if top := min(p.Y, p.Y+p.H) - p.Width/2; p.Shape == sprite.ShapeLine && top < area.Y {
					t.Errorf("with %s discs in %v, an arrow reaches %.1f", discs, area, top)
				}
			}
		}
	}
}
