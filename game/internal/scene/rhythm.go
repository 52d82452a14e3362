package scene

import (
	"math"
	"slices"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

const (
	minRowHeight = 16
	axisHeight   = 18
	pagerWidth   = 24
	// minUnitWidth keeps the smallest disc's marks, two units apart, from touching.
	minUnitWidth = 6
)

// rhythm is the rhythm view being drawn.
type rhythm struct {
	*view
	beats
	plot     rect
	pitch    float64
	text     sprite.Font
	seesNext bool // the view may show what has not happened yet
}

func (v *view) drawRhythm() {
	area := v.area
	rows := max(min(int((area.H-axisHeight)/minRowHeight), v.discs), min(v.discs, 2))
	if v.state.Racing() {
		rows = min(rows, max(v.discs-v.state.Blurred()+1, 5)) // the blurred discs have no rows
	}
	r := rhythm{view: v, pitch: math.Floor(min((area.H-axisHeight)/float64(rows), max(34, area.H/7))), seesNext: !v.display.Hide.Has("minimum")}
	r.text = v.font(clamp(r.pitch*0.43, 12, 20))
	tagHeight := clamp(r.pitch*0.62, 14, 28)
	r.plot = box(area.X+tagHeight*1.6+12, area.Y, 0, r.pitch*float64(rows))
	r.plot.Y += math.Floor((area.H - axisHeight - r.plot.H) / 2)
	right := area.Right() - 4

	read, threePegs := v.timelineBeats, v.game.Puzzle.Pegs() == solver.MinPegs
	if threePegs {
		read = v.counterBeats
		r.beats = read(rows, 1) // only for the rows, which decide the columns' widths
		if rows < v.discs {
			right -= pagerWidth
			r.drawPager(rows)
		}
	}
	current := r.currentDisc()
	columns := r.columns(threePegs, right-r.plot.X)
	r.plot.W = right - r.plot.X - 6
	for _, column := range columns {
		r.plot.W -= column.width
	}
	r.beats = read(rows, 1<<int(math.Log2(clamp(r.plot.W/minUnitWidth, 8, 128))))

	for i, disc := range r.rows {
		y := r.rowY(i)
		if disc == current {
			r.Fill(box(area.X, y-r.pitch/2, right+4-area.X, r.pitch), min(r.pitch/3, 10), theme.Fade(r.colour(disc), 0.13))
		}
		r.Line(at(r.plot.X, y), at(r.plot.Right(), y), 1, r.palette.Faint)
		r.tag(disc, at(area.X+4+tagHeight*0.8, y), tagHeight)
		r.drawColumns(columns, i, disc == current)
		if i > 0 && disc > r.rows[i-1]+1 { // discs are left out here
			r.dots(trail{at(area.X+4, y-r.pitch/2), at(right, y-r.pitch/2)}, 0.6, 8, r.palette.Line)
		}
	}
	r.drawAxis()
	r.drawMarks()
	if threePegs && r.seesNext && !v.state.Racing() {
		r.drawComing()
	}
}

func (r *rhythm) rowY(row int) float64    { return r.plot.Y + (float64(row)+0.5)*r.pitch }
func (r *rhythm) x(place float64) float64 { return r.plot.X + place/r.span*r.plot.W }

// currentDisc returns the disc whose mark is at the playhead, or 0 when that would flicker.
func (r *rhythm) currentDisc() int {
	counter := r.game.Counter()
	switch {
	case r.state.Racing():
		return 0
	case r.game.Puzzle.Pegs() > solver.MinPegs:
		return r.game.Last.Disc
	}
	return explain.DiscOfCount(counter)
}

// A column is one fact about each row's disc.
type column struct {
	cells []string
	width float64
	align sprite.Align
}

// columns returns as many of progression, period and direction as leave the marks room.
func (r *rhythm) columns(threePegs bool, room float64) []column {
	if !threePegs || r.display.Hide.Has(app.HideLabels) {
		return nil
	}
	known := uint64(math.MaxUint64)
	if !r.seesNext {
		known = r.game.Counter()
	}
	build := func(align sprite.Align, cell func(disc int) string) column {
		c := column{align: align}
		for _, disc := range r.rows {
			text := cell(disc)
			if c.cells = append(c.cells, text); text != "" {
				c.width = max(c.width, bold(r.text.Size).Width(text)+r.text.Size*0.6)
			}
		}
		return c
	}
	circles := explain.Direction(r.game, r.discs)
	columns := []column{
		build(sprite.Right, func(disc int) string {
			if !explain.ShowsPeriod(disc, known) {
				return ""
			}
			return explain.CaptionsOf(r.lang, disc).Period
		}),
		build(sprite.Right, func(disc int) string {
			// Neighbouring discs circle in opposite directions.
			return [...]string{"←", "", "→"}[1+circles*(1-2*((r.discs-disc)%2))]
		}),
	}
	// A third term is worth less than room for 32 moves; a second, more.
	for _, try := range [2]struct{ terms, units int }{{3, 1 << min(r.discs, 5)}, {2, 20}} {
		progression := build(sprite.Left, func(disc int) string { return explain.Progression(r.lang, disc, r.discs, try.terms, known) })
		if room-progression.width-columns[0].width-columns[1].width >= float64(max(try.units, 20)*minUnitWidth+8) {
			return append([]column{progression}, columns...)
		}
	}
	for len(columns) > 0 && room-columns[0].width-columns[len(columns)-1].width < 10*minUnitWidth {
		columns = columns[1:]
	}
	return columns
}

func (r *rhythm) drawColumns(columns []column, row int, current bool) {
	x := r.plot.Right() + 6
	for _, c := range columns {
		font, colour, anchor := r.text, r.palette.Muted, x+c.width
		if c.align == sprite.Left {
			font.Bold, colour, anchor = font.Bold || current, r.palette.Ink, x+r.text.Size*0.5
		}
		r.Text(c.cells[row], at(anchor, r.rowY(row)), c.align, font, colour)
		x += c.width
	}
}

// drawAxis draws the playhead with its number, and others where they fit.
func (r *rhythm) drawAxis() {
	x, y := r.x(r.playhead), r.plot.Bottom()+axisHeight/2+1
	r.Line(at(x, r.plot.Y), at(x, r.plot.Bottom()), r.stroke(1.5), r.palette.Ink)
	font, head := r.font(clamp(r.text.Size-1, 12, 15)), r.lang.Number(r.head)
	half := bold(font.Size).Width(head) / 2
	x = clamp(x, r.area.X+half, r.area.Right()-half)
	r.Text(head, at(x, y), sprite.Centre, bold(font.Size), r.palette.Ink)
	every := uint64(1)
	for float64(every) <= r.span && r.x(float64(every))-r.plot.X < max(2*half, font.Size*1.2)+font.Size {
		every *= 2
	}
	for _, mark := range r.marks {
		if r.level == 0 && mark.number.Uint64()%every == 0 && (r.seesNext || mark.number.Less(r.head)) {
			number, tick := r.lang.Number(mark.number), r.x(mark.place)
			if reach := font.Width(number) / 2; math.Abs(tick-x) > half+reach+4 && tick-reach > r.area.X && tick+reach < r.area.Right() {
				r.Text(number, at(tick, y), sprite.Centre, font, r.palette.Muted)
			}
		}
	}
}

func (r *rhythm) drawMarks() {
	unit := r.plot.W / r.span
	radius := math.Round(2*clamp(min(unit*0.72, r.pitch*0.24), 3.5, 11)) / 2
	for _, mark := range r.marks {
		row, coming := slices.Index(r.rows, mark.disc), r.head.Less(mark.number)
		if row < 0 || mark.place < 0 || mark.place > r.span || coming && !r.seesNext {
			continue
		}
		centre, colour := at(r.x(mark.place), r.rowY(row)), r.colour(mark.disc)
		// A mark answers for its whole share of the row, up to a fingertip's width.
		reach := 2 * unit
		if r.action == "count" {
			reach = min(math.Ldexp(unit, mark.disc-r.level), max(44, reach))
		}
		if r.offers(sprite.Around(centre, reach, r.pitch), mark.number) {
			r.Dot(centre, radius+5, theme.Fade(colour, 0.35))
		}
		switch {
		case mark.number == r.head:
			r.Dot(centre, min(radius*1.55, r.pitch/2)+0.5, r.palette.Ink)
			r.Dot(centre, min(radius*1.55, r.pitch/2)-1.5, colour)
		case coming:
			r.Dot(centre, radius, r.palette.Card)
			r.Ring(centre, radius, r.stroke(1.75), r.palette.Edge(colour))
		default:
			r.Dot(centre, radius, colour)
		}
	}
}

// offers makes a rectangle lead to a number, and reports whether the pointer is on it.
func (r *rhythm) offers(target rect, number count.Count) bool {
	if !r.pointsAt(target) || r.head.Less(number) && r.display.Hide.Has("solve") && !r.display.Replay {
		return false
	}
	r.chosen = r.goTo(number)
	return true
}

// drawComing writes, in each row that has no mark in the window, how soon its disc moves.
func (r *rhythm) drawComing() {
	for row, disc := range r.rows {
		next, moves := nextBeat(r.head.Uint64(), disc, r.discs)
		if !moves || r.display.Hide.Has(app.HideLabels) || slices.ContainsFunc(r.marks, func(mark beat) bool { return mark.disc == disc }) {
			continue
		}
		text, font, colour := r.lang.T("rhythm.in", next-r.head.Uint64()), r.font(12), r.palette.Muted
		if font.Width(text) > r.plot.W*0.45 {
			text = "…"
		}
		width := font.Width(text) + 8
		target := box(r.plot.Right()-width, r.rowY(row)-r.pitch/2, width, r.pitch)
		if r.offers(target, count.Of(next)) {
			colour = r.palette.Accent
		}
		r.Fill(sprite.Around(target.Centre(), width, 3), 0, r.palette.Card)
		r.Text(text, at(target.Right()-4, r.rowY(row)), sprite.Right, font, colour)
	}
}

// drawPager draws the arrows that reach the rows of a tall tower's other discs.
func (r *rhythm) drawPager(rows int) {
	for i, level := range [2]int{max(r.level-rows+1, 0), min(r.level+rows-1, r.discs-rows)} {
		target := box(r.area.Right()-pagerWidth, r.plot.Y+float64(i)*r.plot.H/2, pagerWidth, r.plot.H/2).Inset(1, 1)
		fill, ink := r.palette.Note, r.palette.Ink
		if level == r.level || r.state.Racing() {
			ink = r.palette.Faint
		} else if r.pointsAt(target) {
			fill, r.chosen = r.palette.AccentSoft, app.Action{Name: "rhythm-level", Value: strconv.Itoa(level)}
		}
		r.Fill(target, 7, fill)
		r.Icon([2]ui.Icon{ui.IconUp, ui.IconDown}[i], target.Centre(), 18, ink)
	}
}
