// Package widget presents the control tree as sprites: it lays the tree out,
// draws it, and turns pointer and key input into uses of its nodes. It needs
// no window.
package widget

import (
	"time"

	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// The smallest window that the game's trees are laid out for, in CSS pixels.
const LeastWidth, LeastHeight = 360, 400

// A Host receives what a person does, and lends the system's services.
type Host interface {
	Use(id, value string) bool
	PressEnter(id string)
	Scroll(id string, pixels float64) (moved bool)
	Key(name string) bool // a key that no widget took; reports whether it meant anything
	// Pointer is for the drawing areas, where every Down ends in an Up or a Cancel.
	// It reports, when hovering, whether there is something to choose.
	Pointer(driver.Pointer) bool
	ChooseFile()
	Copy(text string)
	Paste() string
}

// A Screen is a window's worth of widgets. Boxes are rebuilt from each new
// tree, so whatever must outlast one is kept here, by ID.
type Screen struct {
	host    Host
	tree    *ui.Node
	palette *theme.Palette
	window  sprite.Rect
	now     time.Duration
	stale   bool // the picture has changed since it was drawn

	layers    []*box // the root, then any dialogs, then any open menu; only the last takes input
	byID      map[string]*box
	offsets   map[string]float64 // how far each group is scrolled
	wrapped   wrapCache
	fieldRows rowCache

	focus   focus
	editor  *editor // of the focused field
	menu    menu
	pointer pointer
}

// New returns an empty screen.
func New(host Host) *Screen {
	return &Screen{host: host, offsets: map[string]float64{}, pointer: pointer{at: nowhere}}
}

// Show presents a tree, whose nodes all have IDs, in a window of a given size.
func (s *Screen) Show(tree *ui.Node, palette *theme.Palette, width, height float64) {
	s.tree, s.palette, s.window = tree, palette, sprite.Rect{W: width, H: height}
	s.rebuild()
}

func (s *Screen) rebuild() {
	before := s.tabOrder()
	s.wrapped.age()
	s.byID, s.layers = map[string]*box{}, nil
	s.layers = append(s.layers, s.build(s.tree, nil))
	s.layers[0].layOutRoot()
	s.tree.Walk(func(n *ui.Node) {
		if n.Kind == ui.KindDialog {
			s.addDialog(n)
		}
	})
	s.place()
	s.addMenu()
	for id := range s.offsets {
		if s.byID[id] == nil {
			delete(s.offsets, id)
		}
	}
	s.keepFocus(before)
}

// top returns the layer that takes input.
func (s *Screen) top() *box { return s.layers[len(s.layers)-1] }

// dialog returns the foremost dialog, or nil.
func (s *Screen) dialog() (front *box) {
	for _, layer := range s.layers {
		if layer.role == roleDialog {
			front = layer
		}
	}
	return front
}

// Areas returns the drawing areas, as scrolled.
func (s *Screen) Areas() (areas []driver.Area) {
	s.layers[0].walk(func(b *box) {
		if b.Kind == ui.KindArea {
			areas = append(areas, driver.Area{ID: b.ID, Rect: b.rect})
		}
	})
	return areas
}

// Bounds returns where a node is, and whether it is on the screen at all.
func (s *Screen) Bounds(id string) (sprite.Rect, bool) {
	if b := s.byID[id]; b != nil {
		return b.rect, true
	}
	return sprite.Rect{}, false
}

// Advance tells the screen the time. It returns how long it may be left alone,
// or 0 if there is no limit.
func (s *Screen) Advance(now time.Duration) time.Duration {
	due := s.pointer.since + tooltipDelay
	waiting := s.now < due && s.byID[s.pointer.over].hasTooltip()
	s.now = now
	if waiting && now < due {
		return due - now
	}
	s.stale = s.stale || waiting
	return 0
}

// Stale reports whether Draw would give a different picture from last time.
func (s *Screen) Stale() bool { return s.stale }
