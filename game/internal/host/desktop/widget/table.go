package widget

import (
	"hanoi/game/internal/kit/sprite"
)

const (
	cellSide = 8
	cellTop  = 4
)

// A table is rows of cells under a header.
type table struct{ *box }

func (t table) font(row int) sprite.Font {
	return sprite.Font{Size: smallSize, Bold: row == 0 || row == t.MarkedRow || t.screen.palette.Heavy}
}

func (t table) columns() (claims []claim) {
	for i, row := range t.Rows {
		for j, cell := range row {
			if j == len(claims) {
				claims = append(claims, claim{})
			}
			word, line := textWidths(cell, t.font(i))
			claims[j] = claim{least: max(claims[j].least, word+2*cellSide), natural: max(claims[j].natural, line+2*cellSide)}
		}
	}
	return claims
}

func (t table) widths() (least, natural float64) {
	for _, column := range t.columns() {
		least, natural = least+column.least, natural+column.natural
	}
	return least, natural
}

// eachRow visits the rows with their cells' lines and the columns' widths, and returns their height.
func (t table) eachRow(visit func(row int, y, height float64, cells [][]string, widths []float64)) (y float64) {
	columns, width := t.columns(), t.frame.W-2*t.padding().side
	if t.frame.W > t.natural {
		for i, column := range columns {
			columns[i] = claim{column.natural, column.natural, column.natural}
		}
	}
	widths := share(width, columns)
	for i, row := range t.Rows {
		cells, lines := make([][]string, len(row)), 1
		for j, cell := range row {
			cells[j] = t.screen.wrapped.lines(cell, t.font(i), widths[j]-2*cellSide)
			lines = max(lines, len(cells[j]))
		}
		height := float64(lines)*leading(t.font(i)) + 2*cellTop
		visit(i, y, height, cells, widths)
		y += height
	}
	return y
}

func (t table) height() float64 {
	return t.eachRow(func(int, float64, float64, [][]string, []float64) {})
}

func (t table) draw(c *sprite.Canvas) {
	p, r := t.screen.palette, t.inner()
	t.eachRow(func(row int, y, height float64, cells [][]string, widths []float64) {
		strip, font, ink := sprite.Rect{X: r.X, Y: r.Y + y, W: r.W, H: height}, t.font(row), p.Ink
		switch row {
		case 0:
			ink = p.Muted
		case t.MarkedRow:
			ink = p.AccentInk
			c.Fill(strip, 4, p.AccentSoft)
		}
		c.Fill(sprite.Rect{X: r.X, Y: strip.Bottom() - 1, W: r.W, H: 1}, 0, p.Faint)
		x := r.X + cellSide
		for j, lines := range cells {
			for i, line := range lines {
				c.Text(line, sprite.Point{X: x, Y: strip.Y + cellTop + (float64(i)+0.5)*leading(font)}, sprite.Left, font, ink)
			}
			x += widths[j]
		}
	})
}
