package board_test

import (
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

func TestTheFirstHintIsTheIdea(t *testing.T) {
	for _, c := range []struct{ link, moves, headline, sentence string }{
		{"", "", "d must get to peg 3", "First get tower a–c out of its way, onto peg 2."},
		{"", "12", "c must get to peg 2", "That makes way for disc d. First stack the 2 smallest on peg 3."},
		{"", "12 13 23 12", "b must get to peg 2", "First get disc a out of the way."},
		{"discs=2", "", "b must get to peg 3", "Disc a is in its way."},
		{"discs=64", "", "64 must get to peg 3", "tower 1–63"},
		{"rule=adjacent", "", "d must get to peg 2", "onto peg 3"},
		{"pegs=4", "", "d must get to peg 4", "The smaller discs on peg 1 are in its way."},
		{"pegs=4", "14", "d must get to peg 4", "on pegs 1 and 4"},
		{"challenge=towers-3", "", "c must get to peg 3", "tower a–b"},
		{"discs=2", "12", "Hint: b", "Move disc b"},
	} {
		v := shelltest.Open(t, c.link).Moves(c.moves).Press("hint")
		v.Says("headline", c.headline)
		v.Says("sentence", c.sentence)
	}
}

func TestAnIdeaAndItsMoveAreOneHintAndEachIsHeard(t *testing.T) {
	for _, link := range []string{"discs=3", "challenge=towers-3"} {
		v := shelltest.Open(t, link)
		v.Key("h")
		v.Says("announcer", "Hint. Disc c must get to peg 3. First get tower a–b")
		v.Key("h")
		v.Says("announcer", "Hint. Move disc a from peg 1 to peg 3.")
		v.Press("hint").Says("sentence", "Move disc a")
		v = v.Reload().Press("hint", "hint")
		if hints := v.Board().Game.Hints; hints != 1 {
			t.Errorf("%s: %d hints", link, hints)
		}
		v.Moves("13").Press("hint").Says("headline", "must get to")
		if hints := v.Board().Game.Hints; hints != 2 {
			t.Errorf("%s: %d hints after another at the next move", link, hints)
		}
	}
}
