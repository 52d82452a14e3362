package binary

import (
	"math"
	"math/bits"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/explain"
)

// A bitGrid lays out a bit per disc, highest first, in rows that end on the lowest.
type bitGrid struct {
	origin         sprite.Point
	columns, rows  int
	width, height  float64 // of a cell, with its captions
	caption        float64 // the height of one caption
	places, labels bool    // each cell has its place value above, its label below
}

func measureBits(area sprite.Rect, discs int) (best bitGrid) {
	const rowLabel = 26
	for _, columns := range []int{discs, 32, 16, 8, (discs + 1) / 2} {
		g := bitGrid{columns: min(columns, discs)}
		g.rows = (discs + g.columns - 1) / g.columns
		g.width, g.height = min(area.W/float64(g.columns), max(58, area.H/2.6)), area.H/float64(g.rows)
		g.caption = sprite.Clamp(min(g.height/5.5, g.width*0.6), 12, 26)
		g.labels = g.height >= g.caption+15 && g.width >= 14
		g.places = g.height >= 2*g.caption+16 && g.width >= 19
		margin := 0.0
		if !g.places {
			margin = rowLabel
			g.width = min(g.width, (area.W-margin)/float64(g.columns))
		}
		g.width = math.Floor(g.width)
		g.height = math.Floor(min(g.height, g.width*1.3+2*g.caption))
		g.origin = sprite.At(area.X+(area.W+margin-g.width*float64(g.columns))/2, area.Y+(area.H-g.height*float64(g.rows))/2)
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

func (g bitGrid) cell(disc int) sprite.Rect {
	column, row := g.columns-1-(disc-1)%g.columns, g.rows-1-(disc-1)/g.columns
	return sprite.Box(g.origin.X+float64(column)*g.width, g.origin.Y+float64(row)*g.height, g.width, g.height)
}

func (g bitGrid) bit(disc int) sprite.Rect {
	r := g.cell(disc).Inset(sprite.Clamp(g.width/24, 0.5, 3), 1)
	if g.places {
		r.Y, r.H = r.Y+g.caption, r.H-g.caption
	}
	if g.labels {
		r.H -= g.caption
	}
	return r
}

// A drawing is the view being drawn.
type drawing struct{ *board.Painter }

func (d drawing) draw() {
	footer := sprite.Clamp(d.Area.H/5, 18, 44)
	grid := measureBits(sprite.Box(d.Area.X, d.Area.Y, d.Area.W, d.Area.H-footer), d.Discs)
	counter, blurred := d.Game.Counter(), d.Blurred
	changed, ripple := d.ripple(counter)
	sum := explain.Sum(d.Lang, counter, 6)
	for disc := 1; disc <= d.Discs; disc++ {
		mask, r := uint64(1)<<(disc-1), grid.bit(disc)
		d.drawCaptions(grid, disc, disc == d.Lit)
		if disc <= blurred {
			d.Fill(r, min(r.W/5, 10), theme.Fade(d.Colour(disc), 0.35))
			continue
		}
		on := counter&mask != 0
		// Each changed bit turns over like a card when the carry reaches it.
		if turn := ripple - float64(disc-1); changed&mask != 0 && turn < 1 {
			on = on != (turn < 0.5)
			r = r.Inset(0, r.H/2*(1-math.Abs(1-2*max(turn, 0))))
		}
		d.drawBit(disc, r, on, disc == d.Pointed || disc == d.Lit && on)
		if d.PointsAt(grid.cell(disc)) {
			d.Target.Disc = disc
		}
		if d.PointsAt(grid.cell(disc)) && (on || goesAhead(d.Board)) {
			d.Outline(r.Inset(-2, -2), min(r.W/5, 10)+2, 2, d.Palette.Accent)
			d.Offer(bitID(disc), flip(d.Board, disc))
			if !grid.places || !grid.labels {
				sum = d.Lang.T("binary.worth", d.Game.Notation().DiscChip(disc), explain.Power(d.Lang, disc-1))
			}
		}
	}
	d.drawCarry(grid, changed, ripple)

	font := d.Font(sprite.Clamp(footer*0.56, 13, 24))
	if font.Width(sum) > d.Area.W*1.2 {
		sum = explain.Sum(d.Lang, counter, 0)
	}
	d.Text(sum, sprite.At(d.Area.Centre().X, d.Area.Bottom()-footer/2), sprite.Centre, font.Fit(sum, d.Area.W), d.Palette.Ink)
}

// ripple returns the bits that the move in the air changes, and how many of
// them, from the lowest, the carry has passed.
func (d drawing) ripple(counter uint64) (changed uint64, passed float64) {
	if flight := d.Board.Flight; flight.Active() {
		changed = counter ^ d.Game.Puzzle.Counter(flight.Before)
		passed = min(flight.Progress()/0.75, 1) * float64(bits.Len64(changed))
	}
	return changed, passed
}

func (d drawing) drawBit(disc int, r sprite.Rect, on, current bool) {
	colour, radius := d.Colour(disc), min(r.W/5, 10)
	digit, ink := "0", d.Palette.Muted
	if on {
		digit, ink = "1", theme.InkOn(colour)
		d.Fill(r, radius, colour)
	} else {
		d.Outline(r, radius, d.Stroke(sprite.Clamp(r.W/22, 1, 2)), d.Palette.Edge(colour))
	}
	if current {
		d.Outline(r.Inset(-1, -1), radius+1, sprite.Clamp(r.W/16, 2, 3.5), d.Palette.Ink)
	}
	if size := min(r.W*0.66+2, r.H*0.62+4); r.H > 9 {
		d.Text(digit, r.Centre(), sprite.Centre, sprite.Bold(size), ink)
	}
}

func (d drawing) drawCaptions(g bitGrid, disc int, current bool) {
	cell, font := g.cell(disc), d.Font(g.caption*0.72+1)
	captions := explain.CaptionsOf(d.Lang, disc)
	switch place := captions.Place; {
	case g.places:
		if font.Width(place) > cell.W*0.9 {
			place = captions.PlaceAsPower
		}
		d.Text(place, sprite.At(cell.Centre().X, cell.Y+g.caption/2+1), sprite.Centre, font, d.Palette.Muted)
	case disc%g.columns == 0 || disc == d.Discs: // the row's highest bit gives its place value
		d.Text(captions.PlaceAsPower, sprite.At(cell.X-3, g.bit(disc).Centre().Y+1), sprite.Right, d.Font(12), d.Palette.Muted)
	}
	if g.labels {
		font.Bold = font.Bold || current
		d.Text(d.Label(disc), sprite.At(cell.Centre().X, cell.Bottom()-g.caption/2-1), sprite.Centre, font, d.Palette.Ink)
	}
}

// drawCarry draws the carry hopping from each bit to the next.
func (d drawing) drawCarry(g bitGrid, changed uint64, ripple float64) {
	from := int(ripple + 0.5)
	if from < 1 || from >= bits.Len64(changed) {
		return
	}
	hop := ripple + 0.5 - float64(from)
	centre := g.bit(from).Centre().Toward(g.bit(from+1).Centre(), hop)
	centre.Y -= math.Sin(hop*math.Pi) * g.bit(from).H / 2
	radius := sprite.Clamp(g.width/5, 4, 11)
	d.Dot(centre, radius, d.Palette.Ink)
	if radius >= 7 {
		d.Text("1", centre, sprite.Centre, sprite.Bold(radius*1.4), d.Palette.Card)
	}
}
