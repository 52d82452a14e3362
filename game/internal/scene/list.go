package scene

import (
	"math"
	"strings"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/solver"
)

func (v *view) drawList() {
	area := v.area
	if v.state.Blurred() > 0 {
		font := v.font(14)
		for i, line := range font.Wrap(v.lang.T("list.racing"), area.W-16) {
			v.Text(line, at(area.Centre().X, area.Centre().Y+float64(i)*19-10), sprite.Centre, font, v.palette.Muted)
		}
		return
	}
	height, _, _ := v.state.RowLayout()
	last := v.state.LastRow()
	k, y := v.firstRow(last, area.H/height)
	// Every number in sight fits the column of the last.
	numbers := bold(13).Width(strings.Repeat("0", len(v.lang.Number(k.Plus(uint64(area.H/height)+1).Min(last)))))
	for y = area.Y + y*height; y < area.Bottom() && !last.Less(k); k, y = k.Plus(1), y+height {
		v.drawRow(k, box(area.X, math.Round(y), area.W, height), numbers)
	}
}

// firstRow returns the first row in sight, and how far down it is, in rows. The
// row that the list keeps in sight is in the middle, but nears the top and the
// bottom with the ends of the list, so that no scrolling is lost there.
func (v *view) firstRow(last count.Count, rows float64) (count.Count, float64) {
	l := &v.state.List
	row := l.Row.Min(last)
	before, after := float64(row.Uint64())+l.Past, float64(last.Sub(row).Uint64())-l.Past
	if before+after+1 <= rows || last.IsZero() {
		return count.Count{}, 0
	}
	before, after = min(before, 2*rows), min(after, 2*rows)
	place := (rows-1)*before/(before+after) - l.Past
	above := min(uint64(max(math.Ceil(place), 0)), row.Uint64())
	return row.Minus(above), place - float64(above)
}

func (v *view) drawRow(k count.Count, row rect, numbers float64) {
	move, after := v.game.At(k)
	_, lines, numberAbove := v.state.RowLayout()
	font, small, ink := v.font(15), v.font(13), v.palette.Ink
	if v.game.Head.Less(k) {
		ink = v.palette.Muted
	}
	if v.pointsAt(row) && v.display.Steers() {
		v.chosen = app.Action{Name: "row", Value: k.String()}
		v.Fill(row.Inset(0, 1), 8, v.palette.Note)
	}
	if k == v.game.Head {
		font.Bold, small.Bold = true, true
		v.Fill(row.Inset(0, 1), 8, v.palette.AccentSoft)
		v.Outline(row.Inset(0, 1), 8, 2, v.palette.Accent)
	} else {
		v.Fill(box(row.X+6, row.Bottom(), row.W-12, 1), 0, theme.Fade(v.palette.Faint, 0.6))
	}
	body := row.Inset(8, 0)
	if numberAbove {
		v.Text(v.lang.Number(k), at(body.X, body.Y+11), sprite.Left, v.font(12), v.palette.Muted)
		body.Y, body.H = body.Y+14, body.H-14
	} else {
		v.Text(v.lang.Number(k), at(body.X+numbers, body.Centre().Y), sprite.Right, small, v.palette.Muted)
		body.X, body.W = body.X+numbers+8, body.W-numbers-8
	}
	y := body.Centre().Y
	if move.Disc != 0 {
		v.tag(move.Disc, at(body.X+13, y), 16)
	}
	body.X, body.W = body.X+33, body.W-33
	if waste := v.state.Waste(k, move, after); waste > 0 {
		text := v.lang.T("list.wastes", waste)
		width := bold(11).Width(text) + 10
		v.Fill(box(body.Right()-width+3, y-9, width, 18), 9, v.palette.BadSoft)
		v.Text(text, at(body.Right()-2, y), sprite.Right, bold(11), v.palette.Bad)
		body.W -= width
	}
	text := v.state.RowText(move, after)
	if lines == 1 {
		v.Text(text, at(body.X, y), sprite.Left, font.Fit(text, body.W), ink)
		return
	}
	if v.state.List.Format == app.Stacks {
		text = v.shortStacks(after)
	}
	// Smaller type is tried first; what still does not fit ends in an ellipsis.
	font.Size = 14
	wrapped := font.Wrap(text, body.W)
	if len(wrapped) > lines || lines > 2 {
		font.Size = 11
		if wrapped = font.Wrap(text, body.W-8); len(wrapped) > lines {
			wrapped = append(wrapped[:lines-1], wrapped[lines-1]+"…")
		}
	}
	for i, line := range wrapped {
		v.Text(line, at(body.X, y+(float64(i)-float64(len(wrapped)-1)/2)*16), sprite.Left, font, ink)
	}
}

// shortStacks writes the pegs' contents with each run of four or more discs as its two ends.
func (v *view) shortStacks(p solver.Position) string {
	pegs := make([]string, p.Pegs())
	for i := range pegs {
		var words []string
		for stack := p.Stack(i + 1); len(stack) > 0; {
			run := 1
			for run < len(stack) && stack[run] == stack[0]-run {
				run++
			}
			word := v.label(stack[0])
			if run < 4 {
				run = 1
			} else {
				word += "–" + v.label(stack[run-1])
			}
			words, stack = append(words, word), stack[run:]
		}
		pegs[i] = "[" + strings.Join(words, " ") + "]"
	}
	return strings.Join(pegs, " ")
}
