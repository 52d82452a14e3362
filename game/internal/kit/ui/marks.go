package ui

// A Cell is one box of a table of marks. It shows an Icon or a Text, so colour is never all that tells it.
type Cell struct {
	Text string `json:"text,omitempty"`
	Icon Icon   `json:"icon,omitempty"`
	// Label, if set, is read aloud instead, and is the tooltip.
	Label string `json:"label,omitempty"`
	// Style is Good, Warn, Bad, Muted or nothing.
	Style Style `json:"style,omitempty"`
	// Span, if set, is how many columns a heading covers.
	Span int `json:"span,omitempty"`
}

// Marks returns a table with some rows of headings, a name at the start of every other
// row, and totals in its last row and column. Those stay in sight in a group that scrolls.
//
// Value, if set, is the number of a column to pick out, from 1. OnUse, if set, is sent the number of
// a column that is clicked; that is only a short cut, so some control must do the same.
func Marks(id, label string, headings int, cells [][]Cell) *Node {
	return &Node{Kind: KindMarks, ID: id, Label: label, Level: headings, Cells: cells}
}

// Mark returns one cell by itself, for a key to a table.
func Mark(cell Cell) *Node { return &Node{Kind: KindMark, Cells: [][]Cell{{cell}}} }
