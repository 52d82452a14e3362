//go:build js

// Command baseline is an empty Ebitengine app that answers the page's script
// just enough to be loaded, laid out and drawn as the game is.
package main

import (
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// tree is one area, the size of the game's canvas in a 1280×720 window.
const tree = `{"kind":"column","id":"root","children":[{"kind":"row","id":"row","style":"fill","size":644,"children":[
	{"kind":"area","id":"empty","size":941}]}]}`

type empty struct{}

func (empty) Update() error              { return nil }
func (empty) Draw(*ebiten.Image)         {}
func (empty) Layout(w, h int) (int, int) { return w, h }

func run() {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	options := &ebiten.RunGameOptions{InitUnfocused: true, DisableHiDPI: true, ScreenTransparent: true}
	if err := ebiten.RunGameWithOptions(empty{}, options); err != nil {
		panic(err)
	}
}

func main() {
	redraws, shown := false, false
	js.Global().Call("hanoiConnect", js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch call := args[0].String(); {
		case call == "start":
			redraws = strings.Contains(args[1].String(), "autoplay=1")
		case call == "show":
			go run()
		case call == "frame" && !shown:
			shown = true
			return `{"redraw":true,"tree":` + tree + `}`
		case call == "frame" && redraws:
			return `{"redraw":true,"busy":true}`
		case call == "link-key":
			return `""`
		}
		return "null"
	}))
	select {}
}
