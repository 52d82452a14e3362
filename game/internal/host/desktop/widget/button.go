package widget

import (
	"strconv"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const (
	labelMargin      = 12
	leastLabelMargin = 5
	leastLabelSize   = 13 // a label that would need smaller type wraps instead
	iconGap          = 4
)

// A button is a push button, a toggle or a file picker.
type button struct {
	*box
	action func()
}

func (b button) checked() bool { return b.Kind == ui.KindToggle && b.On && !b.Is(ui.Answer) }

func (b button) font() sprite.Font {
	font := b.labelFont()
	font.Bold = font.Bold || b.checked() || b.Is(ui.Primary) || b.On && b.Is(ui.Step)
	return font
}

// icon returns the icon and its size.
func (b button) icon() (ui.Icon, float64) {
	switch {
	case b.Icon != "":
		return b.Icon, iconSize
	case b.checked():
		return ui.IconCheck, 16
	}
	return "", 0
}

// lead returns the room that the icon takes before the label.
func (b button) lead() float64 {
	if b.Is(ui.Step) {
		return controlHeight
	}
	if _, size := b.icon(); size > 0 {
		return size + iconGap
	}
	return 0
}

func (b button) widths() (least, natural float64) {
	if b.Text == "" {
		return controlHeight, controlHeight
	}
	word, line := textWidths(b.Text, b.font())
	least = max(word, min(line, longestWord))
	if b.within((*box).isTile) != nil { // a long title wraps, so that tiles stay equally wide
		least = word
	}
	least += b.lead() + 2*leastLabelMargin
	return max(least, controlHeight), max(line+b.lead()+2*labelMargin, controlHeight)
}

// label returns the lines of the label and the type in which they fit.
func (b button) label() ([]string, sprite.Font) {
	room := b.frame.W - b.lead() - 2*leastLabelMargin + slack
	font := b.font().Fit(b.Text, room)
	if font.Size < leastLabelSize {
		font = b.font()
		if word, _ := textWidths(b.Text, font); word > room {
			font.Size = max(1, float64(int(font.Size*room/word)))
		}
	}
	return b.screen.wrapped.lines(b.Text, font, room), font
}

func (b button) height() float64 {
	lines, font := b.label()
	return max(controlHeight, float64(len(lines))*leading(font))
}

func (b button) ring() (sprite.Rect, float64) {
	if b.Kind == ui.KindToggle && !b.Is(ui.Answer) {
		return b.rect, controlHeight / 2
	}
	if tile := b.within((*box).isTile); tile != nil && b.within((*box).isToolbar) != nil {
		return tile.rect.Inset(ringReach, ringReach), controlRadius
	}
	return b.rect, controlRadius
}

func (b button) draw(c *sprite.Canvas) {
	if b.Is(ui.Step) {
		b.drawStep(c)
		return
	}
	p := b.screen.palette
	fill, edge, ink := b.touched(p.Card), p.Line, b.dimmed(p.Ink)
	switch {
	case b.Is(ui.Primary):
		fill, edge, ink = b.touched(p.Accent), b.touched(p.Accent), p.OnAccent
	case b.Is(ui.Quiet):
		// Only the pointer gives it a shape.
		fill, edge = theme.Color{}, theme.Color{}
		if b.screen.pointer.over == b.ID && !b.Disabled {
			fill = theme.Fade(p.Ink, 0.08)
		}
	case b.On:
		fill, edge, ink = b.touched(p.AccentSoft), p.Accent, b.dimmed(p.AccentInk)
	}
	_, radius := b.ring()
	b.drawFrame(c, radius, fill, edge)
	if b.On && b.Is(ui.Answer) {
		c.Outline(b.rect, radius, 3, edge)
	}

	icon, size := b.icon()
	centre := b.rect.Centre()
	if b.Text == "" {
		c.Icon(icon, centre, size, ink)
		return
	}
	lines, font := b.label()
	widest, side := 0.0, 1.0
	if b.Is(ui.Expands) { // its arrow comes after the words
		side = -1
	}
	for i, line := range lines {
		y := centre.Y + (float64(i)-float64(len(lines)-1)/2)*leading(font)
		widest = max(widest, c.Text(line, sprite.Point{X: centre.X + side*b.lead()/2, Y: y}, sprite.Centre, font, ink))
	}
	if icon != "" {
		c.Icon(icon, sprite.Point{X: centre.X - side*(widest+b.lead()-size)/2, Y: centre.Y}, size, ink)
	}
}

func (b button) click(sprite.Point) { b.action() }
func (b button) key(k Key) bool     { return activate(b, k) }

// activate clicks a control if the key is Enter or Space.
func activate(c clicker, k Key) bool {
	if k.Ctrl || k.Name != "Enter" && k.Name != " " {
		return false
	}
	c.click(nowhere)
	return true
}

// A peg is an invisible button. The pointer passes through it, to the board.
type peg struct{ *box }

func (peg) widths() (least, natural float64) { return 0, 0 }
func (peg) height() float64                  { return 0 }
func (peg) draw(*sprite.Canvas)              {}
func (p peg) click(sprite.Point)             { p.screen.host.Use(p.ID, "") }
func (p peg) key(k Key) bool                 { return activate(p, k) }
func (p peg) ring() (sprite.Rect, float64)   { return p.rect.Inset(fullGap, fullGap), controlRadius }

// becomeStepper turns a box into a field between two buttons.
func (b *box) becomeStepper() {
	s, stepper := b.screen, b.Node
	b.become(ui.Row().Styled(ui.Tight), stepper.ID+"/stepper")
	if stepper.Is(ui.Quiet) {
		b.Styled(ui.Quiet)
	}
	step := func(index, by int, icon ui.Icon) {
		n := ui.IconButton(stepper.ID+"/"+strconv.Itoa(by), icon, "", nil)
		if index < len(stepper.Options) {
			n.Label = stepper.Options[index].Text
		}
		if stepper.Is(ui.Quiet) {
			n.Styled(ui.Quiet)
		}
		next, possible := stepped(stepper, by)
		child := s.newBox(n.Enabled(possible), b)
		child.widget = button{child, func() { s.host.Use(stepper.ID, next) }}
	}
	step(0, -1, ui.IconMinus)
	typed := *stepper
	middle := s.newBox(typed.Growing(1).Styled(ui.Numeric), b)
	middle.widget = field{middle}
	if stepper.Is(ui.Quiet) {
		s.build(ui.Text(stepper.Text).Named(stepper.ID+"/unit"), b)
	}
	step(1, +1, ui.IconPlus)
}

// stepped returns a stepper's or slider's value after a step, and whether it may take it.
func stepped(n *ui.Node, by int) (string, bool) {
	value, _ := strconv.Atoi(n.Value)
	next := clamp(value+by, n.Min, n.Max)
	return strconv.Itoa(next), next != value && !n.Disabled
}
