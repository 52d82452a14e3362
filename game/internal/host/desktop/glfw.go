package desktop

import (
	"fmt"
	"reflect"
	"strings"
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
// moves what is reached for here, listen fails and poll.go takes over; the window
// tests of quick play then fail.

// listen sends the window's events to in. It must be called from Update.
func listen(in *input) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("cannot reach Ebitengine's GLFW window: %v", problem)
		}
	}()
	type arguments = []reflect.Value
	number := func(v reflect.Value) int { return int(v.Int()) }
	// Each takes the window, and then arguments of these kinds.
	callbacks := []struct {
		setter, kinds string
		handle        func(arguments)
	}{
		{"SetCursorPosCallback", "float64 float64", func(a arguments) { in.cursor(sprite.Point{X: a[0].Float(), Y: a[1].Float()}) }},
		{"SetCursorEnterCallback", "bool", func(a arguments) { in.enter(a[0].Bool()) }},
		{"SetMouseButtonCallback", "int int int", func(a arguments) { in.button(number(a[0]), number(a[1])) }},
		{"SetScrollCallback", "float64 float64", func(a arguments) { in.scroll(a[1].Float()) }},
		{"SetKeyCallback", "int int int int", func(a arguments) { in.key(number(a[0]), number(a[2]), number(a[3])) }},
		{"SetCharCallback", "int32", func(a arguments) { in.char(rune(a[0].Int())) }},
		{"SetFocusCallback", "bool", func(a arguments) { in.focus(a[0].Bool()) }},
		{"SetRefreshCallback", "", func(arguments) { in.add(event{kind: uncovered}) }},
	}
	window := glfwWindow()
	// Each replaces one of Ebitengine's own, which polling needs, so none is set until all are known to fit.
	var installs []func()
	for _, callback := range callbacks {
		set := window.MethodByName(callback.setter)
		signature := set.Type().In(0)
		if set.Type().NumIn() != 1 || kindsAfterWindow(signature) != callback.kinds {
			return fmt.Errorf("GLFW's %s has changed to %v", callback.setter, set.Type())
		}
		adapted := reflect.MakeFunc(signature, func(a arguments) arguments {
			callback.handle(a[1:])
			return nil
		})
		installs = append(installs, func() { set.Call(arguments{adapted}) })
	}
	for _, install := range installs {
		ebiten.RunOnMainThread(install)
	}
	return nil
}

func kindsAfterWindow(callback reflect.Type) string {
	var kinds []string
	for i := 1; i < callback.NumIn(); i++ {
		kinds = append(kinds, callback.In(i).Kind().String())
	}
	return strings.Join(kinds, " ")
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
