package list

import (
	"math"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/solver"
)

// A drawing is the view being drawn.
type drawing struct {
	*board.Painter
	list *view
	rowLayout
}

func (d drawing) draw() {
	area := d.Area
	if d.Blurring {
		d.DrawTooFast()
		return
	}
	height, last := d.height, lastRow(d.Board)
	k, y := d.firstRow(last, area.H/height)
	// Every number in sight fits the column of the last.
	numbers := sprite.Bold(13).Width(strings.Repeat("0", len(d.Lang.Number(k.Plus(uint64(area.H/height)+1).Min(last)))))
	for y = area.Y + y*height; y < area.Bottom() && !last.Less(k); k, y = k.Plus(1), y+height {
		d.drawRow(k, sprite.Box(area.X, math.Round(y), area.W, height), numbers)
	}
}

// firstRow returns the first row in sight, and how far down it is, in rows. The
// row that the list keeps in sight is in the middle, but nears the top and the
// bottom with the ends of the list, so that no scrolling is lost there.
func (d drawing) firstRow(last count.Count, rows float64) (count.Count, float64) {
	l := d.list
	row := l.row.Min(last)
	before, after := float64(row.Uint64())+l.past, float64(last.Sub(row).Uint64())-l.past
	if before+after+1 <= rows || last.IsZero() {
		return count.Count{}, 0
	}
	before, after = min(before, 2*rows), min(after, 2*rows)
	place := (rows-1)*before/(before+after) - l.past
	above := min(uint64(max(math.Ceil(place), 0)), row.Uint64())
	return row.Minus(above), place - float64(above)
}

func (d drawing) drawRow(k count.Count, row sprite.Rect, numbers float64) {
	move, after := d.Game.At(k)
	lines := d.lines
	font, small, ink := d.Font(15), d.Font(13), d.Palette.Ink
	if d.Game.Head.Less(k) {
		ink = d.Palette.Muted
	}
	if d.PointsAt(row) {
		d.Offer(rowID(k), func() { d.list.goTo(k) })
		d.Fill(row.Inset(0, 1), 8, d.Palette.Note)
	}
	if k == d.Game.Head {
		font.Bold, small.Bold = true, true
		d.Fill(row.Inset(0, 1), 8, d.Palette.AccentSoft)
		d.Outline(row.Inset(0, 1), 8, 2, d.Palette.Accent)
	} else {
		d.Fill(sprite.Box(row.X+6, row.Bottom(), row.W-12, 1), 0, theme.Fade(d.Palette.Faint, 0.6))
	}
	body := row.Inset(8, 0)
	if d.numberAbove {
		d.Text(d.Lang.Number(k), sprite.At(body.X, body.Y+11), sprite.Left, d.Font(12), d.Palette.Muted)
		body.Y, body.H = body.Y+14, body.H-14
	} else {
		d.Text(d.Lang.Number(k), sprite.At(body.X+numbers, body.Centre().Y), sprite.Right, small, d.Palette.Muted)
		body.X, body.W = body.X+numbers+8, body.W-numbers-8
	}
	y := body.Centre().Y
	if d.list.format != sentences { // a sentence has its own chip
		if move.Disc != 0 {
			d.Tag(move.Disc, sprite.At(body.X+13, y), 16)
		}
		body.X, body.W = body.X+33, body.W-33
	}
	if waste := d.Game.WasteOf(k); waste > 0 {
		text := d.Lang.T("list.wastes", waste)
		if sprite.Bold(11).Width(text) > body.W/2 { // under the cyclic rule it may have 18 digits
			text = d.Lang.T("list.wastes-many")
		}
		width := sprite.Bold(11).Width(text) + 10
		d.Fill(sprite.Box(body.Right()-width+3, y-9, width, 18), 9, d.Palette.BadSoft)
		d.Text(text, sprite.At(body.Right()-2, y), sprite.Right, sprite.Bold(11), d.Palette.Bad)
		body.W -= width
	}
	text := d.list.rowText(move, after)
	if lines == 1 {
		d.Text(text, sprite.At(body.X, y), sprite.Left, font.Fit(text, body.W), ink)
		return
	}
	if d.list.format == stacks {
		text = d.shortStacks(after)
	}
	// Smaller type is tried first; what still does not fit ends in an ellipsis.
	font.Size = 14
	wrapped := font.Wrap(text, body.W)
	if len(wrapped) > lines || lines > 2 {
		font.Size = 11
		wrapped = font.Wrap(text, body.W-8)
		if len(wrapped) > lines {
			wrapped = append(wrapped[:lines-1], wrapped[lines-1]+"…")
		}
	}
	for i, line := range wrapped {
		d.Text(line, sprite.At(body.X, y+(float64(i)-float64(len(wrapped)-1)/2)*16), sprite.Left, font, ink)
	}
}

// shortStacks writes the pegs' contents with each run of four or more discs as its two ends.
func (d drawing) shortStacks(p solver.Position) string {
	pegs := make([]string, p.Pegs())
	for i := range pegs {
		var words []string
		for stack := p.Stack(i + 1); len(stack) > 0; {
			run := 1
			for run < len(stack) && stack[run] == stack[0]-run {
				run++
			}
			word := d.Label(stack[0])
			if run < 4 {
				run = 1
			} else {
				word += "–" + d.Label(stack[run-1])
			}
			words, stack = append(words, word), stack[run:]
		}
		pegs[i] = "[" + strings.Join(words, " ") + "]"
	}
	return strings.Join(pegs, " ")
}
