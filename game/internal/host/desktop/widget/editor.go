package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const undoDepth = 50

// A draft is a text with a selection. Positions are byte offsets.
type draft struct {
	text          string
	caret, anchor int
}

// An editor is the text of the focused field.
type editor struct {
	draft
	undone, redone []draft
	given          string  // the node's value when it was last looked at
	unsent         bool    // the text has edits that the game has not had
	left           float64 // how far a single line is scrolled
}

func (e *editor) reset(text string) {
	*e = editor{draft: draft{text, len(text), 0}, given: text}
}

func (d draft) selection() (from, to int) { return min(d.caret, d.anchor), max(d.caret, d.anchor) }

func (d draft) selected() string {
	from, to := d.selection()
	return d.text[from:to]
}

func (d *draft) moveTo(position int, extend bool) {
	d.caret = position
	if !extend {
		d.anchor = position
	}
}

// replace puts text in place of the selection.
func (e *editor) replace(text string) {
	from, to := e.selection()
	if from == to && text == "" {
		return
	}
	e.undone, e.redone = append(e.undone[max(len(e.undone)-undoDepth, 0):], e.draft), nil
	e.text = e.text[:from] + text + e.text[to:]
	e.moveTo(from+len(text), false)
}

// travel goes one step along a history, and leaves the way back in the other.
func (e *editor) travel(from, to *[]draft) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.draft)
		e.draft, *from = (*from)[last], (*from)[:last]
	}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func outsideWord(r rune) bool { return !inWord(r) }

// before returns the position one character, or one word, before the caret.
func (d draft) before(word bool) int {
	head := d.text[:d.caret]
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(head, outsideWord), inWord))
	}
	_, size := utf8.DecodeLastRuneInString(head)
	return d.caret - size
}

// after returns the position one character, or one word, after the caret.
func (d draft) after(word bool) int {
	tail := d.text[d.caret:]
	if word {
		return len(d.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(tail, outsideWord), inWord))
	}
	_, size := utf8.DecodeRuneInString(tail)
	return d.caret + size
}

func (d *draft) selectWord() {
	d.anchor = len(strings.TrimRightFunc(d.text[:d.caret], inWord))
	d.caret = len(d.text) - len(strings.TrimLeftFunc(d.text[d.caret:], inWord))
}

// key applies a key that needs no knowledge of the layout or the clipboard.
func (e *editor) key(k Key) bool {
	from, to := e.selection()
	switch name := k.String(); {
	case k.typed():
		e.replace(k.Name)
	case k.Name == "ArrowLeft" && from < to && !k.Shift:
		e.moveTo(from, false)
	case k.Name == "ArrowRight" && from < to && !k.Shift:
		e.moveTo(to, false)
	case k.Name == "ArrowLeft":
		e.moveTo(e.before(k.Ctrl), k.Shift)
	case k.Name == "ArrowRight":
		e.moveTo(e.after(k.Ctrl), k.Shift)
	case k.Name == "Backspace" || k.Name == "Delete":
		if from == to && k.Name == "Delete" {
			e.anchor = e.after(k.Ctrl)
		} else if from == to {
			e.anchor = e.before(k.Ctrl)
		}
		e.replace("")
	case name == "ctrl+a":
		e.anchor, e.caret = 0, len(e.text)
	case name == "ctrl+z":
		e.travel(&e.undone, &e.redone)
	case name == "ctrl+y" || name == "ctrl+shift+z":
		e.travel(&e.redone, &e.undone)
	default:
		return false
	}
	return true
}

// pasteable returns clipboard text as a field may hold it.
func pasteable(text string, lines bool) string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(text, "\ufffd"))
	if !lines {
		return strings.NewReplacer("\n", " ", "\t", " ").Replace(strings.TrimSpace(text))
	}
	return text
}
