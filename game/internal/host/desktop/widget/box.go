package widget

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

// The page's measures, in CSS pixels.
const (
	controlHeight = 44
	controlRadius = 10
	cardRadius    = 14
	cardPadding   = 12
	slimPadding   = 4
	notePadding   = 10
	fullGap       = 8
	tightGap      = 4
	textSize      = 16
	smallSize     = 14
	iconSize      = 22
)

// A role is what a group is to the screen, beyond its node's kind and style.
type role int

const (
	roleNone role = iota
	roleRoot
	roleDialog
	roleMenu
)

// A box is a node with its place on the screen.
type box struct {
	*ui.Node
	screen   *Screen
	widget   widget // nil for rows, columns and areas
	role     role
	parent   *box
	children []*box

	least, natural float64     // the narrowest it can be, and the width it would like
	short, tall    float64     // the same for height, once its width is settled
	content        float64     // the height below which it must scroll
	frame          sprite.Rect // relative to its parent, before scrolling
	overflow       float64     // how far its content can scroll
	rect, clip     sprite.Rect // on the screen, and the part of the screen it may show in
}

// A widget is a box without children.
type widget interface {
	widths() (least, natural float64)
	height() float64 // at the width of its frame
	draw(*sprite.Canvas)
}

// A control is a widget that takes the focus.
type control interface {
	widget
	key(Key) bool
}

// A clicker acts when the pointer is pressed and released on it.
type clicker interface{ click(at sprite.Point) }

// A dragger follows the pointer from the moment it is pressed.
type dragger interface {
	drag(at sprite.Point, first bool)
}

// build makes the boxes for a node. Compound controls become groups of simple ones.
func (s *Screen) build(n *ui.Node, parent *box) *box {
	b := s.newBox(n, parent)
	switch n.Kind {
	case ui.KindHeading, ui.KindText, ui.KindList:
		b.widget = paragraph{b}
	case ui.KindButton, ui.KindToggle:
		b.widget = button{b, func() { s.host.Use(n.ID, "") }}
	case ui.KindFile:
		b.widget = button{b, s.host.ChooseFile}
	case ui.KindTabs:
		b.widget = tabs{b}
	case ui.KindSlider:
		b.widget = slider{b}
	case ui.KindProgress:
		b.widget = progress{b}
	case ui.KindTable:
		b.widget = table{b}
	case ui.KindMarks:
		b.widget = marks{b}
	case ui.KindMark:
		b.widget = mark{b}
	case ui.KindPicture:
		b.widget = picture{b}
	case ui.KindPeg:
		b.widget = peg{b}
	case ui.KindField:
		inner := b.underCaption()
		inner.widget = field{inner}
	case ui.KindChoice:
		inner := b.underCaption()
		inner.widget = choice{inner}
	case ui.KindStepper:
		if n.Is(ui.Quiet) { // its caption is the unit, on the same line
			b.becomeStepper()
		} else {
			b.underCaption().becomeStepper()
		}
	default:
		for _, child := range n.Children {
			if child.Kind != ui.KindDialog && child.Kind != ui.KindEmbed && !child.Is(ui.Unseen) {
				s.build(child, b)
			}
		}
	}
	return b
}

func (s *Screen) newBox(n *ui.Node, parent *box) *box {
	b := &box{Node: n, screen: s, parent: parent}
	s.byID[n.ID] = b
	if parent != nil {
		parent.children = append(parent.children, b)
	}
	return b
}

// become gives a box a node of the screen's own making, with the same claim on
// its parent's length.
func (b *box) become(group *ui.Node, id string) {
	group.ID, group.Grow, group.Size = id, b.Grow, b.Size
	b.Node, b.screen.byID[id] = group, b
}

// underCaption puts a control's caption above it, and returns the control's box.
func (b *box) underCaption() *box {
	if b.Text == "" {
		return b
	}
	inner := *b.Node
	inner.Size = 0
	if !inner.Is(ui.Lines) {
		inner.Grow = 0
	}
	b.become(ui.Column().Styled(ui.Tight), inner.ID+"/captioned")
	b.screen.build(ui.Text(inner.Text, ui.Small, ui.Muted).Named(inner.ID+"/caption"), b)
	return b.screen.newBox(&inner, b)
}

// walk visits a box and everything under it, parents first.
func (b *box) walk(visit func(*box)) {
	visit(b)
	for _, child := range b.children {
		child.walk(visit)
	}
}

// within returns the nearest of b and its ancestors that passes a test, or nil.
func (b *box) within(test func(*box) bool) *box {
	for b != nil && !test(b) {
		b = b.parent
	}
	return b
}

func (b *box) isArea() bool { return b.Kind == ui.KindArea }

func (b *box) isTile() bool { return b.Is(ui.Tile) }

// floats reports whether the box lies over its area's picture.
func (b *box) floats() bool { return b.parent != nil && b.parent.isArea() && b.Kind != ui.KindPeg }

func (b *box) gap() float64 {
	switch {
	case b.role == roleMenu || b.Is(ui.Quiet):
		return 0
	case b.Is(ui.Tight):
		return tightGap
	}
	return fullGap
}

type padding struct{ side, top, bottom float64 }

func (b *box) padding() padding {
	all := 0.0
	switch {
	case b.role == roleRoot:
		return padding{12, 4, 8}
	case b.role == roleDialog:
		return padding{20, 12, 20}
	case b.Is(ui.Card) && b.Is(ui.Slim):
		all = slimPadding
	case b.Is(ui.Card):
		all = cardPadding
	case b.Is(ui.Note):
		all = notePadding
	}
	return padding{all, all, all}
}

// inner returns the rectangle inside a box's padding.
func (b *box) inner() sprite.Rect {
	pad := b.padding()
	return sprite.Rect{X: b.rect.X + pad.side, Y: b.rect.Y + pad.top, W: b.rect.W - 2*pad.side, H: b.rect.H - pad.top - pad.bottom}
}

func intersect(a, b sprite.Rect) sprite.Rect {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return sprite.Rect{X: x, Y: y, W: max(0, min(a.Right(), b.Right())-x), H: max(0, min(a.Bottom(), b.Bottom())-y)}
}

func clamp[T int | float64](value, low, high T) T { return max(low, min(value, high)) }
