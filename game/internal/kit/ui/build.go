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

// Equal returns controls that share a row's width equally, or nil if there are none.
func Equal(controls ...*Node) *Node {
	row := Row(controls...).Styled(Bottom)
	for _, control := range row.Children {
		control.Growing(1)
	}
	return row.OrNil()
}

// Grid returns rows of equally wide cells, so many across.
func Grid(across int, cells []*Node) (rows []*Node) {
	for some := range slices.Chunk(cells, across) {
		row := Row().Styled(Fill)
		for _, cell := range some {
			row.Add(cell.Growing(1))
		}
		for range across - len(some) {
			row.Add(Spacer())
		}
		rows = append(rows, row)
	}
	return rows
}

// Heading returns a heading of level 1 to 3.
func Heading(level int, text string) *Node { return &Node{Kind: KindHeading, Level: level, Text: text} }

// Text returns a paragraph, or nil if there is nothing to say.
func Text(text string, styles ...Style) *Node {
	if text == "" {
		return nil
	}
	return (&Node{Kind: KindText, Text: text}).Styled(styles...)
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

// Area returns a rectangle to draw in. Pegs among its children share
// its width equally; any other child floats at its top, centred, and takes no input.
func Area(id, description string, draw func(*Surface)) *Node {
	return &Node{Kind: KindArea, ID: id, Label: description, Grow: 1, Handlers: Handlers{Draw: draw}}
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

// Nodes returns the children. It passes nil through.
func (n *Node) Nodes() []*Node {
	if n == nil {
		return nil
	}
	return n.Children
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

// Iconic has a button show only an icon, with a label for its name.
func (n *Node) Iconic(icon Icon, label string) *Node {
	if n != nil {
		n.Text, n.Icon, n.Label = "", icon, label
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

// NoLowerThan sets the LeastHeight.
func (n *Node) NoLowerThan(pixels int) *Node {
	if n != nil {
		n.LeastHeight = pixels
	}
	return n
}

// ClippedTo cuts text short after so many lines.
func (n *Node) ClippedTo(lines int) *Node {
	if n != nil {
		n.Styled(Clipped).VisibleLines = lines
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

// Announcing gives the node something for a screen reader to say, unless the text is empty.
func (n *Node) Announcing(a Announcement) *Node {
	if n != nil && a.Text != "" {
		n.Announcement = &a
	}
	return n
}

// Is reports whether the node has a style.
func (n *Node) Is(style Style) bool { return slices.Contains(strings.Fields(n.Style), style) }
