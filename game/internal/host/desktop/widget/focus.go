package widget

import (
	"slices"
	"unicode/utf8"

	"hanoi/game/internal/kit/ui"
)

// A Key is a key press or a typed character.
type Key struct {
	Name        string // as in a browser: "a", " ", "Enter", "ArrowLeft"
	Ctrl, Shift bool   // Ctrl is Command on a Mac
}

// typed reports whether the key stands for a character.
func (k Key) typed() bool { return !k.Ctrl && utf8.RuneCountInString(k.Name) == 1 }

// String returns the name by which the game knows the key, such as "ctrl+shift+z".
func (k Key) String() string {
	switch {
	case k.Ctrl && k.Shift:
		return "ctrl+shift+" + k.Name
	case k.Ctrl:
		return "ctrl+" + k.Name
	}
	return k.Name
}

type focus struct {
	id      string
	visible bool   // the keyboard put it there, so it has a ring
	near    string // with no focus, the control from which Tab carries on
	dialog  string // the dialog that confines it
	opener  string // where it returns when that dialog closes
}

// Key handles a key press.
func (s *Screen) Key(k Key) {
	b := s.byID[s.focus.id]
	s.stale = s.stale || s.tooltip() != nil
	s.pointer.used = true // its tooltip gives way to the keyboard's
	switch {
	case s.menu.owner != "":
		s.menuKey(k)
	case k.Name == "Tab":
		s.tab(k.Shift)
	case b.isControl() && !b.Disabled && b.widget.(control).key(k):
		s.focus.visible, s.stale = true, true
		b.reveal()
	case b.within((*box).isToolbar) != nil && s.toolbarKey(b, k):
	case s.dialog() != nil && k.Name == "Escape":
		s.closeDialog()
	case b != nil && b.scrolls() && s.scrollKey(k):
	case s.dialog() == nil && s.host.Key(k.String()):
	default:
		s.scrollKey(k)
	}
}

// Focus gives a node the focus and scrolls it into view.
func (s *Screen) Focus(id string) {
	if b := s.byID[id]; b != nil && s.reachable(b) {
		s.moveFocus(id)
		b.reveal()
	}
}

// ScrollTo scrolls a node into view.
func (s *Screen) ScrollTo(id string) {
	if b := s.byID[id]; b != nil {
		b.reveal()
	}
}

// moveFocus leaves the focused control, which sends what was typed in it.
func (s *Screen) moveFocus(id string) {
	if id == s.focus.id {
		return
	}
	if f, ok := s.focusedField(); ok {
		f.commit()
	}
	if id == "" {
		s.focus.near = s.focus.id
	}
	s.focus.id, s.editor, s.stale = id, nil, true
	if f, ok := s.focusedField(); ok {
		f.begin()
	}
}

func (s *Screen) focusedField() (field, bool) {
	if b := s.byID[s.focus.id]; b != nil {
		f, ok := b.widget.(field)
		return f, ok
	}
	return field{}, false
}

func (b *box) isControl() bool {
	if b == nil {
		return false
	}
	_, ok := b.widget.(control)
	return ok
}

// isStop reports whether Tab stops at a box. A scrolled group without controls
// is a stop itself, or the keyboard could not reach the rest of it.
func (b *box) isStop() bool {
	if b.isControl() {
		return !b.Disabled && !b.Is(ui.Skipped) && b.within((*box).floats) == nil
	}
	stop := b.scrolls() && b.parent != nil
	if stop {
		b.walk(func(inside *box) { stop = stop && !inside.isControl() })
	}
	return stop
}

// reachable reports whether no dialog stands in front of a box.
func (s *Screen) reachable(b *box) bool {
	dialog := s.dialog()
	return dialog == nil || b.within(func(around *box) bool { return around == dialog }) != nil
}

// tabOrder returns the reachable boxes in reading order, stops or not.
func (s *Screen) tabOrder() (order []*box) {
	if len(s.layers) == 0 {
		return nil
	}
	front := s.dialog()
	if front == nil {
		front = s.layers[0]
	}
	front.walk(func(b *box) { order = append(order, b) })
	return order
}

func indexOf(order []*box, id string) int {
	return slices.IndexFunc(order, func(b *box) bool { return b.ID == id })
}

func (s *Screen) tab(backwards bool) {
	order := s.tabOrder()
	if backwards {
		slices.Reverse(order)
	}
	from := indexOf(order, s.focus.id)
	if from < 0 {
		from = indexOf(order, s.focus.near)
	}
	toolbar := s.byID[s.focus.id].within((*box).isToolbar)
	for i := range order {
		if b := order[(from+1+i)%len(order)]; b.isStop() && (toolbar == nil || b.within((*box).isToolbar) != toolbar) {
			s.focus.visible, s.stale = true, true
			s.Focus(b.ID)
			return
		}
	}
}

// keepFocus carries the focus over to new boxes: into a dialog that has opened,
// back from one that has closed, or next to a control that has gone.
func (s *Screen) keepFocus(before []*box) {
	dialog := ""
	if front := s.dialog(); front != nil {
		dialog = front.ID
	}
	if dialog != s.focus.dialog {
		if s.focus.dialog == "" {
			s.focus.opener = s.focus.id
		}
		next := s.focus.opener
		if dialog != "" {
			next = dialog + closeSuffix
		}
		s.focus.dialog, s.editor = dialog, nil
		s.focus.id = ""
		s.moveFocus(next)
	}
	if s.byID[s.focus.id] == nil && s.focus.id != "" {
		s.focus.near = ""
		for _, b := range before[:max(indexOf(before, s.focus.id), 0)] {
			if b.isControl() && s.byID[b.ID] != nil {
				s.focus.near = b.ID
			}
		}
		s.focus.id = ""
	}
	if f, ok := s.focusedField(); ok {
		f.takeGamesValue()
	} else {
		s.editor = nil
	}
}
