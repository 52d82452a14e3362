package desktop

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hanoi/game/internal/desktop/widget"
	"hanoi/game/internal/sprite"
)

const (
	repeatDelay    = 450 * time.Millisecond
	repeatInterval = 40 * time.Millisecond
	wheelNotch     = 48 // CSS pixels
)

// A snapshot is what Ebitengine knows of one tick's input. Of the main button
// and the named keys it keeps only the last press and the last release; typed
// characters are all there, in order.
type snapshot struct {
	at                      sprite.Point
	pressed, released, down bool
	wheel                   float64
	typed                   []rune
	keys                    []stroke
	held                    []ebiten.Key
}

type stroke struct {
	code ebiten.Key
	widget.Key
}

// namedKeys are those that type no character, by their names in a browser.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyTab: "Tab", ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape",
	ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete", ebiten.KeyHome: "Home", ebiten.KeyEnd: "End",
	ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown", ebiten.KeyF11: "F11",
	ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight",
	ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown",
}

func poll(scale float64) snapshot {
	const button = ebiten.MouseButtonLeft
	x, y := ebiten.CursorPositionF()
	_, notches := ebiten.Wheel()
	s := snapshot{
		at:       sprite.Point{X: x / scale, Y: y / scale},
		pressed:  inpututil.IsMouseButtonJustPressed(button),
		released: inpututil.IsMouseButtonJustReleased(button),
		// IsMouseButtonPressed is also true for a click that is already over.
		down:  inpututil.MouseButtonPressDuration(button) > 0,
		wheel: -notches * wheelNotch,
		typed: ebiten.AppendInputChars(nil),
		held:  inpututil.AppendPressedKeys(nil),
	}
	// On Windows, AltGr arrives as Control with Alt.
	alt := ebiten.IsKeyPressed(ebiten.KeyAlt)
	ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) && !alt
	if runtime.GOOS == "darwin" {
		ctrl = ebiten.IsKeyPressed(ebiten.KeyMeta)
	}
	for _, code := range inpututil.AppendJustPressedKeys(nil) {
		name := namedKeys[code]
		if name == "" && ctrl {
			name = strings.ToLower(ebiten.KeyName(code)) // the layout's letter, not the key's place
		}
		if name != "" && (name != "Tab" || !alt && !ctrl) {
			s.keys = append(s.keys, stroke{code, widget.Key{Name: name, Ctrl: ctrl, Shift: ebiten.IsKeyPressed(ebiten.KeyShift)}})
		}
	}
	return s
}

type eventKind int

const (
	moved eventKind = iota
	pressed
	released
	cancelled
	wheeled
	keyed
)

type event struct {
	kind   eventKind
	at     sprite.Point
	pixels float64
	key    widget.Key
}

// An input turns snapshots back into events.
type input struct {
	at       sprite.Point
	down     bool
	repeat   *stroke // the held key, which Ebitengine does not repeat
	repeatAt time.Time
}

func (in *input) events(s snapshot, now time.Time) []event {
	return append(in.pointerEvents(s), in.keyEvents(s, now)...)
}

func (in *input) pointerEvents(s snapshot) (events []event) {
	add := func(kind eventKind, at sprite.Point) { events = append(events, event{kind: kind, at: at}) }
	if in.down && s.pressed {
		// One click ended and another began, so the pointer's new place is the second's.
		add(released, in.at)
		in.down = false
	}
	if s.at != in.at {
		add(moved, s.at)
	}
	if s.pressed && s.released && s.down && len(events) == 0 {
		add(pressed, s.at) // a whole click, and then the start of another
		add(released, s.at)
	}
	if s.pressed {
		add(pressed, s.at)
	}
	if (in.down || s.pressed) && !s.down {
		add(released, s.at)
	}
	if s.wheel != 0 {
		events = append(events, event{kind: wheeled, pixels: s.wheel})
	}
	in.at, in.down = s.at, s.down
	return events
}

// keyEvents puts characters before the named keys of the same tick, since
// those usually finish what was typed.
func (in *input) keyEvents(s snapshot, now time.Time) (events []event) {
	for _, r := range s.typed {
		events, in.repeat = append(events, event{kind: keyed, key: widget.Key{Name: string(r)}}), nil
	}
	for _, k := range s.keys {
		events, in.repeat = append(events, event{kind: keyed, key: k.Key}), nil
		if !slices.Contains([]string{"Enter", "Escape", "F11"}, k.Name) {
			in.repeat, in.repeatAt = &k, now.Add(repeatDelay)
		}
	}
	switch {
	case in.repeat == nil:
	case !slices.Contains(s.held, in.repeat.code):
		in.repeat = nil
	case !now.Before(in.repeatAt):
		events, in.repeatAt = append(events, event{kind: keyed, key: in.repeat.Key}), now.Add(repeatInterval)
	}
	return events
}

func (in *input) repeating() bool { return in.repeat != nil }
