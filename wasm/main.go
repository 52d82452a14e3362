//go:build js

// Command wasm is the game in a browser. It hands the page's script one
// function, and then waits to be called.
package main

import (
	"syscall/js"

	"hanoi/game"
)

func main() {
	call := game.NewPage()
	js.Global().Call("hanoiConnect", js.FuncOf(func(_ js.Value, values []js.Value) any {
		args := make([]string, len(values))
		for i, value := range values {
			args[i] = text(value)
		}
		return call(args[0], args[1:]...)
	}))
	select {}
}

// text returns a JavaScript string, or the bytes of a Uint8Array.
func text(value js.Value) string {
	if value.Type() == js.TypeString {
		return value.String()
	}
	content := make([]byte, value.Length())
	js.CopyBytesToGo(content, value)
	return string(content)
}
