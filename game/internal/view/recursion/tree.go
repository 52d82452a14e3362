package recursion

import (
	"math"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/calls"
	"hanoi/solver"
)

// tree is the call tree being drawn. A call that is short enough is drawn whole,
// each inner call above the middle of its moves. Of a longer one, only the
// branch that holds the playhead opens.
type tree struct {
	*drawing
	plot   sprite.Rect
	pitch  float64
	future bool // coming calls may be drawn
	named  bool // and may say which pegs they use
}

// A progress is how far a call has got.
type progress int

const (
	finished progress = iota
	active
	coming
)

var progressNames = [...]locale.Msg{{Key: "recursion.finished"}, {Key: "recursion.active"}, {Key: "recursion.coming"}}

func progressOf(f *calls.Frame, m *calls.Moment, open bool) progress {
	switch {
	case open:
		return active
	case f.End <= m.Done:
		return finished
	}
	return coming
}

func (r *drawing) drawTree(area sprite.Rect, header float64) {
	t := tree{
		drawing: r, plot: sprite.Box(area.X+2, area.Y+header, area.W-4, area.H-header),
		future: r.Display.May.SeeMinimum, named: r.Display.May.SeeWayOn(),
	}
	t.pitch = t.plot.H / float64(r.rows)
	t.drawKey(sprite.Box(area.X, area.Y, area.W, header))
	t.drawCall(&r.Stack[r.first], r.first, true, t.plot.Centre().X, t.plot.W, t.plot.W)
}

// drawKey names the three looks of a call, where there is room, or counts the depths out of sight.
func (t *tree) drawKey(area sprite.Rect) {
	font, y := t.Font(max(t.text*0.82, 10)), area.Centre().Y
	if t.first > 0 {
		t.Text(t.Lang.T("recursion.above", t.first), area.Centre(), sprite.Centre, font, t.Palette.Muted)
		return
	}
	if area.W < font.Size*20 {
		return
	}
	for state, name := range progressNames {
		text := t.Lang.Say(name)
		x := area.X + (float64(state)+0.5)*area.W/3 - font.Width(text)/2
		t.drawNode(sprite.Around(sprite.At(x-4, y), 9, 9), 4.5, t.Palette.Line, progress(state))
		t.Text(text, sprite.At(x+6, y), sprite.Left, font, t.Palette.Muted)
	}
}

// drawCall draws a call, centred on x in some width, and the calls inside it in the width below.
func (t *tree) drawCall(f *calls.Frame, depth int, open bool, x, width, below float64) {
	y := t.plot.Y + (float64(depth-t.first)+0.5)*t.pitch
	if below > 0 && depth+1 < t.first+t.rows {
		t.drawParts(f, depth, open, sprite.At(x, y), below)
	}
	state, colour := progressOf(f, &t.Moment, open), t.Colour(f.Largest)
	tall := math.Floor(sprite.Clamp(min(t.pitch-5, t.text*1.45, width-2), 3, 40))
	font, label := sprite.Bold(max(min(t.text*0.85, tall*0.85), t.LeastText)), strconv.Itoa(f.N())
	if long := label + ": " + strconv.Itoa(f.From) + "→" + strconv.Itoa(f.To); f.From != 0 && font.Width(long)+12 < width && (state != coming || t.named) {
		label = long
	}
	node := sprite.Around(sprite.At(x, y), tall, tall)
	labelled := tall >= max(11, t.LeastText+2) && font.Width(label) < width-3
	if labelled {
		node = sprite.Around(sprite.At(x, y), max(tall, font.Width(label)+6), tall)
	}
	if t.PointsAt(sprite.Around(sprite.At(x, y), min(width, node.W+24), t.pitch)) && (open || t.Display.May.Seek()) {
		t.Fill(node.Inset(-4, -4), tall/2+4, theme.Fade(colour, 0.4))
		if open {
			t.offerFrame(depth)
		} else {
			t.Offer("call-at:"+strconv.FormatUint(f.Start, 10)+"/"+strconv.Itoa(depth), t.view.visitor(f.Start, depth))
		}
	}
	ink := t.drawNode(node, roundFor(f, tall), colour, state)
	if labelled {
		t.Text(label, sprite.At(x, y), sprite.Centre, font, ink)
	}
}

// drawNode draws a call's shape, and returns the ink to write on it.
func (t *tree) drawNode(node sprite.Rect, radius float64, colour theme.Color, state progress) theme.Color {
	switch state {
	case active:
		t.Fill(node.Inset(-2, -2), radius+2, t.Palette.Ink)
	case finished:
		colour = theme.Mix(colour, t.Palette.Card, 0.3)
	case coming:
		t.Fill(node, radius, t.Palette.Card)
		t.Outline(node, radius, min(1.5, node.H/5), t.Palette.Edge(colour))
		return t.Palette.Muted
	}
	t.Fill(node, radius, colour)
	return theme.InkOn(colour)
}

func (t *tree) drawParts(f *calls.Frame, depth int, open bool, from sprite.Point, width float64) {
	var room [calls.MostParts]calls.Frame
	parts := f.Parts(room[:0])
	if f.Kind != calls.Plan {
		parts = slices.DeleteFunc(parts, func(part calls.Frame) bool { return part.Kind == calls.Move })
	}
	// On three pegs, a move lies between any two of the smallest calls.
	moves, narrowest := float64(f.End-f.Start), 9.0
	if f.Kind == calls.Tower && f.Pegs.Len() == solver.MinPegs {
		moves, narrowest = moves+1, 3.5
	}
	whole, current := width/moves >= narrowest || width < t.plot.W, 0
	for current+1 < len(parts) && parts[current+1].Start < t.Reached() {
		current++
	}
	for i := range parts {
		part := &parts[i]
		share := float64(part.End-part.Start) + moves - float64(f.End-f.Start)
		x, room := from.X+(float64(part.Start-f.Start)+share/2-moves/2)*width/moves, share*width/moves
		below := room
		if !whole {
			// The open branch has the whole width under it, and the others are shut beside it.
			room = width / float64(min(2*len(parts)-1, 5))
			x, below = from.X+float64(i-current)*room, 0
			if i == current {
				below = width
			}
		}
		inner := open && depth+1 < len(t.Stack) && t.Stack[depth+1].Part == part.Part
		if part.Kind == calls.Move {
			inner = t.Event == calls.Moved && part.End == t.Done
		}
		state := progressOf(part, &t.Moment, inner)
		if t.Fleeting(part.Largest, part.End-part.Start) || state == coming && !t.future || math.Abs(x-from.X) > width/2 {
			continue
		}
		thickness, colour := t.Stroke(1), [...]theme.Color{t.Palette.Line, t.Palette.Ink, theme.Mix(t.Palette.Faint, t.Palette.Line, 0.3)}[state]
		if state == active {
			thickness += 1.5
		}
		t.Line(from, sprite.At(x, from.Y+t.pitch), thickness, colour)
		t.drawCall(part, depth+1, inner, x, room, below)
	}
}
