package ui

import (
	"slices"
	"strconv"
	"strings"
)

// Row returns its children side by side. Here as in Add, nil children are left out.
func Row(children ...*Node) *Node { return (&Node{Kind: KindRow}).Add(children...) }

// Column returns its children one above another.
func Column(children ...*Node) *Node { return (&Node{Kind: KindColumn}).Add(children...) }

// Spacer returns an empty node that takes a row's or column's spare length.
func Spacer() *Node { return Row().Growing(1) }

// Heading returns a heading of level 1 to 3.
func Heading(level int, text string) *Node { return &Node{Kind: KindHeading, Min: level, Text: text} }

// Text returns a paragraph, or nil if there is nothing to say.
func Text(text string, styles ...Style) *Node {
	if text == "" {
		return nil
	}
	return (&Node{Kind: KindText, Text: text}).Styled(styles...)
}

// Button returns a button that sends its id.
func Button(id, text string) *Node { return &Node{Kind: KindButton, ID: id, Text: text} }

// IconButton returns a button that shows only an icon.
func IconButton(id string, icon Icon, label string) *Node {
	return &Node{Kind: KindButton, ID: id, Icon: icon, Label: label}
}

// Toggle returns a button that is on or off.
func Toggle(id, text string, on bool) *Node {
	return &Node{Kind: KindToggle, ID: id, Text: text, On: on}
}

// Choice returns a drop-down with a visible caption.
func Choice(id, caption, value string, options []Option) *Node {
	return &Node{Kind: KindChoice, ID: id, Text: caption, Value: value, Options: options}
}

// Tabs returns options in a line, one of them chosen.
func Tabs(id, label, value string, options []Option) *Node {
	return &Node{Kind: KindTabs, ID: id, Label: label, Value: value, Options: options}
}

// Field returns a line to type in, with a visible caption.
func Field(id, caption, value string) *Node {
	return &Node{Kind: KindField, ID: id, Text: caption, Value: value}
}

// List returns a bulleted list.
func List(items ...string) *Node { return &Node{Kind: KindList, Items: items} }

// Table returns a table whose first row is its header.
func Table(label string, rows [][]string) *Node {
	return &Node{Kind: KindTable, Label: label, Rows: rows}
}

// Progress returns a bar filled to a share from 0 to 1.
func Progress(id, label string, share float64) *Node {
	return &Node{Kind: KindProgress, ID: id, Label: label, Value: strconv.Itoa(int(share * 100)), Max: 100}
}

// Area returns a rectangle for scene to draw in. Pegs among its children share
// its width equally; any other child floats at its top, centred, and takes no input.
func Area(id, description string) *Node {
	return &Node{Kind: KindArea, ID: id, Label: description, Grow: 1}
}

// If returns the node, or nil when the condition is false.
func If(condition bool, n *Node) *Node {
	if condition {
		return n
	}
	return nil
}

// Add appends children.
func (n *Node) Add(children ...*Node) *Node {
	for _, child := range children {
		if child != nil {
			n.Children = append(n.Children, child)
		}
	}
	return n
}

// OrNil returns nil for a group without children, so that it takes no space.
func (n *Node) OrNil() *Node { return If(len(n.Children) > 0, n) }

// The methods below change a node and return it. They pass nil through.

// Styled adds styles.
func (n *Node) Styled(styles ...Style) *Node {
	if n != nil {
		for _, style := range styles {
			n.Style = strings.TrimSpace(n.Style + " " + style)
		}
	}
	return n
}

// Named sets the ID.
func (n *Node) Named(id string) *Node {
	if n != nil {
		n.ID = id
	}
	return n
}

// Labelled sets the accessible name.
func (n *Node) Labelled(label string) *Node {
	if n != nil {
		n.Label = label
	}
	return n
}

// Growing gives the node a share of its parent's spare length.
func (n *Node) Growing(share int) *Node {
	if n != nil {
		n.Grow, n.Size = share, 0
	}
	return n
}

// Sized fixes the node's length along its parent's direction.
func (n *Node) Sized(pixels int) *Node {
	if n != nil {
		n.Grow, n.Size = 0, pixels
	}
	return n
}

// Enabled disables the control unless the condition holds.
func (n *Node) Enabled(condition bool) *Node {
	if n != nil {
		n.Disabled = !condition
	}
	return n
}

// Is reports whether the node has a style.
func (n *Node) Is(style Style) bool { return slices.Contains(strings.Fields(n.Style), style) }
