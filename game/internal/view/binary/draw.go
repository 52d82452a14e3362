package binary

import (
	"math"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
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
	footer := footerOf(d.Area)
	grid := measureBits(sprite.Box(d.Area.X, d.Area.Y, d.Area.W, d.Area.H-footer.H), d.Discs)
	counter, blurred := d.Game.Counter(), d.Blurred
	digits := d.Base.Digits(counter, d.Discs)
	before, changed, ripple := d.ripple(digits)
	sum, note := total(d.Lang, d.Game, 6), setback(d.Game)
	for disc := 1; disc <= d.Discs; disc++ {
		r := grid.bit(disc)
		d.drawCaptions(grid, disc, disc == d.Lit)
		if disc <= blurred {
			d.Fill(r, min(r.W/5, 10), theme.Fade(d.Colour(disc), 0.35))
			continue
		}
		digit, was := digits[d.Discs-disc:][:1], before[d.Discs-disc:][:1]
		// Each changed digit turns over like a card when the carry reaches it.
		if turn := ripple - float64(disc-1); digit != was && turn < 1 {
			if turn < 0.5 {
				digit = was
			}
			r = r.Inset(0, r.H/2*(1-math.Abs(1-2*max(turn, 0))))
		}
		d.drawDigit(disc, r, digit, disc == d.Pointed || disc == d.Lit && digit != "0")
		if !d.PointsAt(grid.cell(disc)) {
			continue
		}
		d.Target.Disc = disc
		if value, turns := turned(d.Board, disc); turns {
			d.Outline(r.Inset(-2, -2), min(r.W/5, 10)+2, 2, d.Palette.Accent)
			d.Offer(bitID(disc), func() { d.Board.SeekCounter(value) })
			if !grid.places || !grid.labels {
				sum = d.Lang.T(explain.InBase(d.Base, "binary.worth"), d.Game.Notation().DiscChip(disc), explain.PowerOf(d.Lang, d.Base, disc-1))
				note = locale.Msg{}
			}
		}
	}
	d.drawCarry(grid, changed, ripple)

	if !note.IsZero() {
		drawSetback(d.Painter, note)
		return
	}
	font := d.Font(sprite.Clamp(footer.H*0.56, 13, 24))
	if font.Width(sum) > d.Area.W*1.2 {
		sum = total(d.Lang, d.Game, 0)
	}
	d.Text(sum, footer.Centre(), sprite.Centre, font.Fit(sum, d.Area.W), d.Palette.Ink)
}

// ripple returns the digits before the move in the air, how many of them, from
// the lowest, it changes, and how many the carry has passed.
func (d drawing) ripple(digits string) (before string, changed int, passed float64) {
	flight := d.Board.Flight
	if !flight.Active() {
		return digits, 0, 0
	}
	before, changed = d.Base.Digits(d.Game.Puzzle.Counter(flight.Before), d.Discs), d.Discs
	for changed > 0 && before[d.Discs-changed] == digits[d.Discs-changed] {
		changed--
	}
	return before, changed, min(flight.Progress()/0.75, 1) * float64(changed)
}

// drawDigit draws a card that is empty at 0, and in full colour when the next count will carry.
func (d drawing) drawDigit(disc int, r sprite.Rect, digit string, current bool) {
	colour, radius, ink := d.Colour(disc), min(r.W/5, 10), d.Palette.Muted
	edge := d.Stroke(sprite.Clamp(r.W/22, 1, 2))
	switch {
	case digit == "0":
		d.Outline(r, radius, edge, d.Palette.Edge(colour))
	case digit == "1" && d.Base == game.Ternary:
		half := theme.Mix(colour, d.Palette.Card, 0.6)
		ink = theme.InkOn(half)
		d.Fill(r, radius, half)
		d.Outline(r, radius, edge, d.Palette.Edge(colour))
	default:
		ink = theme.InkOn(colour)
		d.Fill(r, radius, colour)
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
	captions := explain.CaptionsOf(d.Lang, d.Base, disc)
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
func (d drawing) drawCarry(g bitGrid, changed int, ripple float64) {
	from := int(ripple + 0.5)
	if from < 1 || from >= changed {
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
