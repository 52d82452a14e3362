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
	for _, row := range m.Cells[m.Level-1:] {
		for i, cell := range row {
			claims[i].natural = max(claims[i].natural, min(font.Width(cell.Text)+2*cellSide, widestName))
		}
	}
	claims[0].least = claims[0].natural * 2 / 3
	claims[len(claims)-1].least = markWidth * 2 / 3
	return claims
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

func (m marks) draw(c *sprite.Canvas) {
	edges, last := m.edges(), len(m.Cells)-1
	seen := intersect(m.rect, m.clip)
	for i := m.Level; i < last; i++ {
		if y := m.rect.Y + float64(i)*markHeight; y+markHeight > seen.Y && y < seen.Bottom() {
			m.drawRow(c, i, y, edges)
		}
	}
	if seen.H < float64(m.Level+2)*markHeight {
		seen = m.rect
	}
	for i := range m.Level {
		m.drawRow(c, i, seen.Y+float64(i)*markHeight, edges)
	}
	m.drawRow(c, last, seen.Bottom()-markHeight, edges)
}

func (m marks) drawRow(c *sprite.Canvas, row int, y float64, edges []float64) {
	p, column, last := m.screen.palette, 0, len(edges)-1
	isFrame := row < m.Level || row == len(m.Cells)-1
	if isFrame {
		c.Fill(sprite.Rect{X: m.rect.X, Y: y, W: m.rect.W, H: markHeight}, 0, p.Card)
	}
	for _, cell := range m.Cells[row] {
		next := min(column+max(cell.Span, 1), last)
		r := sprite.Rect{X: edges[column], Y: y, W: edges[next] - edges[column], H: markHeight}.Inset(markGap/2.0, markGap/2.0)
		font := sprite.Font{Size: textSize, Bold: isFrame || next == last || p.Heavy}
		if isFrame && cell.Span == 0 && strconv.Itoa(column) == m.Value {
			c.Fill(r, 4, p.AccentSoft)
			c.Outline(r, 4, 2, p.Accent)
		}
		if column == 0 {
			name, fitted := squeeze(cell.Text, font, r.W)
			c.Text(name, sprite.At(r.X, r.Centre().Y), sprite.Left, fitted, p.Ink)
		} else {
			m.drawCell(c, cell, r, font)
		}
		column = next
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
	case ui.Muted:
		ink = p.Muted
	}
	c.Fill(r, 4, tint)
	if cell.Icon != "" {
		c.Icon(cell.Icon, r.Centre(), markIcon, ink)
	}
	c.Text(cell.Text, r.Centre(), sprite.Centre, font.Fit(cell.Text, 0.9*r.W), ink)
}

func (m marks) click(at sprite.Point) {
	if next := slices.IndexFunc(m.edges(), func(edge float64) bool { return edge > at.X }); next > 1 && m.OnUse != nil {
		m.screen.host.Use(m.ID, strconv.Itoa(next-1))
	}
}

// mark is one cell, in the key to a table.
type mark struct{ *box }

func (m mark) widths() (least, natural float64) { return keyWidth, keyWidth }

func (m mark) height() float64 { return keyHeight }

func (m mark) draw(c *sprite.Canvas) {
	m.drawCell(c, m.Cells[0][0], m.rect, sprite.Font{Size: smallSize})
}
