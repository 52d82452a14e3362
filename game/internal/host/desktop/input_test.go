package desktop

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/kit/sprite"
)

func TestInputKeepsOrderAndPlaces(t *testing.T) {
	const tab, enter, rightButton, command = 258, 257, 1, modControl | modCommand
	one, two := sprite.Point{X: 1}, sprite.Point{X: 2}
	var in input
	in.cursor(two)
	in.cursor(one)
	in.button(mainButton, actionPress)
	in.button(rightButton, actionPress)
	in.cursor(two)
	in.button(mainButton, actionRelease)
	in.key('1', actionPress, 0)
	in.char('1')
	in.key(tab, actionPress, modAlt)
	for _, action := range []int{actionPress, actionRepeat, actionRelease} {
		in.key(enter, action, 0)
		in.key(tab, action, modShift)
	}
	in.key('Z', actionPress, command)
	in.key('Z', actionPress, modControl|modAlt)
	in.scroll(-1)

	backTab := event{kind: keyed, key: widget.Key{Name: "Tab", Shift: true}}
	want := []event{
		{kind: moved, at: one}, {kind: pressed, at: one}, {kind: moved, at: two}, {kind: released, at: two},
		{kind: keyed, key: widget.Key{Name: "1"}}, {kind: keyed, key: widget.Key{Name: "Enter"}}, backTab, backTab,
		{kind: keyed, key: widget.Key{Ctrl: true}, place: ebiten.KeyZ}, {kind: wheeled, pixels: wheelNotch},
	}
	if got := in.take(); !slices.Equal(got, want) || in.take() != nil {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
