package shell_test

import (
	"bytes"
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

func TestTheFirstBoardsMovesAreUndoneOneByOne(t *testing.T) {
	v := shelltest.Open(t, "")
	if !v.TakeOver("121323", 3) {
		t.Fatal("a bare link refused the moves")
	}
	if b := v.Board(); b.Lifted != 3 || b.Flight.Active() || !v.Report().ByHand {
		t.Errorf("lifted %d, flying %v, by hand %v", b.Lifted, b.Flight.Active(), v.Report().ByHand)
	}
	for _, position := range []string{"1133", "1132", "1112"} {
		v.Shows(position)
		v.Press("undo")
	}
	v.Shows("1111")
}

func TestAWinOnTheFirstBoardIsPosted(t *testing.T) {
	v := shelltest.Open(t, "")
	v.TakeOver("121323123132121323213123121323", 0)
	v.Effects = v.TakeEffects()
	if event := v.Effect("event"); event.Name != "solved" || !v.Report().Solved {
		t.Errorf("the event is %q, and the game %+v", event.Name, v.Report())
	}
}

func TestOnlyTheSameUnplayedTowerTakesTheFirstBoardsMoves(t *testing.T) {
	visits := map[string]*shelltest.Visit{
		"a save":         shelltest.Open(t, "").Moves("12").Reload(),
		"a move to redo": shelltest.Open(t, "").Moves("12").Press("undo").Reload(),
	}
	for _, link := range []string{"discs=5", "pegs=4", "to=2", "move=3", "autoplay=1", "screen=legend", "lesson=rules"} {
		visits[link] = shelltest.Open(t, link)
	}
	for name, v := range visits {
		before := v.Save()
		if v.TakeOver("13", 1) || !bytes.Equal(before, v.Save()) {
			t.Errorf("%s took the moves", name)
		}
	}
}
