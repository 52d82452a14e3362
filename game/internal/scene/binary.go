package scene

import (
	"math"
	"math/bits"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/explain"
)

// A bitGrid lays out a bit per disc, highest first, in rows that end on the lowest.
type bitGrid struct {
	origin         point
	columns, rows  int
	width, height  float64 // of a cell, with its captions
	caption        float64 // the height of one caption
	places, labels bool    // each cell has its place value above, its label below
}

func measureBits(area rect, discs int) (best bitGrid) {
	const rowLabel = 26
	for _, columns := range []int{discs, 32, 16, 8, (discs + 1) / 2} {
		g := bitGrid{columns: min(columns, discs)}
		g.rows = (discs + g.columns - 1) / g.columns
		g.width, g.height = min(area.W/float64(g.columns), max(58, area.H/2.6)), area.H/float64(g.rows)
		g.caption = clamp(min(g.height/5.5, g.width*0.6), 12, 26)
		g.labels = g.height >= g.caption+15 && g.width >= 14
		g.places = g.height >= 2*g.caption+16 && g.width >= 19
		margin := 0.0
		if !g.places {
			margin = rowLabel
			g.width = min(g.width, (area.W-margin)/float64(g.columns))
		}
		g.width = math.Floor(g.width)
		g.height = math.Floor(min(g.height, g.width*1.3+2*g.caption))
		g.origin = at(area.X+(area.W+margin-g.width*float64(g.columns))/2, area.Y+(area.H-g.height*float64(g.rows))/2)
		if g.legibility() > best.legibility() {
			best = g
		}
	}
	return best
}

// legibility ranks grids: a readable digit first, then its captions, then fewer rows.
func (g bitGrid) legibility() float64 {
	if g.columns == 0 {
		return 0
	}
	score := 1 + min(g.width, g.bit(g.columns).H, 16)*4 + min(g.width, g.bit(g.columns).H, 44)/4 + 1/float64(g.rows)
	if g.labels {
		score += 8
	}
	if g.places {
		score += 8
	}
	return score
}

func (g bitGrid) cell(disc int) rect {
	column, row := g.columns-1-(disc-1)%g.columns, g.rows-1-(disc-1)/g.columns
	return box(g.origin.X+float64(column)*g.width, g.origin.Y+float64(row)*g.height, g.width, g.height)
}

func (g bitGrid) bit(disc int) rect {
	r := g.cell(disc).Inset(clamp(g.width/24, 0.5, 3), 1)
	if g.places {
		r.Y, r.H = r.Y+g.caption, r.H-g.caption
	}
	if g.labels {
		r.H -= g.caption
	}
	return r
}

func (v *view) drawBinary() {
	footer := clamp(v.area.H/5, 18, 44)
	grid := measureBits(box(v.area.X, v.area.Y, v.area.W, v.area.H-footer), v.discs)
	counter, blurred := v.game.Counter(), v.state.Blurred()
	changed, ripple := v.ripple(counter)
	current := explain.DiscOfCount(counter)
	if v.state.Racing() {
		current = 0
	}
	sum := explain.Sum(v.lang, counter, 6)
	for disc := 1; disc <= v.discs; disc++ {
		mask, r := uint64(1)<<(disc-1), grid.bit(disc)
		v.drawCaptions(grid, disc, disc == current)
		if disc <= blurred {
			v.Fill(r, min(r.W/5, 10), theme.Fade(v.colour(disc), 0.35))
			continue
		}
		on := counter&mask != 0
		// Each changed bit turns over like a card when the carry reaches it.
		if turn := ripple - float64(disc-1); changed&mask != 0 && turn < 1 {
			on = on != (turn < 0.5)
			r = r.Inset(0, r.H/2*(1-math.Abs(1-2*max(turn, 0))))
		}
		v.drawBit(disc, r, on, disc == current && on)
		if v.pointsAt(grid.cell(disc)) && (on || !v.display.Hide.Has("solve") || v.display.Replay) {
			v.Outline(r.Inset(-2, -2), min(r.W/5, 10)+2, 2, v.palette.Accent)
			v.chosen = app.Action{Name: "bit", Value: strconv.Itoa(disc)}
			if !grid.places || !grid.labels {
				sum = v.lang.T("binary.worth", v.label(disc), explain.Power(v.lang, disc-1))
			}
		}
	}
	v.drawCarry(grid, changed, ripple)

	font := v.font(clamp(footer*0.56, 13, 24))
	if font.Width(sum) > v.area.W*1.2 {
		sum = explain.Sum(v.lang, counter, 0)
	}
	v.Text(sum, at(v.area.Centre().X, v.area.Bottom()-footer/2), sprite.Centre, font.Fit(sum, v.area.W), v.palette.Ink)
}

// ripple returns the bits that the move in the air changes, and how many of
// them, from the lowest, the carry has passed.
func (v *view) ripple(counter uint64) (changed uint64, passed float64) {
	if flight := v.board.Flight; flight.Move.Disc != 0 {
		changed = counter ^ v.game.Puzzle.Counter(flight.Before)
		passed = min(flight.Progress()/0.75, 1) * float64(bits.Len64(changed))
	}
	return changed, passed
}

func (v *view) drawBit(disc int, r rect, on, current bool) {
	colour, radius := v.colour(disc), min(r.W/5, 10)
	digit, ink := "0", v.palette.Muted
	if on {
		digit, ink = "1", theme.InkOn(colour)
		v.Fill(r, radius, colour)
	} else {
		v.Outline(r, radius, v.stroke(clamp(r.W/22, 1, 2)), v.palette.Edge(colour))
	}
	if current {
		v.Outline(r.Inset(-1, -1), radius+1, clamp(r.W/16, 2, 3.5), v.palette.Ink)
	}
	if size := min(r.W*0.66+2, r.H*0.62+4); r.H > 9 {
		v.Text(digit, r.Centre(), sprite.Centre, bold(size), ink)
	}
}

func (v *view) drawCaptions(g bitGrid, disc int, current bool) {
	cell, font := g.cell(disc), v.font(g.caption*0.72+1)
	captions := explain.CaptionsOf(v.lang, disc)
	switch place := captions.Place; {
	case g.places:
		if font.Width(place) > cell.W*0.9 {
			place = captions.PlaceAsPower
		}
		v.Text(place, at(cell.Centre().X, cell.Y+g.caption/2+1), sprite.Centre, font, v.palette.Muted)
	case disc%g.columns == 0 || disc == v.discs: // the row's highest bit gives its place value
		v.Text(captions.PlaceAsPower, at(cell.X-3, g.bit(disc).Centre().Y+1), sprite.Right, v.font(12), v.palette.Muted)
	}
	if g.labels {
		font.Bold = font.Bold || current
		v.Text(v.label(disc), at(cell.Centre().X, cell.Bottom()-g.caption/2-1), sprite.Centre, font, v.palette.Ink)
	}
}

// drawCarry draws the carry hopping from each bit to the next.
func (v *view) drawCarry(g bitGrid, changed uint64, ripple float64) {
	from := int(ripple + 0.5)
	if from < 1 || from >= bits.Len64(changed) {
		return
	}
	hop := ripple + 0.5 - float64(from)
	centre := g.bit(from).Centre().Toward(g.bit(from+1).Centre(), hop)
	centre.Y -= math.Sin(hop*math.Pi) * g.bit(from).H / 2
	radius := clamp(g.width/5, 4, 11)
	v.Dot(centre, radius, v.palette.Ink)
	if radius >= 7 {
		v.Text("1", centre, sprite.Centre, bold(radius*1.4), v.palette.Card)
	}
}
