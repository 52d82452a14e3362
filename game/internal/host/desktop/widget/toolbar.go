package widget

import (
	"slices"

	"hanoi/game/internal/kit/ui"
)

func (b *box) isToolbar() bool { return b.Is(ui.Toolbar) }

// toolbars returns the controls of each toolbar that the keyboard can reach.
func (s *Screen) toolbars() (bars [][]*box) {
	for _, b := range s.tabOrder() {
		switch {
		case b.isToolbar():
			bars = append(bars, nil)
		case b.isControl() && b.within((*box).isToolbar) != nil:
			bars[len(bars)-1] = append(bars[len(bars)-1], b)
		}
	}
	return bars
}

// toolbarKey moves the focus along a control's toolbar, or to the same place in the one above or below.
func (s *Screen) toolbarKey(b *box, k Key) bool {
	bars := s.toolbars()
	bar := slices.IndexFunc(bars, func(controls []*box) bool { return slices.Contains(controls, b) })
	if bar < 0 {
		return false
	}
	place := slices.Index(bars[bar], b)
	var moves bool
	if k.Name == "ArrowUp" || k.Name == "ArrowDown" {
		bar, moves = moveAmong(len(bars), bar, k)
	} else {
		place, moves = moveAmong(len(bars[bar]), place, k)
	}
	if moves {
		s.focus.visible = true
		s.Focus(bars[bar][min(place, len(bars[bar])-1)].ID)
	}
	return moves
}
