package ui

import "strconv"

// The usual limits, in characters.
const (
	lineLimit    = 200
	programLimit = 100_000
)

// Button returns a button.
func Button(id, text string, press func()) *Node {
	return (&Node{Kind: KindButton, ID: id, Text: text}).Pressing(press)
}

// IconButton returns a button that shows only an icon.
func IconButton(id string, icon Icon, label string, press func()) *Node {
	return Button(id, "", press).Iconic(icon, label)
}

// Toggle returns a button that is on or off.
func Toggle(id, text string, on bool, press func()) *Node {
	return (&Node{Kind: KindToggle, ID: id, Text: text, On: on}).Pressing(press)
}

// FileButton returns a button that picks a file. The host hands the file to the shell.
func FileButton(id, text string) *Node { return &Node{Kind: KindFile, ID: id, Text: text} }

// FolderButton returns a button that picks a folder, on the page. The host hands the files in it to the shell.
func FolderButton(id, text string) *Node {
	return &Node{Kind: KindFile, ID: id, Text: text, Value: "folder"}
}

// Choice returns a drop-down with a visible caption.
func Choice(id, caption, value string, options []Option, choose func(value string)) *Node {
	return &Node{Kind: KindChoice, ID: id, Text: caption, Value: value, Options: options, Handlers: Handlers{OnUse: choose}}
}

// IndexChoice returns a drop-down without a caption, whose options are known by their places.
func IndexChoice(id, label string, chosen int, texts []string, choose func(index int)) *Node {
	options := make([]Option, len(texts))
	for i, text := range texts {
		options[i] = Option{Value: strconv.Itoa(i), Text: text}
	}
	return Choice(id, "", strconv.Itoa(chosen), options, whole(choose)).Labelled(label)
}

// Tabs returns options in a line, one of them chosen.
func Tabs(id, label, value string, options []Option, choose func(value string)) *Node {
	return &Node{Kind: KindTabs, ID: id, Label: label, Value: value, Options: options, Handlers: Handlers{OnUse: choose}}
}

// Field returns a line to type in, with a visible caption.
func Field(id, caption, value string, take func(typed string)) *Node {
	return &Node{Kind: KindField, ID: id, Text: caption, Value: value, Limit: lineLimit, Handlers: Handlers{OnUse: take}}
}

// Limited gives a field another limit.
func (n *Node) Limited(characters int) *Node {
	n.Limit = characters
	return n
}

// ReadOnlyField returns text to select and copy, in a box so many lines high.
func ReadOnlyField(id, caption, value string, lines int) *Node {
	field := Field(id, caption, value, func(string) {}).Styled(Lines, ReadOnly)
	field.VisibleLines = lines
	return field
}

// ProseField returns a box for sentences, at least so many lines high, which sends every edit.
func ProseField(id, caption, value string, lines int, take func(typed string)) *Node {
	field := Field(id, caption, value, take).Styled(Lines, Prose)
	field.VisibleLines = lines
	return field
}

// Editor returns a box to write Python in, which only the page can show. Its
// first appearance loads the editor and Python. It takes its share of a column
// by Grow or Size, and is otherwise as tall as its text.
//
// MarkedRow lights a line, from 1, and scrolls to it without moving the caret;
// with the style Bad the line is a fault. Ctrl+Enter calls OnEnter. A Value
// that differs from what is typed replaces it, as one change that can be
// undone. Each ID has its own undo history. With Items, nothing is typed:
// those lines are put in order, and indented, under the first line of Value.
func Editor(id, label, code string, edit func(code string)) *Node {
	return &Node{Kind: KindEditor, ID: id, Label: label, Value: code, Limit: programLimit, Handlers: Handlers{OnUse: edit}}
}

// Stepper returns a number to type or step, between the two buttons that steps names.
func Stepper(id, caption string, value, low, high int, steps []Option, take func(typed string)) *Node {
	return &Node{
		Kind: KindStepper, ID: id, Text: caption, Value: strconv.Itoa(value), Min: low, Max: high, Options: steps,
		Limit: lineLimit, Handlers: Handlers{OnUse: take},
	}
}

// Slider returns a slider from 0 to high, whose value is read aloud as spoken.
func Slider(id, label, spoken string, value, high int, slide func(value int)) *Node {
	return &Node{
		Kind: KindSlider, ID: id, Label: label, Text: spoken, Value: strconv.Itoa(value), Max: high,
		Handlers: Handlers{OnUse: whole(func(n int) { slide(min(max(n, 0), high)) })},
	}
}

func whole(take func(int)) func(string) {
	return func(value string) {
		if n, err := strconv.Atoi(value); err == nil {
			take(n)
		}
	}
}

// Unfolding makes a button one that shows more, with an arrow that says whether it does.
func (n *Node) Unfolding(open bool) *Node {
	n.On, n.Icon = open, IconDown
	if open {
		n.Icon = IconUp
	}
	return n.Styled(Expands)
}
