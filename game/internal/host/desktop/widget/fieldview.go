package widget

import (
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const caretWidth = 1.5

// A row is the stretch of a field's text that is on one line.
type row struct {
	from, to int
	line     int // from 1; a long one wraps over several rows
}

// A rowCache keeps the line breaks of the last text, which may be a long list of moves.
type rowCache struct {
	wrapping
	rows []row
}

func rowOf(rows []row, position int) int {
	return sort.Search(len(rows), func(i int) bool { return rows[i].from > position }) - 1
}

func (f field) font() sprite.Font {
	if f.Is(ui.Lines) && !f.Is(ui.Prose) {
		return f.screen.monoFont()
	}
	font := f.labelFont()
	if f.Is(ui.Numeric) {
		// Counts run to twenty digits, and half of one would mislead.
		font.Bold = true
		font.Size = max(font.Fit(shown(f.text()), f.frame.W-2*f.margin()-caretWidth).Size, 11)
	}
	return font
}

func (f field) margin() float64 {
	if f.Is(ui.Numeric) {
		return tightGap
	}
	return notePadding
}

func (f field) widths() (least, natural float64) {
	if f.Is(ui.Numeric) {
		return 36, 56
	}
	return 60, 180
}

func (f field) height() float64 {
	if f.Is(ui.Lines) {
		return float64(max(f.VisibleLines, 2))*leading(f.font()) + 2*fullGap
	}
	return controlHeight
}

func (f field) isNumbered() bool { return f.Is(ui.Lines) && !f.Is(ui.ReadOnly) && !f.Is(ui.Prose) }

// gutter returns the width of the lines' numbers, and of the gap after them.
func (f field) gutter() float64 {
	if !f.isNumbered() {
		return 0
	}
	digits := max(len(strconv.Itoa(strings.Count(f.text(), "\n")+1)), 2)
	return float64(digits)*f.font().Advance('0') + f.margin()
}

// sheet returns where the text shows.
func (f field) sheet() sprite.Rect {
	if f.Is(ui.Lines) {
		sheet := f.rect.Inset(f.margin(), fullGap)
		sheet.X, sheet.W = sheet.X+f.gutter(), sheet.W-f.gutter()
		return sheet
	}
	return f.rect.Inset(f.margin(), (f.rect.H-leading(f.font()))/2)
}

// shown returns text as it is drawn, one character for each one that it has.
func shown(text string) string { return locale.Clean(text) }

func advance(font sprite.Font, r rune) float64 {
	if unicode.IsControl(r) || r > unicode.MaxLatin1 {
		r, _ = utf8.DecodeRuneInString(shown(string(r)))
	}
	return font.Advance(r)
}

func (f field) span(text string) float64 { return f.font().Width(shown(text)) }

func (f field) rows() []row {
	text := f.text()
	if !f.Is(ui.Lines) {
		return []row{{0, len(text), 1}}
	}
	cache := &f.screen.fieldRows
	if key := (wrapping{text, f.font(), f.sheet().W - barWidth}); key != cache.wrapping {
		*cache = rowCache{key, breakRows(key)}
	}
	return cache.rows
}

// breakRows wraps at spaces where it can. The space or line break between two
// rows belongs to neither.
func breakRows(w wrapping) (rows []row) {
	from, x, line := 0, 0.0, 1
	for offset, r := range w.text {
		if r == '\n' {
			rows, from, x = append(rows, row{from, offset, line}), offset+1, 0
			line++
			continue
		}
		x += advance(w.font, r)
		if x <= w.width || offset == from {
			continue
		}
		to, next := offset, offset
		if space := strings.LastIndexByte(w.text[from:offset+1], ' '); space > 0 {
			to, next = from+space, from+space+1
		}
		_, size := utf8.DecodeRuneInString(w.text[offset:])
		rows, from, x = append(rows, row{from, to, line}), next, w.font.Width(shown(w.text[next:offset+size]))
	}
	return append(rows, row{from, len(w.text), line})
}

// hidden returns how much of the text's height does not fit, and how much of that is above.
func (f field) hidden() (overflow, above float64) {
	overflow = max(float64(len(f.rows()))*leading(f.font())-f.sheet().H, 0)
	above, scrolled := f.screen.offsets[f.ID]
	if !scrolled && f.MarkedRow > 0 { // it starts with the marked line in the middle
		above = max(float64(rowOf(f.rows(), startOfLine(f.text(), f.MarkedRow)))*leading(f.font())-f.sheet().H/2, 0)
	}
	return overflow, min(above, overflow)
}

// origin returns the top left corner of the text, as scrolled.
func (f field) origin() sprite.Point {
	sheet := f.sheet()
	_, above := f.hidden()
	origin := sprite.Point{X: sheet.X, Y: sheet.Y - above}
	if f.Is(ui.Numeric) {
		origin.X += max(sheet.W-f.span(f.text()), 0) / 2
	}
	if e := f.editing(); e != nil {
		origin.X -= e.left
	}
	return origin
}

// positionIn returns the position in a row that is nearest to x.
func (f field) positionIn(r row, x float64) int {
	font := f.font()
	for offset, char := range f.text()[r.from:r.to] {
		width := advance(font, char)
		if x < width/2 {
			return r.from + offset
		}
		x -= width
	}
	return r.to
}

func (f field) positionAt(at sprite.Point) int {
	rows, origin := f.rows(), f.origin()
	return f.positionIn(rows[clamp(int((at.Y-origin.Y)/leading(f.font())), 0, len(rows)-1)], at.X-origin.X)
}

// showCaret scrolls the text until the caret is in view.
func (f field) showCaret() {
	e, sheet, line := f.editing(), f.sheet(), leading(f.font())
	f.screen.stale = true
	if f.Is(ui.Lines) {
		_, above := f.hidden()
		y := float64(rowOf(f.rows(), e.caret)) * line
		f.screen.offsets[f.ID] = clamp(above, y+line-sheet.H, y)
		return
	}
	x, room := f.span(e.text[:e.caret]), sheet.W-caretWidth
	e.left = clamp(clamp(e.left, x-room, x), 0, f.span(e.text)-room)
}

// wheel reports whether the text moved.
func (f field) wheel(pixels float64) bool {
	overflow, above := f.hidden()
	f.screen.offsets[f.ID], f.screen.stale = clamp(above+pixels, 0, overflow), true
	return f.screen.offsets[f.ID] != above
}

func (f field) draw(c *sprite.Canvas) {
	p, font, text := f.screen.palette, f.font(), f.text()
	if !f.Is(ui.Quiet) {
		f.drawFrame(c, controlRadius, p.Card, p.Line)
	}
	overflow, above := f.hidden()
	if overflow > 0 {
		track := sprite.Rect{X: f.rect.Right() - barWidth - tightGap, Y: f.sheet().Y, W: barWidth, H: f.sheet().H}
		c.Fill(thumbIn(track, track.H, above, overflow), barWidth/2, p.Line)
	}
	visible := f.sheet().Inset(-1, -tightGap)
	if f.Is(ui.Lines) {
		visible.X, visible.W = f.rect.X+1, visible.Right()-f.rect.X-1
	}
	c.Clip(intersect(f.clip, visible))
	rows, origin, line := f.rows(), f.origin(), leading(font)
	for i := int(above / line); i < len(rows) && origin.Y+float64(i)*line < f.rect.Bottom(); i++ {
		r, y := rows[i], origin.Y+float64(i)*line
		if f.isNumbered() {
			f.drawNumber(c, r, sprite.Rect{X: visible.X, Y: y, W: visible.W - barWidth, H: line}, origin.X, i == 0 || rows[i-1].line != r.line)
		}
		strip := func(from, to int) sprite.Rect {
			return sprite.Rect{X: origin.X + f.span(text[r.from:from]), Y: y, W: f.span(text[from:to]), H: line}
		}
		if e := f.editing(); e != nil {
			if from, to := e.selection(); from < to && from <= r.to && to >= r.from {
				c.Fill(strip(max(from, r.from), min(to, r.to)), 0, theme.Fade(p.Accent, 0.3))
			} else if from == to && rowOf(rows, e.caret) == i {
				caret := strip(e.caret, e.caret)
				caret.W = caretWidth
				c.Fill(caret, 0, p.Ink) // it does not blink, so that an idle window draws nothing
			}
		}
		c.Text(shown(text[r.from:r.to]), sprite.Point{X: origin.X, Y: y + line/2}, sprite.Left, font, f.dimmed(p.Ink))
	}
}

// drawNumber tints a row of the marked line, and numbers the first row of any line.
func (f field) drawNumber(c *sprite.Canvas, r row, band sprite.Rect, textLeft float64, first bool) {
	ink := f.screen.palette.Muted
	if r.line == f.MarkedRow {
		ink = f.screen.palette.Bad
		c.Fill(band, 0, f.screen.palette.BadSoft)
	}
	if first {
		c.Text(strconv.Itoa(r.line), sprite.Point{X: textLeft - f.margin(), Y: band.Centre().Y}, sprite.Right, f.font(), ink)
	}
}
