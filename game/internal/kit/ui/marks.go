package ui

import (
	"strconv"
	"strings"
)

// A Cell is one box of a table of marks. It shows an Icon or a Text, so colour is never all that tells it.
type Cell struct {
	Text string `json:"text,omitempty"`
	Icon Icon   `json:"icon,omitempty"`
	// Label, if set, is read aloud instead, and is the tooltip.
	Label string `json:"label,omitempty"`
	// Style is Good, Warn, Bad, Muted, Waiting or nothing.
	Style Style `json:"style,omitempty"`
	// Tag, if set, is a word beside a name. In a table that is Upright, it is what a presenter that cannot turn a heading shows.
	Tag string `json:"tag,omitempty"`
}

// Waiting is the style of a cell that the reader has yet to deal with.
const Waiting Style = "waiting"

// Styles of a table of marks whose headings are words.
const (
	Worded  Style = "worded"  // they have wide columns
	Upright Style = "upright" // they are turned on end, to fit many columns
)

// Marks returns a table with a row of headings, a name and a total at the start of every other
// row, and totals in its last row. Headings, names and that row stay in sight in a group that scrolls.
//
// Value, if set, is the place of a column to pick out, and MarkedRow that of a row. A click
// is sent to choose as a row and a column; that is only a short cut, so some control must do the same.
func Marks(id, label string, cells [][]Cell, choose func(row, column int)) *Node {
	return &Node{Kind: KindMarks, ID: id, Label: label, Cells: cells, Handlers: Handlers{OnUse: func(place string) {
		row, column, _ := strings.Cut(place, " ")
		r, _ := strconv.Atoi(row)
		if c, err := strconv.Atoi(column); err == nil && r >= 0 && r < len(cells) && c >= 0 && c < len(cells[0]) {
			choose(r, c)
		}
	}}}
}

// Mark returns one cell by itself, for a key to a table.
func Mark(cell Cell) *Node { return &Node{Kind: KindMark, Cells: [][]Cell{{cell}}} }
