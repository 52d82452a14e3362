package play_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

func TestAWinIsComparedWithTheTrueMinimumAfterAReloadToo(t *testing.T) {
	v := shelltest.Open(t, "discs=10&pegs=4&start=random&seed=1")
	if v.Report().MinimumExact {
		t.Fatal("this start needs no search")
	}
	for g := v.Game(); !g.Solved(); {
		hint := v.Press("hint", "hint").Board().Hint.Move
		v.Move(hint.From, hint.To)
	}
	v.Says("sentence", "That is the minimum")
	v.Reload().Says("sentence", "That is the minimum")
}

func TestSentencesCiteOnlyWhatIsThere(t *testing.T) {
	v := shelltest.Open(t, "views=none")
	for _, move := range []string{"12", "13", "31", "23", "31"} {
		if said := v.Moves(move).Text("sentence"); strings.Contains(said, "counter") || strings.Contains(said, "bit") {
			t.Errorf("after %s: %s", move, said)
		}
	}
	// After a detour the third move is the route's second.
	if said := shelltest.Open(t, "method=iterative").Moves("13 32 13").Text("sentence"); strings.Contains(said, "Even") || !strings.Contains(said, "smallest") {
		t.Error(said)
	}
}

func TestAMoveNumberIsReadAsLessonsReadOne(t *testing.T) {
	v := shelltest.Open(t, "discs=64&reveal=1")
	for typed, want := range map[string]uint64{"2^63": 1 << 63, "2⁶⁴ − 1": 1<<64 - 1, "2^63+1": 1<<63 + 1, "1.5 million": 1_500_000, "7.000": 7000} {
		v.Set("seek", typed)
		v.IsAt(want)
	}
	for _, typed := range []string{"2^-1", "1/3", "0-1", "9^9^9"} {
		v.Press("seek=5", "seek="+typed).Says("sentence", "whole number")
		v.IsAt(5)
	}
}

func TestTheKeysPlayOnAfterATowerIsChosen(t *testing.T) {
	v := shelltest.Open(t, "discs=1").Moves("13").Press("discs:2")
	v.Press("discs=3").PressEnter("discs")
	if effects := v.TakeEffects(); len(effects) != 1 || effects[0].Name != "board" {
		t.Errorf("Enter asks for %v", effects)
	}
}

func TestBreakItCannotReplaceTheGame(t *testing.T) {
	shelltest.Open(t, "views=recursion", "more", "break").Lacks("new", "random", "discs")
}

func TestOnAPhoneARefusalShowsOnTheBoardWhileATallViewIsOn(t *testing.T) {
	shelltest.Open(t, "views=recursion").Resize(390, 720).Moves("13 13").Says("banner", "larger")
}

func TestTheTransportsKeysComeAndGoWithIt(t *testing.T) {
	keys := []string{"ArrowRight", "ArrowLeft", "End", "Home", " "}
	won := shelltest.Open(t, "discs=1&reveal=1").Moves("13") // the offers take its place
	for _, v := range []*shelltest.Visit{shelltest.Open(t, ""), shelltest.Open(t, "").Resize(390, 760), shelltest.Open(t, "challenge=towers-3"), won} {
		v.Lacks("transport")
		for _, key := range keys {
			if v.Key(key) {
				t.Errorf("in %q, %q works without the transport", v.Query, key)
			}
		}
	}
	v := shelltest.Open(t, "reveal=1")
	for _, key := range keys {
		if !v.Key(key) {
			t.Errorf("%q does not work with the transport", key)
		}
	}
}

func TestGoToMoveIsNamedInTheTransportAndInMore(t *testing.T) {
	v := shelltest.Open(t, "", "more", "go-to=7")
	v.IsAt(7)
	v.Says("transport", "Go to move")
	v.Resize(714, 504).Says("transport", "Go to")
	shelltest.Open(t, "hide=solve", "more").Lacks("go-to")
}

func TestMoreMakesWayForAViewThatItWouldCover(t *testing.T) {
	for _, name := range []string{"recursion", "binary"} {
		v := shelltest.Open(t, "views=map").Resize(714, 504).Press("more", "view:"+name)
		if v.Find(name+"-card") == nil {
			t.Errorf("%s is out of sight", name)
		}
	}
	shelltest.Open(t, "").Resize(714, 504).Press("more", "view:colours").Says("trick", "own colour")
}
