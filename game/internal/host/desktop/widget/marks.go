package widget

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const (
	markHeight, markWidth = 32, 62
	leastMarkWidth        = 12
	keyWidth, keyHeight   = 30, 24
	markGap               = 3
	widestName            = 220
)

// marks is a table of marks. It cannot scroll sideways, so its columns narrow instead.
type marks struct{ *box }

func (m marks) widths() (least, natural float64) {
	for _, column := range m.columns() {
		least, natural = least+column.least, natural+column.natural
	}
	return least, natural
}

func (m marks) columns() []claim {
	claims := make([]claim, len(m.Cells[len(m.Cells)-1]))
	for i := range claims {
		claims[i] = claim{least: leastMarkWidth, natural: markWidth}
	}
	font := sprite.Bold(textSize)
	for row := range m.Cells {
		for i := range claims {
			claims[i].natural = max(claims[i].natural, min(font.Width(m.cell(row, i).Text)+2*cellSide, widestName))
		}
	}
	claims[0].least = claims[0].natural * 2 / 3
	claims[1].least = markWidth * 2 / 3
	return claims
}

// cell puts a Tag into the text, since it cannot be set apart here, nor a heading turned.
func (m marks) cell(row, column int) ui.Cell {
	cell := m.Cells[row][column]
	if cell.Tag != "" && row == 0 {
		cell.Text = cell.Tag
	} else if cell.Tag != "" {
		cell.Text += " · " + cell.Tag
	}
	return cell
}

// edges returns where each column begins, and where the last ends.
func (m marks) edges() []float64 {
	edges := []float64{m.rect.X}
	for i, width := range share(m.rect.W, m.columns()) {
		edges = append(edges, edges[i]+width)
	}
	return edges
}

func (m marks) height() float64 { return float64(len(m.Cells)) * markHeight }

// frame returns the part that is in sight, whose top has the headings and whose bottom has the totals.
func (m marks) frame() sprite.Rect {
	if seen := intersect(m.rect, m.clip); seen.H >= 3*markHeight {
		return seen
	}
	return m.rect
}

func (m marks) draw(c *sprite.Canvas) {
	edges, last, seen := m.edges(), len(m.Cells)-1, m.frame()
	for i := 1; i < last; i++ {
		if y := m.rect.Y + float64(i)*markHeight; y+markHeight > seen.Y && y < seen.Bottom() {
			m.drawRow(c, i, y, edges)
		}
	}
	m.drawRow(c, 0, seen.Y, edges)
	m.drawRow(c, last, seen.Bottom()-markHeight, edges)
}

func (m marks) drawRow(c *sprite.Canvas, row int, y float64, edges []float64) {
	p, whole := m.screen.palette, sprite.Rect{X: m.rect.X, Y: y, W: edges[len(edges)-1] - m.rect.X, H: markHeight}
	isFrame := row == 0 || row == len(m.Cells)-1
	if isFrame {
		c.Fill(whole, 0, p.Card)
	}
	for column := range m.Cells[row] {
		cell := m.cell(row, column)
		r := sprite.Rect{X: edges[column], Y: y, W: edges[column+1] - edges[column], H: markHeight}.Inset(markGap/2.0, markGap/2.0)
		font := sprite.Font{Size: textSize, Bold: isFrame || column == 1 || p.Heavy}
		if isFrame && strconv.Itoa(column) == m.Value {
			c.Fill(r, 4, p.AccentSoft)
			c.Outline(r, 4, 2, p.Accent)
		}
		if column == 0 {
			name, fitted := squeeze(cell.Text, font, r.W-markGap)
			c.Text(name, sprite.At(r.X+markGap, r.Centre().Y), sprite.Left, fitted, p.Ink)
			continue
		}
		if row == 0 && len([]rune(cell.Text)) > 2 {
			cell.Text, font = squeeze(cell.Text, sprite.Bold(smallSize), 0.9*r.W)
		}
		m.drawCell(c, cell, r, font)
	}
	if row == m.MarkedRow && !isFrame {
		c.Outline(whole, 4, 2, p.Accent)
	}
}

func (b *box) drawCell(c *sprite.Canvas, cell ui.Cell, r sprite.Rect, font sprite.Font) {
	const markIcon = 18
	p := b.screen.palette
	ink, tint := p.Ink, theme.Color{}
	switch cell.Style {
	case ui.Good:
		ink, tint = p.Good, p.GoodSoft
	case ui.Warn:
		ink, tint = p.Warn, p.WarnSoft
	case ui.Bad:
		ink, tint = p.Bad, p.BadSoft
	case ui.Waiting:
		ink, tint = p.AccentInk, p.AccentSoft
	case ui.Muted:
		ink = p.Muted
	}
	c.Fill(r, 4, tint)
	if cell.Icon != "" {
		c.Icon(cell.Icon, r.Centre(), min(markIcon, r.W), ink)
	}
	c.Text(cell.Text, r.Centre(), sprite.Centre, font.Fit(cell.Text, 0.9*r.W), ink)
}

func (m marks) click(at sprite.Point) {
	row := int((at.Y - m.rect.Y) / markHeight)
	if seen := m.frame(); at.Y < seen.Y+markHeight {
		row = 0
	} else if at.Y > seen.Bottom()-markHeight {
		row = len(m.Cells) - 1
	}
	if next := slices.IndexFunc(m.edges(), func(edge float64) bool { return edge > at.X }); next > 0 {
		m.screen.host.Use(m.ID, strconv.Itoa(row)+" "+strconv.Itoa(next-1))
	}
}

// mark is one cell, in the key to a table.
type mark struct{ *box }

func (m mark) widths() (least, natural float64) { return keyWidth, keyWidth }

func (m mark) height() float64 { return keyHeight }

func (m mark) draw(c *sprite.Canvas) {
	m.drawCell(c, m.Cells[0][0], m.rect, sprite.Font{Size: smallSize})
}
