package recursion

import (
	"math"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

// A drawing is the view being drawn.
type drawing struct {
	*board.Painter
	view *view
	calls.Moment
	picked int // the depth of the frame that is explained
	// The stack and the tree show the same depths, one to a row.
	first, rows int
	text        float64 // the size of type
}

func (v *view) draw(p *board.Painter) {
	r := drawing{Painter: p, view: v, text: sprite.Clamp(min(p.Area.W/22, p.Area.H/23), max(11, p.LeastText), 22)}
	r.Moment, r.picked = v.moment(p.Game)
	if len(r.Stack) == 0 {
		return
	}
	if r.Blurring {
		for len(r.Stack) > 1 && r.isFleeting(&r.Stack[len(r.Stack)-1]) {
			r.Stack = r.Stack[:len(r.Stack)-1]
		}
		r.picked = len(r.Stack) - 1
	}
	top := r.drawListing() + 4
	rest, header := sprite.Box(p.Area.X, top, p.Area.W, p.Area.Bottom()-top), r.text*1.3
	height := r.Stack[0].Height()
	if r.Stack[0].Kind == calls.Plan {
		height = max(height, 2) // its own moves have a row
	}
	// The tree goes under the stack if both fit whole. Otherwise it goes beside it, row by row.
	stack, tree := rest, rest
	if pitch := (rest.H - 2*header) / float64(2*height); pitch >= r.text*1.5 {
		r.rows = height
		stack.H = header + min(pitch, r.text*1.9)*float64(height)
		tree.Y, tree.H = stack.Bottom()+4, min(rest.H-stack.H-4, header+r.text*3.2*float64(height))
	} else {
		r.rows = min(max(int((rest.H-header)/(r.text*1.4)), 1), height)
		r.first = max(min(r.picked-r.rows/2, height-r.rows), 0)
		stack.W, stack.H = max(r.text*12.2, r.LeastText*14), min(rest.H, header+r.text*2.6*float64(r.rows))
		tree = sprite.Box(stack.Right()+4, top, rest.W-stack.W-4, stack.H)
	}
	r.drawStack(stack, header)
	r.drawTree(tree, header)
}

func (r *drawing) isFleeting(f *calls.Frame) bool { return r.Fleeting(f.Largest, f.End-f.Start) }

// drawListing draws the chosen call's lines, and returns where they end.
func (r *drawing) drawListing() float64 {
	lines, lit := explain.Listing(&r.Moment, r.picked, r.Display.May.SeeWayOn(), r.Game.Notation())
	pitch, font := math.Round(r.text*1.36), r.Font(r.text)
	page := sprite.Box(r.Area.X, r.Area.Y, r.Area.W, pitch*float64(len(lines))+4)
	r.Fill(page, 8, r.Palette.Note)
	indent, texts := r.text*1.1, make([]string, len(lines))
	for i, line := range lines {
		texts[i] = r.Lang.Say(line)
		font = font.Fit(texts[i], page.W-indent-12)
	}
	// A call that begins or returns also marks the line that made it.
	caller := -1
	if last := len(r.Stack) - 1; r.picked == last && last > 0 && r.Event != calls.Moved {
		if f, by := &r.Stack[last], &r.Stack[last-1]; sameLines(f, by) {
			caller = r.LineOf(last - 1)
		}
	}
	for i, text := range texts {
		row, ink := sprite.Box(page.X+2, page.Y+2+float64(i)*pitch, page.W-4, pitch), r.Palette.Ink
		switch {
		case r.Racing:
		case i == lit && r.Board.Playing && r.Display.Speed > 2: // a strong bar would flash
			r.Outline(row, 6, 1.5, r.Palette.Accent)
		case i == lit:
			r.Fill(row, 6, r.Palette.Accent)
			ink = r.Palette.OnAccent
		case i == caller:
			r.Outline(row, 6, 1.5, r.Palette.Accent)
		}
		r.Text(text, sprite.At(row.X+5+indent*float64(min(i, 1)), row.Centre().Y), sprite.Left, font, ink)
	}
	return page.Bottom()
}

// sameLines reports whether two calls run the same procedure.
func sameLines(a, b *calls.Frame) bool {
	return a.Kind == b.Kind && a.TwoSteps() == b.TwoSteps() && (a.Pegs.Len() == 3) == (b.Pegs.Len() == 3)
}

// drawStack draws the open calls as a table, the outermost at the top.
func (r *drawing) drawStack(area sprite.Rect, header float64) {
	pitch, small := (area.H-header)/float64(r.rows), r.Font(max(r.text*0.82, 10))
	column := min((area.W-r.text*2.2)/3, area.W/4+r.text)
	x := func(role int) float64 { return area.Right() - (2.5-float64(role))*column }
	nx := (area.X + area.Right() - 3*column) / 2
	r.Text("n", sprite.At(nx, area.Y+header/2), sprite.Centre, small, r.Palette.Muted)
	for role, name := range explain.Roles {
		text := r.Lang.Say(name)
		r.Text(text, sprite.At(x(role), area.Y+header/2), sprite.Centre, small.Fit(text, column-2), r.Palette.Muted)
	}
	for i := range r.rows {
		depth, row := r.first+i, sprite.Box(area.X, area.Y+header+float64(i)*pitch, area.W, pitch).Inset(0, 1)
		if depth >= len(r.Stack) {
			r.Outline(row, 6, 1, r.Palette.Faint)
			continue
		}
		f, y := &r.Stack[depth], row.Centre().Y
		r.Fill(row, 6, theme.Fade(r.Colour(f.Largest), 0.2))
		if r.PointsAt(row.Inset(0, -1)) {
			r.offerFrame(depth)
			r.Outline(row, 6, 1.5, r.Palette.Line)
		}
		font := r.Font(r.text)
		if depth == r.picked && !r.Racing {
			font.Bold = true
			r.Outline(row, 6, 2, r.Palette.Accent)
		}
		if r.returning(depth) {
			r.Icon(ui.IconCheck, sprite.At(row.Right()-r.text*0.6, y), r.text, r.Palette.Good)
		}
		tall := min(row.H-3, r.text*1.4)
		r.Fill(sprite.Around(sprite.At(nx, y), r.text*1.7, tall), roundFor(f, tall), r.Colour(f.Largest))
		r.Text(strconv.Itoa(f.N()), sprite.At(nx, y), sprite.Centre, sprite.Bold(r.text*0.95), theme.InkOn(r.Colour(f.Largest)))
		for role, peg := range [3]int{f.From, f.Spare(), f.To} {
			if peg != 0 {
				r.Text(strconv.Itoa(peg), sprite.At(x(role), y), sprite.Centre, font, r.Palette.Ink)
			}
		}
	}
}

func (r *drawing) offerFrame(depth int) {
	r.Offer("call-frame:"+strconv.Itoa(depth), r.view.pinner(depth))
}

func (r *drawing) returning(depth int) bool {
	return r.Event == calls.Returned && depth == len(r.Stack)-1 && !r.Blurring
}

// roundFor tells the calls that carry a tower, which are round, from the sub-goals.
func roundFor(f *calls.Frame, height float64) float64 {
	if f.Kind == calls.Gather || f.Kind == calls.Plan {
		return 2
	}
	return height / 2
}
