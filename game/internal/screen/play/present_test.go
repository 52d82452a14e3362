package play_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

var slideArea = sprite.Box(0, 0, 380, 380)

func slides(v *shelltest.Visit) (names []string) {
	for _, option := range v.Find("slide").Options {
		names = append(names, option.Value)
	}
	return names
}

func TestPresentShowsThePlayScreensGameAndLeavesIt(t *testing.T) {
	v := shelltest.Open(t, "").Moves("12 13").Press("screen=legend", "dialog:teachers", "present")
	v.Lacks("header", "close")
	v.Says("headline", "Move 2: b")
	v.Moves("23").Reload().Says("headline", "Move 3: a")
	v.Press("leave").Lacks("leave")
	v.Shows("1133")
	if v.Scale() != 1 || v.Find("header") == nil || v.Reload().Present {
		t.Error("Present has not ended")
	}
	if !shelltest.Open(t, "present=1", "leave", "screen=legend").Reload().Present {
		t.Error("a link to Present does not present the second time")
	}
	shelltest.Open(t, "present=1&screen=legend").Lacks("leave")
}

func TestAClickerAndTheButtonsStepTheMoves(t *testing.T) {
	v := shelltest.Open(t, "present=1&discs=2")
	for _, step := range []struct {
		key  string
		move uint64
	}{{"PageUp", 0}, {"PageDown", 1}, {"PageDown", 2}, {"PageUp", 1}, {"End", 3}, {"PageDown", 3}, {"Home", 0}} {
		v.Key(step.key)
		v.IsAt(step.move)
	}
	v.Press("forward", "forward", "back").IsAt(1)
	v.Press("cover", "play").Wait(3000)
	v.Says("headline", "Move 3", "Solved")
}

func TestCoverAsksAndRevealAnswers(t *testing.T) {
	v := shelltest.Open(t, "present=1&move=7", "cover")
	v.Says("headline", "Move 8: which disc moves?")
	v.Says("announcer", "which disc moves?")
	if rows := shelltest.LinesOfText(v.Picture("binary", slideArea), slideArea); rows[7] != "8|1|0|0|0|?|" {
		t.Errorf("the rows are %q", rows)
	}
	v.Says("cover", "Reveal")
	v.Press("cover").IsAt(8)
	v.Says("headline", "Move 8: d")
	v.Key("b")
	v.Key("End")
	v.Says("cover", "Cover")
}

func TestPageDownAloneAsksAndAnswersInTurn(t *testing.T) {
	v := shelltest.Open(t, "present=1&move=7", "cover")
	for _, step := range [][2]string{
		{"PageDown", "Move 8: d"}, {"PageDown", "Move 9: which"}, {"PageDown", "Move 9: a"}, {"PageUp", "Move 9: which"},
		{"PageUp", "Move 8: d"}, {"PageDown", "Move 9: which"},
		{"b", "Move 9: a"}, {"PageDown", "Move 10: b"}, // Reveal ends the questions
	} {
		v.Key(step[0])
		v.Says("headline", step[1])
	}
}

func TestPresentChangesTheDiscsUnlessTheLinkFixesThem(t *testing.T) {
	shelltest.Open(t, "present=1&move=3", "discs=5").Shows("11111")
	shelltest.Open(t, "present=1&hide=setup").Lacks("discs")
}

func TestAReloadKeepsTheTabAndTheQuestion(t *testing.T) {
	v := shelltest.Open(t, "present=1", "slide=map", "forward", "cover").Reload()
	v.Says("slide", "map")
	v.Says("headline", "Move 2: which")
	v.Press("forward").Reload().Press("forward").Says("headline", "Move 3: which")
}

func TestBackReturnsToTheGameFromPresentAndFromBreakIt(t *testing.T) {
	for _, presses := range [][]string{{"dialog:teachers", "present"}, {"break"}} {
		v := shelltest.Open(t, "views=recursion").Moves("12")
		place := v.Tree().Document.Place
		if v.Press(presses...).Tree().Document.Place == place {
			t.Errorf("%v has no entry of its own in the history", presses)
		}
		v.GoTo(place)
		v.Lacks("leave", "trial-card")
		v.Shows("1112")
	}
}

func TestEscapePutsADiscBackAndThenLeaves(t *testing.T) {
	v := shelltest.Open(t, "present=1", "peg:1")
	if v.Key("Escape"); !v.Present || v.Board().Lifted != 0 {
		t.Error("the first press does not just put the disc back")
	}
	if v.Key("Escape"); v.Present {
		t.Error("the second press does not leave")
	}
	v = shelltest.Open(t, "views=recursion", "break")
	v.Key("Escape")
	v.Lacks("trial-card")
}

// Disc d moves for the first time at move 8, so until then no view has a reason to mark it.
func TestNothingCoveredShowsTheNextMove(t *testing.T) {
	bare := shelltest.Open(t, "present=1&move=7&views=none&hide=views")
	for _, name := range []string{"rhythm", "binary", "recursion", "map"} {
		query := "present=1&move=7&method=iterative&views=" + name
		covered := shelltest.Open(t, query, "leave", "hint", "dialog:teachers", "present", "cover")
		// The same moves, where the link hides the route, the hints and the future.
		hidden := shelltest.Open(t, "present=1&hide=solve,minimum,hint&move=7&views="+name)
		if name != "binary" && !reflect.DeepEqual(covered.Picture(name, slideArea), hidden.Picture(name, slideArea)) {
			t.Errorf("the %s shows more than it would with the route hidden", name)
		}
		if !reflect.DeepEqual(covered.Picture("board", slideArea), bare.Picture("board", slideArea)) {
			t.Errorf("beside the %s, the board has a mark on it", name)
		}
		if shown := shelltest.Open(t, query).Picture(name, slideArea); reflect.DeepEqual(shown, covered.Picture(name, slideArea)) {
			t.Errorf("covering changes nothing in the %s", name)
		}
	}
	v := shelltest.Open(t, "present=1&move=7", "cover")
	if slices.ContainsFunc(v.Picture("binary", slideArea), func(p sprite.Placement) bool { return p.Color == v.Palette().Disc(4) }) {
		t.Error("the stack shows disc d's colour")
	}
}

func TestTabsChooseAmongTheViewsThatSuitAndAreAllowed(t *testing.T) {
	for query, want := range map[string]string{
		"": "binary of rhythm binary recursion map", "pegs=4": "rhythm of rhythm recursion",
		"views=rhythm,map&hide=views": "map of rhythm map",
	} {
		v := shelltest.Open(t, "present=1&"+query)
		if got := fmt.Sprint(v.Find("slide").Value, " of ", strings.Join(slides(v), " ")); got != want {
			t.Errorf("%s offers %s, want %s", query, got, want)
		}
		for _, name := range slides(v) {
			if shown := v.Press("slide=" + name).Find("slide-card").Children[0].ID; shown != name {
				t.Errorf("%s shows %s", name, shown)
			}
		}
	}
	shelltest.Open(t, "present=1&views=none&hide=views").Lacks("slide", "slide-card")
}

func TestWithoutTheSolverAClickerGoesOverTheMovesMade(t *testing.T) {
	v := shelltest.Open(t, "present=1&hide=solve").Moves("12")
	v.Lacks("forward", "play", "cover")
	v.Key("PageDown")
	v.Key("End")
	v.IsAt(1)
	v.Key("PageUp")
	v.IsAt(0)
	v.Press("redo").IsAt(1)
	v.Press("undo").IsAt(0)
}
