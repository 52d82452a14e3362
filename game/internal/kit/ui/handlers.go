package ui

import (
	"slices"
	"unicode/utf8"
)

// Handlers are what a node does. Only a node that is in the tree can be used,
// so a control that is hidden cannot fire.
type Handlers struct {
	// OnUse takes the value that the node's Kind sends.
	OnUse   func(value string)
	OnEnter func()
	// OnScroll reports whether there was any further to go.
	OnScroll func(pixels float64) (moved bool)
	// Draw changes no state. It may be called for many frames after the tree was
	// built, so it reads what moves afresh.
	Draw func(*Surface)
	// Shortcuts work for as long as the node is in the tree, even disabled, so that they can say why not.
	Shortcuts []Shortcut
}

// A Shortcut is a key, named as the DOM names it, with "ctrl+" and "shift+" in front of a letter.
type Shortcut struct {
	Key   string
	Press func()
}

// IsControl reports whether a person can use the node, which must then have OnUse.
func (n *Node) IsControl() bool {
	switch n.Kind {
	case KindDialog, KindButton, KindToggle, KindChoice, KindTabs, KindStepper, KindSlider, KindField, KindEditor, KindPeg:
		return true
	}
	return false
}

// Accepts reports whether the node can be used with a value just now.
func (n *Node) Accepts(value string) bool {
	if n == nil || n.OnUse == nil || n.Disabled {
		return false
	}
	offered := func(o Option) bool { return o.Value == value }
	return n.Kind != KindChoice && n.Kind != KindTabs || slices.ContainsFunc(n.Options, offered)
}

// Overflows reports whether a text is past the node's Limit. A value that is already past it may still be edited down.
func (n *Node) Overflows(text string) bool {
	return n.Limit > 0 && len(text) > n.Limit && utf8.RuneCountInString(text) > max(n.Limit, utf8.RuneCountInString(n.Value))
}

// Pressing sets the handler of a node that sends no value.
func (n *Node) Pressing(press func()) *Node {
	if press != nil {
		n.OnUse = func(string) { press() }
	}
	return n
}

// OnKey adds a shortcut. It passes nil through.
func (n *Node) OnKey(key string, press func()) *Node {
	if n != nil {
		n.Shortcuts = append(n.Shortcuts, Shortcut{key, press})
	}
	return n
}

// Keyed makes keys do what a press of the node does. It passes nil through.
func (n *Node) Keyed(keys ...string) *Node {
	for _, key := range keys {
		n.OnKey(key, func() { n.OnUse("") })
	}
	return n
}

// Shortcut returns what a key does at or under the node, or nil.
func (n *Node) Shortcut(key string) (press func()) {
	n.Walk(func(node *Node) {
		for _, shortcut := range node.Shortcuts {
			if shortcut.Key == key {
				press = shortcut.Press
			}
		}
	})
	return press
}
