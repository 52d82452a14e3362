// Package ui is the vocabulary of the control tree. A feature writes its tree
// once; the page presents it as HTML and the desktop as sprite widgets.
package ui

import "strconv"

// A Kind is a sort of node. Each kind's comment says which fields it uses and
// what value, if any, it sends to its handler when a person uses it.
type Kind string

// The kinds of node.
const (
	KindRow      Kind = "row"      // Children side by side
	KindColumn   Kind = "column"   // Children one above another; a Label makes it a named region
	KindDialog   Kind = "dialog"   // a modal column titled Text, Size wide; Escape and its button, named Label, use it to close it
	KindHeading  Kind = "heading"  // Text, at a Level from 1 to 3
	KindText     Kind = "text"     // Text, wrapped
	KindButton   Kind = "button"   // Text, an Icon or both; sends no value
	KindToggle   Kind = "toggle"   // a button that is On or not; sends no value
	KindChoice   Kind = "choice"   // a drop-down of Options named Label, or captioned Text; sends the option's Value
	KindTabs     Kind = "tabs"     // Options in a line, named Label; sends the option's Value
	KindStepper  Kind = "stepper"  // the number Value, Min to Max, captioned Text, between buttons named by Options; sends the number, or what was typed
	KindSlider   Kind = "slider"   // the number Value, 0 to Max, named Label and read aloud as Text; sends the number
	KindField    Kind = "field"    // a line holding Value, named Label or captioned Text; sends it on Enter or on leaving. See Eager and Lines.
	KindEditor   Kind = "editor"   // page only: the Python program Value, named Label; sends every edit. See Editor.
	KindFile     Kind = "file"     // a button showing Text that picks a file, and makes the whole screen accept a dropped one
	KindList     Kind = "list"     // Items, bulleted
	KindTable    Kind = "table"    // Rows, the first being the header, named Label, with a MarkedRow if that is not 0
	KindMarks    Kind = "marks"    // Cells, named Label; sends "ROW COLUMN". See Marks.
	KindMark     Kind = "mark"     // the one cell in Cells, which is not read aloud
	KindProgress Kind = "progress" // the number Value out of Max, named Label
	KindArea     Kind = "area"     // a rectangle to Draw in, described by Label; see Area
	KindPicture  Kind = "picture"  // a still drawing, described by Label; see Picture
	KindPeg      Kind = "peg"      // an invisible button over one peg, named Label; On while its disc is lifted
	KindEmbed    Kind = "embed"    // page only: content that the page makes from Value, as its ID says
)

// A Style is a space-separated list of the words below.
type Style = string

// Styles of rows and columns.
const (
	Card   Style = "card"   // a padded, rounded surface
	Tile   Style = "tile"   // with Card: a press anywhere on it is a press of its one button
	Slim   Style = "slim"   // with Card: less padding
	Ringed Style = "ringed" // with Card: the one among many that is suggested
	Tight  Style = "tight"  // half the gap between children
	Wrap   Style = "wrap"   // a row that continues on further lines
	Scroll Style = "scroll" // scrolls when its children do not fit; may hold a Picture, but no Area
	Tail   Style = "tail"   // page only, with Scroll and one child: keeps its end in sight
	Fill   Style = "fill"   // a row whose children take its whole height; otherwise they are centred
	Bottom Style = "bottom" // a row whose children sit on its lower edge
	Fixed  Style = "fixed"  // the root, when it must fit the window; otherwise the window scrolls
	Header Style = "header" // the banner landmark
	Main   Style = "main"   // the main landmark
	Nav    Style = "nav"    // a navigation landmark
	Region Style = "region" // with a Label: a landmark for what lies outside the others

	Toolbar Style = "toolbar" // its buttons, all but one Skipped, are one stop for Tab; the arrow keys go among them and to other toolbars
	Pinned  Style = "pinned"  // page only: a row, or a header's first row, that stays in sight as the window scrolls

	Present Style = "present" // the root, when it is enlarged by its Document's Scale
)

// Styles of text. Note and the three tones also suit rows and columns.
const (
	Muted    Style = "muted"
	Small    Style = "small"
	Large    Style = "large"
	Title    Style = "title"
	Huge     Style = "huge"
	Headline Style = "headline" // Present's one line, HeadlineSize high
	Centred  Style = "centred"
	Code     Style = "code"    // keeps spaces and line breaks
	Frame    Style = "frame"   // page only, with Code: one call of a stack
	Note     Style = "note"    // on a tinted, padded box
	Good     Style = "good"    // success
	Bad      Style = "bad"     // a refusal or a fault
	Warn     Style = "warn"    // take care
	Info     Style = "info"    // with Note: it stands out from the page, and is no verdict
	Unseen   Style = "unseen"  // for screen readers only
	Live     Style = "live"    // with Unseen: announced whenever Text or Value changes
	Alert    Style = "alert"   // announced when it appears, even in a dialog
	Clipped  Style = "clipped" // ends in an ellipsis after VisibleLines
)

// HeadlineSize is in pixels.
const HeadlineSize = 28

// Styles of controls.
const (
	Primary  Style = "primary"   // the button that people most likely want
	Quiet    Style = "quiet"     // a button or a stepper without a border
	Once     Style = "once"      // a button whose second press does something else, and so takes a double tap as one
	Result   Style = "result"    // page only: a toggle whose Icon and tone say how something went
	Answer   Style = "answer"    // a toggle that is one of a question's answers. On, it has a thick edge, since a check mark would call it right.
	Expands  Style = "expands"   // a button that shows more, and is On while it does; its Icon follows its Text
	Step     Style = "step"      // a button after its number, Value, or with Good after a check mark. It is On while it is the current one.
	Skipped  Style = "skipped"   // a button of a Toolbar that Tab passes by
	Eager    Style = "eager"     // a field that sends every edit, and calls OnEnter on Enter
	Lines    Style = "lines"     // a field of numbered lines, VisibleLines at a time, that sends every edit and may have a MarkedRow
	Numeric  Style = "numeric"   // a field that asks for the number pad
	Board    Style = "board"     // the area that holds the board, or with Card the card around that area
	Wheel    Style = "wheel"     // an area that takes the wheel and vertical drags, for OnScroll
	Prose    Style = "prose"     // with Lines: sentences, wrapped and not numbered
	Blocks   Style = "blocks"    // an editor whose Value is blocks, and whose Items are those on offer. Each of Lit, and a faulty MarkedRow, is where one starts in Value, from 1.
	ReadOnly Style = "read-only" // with Lines: text to select and copy, wrapped and not numbered
)

// A Node is one control, sentence or group.
type Node struct {
	Kind Kind `json:"kind"`
	// ID is unique and stable: presenters patch by it, so focus survives.
	ID    string `json:"id"`
	Style Style  `json:"style,omitempty"`
	// Text, Items and Rows may hold locale's marks. Label never does: it is the
	// accessible name, and the tooltip of a button with only an icon.
	Text  string `json:"text,omitempty"`
	Label string `json:"label,omitempty"`
	Value string `json:"value,omitempty"`
	Icon  Icon   `json:"icon,omitempty"`
	// Lang is set when Text is not in the page's language.
	Lang     string `json:"lang,omitempty"`
	On       bool   `json:"on,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
	Min      int    `json:"min,omitempty"`
	Max      int    `json:"max,omitempty"`
	// Limit is the most characters that a field, a stepper or an editor accepts. More is refused, with a message.
	Limit int `json:"limit,omitempty"`
	// Capacity, if set, is the most text that a field takes in. More goes straight to the game.
	Capacity int `json:"capacity,omitempty"`

	Level        int `json:"level,omitempty"`
	MarkedRow    int `json:"markedRow,omitempty"`
	VisibleLines int `json:"visibleLines,omitempty"`
	// Lit is for an editor of Blocks.
	Lit []int `json:"lit,omitempty"`

	// Grow is the node's share of its parent's spare length, along the parent's
	// direction. Size fixes that length in pixels instead; text may exceed it.
	// With neither, the node is as long as its content. Across a column's
	// direction, children take its whole width.
	Grow int `json:"grow,omitempty"`
	Size int `json:"size,omitempty"`
	// LeastHeight is one that a growing node keeps, even if the window must then scroll.
	LeastHeight int `json:"leastHeight,omitempty"`

	Options  []Option   `json:"options,omitempty"`
	Items    []string   `json:"items,omitempty"`
	Rows     [][]string `json:"rows,omitempty"`
	Cells    [][]Cell   `json:"cells,omitempty"`
	Children []*Node    `json:"children,omitempty"`

	// Document is set on the root alone.
	Document *Document `json:"document,omitempty"`

	// Subject is a screen's part of the Document's, such as the step of a lesson.
	Subject string `json:"-"`
	// KeepsTouch is for an area where the place of a tap stays pointed at, as a preview.
	KeepsTouch bool `json:"-"`

	Handlers `json:"-"`
	// Announcement, if set, is what a screen reader hears. The last in the tree wins.
	Announcement *Announcement `json:"-"`
}

// A Document is what holds for the whole window.
type Document struct {
	Title string `json:"title"`
	Place Place  `json:"place"`
	// Subject changes when the same controls come to be about something else, so that a double tap stops short of them.
	Subject string `json:"subject"`
	// Turn rises when someone else's progress opens, so that no editor's undo history outlasts it.
	Turn  int    `json:"turn,omitempty"`
	Theme string `json:"theme"`
	// FirstPair is 1 or 2 while discs wear the two colours of the colour trick: the smallest disc's. Chips follow it.
	FirstPair int `json:"firstPair,omitempty"`
	// PowerWords is how to say an exponent aloud.
	PowerWords string `json:"powerWords"`
	// Scale is how many times a presenter enlarges the tree. Sizes, areas and pointers are in pixels before that.
	Scale float64 `json:"scale"`
	// ManyFiles means that several files may be picked or dropped at once.
	ManyFiles bool `json:"manyFiles,omitempty"`
}

// A Place is where the reader is, as a browser's history remembers it.
type Place struct {
	Screen string `json:"screen"`
	// Page is one within the screen, such as a lesson, or empty for its first.
	Page string `json:"page"`
	// Covered is true while something temporary, such as a dialog, lies over it.
	Covered bool `json:"covered"`
}

// An Announcement is read aloud when either of its fields changes.
type Announcement struct {
	Text string
	// Occasion tells a repeated sentence from the one before.
	Occasion string
}

// An Option is one entry of a choice or of tabs. Its Text has no marks.
type Option struct {
	Value string `json:"value"`
	Text  string `json:"text"`
	// Lang is the text's language, if that is not the reader's.
	Lang string `json:"lang,omitempty"`
}

// Walk visits n and everything under it, parents first.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Find returns the node with an ID, or nil.
func (n *Node) Find(id string) (found *Node) {
	n.Walk(func(node *Node) {
		if node.ID == id {
			found = node
		}
	})
	return found
}

// NameChildren gives each node that has no ID one made from its place.
func (n *Node) NameChildren() {
	for i, child := range n.Children {
		if child.ID == "" {
			child.ID = n.ID + "." + strconv.Itoa(i)
		}
		child.NameChildren()
	}
}
