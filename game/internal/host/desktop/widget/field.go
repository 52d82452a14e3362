package widget

import (
	"strings"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

// A field is a box to type in, of one line or many.
type field struct{ *box }

// editing returns the editor if this field has the focus, or else nil.
func (f field) editing() *editor {
	if f.screen.focus.id == f.ID {
		return f.screen.editor
	}
	return nil
}

func (f field) text() string {
	if e := f.editing(); e != nil {
		return e.text
	}
	return f.Value
}

// begin starts editing. A single line is selected, ready to be typed over; of
// many, the caret goes to the marked one.
func (f field) begin() {
	f.screen.editor = &editor{}
	f.screen.editor.reset(f.Value)
	if f.isNumbered() {
		f.screen.editor.moveTo(startOfLine(f.Value, f.MarkedRow), false)
	} else if f.Is(ui.Prose) {
		f.screen.editor.moveTo(len(f.Value), false)
	}
}

// takeGamesValue takes a value that the game has changed, unless that would lose typing.
func (f field) takeGamesValue() {
	e := f.editing()
	if e == nil || f.Value != e.given && f.Value != e.text && !e.unsent {
		f.begin()
	}
	f.editing().given = f.Value
}

// commit sends what was typed. The field then shows the game's value, which
// will differ if the game corrects or refuses it.
func (f field) commit() {
	if e := f.editing(); e != nil && e.unsent {
		f.screen.host.Use(f.ID, e.text)
		e.reset(f.Value)
	}
}

func (f field) key(k Key) bool {
	e := f.editing()
	before := e.text
	if !f.command(e, k) && !e.key(k) && !f.navigate(e, k) {
		return false
	}
	if e.text != before && f.Is(ui.ReadOnly) {
		e.reset(f.Value)
	} else if e.text != before && k.Name != "Escape" && (k.Name != "Enter" || f.Is(ui.Lines)) {
		if f.Is(ui.Eager) || f.Is(ui.Lines) {
			f.screen.host.Use(f.ID, e.text)
		} else {
			e.unsent = true
		}
		if f.Is(ui.Lines) {
			e.given = e.text // so that follow notices if the game keeps a long list out of the field
		}
	}
	if f.editing() != nil {
		f.showCaret()
	}
	return true
}

// command applies the keys that reach beyond the text.
func (f field) command(e *editor, k Key) bool {
	host := f.screen.host
	switch name := k.String(); {
	case name == "Enter" && f.Is(ui.Lines):
		e.replace("\n")
	case name == "Enter" && f.Is(ui.Eager):
		host.PressEnter(f.ID)
	case name == "Enter":
		e.unsent = true
		f.commit()
		host.PressEnter(f.ID)
	case name == "Escape" && e.unsent:
		e.reset(f.Value)
	case name == "Escape" && f.screen.dialog() == nil:
		f.screen.moveFocus("") // so that the number keys play again
	case name == "ctrl+c" || name == "ctrl+x":
		if e.selected() != "" {
			host.Copy(e.selected())
		}
		if name == "ctrl+x" {
			e.replace("")
		}
	case name == "ctrl+v":
		f.paste(e, host.Paste())
	case k.typed() && !f.admits(e, k.Name):
	case f.Kind == ui.KindStepper && (name == "ArrowUp" || name == "ArrowDown"):
		typed := *f.Node
		typed.Value = e.text
		if value, possible := stepped(&typed, map[string]int{"ArrowUp": 1, "ArrowDown": -1}[name]); possible {
			host.Use(f.ID, value)
			e.reset(f.Value)
		}
	default:
		return false
	}
	return true
}

func (f field) paste(e *editor, text string) {
	if !f.admits(e, text) {
		return
	}
	if fit := pasteable(text, f.Is(ui.Lines)); fit != "" {
		e.replace(fit)
	}
}

// admits keeps a long text out of the editor, which would measure every line of it.
// That goes straight to the game, to be taken in or refused.
func (f field) admits(e *editor, text string) bool {
	if f.Is(ui.ReadOnly) {
		return false
	}
	from, to := e.selection()
	whole := e.text[:from] + text + e.text[to:]
	if !f.Overflows(whole) && (f.Capacity == 0 || len(whole) <= f.Capacity) {
		return true
	}
	f.screen.host.Use(f.ID, whole)
	return false
}

// navigate applies the keys that move the caret by lines.
func (f field) navigate(e *editor, k Key) bool {
	rows := f.rows()
	index := rowOf(rows, e.caret)
	page := max(int(f.sheet().H/leading(f.font()))-1, 1)
	by, vertical := map[string]int{"ArrowUp": -1, "ArrowDown": 1, "PageUp": -page, "PageDown": page}[k.Name]
	switch {
	case k.Name == "Home" && k.Ctrl || vertical && index+by < 0:
		e.moveTo(0, k.Shift)
	case k.Name == "End" && k.Ctrl || vertical && index+by >= len(rows):
		e.moveTo(len(e.text), k.Shift)
	case k.Name == "Home":
		e.moveTo(rows[index].from, k.Shift)
	case k.Name == "End":
		e.moveTo(rows[index].to, k.Shift)
	case vertical:
		e.moveTo(f.positionIn(rows[index+by], f.span(e.text[rows[index].from:e.caret])), k.Shift)
	default:
		return false
	}
	return true
}

func (f field) drag(at sprite.Point, first bool) {
	e, clicks := f.editing(), f.screen.pointer.clicks
	switch {
	case e == nil:
		return
	case clicks >= 3:
		e.anchor, e.caret = 0, len(e.text)
	case clicks == 2 && first:
		e.moveTo(f.positionAt(at), false)
		e.selectWord()
	case clicks == 1:
		e.moveTo(f.positionAt(at), !first)
	}
	f.showCaret()
}

// startOfLine returns where a line begins, counting from 1, or 0 if there is none.
func startOfLine(text string, number int) (position int) {
	for line := range strings.Lines(text) {
		number--
		if number <= 0 {
			return position
		}
		position += len(line)
	}
	return 0
}
