package widget

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// A rig is a screen whose host writes down what it is told.
type rig struct {
	*Screen
	t         *testing.T
	heard     []string
	clipboard string
	gameKeys  []string // the keys that mean something to the game
}

type recorder struct{ *rig }

func (r recorder) note(words ...string) {
	r.heard = append(r.heard, strings.TrimSpace(strings.Join(words, " ")))
}
func (r recorder) Use(id, value string) bool { r.note(id, value); return true }
func (r recorder) PressEnter(id string)      { r.note("enter", id) }

// Scroll plays a list that is at its lower end.
func (r recorder) Scroll(id string, pixels float64) bool {
	r.note("scroll", id, fmt.Sprint(pixels))
	return pixels < 0
}

func (r recorder) ChooseFile()      { r.note("choose-file") }
func (r recorder) Copy(text string) { r.clipboard = text }
func (r recorder) Paste() string    { return r.clipboard }

func (r recorder) Key(name string) bool {
	if slices.Contains(r.gameKeys, name) {
		r.note("key", name)
	}
	return slices.Contains(r.gameKeys, name)
}

func (r recorder) Pointer(p driver.Pointer) bool {
	if p.Phase != driver.Move {
		r.note([]string{driver.Down: "down", driver.Up: "up", driver.Cancel: "cancel"}[p.Phase], fmt.Sprint(p.At))
	}
	return false
}

func newRig(t *testing.T, children ...*ui.Node) *rig {
	r := &rig{t: t, gameKeys: []string{"1", "3", "Escape", "ctrl+z", "ArrowLeft"}}
	r.Screen = New(recorder{r})
	r.show(children...)
	return r
}

// show presents a fixed root in a window whose inside is 400 by 300, from (12, 4).
func (r *rig) show(children ...*ui.Node) {
	root := ui.Column(children...).Named("root").Styled(ui.Fixed)
	root.NameChildren()
	r.Show(root, theme.Named("light"), 424, 312)
}

func (r *rig) rect(id string) sprite.Rect {
	r.t.Helper()
	rect, ok := r.Bounds(id)
	if !ok {
		r.t.Fatalf("%s is not on the screen", id)
	}
	return rect
}

func (r *rig) clickAt(at sprite.Point) {
	r.Advance(r.now + time.Second)
	r.Press(at)
	r.Release(at)
}

func (r *rig) click(id string) {
	r.t.Helper()
	r.clickAt(r.rect(id).Centre())
}

// keys presses keys named as in "ctrl+a 6 4 shift+Tab Space".
func (r *rig) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		var k Key
		name, k.Ctrl = strings.CutPrefix(name, "ctrl+")
		name, k.Shift = strings.CutPrefix(name, "shift+")
		k.Name = strings.Replace(name, "Space", " ", 1)
		r.Key(k)
	}
}

// expect checks what the host has heard since the last check.
func (r *rig) expect(want ...string) {
	r.t.Helper()
	if !slices.Equal(r.heard, want) {
		r.t.Errorf("the host heard %q, want %q", r.heard, want)
	}
	r.heard = nil
}

func (r *rig) expectFocus(want string) {
	r.t.Helper()
	if r.focus.id != want {
		r.t.Errorf("the focus is on %q, want %q", r.focus.id, want)
	}
}

func (r *rig) expectRect(id string, x, y, w, h float64) {
	r.t.Helper()
	if got, want := r.rect(id), (sprite.Rect{X: x, Y: y, W: w, H: h}); got != want {
		r.t.Errorf("%s is at %v, want %v", id, got, want)
	}
}

func (r *rig) inView(id string) bool {
	return intersect(r.rect(id), r.byID[id].clip) == r.rect(id)
}

// drawn returns the texts that Draw places.
func (r *rig) drawn() (texts []string) {
	var c sprite.Canvas
	r.Draw(&c, func(*sprite.Canvas) {})
	for _, p := range c.Placements {
		if p.Shape == sprite.ShapeText {
			texts = append(texts, p.Text)
		}
	}
	return texts
}

func buttons(ids ...string) (nodes []*ui.Node) {
	for _, id := range ids {
		nodes = append(nodes, ui.Button(id, id, nil))
	}
	return nodes
}

func options(values ...string) (list []ui.Option) {
	for _, value := range values {
		list = append(list, ui.Option{Value: value, Text: value})
	}
	return list
}

func stepper(value string) *ui.Node {
	return &ui.Node{Kind: ui.KindStepper, ID: "discs", Text: "Discs", Value: value, Min: 1, Max: 64, Options: options("Fewer", "More")}
}

func dialog(children ...*ui.Node) *ui.Node {
	return (&ui.Node{Kind: ui.KindDialog, ID: "dialog", Text: "Help", Label: "Close", Size: 300}).Add(children...)
}
