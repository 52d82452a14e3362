package widget

import (
	"math"

	"hanoi/game/internal/kit/ui"
)

// Layout takes three passes. measure finds the widths that boxes want, setWidth
// shares the width out and learns the heights that follow, and setHeight shares
// the height out.

const (
	leastAreaSide   = 48
	naturalAreaSide = 220
	leastScrolled   = controlHeight
	slack           = 0.01 // for rounding in sums of widths
)

func (b *box) layOutRoot() {
	b.role = roleRoot
	b.measure()
	b.setWidth(b.screen.window.W)
	b.setHeight(b.screen.window.H)
}

func (b *box) measure() {
	for _, child := range b.children {
		child.measure()
	}
	switch {
	case b.widget != nil:
		b.least, b.natural = b.widget.widths()
	case b.isArea():
		b.least, b.natural = leastAreaSide, naturalAreaSide
	case b.Kind == ui.KindRow:
		b.least, b.natural = b.gaps(len(b.children)), b.gaps(len(b.children))
		widest := 0.0
		for _, child := range b.children {
			claim := child.widthClaim()
			b.least, widest = b.least+claim.least, max(widest, claim.least)
			b.natural += claim.natural
		}
		if b.Is(ui.Wrap) {
			b.least = widest
		}
	default:
		for _, child := range b.children {
			b.least, b.natural = max(b.least, child.least), max(b.natural, child.natural)
		}
	}
	sides := 2 * b.padding().side
	b.least, b.natural = math.Ceil(b.least+sides), math.Ceil(b.natural+sides)
}

func (b *box) gaps(children int) float64 { return b.gap() * float64(max(children-1, 0)) }

// A claim is what a child asks of its parent's length.
type claim struct{ least, natural, grow float64 }

func (b *box) widthClaim() claim {
	switch size := float64(b.Size); {
	case b.Size == 0:
		return claim{b.least, b.natural, float64(b.Grow)}
	case b.Kind == ui.KindText || b.Kind == ui.KindHeading:
		return claim{max(size, b.least), max(size, b.least), 0}
	default:
		return claim{size, size, 0}
	}
}

func (b *box) heightClaim() claim {
	if b.Size > 0 {
		size := max(float64(b.Size), b.short)
		return claim{size, size, 0}
	}
	return claim{b.short, b.tall, float64(b.Grow)}
}

// share divides a length. Claims that do not grow get their natural length if
// that leaves the others their least; what remains goes to those that grow.
func share(length float64, claims []claim) []float64 {
	var least, spare float64
	for _, c := range claims {
		least += c.least
		if c.grow == 0 {
			spare += c.natural - c.least
		}
	}
	lengths := make([]float64, len(claims))
	for i, c := range claims {
		switch {
		case length < least:
			lengths[i] = c.least * max(length, 0) / least
		case c.grow == 0 && length < least+spare:
			lengths[i] = c.least + (c.natural-c.least)*(length-least)/spare
		case c.grow == 0:
			lengths[i] = c.natural
		case length < least+spare:
			lengths[i] = c.least
		}
	}
	if length >= least+spare {
		grow(length, claims, lengths)
	}
	return lengths
}

// grow gives the growing claims their shares of what the others left. One whose
// share is below its least takes that instead, and the rest share again.
func grow(length float64, claims []claim, lengths []float64) {
	held := make([]bool, len(claims))
	for again := true; again; {
		left, shares := length, 0.0
		for i, c := range claims {
			if c.grow == 0 || held[i] {
				left -= lengths[i]
			} else {
				shares += c.grow
			}
		}
		again = false
		for i, c := range claims {
			if c.grow == 0 || held[i] {
				continue
			}
			lengths[i] = left * c.grow / shares
			if lengths[i] < c.least {
				lengths[i], held[i], again = c.least, true, true
			}
		}
	}
}

func (b *box) setWidth(width float64) {
	pad := b.padding()
	b.frame.W = width
	width = max(width-2*pad.side, 0)
	b.short, b.tall = 0, 0
	switch {
	case b.widget != nil:
		b.tall = b.widget.height()
		b.short = b.tall
	case b.isArea():
		b.spreadOverArea()
		b.short, b.tall = leastAreaSide, naturalAreaSide
	case b.Kind == ui.KindRow:
		lines := b.lines()
		b.short, b.tall = b.gaps(len(lines)), b.gaps(len(lines))
		for _, line := range lines {
			short, tall := b.spread(line, width)
			b.short, b.tall = b.short+short, b.tall+tall
		}
	default:
		b.short, b.tall = b.gaps(len(b.children)), b.gaps(len(b.children))
		for _, child := range b.children {
			child.frame.X = pad.side
			child.setWidth(width)
			claim := child.heightClaim()
			b.short, b.tall = b.short+claim.least, b.tall+claim.natural
		}
	}
	least := float64(b.LeastHeight)
	b.short, b.tall = max(b.short+pad.top+pad.bottom, least), max(b.tall+pad.top+pad.bottom, least)
	b.content = b.short
	if b.Is(ui.Scroll) || b.role == roleRoot && !b.Is(ui.Fixed) {
		b.content, b.short = b.tall, min(b.short, leastScrolled)
	}
}

// lines returns a row's children, in one line unless the row wraps.
func (b *box) lines() (lines [][]*box) {
	room, used, first := b.frame.W-2*b.padding().side, 0.0, 0
	for i, child := range b.children {
		width := child.widthClaim().natural
		if b.Is(ui.Wrap) && i > first && used+width > room+slack {
			lines, used, first = append(lines, b.children[first:i]), 0, i
		}
		used += width + b.gap()
	}
	return append(lines, b.children[first:])
}

// spread puts one line of a row across a width, and returns its heights.
func (b *box) spread(line []*box, width float64) (short, tall float64) {
	claims := make([]claim, len(line))
	for i, child := range line {
		claims[i] = child.widthClaim()
	}
	clipFirst(line, claims, width-b.gaps(len(line)))
	x := b.padding().side
	for i, length := range share(width-b.gaps(len(line)), claims) {
		line[i].frame.X = x
		line[i].setWidth(length)
		x += length + b.gap()
		short, tall = max(short, line[i].short), max(tall, line[i].tall)
	}
	return short, tall
}

// clipFirst has text that can be cut short give way before its neighbours must wrap.
func clipFirst(line []*box, claims []claim, length float64) {
	const enoughToRead = 110
	excess := -length
	for _, c := range claims {
		excess += c.natural
	}
	for i, child := range line {
		if excess > 0 && (child.Is(ui.Clipped) || len(child.children) > 0 && child.children[0].Is(ui.Clipped)) {
			claims[i].natural = max(claims[i].natural-excess, min(claims[i].natural, enoughToRead))
		}
	}
}

func (b *box) spreadOverArea() {
	var pegs []*box
	for _, child := range b.children {
		if child.floats() {
			child.setWidth(min(child.natural, b.frame.W-2*fullGap))
			child.frame.X = (b.frame.W - child.frame.W) / 2
		} else {
			pegs = append(pegs, child)
		}
	}
	for i, peg := range pegs {
		peg.setWidth(b.frame.W / float64(len(pegs)))
		peg.frame.X = float64(i) * peg.frame.W
	}
}

func (b *box) setHeight(height float64) {
	pad := b.padding()
	b.frame.H = height
	b.overflow = b.content - height
	if b.overflow < 0.5 {
		b.overflow = 0
	}
	height += b.overflow - pad.top - pad.bottom
	switch {
	case b.isArea():
		b.stackOverArea()
	case b.Kind == ui.KindRow:
		b.stackLines(height)
	default:
		claims := make([]claim, len(b.children))
		for i, child := range b.children {
			claims[i] = child.heightClaim()
			if b.overflow > 0 && !b.Is(ui.Fixed) {
				claims[i].least = claims[i].natural // what scrolls already has no need to squeeze
			}
		}
		y := pad.top
		for i, length := range share(height-b.gaps(len(claims)), claims) {
			b.children[i].frame.Y = y
			b.children[i].setHeight(length)
			y += length + b.gap()
		}
	}
}

func (b *box) stackLines(height float64) {
	lines := b.lines()
	claims := make([]claim, len(lines))
	for i, line := range lines {
		if len(lines) == 1 {
			claims[i].grow = 1
		}
		for _, child := range line {
			claims[i].least, claims[i].natural = max(claims[i].least, child.short), max(claims[i].natural, child.tall)
		}
	}
	y := b.padding().top
	for i, length := range share(height-b.gaps(len(lines)), claims) {
		for _, child := range lines[i] {
			if b.Is(ui.Fill) || child.isArea() {
				child.setHeight(length)
			} else {
				child.setHeight(min(child.tall, length))
			}
			child.frame.Y = y + (length-child.frame.H)/2
			if b.Is(ui.Bottom) {
				child.frame.Y = y + length - child.frame.H
			}
		}
		y += length + b.gap()
	}
}

func (b *box) stackOverArea() {
	y := float64(fullGap)
	for _, child := range b.children {
		if child.floats() {
			child.frame.Y = y
			child.setHeight(child.tall)
			y += child.tall + tightGap
		} else {
			child.setHeight(b.frame.H)
		}
	}
}
