package play_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// marked returns the pegs on which the demo has put an icon.
func marked(v *shelltest.Visit, icon ui.Icon) (pegs []int) {
	for _, p := range v.Picture("board", area) {
		if p.Shape == sprite.ShapeIcon && p.Text == string(icon) {
			pegs = append(pegs, int(p.Centre().X/area.W*float64(v.Board().Game.Puzzle.Pegs()))+1)
		}
	}
	slices.Sort(pegs)
	return pegs
}

func TestTheDemoEndsSoonOnThePictureOfReducedMotionAndChangesNothing(t *testing.T) {
	v, still := shelltest.Open(t, ""), shelltest.Open(t, "").Still()
	saved, revision := v.Save(), v.Revision
	if v.Wait(500); !v.Busy() || still.Busy() || marked(v, ui.IconClose) != nil {
		t.Error("it should be on its way, and only with motion")
	}
	if v.Wait(1400); v.Busy() || !reflect.DeepEqual(v.Picture("board", area), still.Picture("board", area)) {
		t.Error("it has not come to rest on the still picture")
	}
	if !bytes.Equal(v.Save(), saved) || v.Revision != revision {
		t.Error("it changed more than the picture")
	}
}

func TestTheDemoFavoursNoLegalMove(t *testing.T) {
	for link, legal := range map[string][]int{"": {2, 3}, "discs=3": {2, 3}, "pegs=4": {2, 3, 4}, "rule=cyclic": {2}, "from=3&to=1&rule=adjacent": {2}} {
		v := shelltest.Open(t, link).Still()
		if ticks, crosses := marked(v, ui.IconCheck), marked(v, ui.IconClose); !slices.Equal(ticks, legal) || !slices.Equal(crosses, legal[:1]) {
			t.Errorf("%q has ticks on %v and crosses on %v", link, ticks, crosses)
		}
	}
}

func TestTheDemoIsOnlyForAnUntouchedFirstGame(t *testing.T) {
	open := func(link string, presses ...string) *shelltest.Visit { return shelltest.Open(t, link, presses...) }
	handedOver, warmedUp := open(""), open("discs=3")
	handedOver.TakeOver("", 0)
	warmedUp.WarmedUp()
	store := save.InMemory()
	onOneComputer := func(link string) *shelltest.Visit {
		l := shelltest.Launch(link)
		l.Store = store
		return &shelltest.Visit{App: shell.New(l), T: t, Query: link}
	}
	onOneComputer("challenge=towers-3").Moves("13").Keep(true)
	for name, v := range map[string]*shelltest.Visit{
		"an empty peg was tapped": open("", "peg:2"),
		"a disc was put back":     open("", "peg:1", "peg:1"),
		"a hint":                  open("", "hint").Reload(),
		"a move was undone":       open("").Moves("13").Press("undo").Reload(),
		"another link was played": onOneComputer(""),
		"Present":                 open("present=1"),
		"a challenge":             open("challenge=towers-3"),
		"the pattern is shown":    open("", "more", "more-reveal"),
		"a scattered start":       open("start=123"),
		"one disc":                open("discs=1"),
		"on paper":                open("").On(func(d *device.Device) { d.Printing = true }),
		"the hand-over":           handedOver,
		"a warm-up":               warmedUp,
	} {
		if marked(v.Still(), ui.IconClose) != nil {
			t.Errorf("%s: the demo is on show", name)
		}
	}
}
