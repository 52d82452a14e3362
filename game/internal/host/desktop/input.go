package desktop

import (
	"runtime"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/kit/sprite"
)

const wheelNotch = 48 // CSS pixels

type eventKind int

const (
	moved eventKind = iota
	pressed
	released
	left // the pointer has left the window
	blurred
	focused
	uncovered
	wheeled
	keyed
)

type event struct {
	kind   eventKind
	at     sprite.Point
	pixels float64
	key    widget.Key
	// place is the key's place on the keyboard, if its Name depends on the layout and is still empty.
	place ebiten.Key
}

// An input queues the window's events, in order, until the next frame. Its
// points are in the window system's units.
type input struct {
	mu     sync.Mutex
	events []event
	at     sprite.Point // only the callbacks touch it
}

func (in *input) add(e event) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if last := len(in.events) - 1; e.kind == moved && last >= 0 && in.events[last].kind == moved {
		in.events = in.events[:last]
	}
	in.events = append(in.events, e)
}

func (in *input) take() (events []event) {
	in.mu.Lock()
	defer in.mu.Unlock()
	events, in.events = in.events, nil
	return events
}

func (in *input) cursor(at sprite.Point) {
	in.at = at
	in.add(event{kind: moved, at: at})
}

func (in *input) enter(entered bool) {
	if !entered {
		in.add(event{kind: left})
	}
}

func (in *input) button(button, action int) {
	switch {
	case button != mainButton:
	case action == actionPress:
		in.add(event{kind: pressed, at: in.at})
	case action == actionRelease:
		in.add(event{kind: released, at: in.at})
	}
}

func (in *input) scroll(notches float64) {
	if notches != 0 {
		in.add(event{kind: wheeled, pixels: -notches * wheelNotch})
	}
}

func (in *input) focus(gained bool) {
	if gained {
		in.add(event{kind: focused})
	} else {
		in.add(event{kind: blurred})
	}
}

func (in *input) char(r rune) {
	if unicode.IsGraphic(r) {
		in.add(event{kind: keyed, key: widget.Key{Name: string(r)}})
	}
}

// key takes the keys that char does not: those with a name, and shortcuts.
func (in *input) key(code, action, mods int) {
	// On Windows, AltGr arrives as Control with Alt.
	ctrl := mods&modControl != 0 && mods&modAlt == 0
	if runtime.GOOS == "darwin" {
		ctrl = mods&modCommand != 0
	}
	k := widget.Key{Name: namedKeys[code], Ctrl: ctrl, Shift: mods&modShift != 0}
	switch place, isCharacter := characterKey(code); {
	case action == actionRelease:
	case action == actionRepeat && (k.Name == "Enter" || k.Name == "Escape" || k.Name == "F11"):
	case k.Name == "Tab" && mods&(modControl|modAlt|modCommand) != 0: // the system's, for changing window
	case k.Name != "":
		in.add(event{kind: keyed, key: k})
	case ctrl && isCharacter:
		in.add(event{kind: keyed, key: k, place: place})
	}
}
