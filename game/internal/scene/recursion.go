package scene

import (
	"math"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

// recursion is the recursion view being drawn.
type recursion struct {
	*view
	calls.Moment
	picked int // the depth of the frame that is explained
	// The stack and the tree show the same depths, one to a row.
	first, rows int
	// blurred is the largest disc whose calls come and go too fast to be drawn.
	blurred int
	text    float64 // the size of type
}

func (v *view) drawRecursion() {
	r := recursion{view: v, text: clamp(min(v.area.W/22, v.area.H/23), 11, 22)}
	if r.Moment, r.picked = v.state.Calls(); len(r.Stack) == 0 {
		return
	}
	if r.blurred = v.state.Blurred(); r.blurred > 0 {
		for len(r.Stack) > 1 && r.Stack[len(r.Stack)-1].Largest <= r.blurred {
			r.Stack = r.Stack[:len(r.Stack)-1]
		}
		r.picked = len(r.Stack) - 1
	}
	top := r.drawListing() + 4
	rest, header := box(v.area.X, top, v.area.W, v.area.Bottom()-top), r.text*1.3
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
		stack.W, stack.H = r.text*12.2, min(rest.H, header+r.text*2.6*float64(r.rows))
		tree = box(stack.Right()+4, top, rest.W-stack.W-4, stack.H)
	}
	r.drawStack(stack, header)
	r.drawTree(tree, header)
}

// drawListing draws the chosen call's lines, and returns where they end.
func (r *recursion) drawListing() float64 {
	lines, lit := explain.Listing(&r.Moment, r.picked, r.state.ShowsWayOn())
	pitch, font := math.Round(r.text*1.36), r.font(r.text)
	page := box(r.area.X, r.area.Y, r.area.W, pitch*float64(len(lines))+4)
	r.Fill(page, 8, r.palette.Note)
	indent, texts := r.text*1.1, [len(lines)]string{}
	for i, line := range lines {
		texts[i] = r.lang.Say(line)
		font = font.Fit(texts[i], page.W-indent-12)
	}
	// A call that begins or returns also marks the line that made it.
	caller := -1
	if last := len(r.Stack) - 1; r.picked == last && last > 0 && r.Event != calls.Moved {
		if f, by := &r.Stack[last], &r.Stack[last-1]; f.Kind == by.Kind && (f.Pegs.Len() == 3) == (by.Pegs.Len() == 3) {
			caller = r.LineOf(last - 1)
		}
	}
	for i, text := range texts {
		row, ink := box(page.X+2, page.Y+2+float64(i)*pitch, page.W-4, pitch), r.palette.Ink
		switch {
		case r.state.Racing():
		case i == lit && r.board.Playing && r.display.Speed > 2: // a strong bar would flash
			r.Outline(row, 6, 1.5, r.palette.Accent)
		case i == lit:
			r.Fill(row, 6, r.palette.Accent)
			ink = r.palette.OnAccent
		case i == caller:
			r.Outline(row, 6, 1.5, r.palette.Accent)
		}
		r.Text(text, at(row.X+5+indent*float64(min(i, 1)), row.Centre().Y), sprite.Left, font, ink)
	}
	return page.Bottom()
}

// drawStack draws the open calls as a table, the outermost at the top.
func (r *recursion) drawStack(area rect, header float64) {
	pitch, small := (area.H-header)/float64(r.rows), r.font(max(r.text*0.82, 10))
	column := min((area.W-r.text*2.2)/3, area.W/4+r.text)
	x := func(role int) float64 { return area.Right() - (2.5-float64(role))*column }
	nx := (area.X + area.Right() - 3*column) / 2
	r.Text("n", at(nx, area.Y+header/2), sprite.Centre, small, r.palette.Muted)
	for role, name := range explain.Roles {
		text := r.lang.Say(name)
		r.Text(text, at(x(role), area.Y+header/2), sprite.Centre, small.Fit(text, column-2), r.palette.Muted)
	}
	for i := range r.rows {
		depth, row := r.first+i, box(area.X, area.Y+header+float64(i)*pitch, area.W, pitch).Inset(0, 1)
		if depth >= len(r.Stack) {
			r.Outline(row, 6, 1, r.palette.Faint)
			continue
		}
		f, y := &r.Stack[depth], row.Centre().Y
		r.Fill(row, 6, theme.Fade(r.colour(f.Largest), 0.2))
		if r.pointsAt(row.Inset(0, -1)) {
			r.chosen = app.Action{Name: "call-frame", Value: strconv.Itoa(depth)}
			r.Outline(row, 6, 1.5, r.palette.Line)
		}
		font := r.font(r.text)
		if depth == r.picked && !r.state.Racing() {
			font.Bold = true
			r.Outline(row, 6, 2, r.palette.Accent)
		}
		if r.returning(depth) {
			r.Icon(ui.IconCheck, at(row.Right()-r.text*0.6, y), r.text, r.palette.Good)
		}
		tall := min(row.H-3, r.text*1.4)
		r.Fill(sprite.Around(at(nx, y), r.text*1.7, tall), roundFor(f, tall), r.colour(f.Largest))
		r.Text(strconv.Itoa(f.N()), at(nx, y), sprite.Centre, bold(r.text*0.95), theme.InkOn(r.colour(f.Largest)))
		for role, peg := range [3]int{f.From, f.Spare(), f.To} {
			if peg != 0 {
				r.Text(strconv.Itoa(peg), at(x(role), y), sprite.Centre, font, r.palette.Ink)
			}
		}
	}
}

func (r *recursion) returning(depth int) bool {
	return r.Event == calls.Returned && depth == len(r.Stack)-1 && r.blurred == 0
}

// roundFor tells the calls that carry a tower, which are round, from the sub-goals.
func roundFor(f *calls.Frame, height float64) float64 {
	if f.Kind == calls.Gather || f.Kind == calls.Plan {
		return 2
	}
	return height / 2
}
