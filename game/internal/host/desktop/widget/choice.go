package widget

import (
	"strconv"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

const (
	arrowRoom    = 28
	optionHeight = 40
	menuID       = "/menu"
)

// A choice is a drop-down.
type choice struct{ *box }

func (ch choice) widths() (least, natural float64) {
	for _, option := range ch.Options {
		natural = max(natural, ch.labelFont().Width(option.Text))
	}
	const margins = notePadding + arrowRoom
	return min(natural*leastLabelSize/textSize, longestWord) + margins, natural + margins
}

func (choice) height() float64 { return controlHeight }

func (ch choice) draw(c *sprite.Canvas) {
	p, y := ch.screen.palette, ch.rect.Centre().Y
	ch.drawFrame(c, controlRadius, ch.touched(p.Card), p.Line)
	c.Icon(ui.IconDown, sprite.Point{X: ch.rect.Right() - arrowRoom/2 - 1, Y: y}, 16, ch.dimmed(p.Ink))
	if ch.chosen() >= 0 {
		text, font := squeeze(ch.Options[ch.chosen()].Text, ch.labelFont(), ch.rect.W-notePadding-arrowRoom+1)
		c.Text(text, sprite.Point{X: ch.rect.X + notePadding, Y: y}, sprite.Left, font, ch.dimmed(p.Ink))
	}
}

// squeeze fits plain text on one line: by smaller type, and then by cutting it short.
func squeeze(text string, font sprite.Font, width float64) (string, sprite.Font) {
	font.Size = max(font.Fit(text, width).Size, leastLabelSize-1)
	for kept := []rune(text); len(kept) > 0 && font.Width(text) > width; {
		kept = kept[:len(kept)-1]
		text = string(kept) + "…"
	}
	return text, font
}

func (ch choice) click(sprite.Point) {
	s := ch.screen
	s.menu = menu{owner: ch.ID}
	s.rebuild()
	s.highlight(max(ch.chosen(), 0))
}

func (ch choice) key(k Key) bool {
	if index, ok := moveAmong(len(ch.Options), ch.chosen(), k); ok {
		ch.choose(index)
		return true
	}
	return activate(ch, k)
}

// A menu is the open list of a choice.
type menu struct {
	owner       string
	highlighted int
}

// addMenu puts the open menu under its choice, or above if there is more room there.
func (s *Screen) addMenu() {
	owner := s.byID[s.menu.owner]
	if owner == nil || !s.reachable(owner) || owner.Disabled || len(owner.Options) == 0 {
		s.menu = menu{}
		return
	}
	list := s.newBox(ui.Column().Named(menuID).Styled(ui.Card, ui.Slim, ui.Scroll), nil)
	list.role = roleMenu
	for i, o := range owner.Options {
		entry := s.newBox(&ui.Node{ID: menuID + strconv.Itoa(i), Text: o.Text, On: i == owner.chosen()}, list)
		entry.widget = option{entry, i}
	}
	room := s.window.Inset(tightGap, tightGap)
	above, below := owner.rect.Y-tightGap-room.Y, room.Bottom()-owner.rect.Bottom()-tightGap
	list.measure()
	list.setWidth(min(max(list.natural, owner.rect.W), room.W))
	list.frame.X = clamp(owner.rect.X, room.X, room.Right()-list.frame.W)
	if list.tall <= below || below >= above {
		list.setHeight(min(list.tall, below))
		list.frame.Y = owner.rect.Bottom() + tightGap
	} else {
		list.setHeight(min(list.tall, above))
		list.frame.Y = owner.rect.Y - tightGap - list.frame.H
	}
	s.layers = append(s.layers, list)
	s.place()
}

func (s *Screen) highlight(index int) {
	if entry := s.byID[menuID+strconv.Itoa(index)]; entry != nil {
		s.menu.highlighted, s.stale = index, true
		entry.reveal()
	}
}

// closeMenu chooses an option, or none if the index is -1.
func (s *Screen) closeMenu(index int) {
	owner := s.byID[s.menu.owner]
	s.menu = menu{}
	s.rebuild()
	owner.choose(index)
}

func (s *Screen) menuKey(k Key) {
	switch k.Name {
	case "Enter", " ", "Tab":
		s.closeMenu(s.menu.highlighted)
	case "Escape":
		s.closeMenu(-1)
	default:
		index, _ := moveAmong(len(s.top().children), s.menu.highlighted, k)
		s.highlight(index)
	}
}

// An option is one line of a menu.
type option struct {
	*box
	index int
}

func (o option) widths() (least, natural float64) {
	return 0, arrowRoom + o.screen.font(textSize).Width(o.Text) + 2*notePadding
}

func (option) height() float64      { return optionHeight }
func (o option) click(sprite.Point) { o.screen.closeMenu(o.index) }

func (o option) draw(c *sprite.Canvas) {
	p, y := o.screen.palette, o.rect.Centre().Y
	ink := p.Ink
	if o.index == o.screen.menu.highlighted {
		ink = p.OnAccent
		c.Fill(o.rect, controlRadius, p.Accent)
	}
	if o.On {
		c.Icon(ui.IconCheck, sprite.Point{X: o.rect.X + arrowRoom/2 + 1, Y: y}, 16, ink)
	}
	text, font := squeeze(o.Text, o.screen.font(textSize), o.rect.W-arrowRoom-notePadding)
	c.Text(text, sprite.Point{X: o.rect.X + arrowRoom, Y: y}, sprite.Left, font, ink)
}
