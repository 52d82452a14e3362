package desktop

import (
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hanoi/game/internal/kit/sprite"
)

// A held key repeats after the first of these times, and then at the second.
const repeatDelay, repeatInterval = 400 * time.Millisecond, 40 * time.Millisecond

// A poller makes events from Ebitengine's public input, one snapshot a frame.
// It stands in for glfw.go, and cannot tell the order of what happens within a frame.
type poller struct {
	focused, inside, down bool
	// held is the last key pressed, which next repeats at repeatAt.
	held     *ebiten.Key
	repeatAt time.Time
}

// poll adds to in what has happened since the last frame. It must be called from Update.
func (p *poller) poll(in *input, now time.Time) {
	if ebiten.IsFocused() != p.focused {
		p.focused = !p.focused
		in.focus(p.focused)
	}
	p.pollMouse(in)
	p.pollKeys(in, now)
}

func (p *poller) pollMouse(in *input) {
	x, y := ebiten.CursorPositionF()
	width, height := ebiten.ScreenSize()
	inside := image.Pt(int(x), int(y)).In(image.Rect(0, 0, width, height))
	at := sprite.Point{X: x, Y: y}
	if at != in.at && (inside || p.down) {
		in.cursor(at)
	}
	if inside != p.inside && !p.down {
		p.inside = inside
		in.enter(inside)
	}
	// Within one frame the button may have gone down and up, or up and down.
	pressedAnew := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	if pressedAnew && p.down {
		in.button(mainButton, actionRelease)
	}
	if pressedAnew {
		p.down = true
		in.button(mainButton, actionPress)
	}
	if p.down && inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) == 0 {
		p.down = false
		in.button(mainButton, actionRelease)
	}
	_, notches := ebiten.Wheel()
	in.scroll(notches)
}

func (p *poller) pollKeys(in *input, now time.Time) {
	mods := 0
	for key, mod := range map[ebiten.Key]int{
		ebiten.KeyShift: modShift, ebiten.KeyControl: modControl, ebiten.KeyAlt: modAlt, ebiten.KeyMeta: modCommand,
	} {
		if ebiten.IsKeyPressed(key) {
			mods |= mod
		}
	}
	for _, r := range ebiten.AppendInputChars(nil) {
		in.char(r)
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		p.held, p.repeatAt = &key, now.Add(repeatDelay)
		sendKey(in, key, actionPress, mods)
	}
	if p.held != nil && ebiten.IsKeyPressed(*p.held) && now.After(p.repeatAt) {
		p.repeatAt = now.Add(repeatInterval)
		sendKey(in, *p.held, actionRepeat, mods)
	}
}

// sendKey passes a key on by GLFW's number for it, if it is one that the game uses.
func sendKey(in *input, key ebiten.Key, action, mods int) {
	const lastCode = 348
	name := strings.TrimPrefix(key.String(), "Numpad")
	for code := range lastCode {
		place, isCharacter := characterKey(code)
		if namedKeys[code] == name || isCharacter && place == key {
			in.key(code, action, mods)
			return
		}
	}
}
