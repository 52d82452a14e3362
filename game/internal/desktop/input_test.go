package desktop

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/desktop/widget"
	"hanoi/game/internal/sprite"
)

// replay returns the events of snapshots taken a tenth of a second apart.
func replay(snapshots ...snapshot) string {
	var in input
	var words []string
	for i, s := range snapshots {
		for _, e := range in.events(s, time.UnixMilli(int64(100*i))) {
			if e.kind == keyed {
				words = append(words, e.key.String())
			} else {
				words = append(words, fmt.Sprint([]string{moved: "move", pressed: "down", released: "up"}[e.kind], e.at.X))
			}
		}
	}
	return strings.Join(words, " ")
}

func TestSnapshotsBecomeEvents(t *testing.T) {
	one, two := sprite.Point{X: 1}, sprite.Point{X: 2}
	press := snapshot{at: one, pressed: true, down: true}
	key := func(code ebiten.Key, ticksHeld int) []snapshot {
		held := []ebiten.Key{code}
		ticks := []snapshot{{keys: []stroke{{code, widget.Key{Name: namedKeys[code]}}}, held: held}}
		for range ticksHeld {
			ticks = append(ticks, snapshot{held: held})
		}
		return append(ticks, snapshot{}, snapshot{})
	}
	for _, c := range []struct {
		name      string
		snapshots []snapshot
		want      string
	}{
		{"a click inside one tick", []snapshot{{at: one, pressed: true, released: true}}, "move1 down1 up1"},
		{"a drag", []snapshot{press, {at: two, released: true}}, "move1 down1 move2 up2"},
		{"a release and the next press", []snapshot{press, {at: two, pressed: true, released: true, down: true}}, "move1 down1 up1 move2 down2"},
		{"a release and a whole click", []snapshot{press, {at: two, pressed: true, released: true}}, "move1 down1 up1 move2 down2 up2"},
		{"a whole click and the next press", []snapshot{{at: one}, {at: one, pressed: true, released: true, down: true}}, "move1 down1 up1 down1"},
		{"a release that was never reported", []snapshot{press, {at: one}}, "move1 down1 up1"},
		{"typing", []snapshot{{typed: []rune("1313"), keys: key(ebiten.KeyEnter, 0)[0].keys}}, "1 3 1 3 Enter"},
		{"a short press", key(ebiten.KeyArrowLeft, 4), "ArrowLeft"},
		{"a held arrow", key(ebiten.KeyArrowLeft, 6), "ArrowLeft ArrowLeft ArrowLeft"},
		{"a held Enter", key(ebiten.KeyEnter, 9), "Enter"},
	} {
		if got := replay(c.snapshots...); got != c.want {
			t.Errorf("%s gives %q, want %q", c.name, got, c.want)
		}
	}
}
