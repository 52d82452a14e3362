package desktop

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/kit/sprite"
)

// Ebitengine offers input as one snapshot a frame. That merges clicks, puts them
// where the pointer went next, and loses the order of keys; on a slow machine,
// ordinary quick play drops moves. So this file takes the events from the GLFW
// window inside Ebitengine instead, which is the same Go code on every desktop.
//
// That is unsupported upstream, and it all stays in this file. If a new version
// moves what is reached for here, listen fails, and so does every window test.

// listen sends the window's events to in. It must be called from Update.
func listen(in *input) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("cannot reach Ebitengine's GLFW window: %v", problem)
		}
	}()
	type arguments = []reflect.Value
	number := func(v reflect.Value) int { return int(v.Int()) }
	callbacks := map[string]func(arguments){
		"SetCursorPosCallback":   func(a arguments) { in.cursor(sprite.Point{X: a[0].Float(), Y: a[1].Float()}) },
		"SetCursorEnterCallback": func(a arguments) { in.enter(a[0].Bool()) },
		"SetMouseButtonCallback": func(a arguments) { in.button(number(a[0]), number(a[1])) },
		"SetScrollCallback":      func(a arguments) { in.scroll(a[1].Float()) },
		"SetKeyCallback":         func(a arguments) { in.key(number(a[0]), number(a[2]), number(a[3])) },
		"SetCharCallback":        func(a arguments) { in.char(rune(a[0].Int())) },
		"SetFocusCallback":       func(a arguments) { in.focus(a[0].Bool()) },
		"SetRefreshCallback":     func(arguments) { in.add(event{kind: uncovered}) },
	}
	window := glfwWindow()
	for name, callback := range callbacks {
		set := window.MethodByName(name)
		adapted := reflect.MakeFunc(set.Type().In(0), func(a arguments) arguments {
			callback(a[1:]) // the first is the window
			return nil
		})
		ebiten.RunOnMainThread(func() { set.Call(arguments{adapted}) })
	}
	return nil
}

// glfwWindow follows any image to the user interface that it belongs to, and
// that to its window: image.image.ui.backend.Load().window.
func glfwWindow() reflect.Value {
	image := ebiten.NewImage(1, 1)
	defer image.Deallocate()
	field := func(pointer reflect.Value, name string) reflect.Value {
		f := pointer.Elem().FieldByName(name)
		return reflect.NewAt(f.Type(), unsafe.Pointer(f.UnsafeAddr())).Elem()
	}
	ui := field(field(reflect.ValueOf(image), "image"), "ui")
	backend := field(ui, "backend").Addr().MethodByName("Load").Call(nil)[0]
	return field(backend.Elem().Elem(), "window")
}

// GLFW's numbers for buttons, actions and modifiers.
const (
	mainButton = 0

	actionRelease, actionPress, actionRepeat = 0, 1, 2

	modShift, modControl, modAlt, modCommand = 1, 2, 4, 8
)

// namedKeys gives a browser's names to GLFW's keys that type no character.
var namedKeys = map[int]string{
	256: "Escape", 257: "Enter", 335: "Enter", 258: "Tab", 259: "Backspace", 261: "Delete",
	262: "ArrowRight", 263: "ArrowLeft", 264: "ArrowDown", 265: "ArrowUp",
	266: "PageUp", 267: "PageDown", 268: "Home", 269: "End", 300: "F11",
}

// characterKey returns Ebitengine's name for a key that GLFW numbers by its
// character on an American keyboard.
func characterKey(code int) (ebiten.Key, bool) {
	if code >= 'A' && code <= 'Z' {
		return ebiten.KeyA + ebiten.Key(code-'A'), true
	}
	key, ok := map[int]ebiten.Key{
		'0': ebiten.KeyDigit0, '-': ebiten.KeyMinus, '=': ebiten.KeyEqual, ']': ebiten.KeyBracketRight, '/': ebiten.KeySlash,
		320: ebiten.KeyNumpad0, 333: ebiten.KeyNumpadSubtract, 334: ebiten.KeyNumpadAdd,
	}[code]
	return key, ok
}
