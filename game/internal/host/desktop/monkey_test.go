package desktop

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/kit/sprite"
)

// A sealed host keeps random input away from the clipboard, dialogs and the browser.
type sealed struct{ *session }

func (sealed) ChooseFile()   {}
func (sealed) Copy(string)   {}
func (sealed) Paste() string { return "1 3\n1 2" }

func (s sealed) Use(id, value string) bool {
	return !slices.ContainsFunc([]string{"export", "copy", "download", "print"}, func(word string) bool { return strings.Contains(id, word) }) && s.session.Use(id, value)
}

func TestRandomInputLeavesAGameThatReopens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := strings.Fields("1 2 3 4 h z v a Tab Tab Tab Tab Enter Enter Escape Backspace ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageDown")
	folder := t.TempDir()
	v := open(t, folder, launch(""))
	v.screen, v.resized = widget.New(sealed{v.session}), true
	var canvas sprite.Canvas
	for i := range 4000 {
		if i%100 == 99 {
			v.resize(widget.LeastWidth+random.Float64()*1200, widget.LeastHeight+random.Float64()*600)
		}
		v.step(v.now.Add(time.Duration(random.IntN(200)) * time.Millisecond))
		at := sprite.Point{X: random.Float64()*(v.size.X+40) - 20, Y: random.Float64()*(v.size.Y+40) - 20}
		e := event{kind: eventKind(random.IntN(int(keyed) + 3)), at: at, pixels: random.NormFloat64() * 200}
		if e.kind >= keyed {
			e.kind, e.key = keyed, widget.Key{Name: keys[random.IntN(len(keys))], Ctrl: random.IntN(6) == 0, Shift: random.IntN(6) == 0}
		}
		v.handle(e)
		if e.kind == pressed && random.IntN(3) > 0 {
			v.handle(event{kind: released, at: at})
		}
		v.draw(&canvas)
	}
	v.close()
	if got, want := open(t, folder, launch("")).Report().Position, v.Report().Position; got != want {
		t.Errorf("it reopens at %s, want %s", got, want)
	}
}
