package rhythm

import (
	"math"
	"slices"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

const (
	minRowHeight = 16
	axisHeight   = 18
	pagerWidth   = 24
	// minUnitWidth keeps the smallest disc's marks, two units apart, from touching.
	minUnitWidth = 6
	// minPairedWidth does the same under the rules that move a disc twice running.
	minPairedWidth = 7.5
)

// A drawing is the view being drawn.
type drawing struct {
	*board.Painter
	view *view
	beats
	plot     sprite.Rect
	pitch    float64
	text     sprite.Font
	seesNext bool // the view may show what has not happened yet
}

func (v *view) draw(p *board.Painter) {
	if p.Blurring && !p.Game.Puzzle.Patterns().Counter {
		p.DrawTooFast()
		return
	}
	area := p.Area
	rows := max(min(int((area.H-axisHeight)/max(minRowHeight, 2*p.LeastText)), p.Discs), min(p.Discs, 2))
	if p.Racing {
		rows = min(rows, max(p.Discs-p.Blurred+1, 5)) // the blurred discs have no rows
	}
	r := drawing{Painter: p, view: v, pitch: math.Floor(min((area.H-axisHeight)/float64(rows), max(34, area.H/7))), seesNext: p.Display.May.SeeMinimum}
	r.text = p.Font(sprite.Clamp(r.pitch*0.43, 12, 20))
	tagHeight := sprite.Clamp(r.pitch*0.62, 14, 28)
	r.plot = sprite.Box(area.X+tagHeight*1.6+12, area.Y, 0, r.pitch*float64(rows))
	r.plot.Y += math.Floor((area.H - axisHeight - r.plot.H) / 2)
	right := area.Right() - 4

	read, periodic := r.timelineBeats, p.Board.ByCounter()
	if periodic {
		read = r.counterBeats
		r.beats = read(rows, 1) // only for the rows, which decide the columns' widths
		if rows < p.Discs {
			right -= pagerWidth
			r.drawPager(rows)
		}
	}
	columns := r.columns(periodic, right-r.plot.X)
	r.plot.W = right - r.plot.X - 6
	used := 0.0
	for _, column := range columns {
		used += column.width
	}
	if r.Display.Discovering && r.plot.W > 420 { // the marks stay put while the columns fill up
		used = max(used, r.text.Size*13)
	}
	r.plot.W -= used
	r.beats = read(rows, r.spanFor(r.plot.W))

	inviting := r.Display.Discovering && r.Game.Head.IsZero()
	for i, disc := range r.rows {
		y := r.rowY(i)
		if disc == r.Lit {
			r.Fill(sprite.Box(area.X, y-r.pitch/2, right+4-area.X, r.pitch), min(r.pitch/3, 10), theme.Fade(r.Colour(disc), 0.13))
		}
		if !inviting {
			r.Line(sprite.At(r.plot.X, y), sprite.At(r.plot.Right(), y), 1, r.Palette.Faint)
		}
		if r.PointsAt(sprite.Box(area.X, y-r.pitch/2, right-area.X, r.pitch)) {
			r.Target.Disc = disc
		}
		r.Tag(disc, sprite.At(area.X+4+tagHeight*0.8, y), tagHeight)
		r.drawColumns(columns, i, disc == r.Lit)
		if i > 0 && disc > r.rows[i-1]+1 { // discs are left out here
			r.Dots(sprite.Trail{sprite.At(area.X+4, y-r.pitch/2), sprite.At(right, y-r.pitch/2)}, 0.6, 8, r.Palette.Line)
		}
	}
	if !inviting {
		r.drawAxis()
	}
	r.drawMarks()
	if inviting {
		r.drawInvitation(right)
	}
	if periodic && r.seesNext && !p.Racing {
		r.drawComing()
	}
}

// spanFor returns how many units to show in a width: a whole number of periods.
func (r *drawing) spanFor(width float64) uint64 {
	spans := []uint64{128, 64, 32, 16, 8}
	if r.Base == game.Ternary {
		spans = []uint64{81, 54, 27, 18, 15, 9}
	}
	for len(spans) > 1 && float64(spans[0])*r.unitWidth() > width {
		spans = spans[1:]
	}
	return spans[0]
}

// unitWidth returns the least width of a unit.
func (r *drawing) unitWidth() float64 {
	if r.Game.Puzzle.Rule == solver.Classic {
		return minUnitWidth
	}
	return minPairedWidth
}

// drawInvitation says what the empty rows are for.
func (r *drawing) drawInvitation(right float64) {
	room := right - r.plot.X
	font := r.Font(sprite.Clamp(r.text.Size+2, 13, 18))
	lines := font.Wrap(r.Lang.T("rhythm.empty"), room-12)
	for i, line := range lines {
		centre := sprite.At(r.plot.X+room/2, r.plot.Centre().Y+(float64(i)-float64(len(lines)-1)/2)*font.Size*1.3)
		r.Fill(sprite.Around(centre, font.Width(line)+12, font.Size*1.3), 0, r.Palette.Card)
		r.Text(line, centre, sprite.Centre, font, r.Palette.Muted)
	}
}

func (r *drawing) rowY(row int) float64    { return r.plot.Y + (float64(row)+0.5)*r.pitch }
func (r *drawing) x(place float64) float64 { return r.plot.X + place/r.span*r.plot.W }

// A column is one fact about each row's disc.
type column struct {
	cells []string
	width float64
	align sprite.Align
}

// columns returns as many of progression, period and direction as leave the marks room.
func (r *drawing) columns(periodic bool, room float64) []column {
	if !periodic || !r.Display.May.SeeLabels {
		return nil
	}
	known := uint64(math.MaxUint64)
	if !r.seesNext {
		known = r.Game.Counter()
	}
	build := func(align sprite.Align, cell func(disc int) string) column {
		c := column{align: align}
		for _, disc := range r.rows {
			text := cell(disc)
			c.cells = append(c.cells, text)
			if text != "" {
				c.width = max(c.width, sprite.Bold(r.text.Size).Width(text)+r.text.Size*0.6)
			}
		}
		return c
	}
	circles := explain.Direction(r.Game, r.Discs)
	columns := []column{
		build(sprite.Right, func(disc int) string {
			switch {
			case explain.ShowsPeriod(r.Base, disc, known):
				return explain.CaptionsOf(r.Lang, r.Base, disc).Period
			case r.Display.Discovering && known > 0:
				return r.Lang.T("rhythm.every-unknown")
			}
			return ""
		}),
		build(sprite.Right, func(disc int) string {
			if r.Display.Discovering {
				return ""
			}
			// Neighbouring discs circle in opposite directions.
			return [...]string{"←", "", "→"}[1+circles*(1-2*((r.Discs-disc)%2))]
		}),
	}
	// A third term is worth less than room for 32 moves; a second, more.
	tries := []struct{ terms, units int }{{3, max(1<<min(r.Discs, 5), 20)}, {2, 20}}
	if r.Base == game.Ternary { // "1, 2…" and "1, 2, 4…" would each suggest another sequence
		tries = []struct{ terms, units int }{{explain.TermsToSee(r.Base), 18}}
	}
	limit := min(known, r.Game.LastCount())
	for _, try := range tries {
		progression := build(sprite.Left, func(disc int) string { return explain.Progression(r.Lang, r.Base, disc, try.terms, limit) })
		if room-progression.width-columns[0].width-columns[1].width >= float64(try.units)*r.unitWidth()+8 {
			return append([]column{progression}, columns...)
		}
	}
	for len(columns) > 0 && room-columns[0].width-columns[len(columns)-1].width < 10*minUnitWidth {
		columns = columns[1:]
	}
	return columns
}

func (r *drawing) drawColumns(columns []column, row int, current bool) {
	x := r.plot.Right() + 6
	for _, c := range columns {
		font, colour, anchor := r.text, r.Palette.Muted, x+c.width
		if c.align == sprite.Left {
			font.Bold, colour, anchor = font.Bold || current, r.Palette.Ink, x+r.text.Size*0.5
		}
		r.Text(c.cells[row], sprite.At(anchor, r.rowY(row)), c.align, font, colour)
		x += c.width
	}
}

// drawAxis draws the playhead with its number, and others where they fit.
func (r *drawing) drawAxis() {
	x, y := r.x(r.playhead), r.plot.Bottom()+axisHeight/2+1
	r.Line(sprite.At(x, r.plot.Y), sprite.At(x, r.plot.Bottom()), r.Stroke(1.5), r.Palette.Ink)
	font, head := r.Font(sprite.Clamp(r.text.Size-1, 12, 15)), r.Lang.Number(r.head)
	half := sprite.Bold(font.Size).Width(head) / 2
	x = sprite.Clamp(x, r.Area.X+half, r.Area.Right()-half)
	r.Text(head, sprite.At(x, y), sprite.Centre, sprite.Bold(font.Size), r.Palette.Ink)
	every := uint64(1)
	for float64(every) <= r.span && r.x(float64(every))-r.plot.X < max(2*half, font.Size*1.2)+font.Size {
		every *= uint64(r.Base)
	}
	for _, mark := range r.marks {
		if r.level == 0 && mark.number.Uint64()%every == 0 && (r.seesNext || mark.number.Less(r.head)) {
			number, tick := r.Lang.Number(mark.number), r.x(mark.place)
			if reach := font.Width(number) / 2; math.Abs(tick-x) > half+reach+4 && tick-reach > r.Area.X && tick+reach < r.Area.Right() {
				r.Text(number, sprite.At(tick, y), sprite.Centre, font, r.Palette.Muted)
			}
		}
	}
}

func (r *drawing) drawMarks() {
	unit := r.plot.W / r.span
	reach := 0.72
	if !r.byCounter || r.Base == game.Ternary { // a disc may move twice running
		reach = 0.5
	}
	radius := math.Round(2*sprite.Clamp(min(unit*reach, r.pitch*0.24), 3.5, 11)) / 2
	if r.byCounter && r.Base == game.Ternary && !r.Display.Discovering && r.Display.May.SeeLabels {
		r.drawStops(radius * 1.2)
	}
	for _, mark := range r.marks {
		row, coming := slices.Index(r.rows, mark.disc), r.head.Less(mark.number)
		if row < 0 || mark.place < 0 || mark.place > r.span || coming && !r.seesNext {
			continue
		}
		centre, colour := sprite.At(r.x(mark.place), r.rowY(row)), r.Colour(mark.disc)
		// A mark answers for its whole share of the row, up to a fingertip's width.
		reach := min(r.leastGap(mark.disc)*unit, max(44, 2*unit))
		if r.canChoose(sprite.Around(centre, reach, r.pitch), mark.number) {
			r.offer(mark.number)
			r.Dot(centre, radius+5, theme.Fade(colour, 0.35))
		}
		switch {
		case mark.number == r.head:
			r.Dot(centre, min(radius*1.55, r.pitch/2)+0.5, r.Palette.Ink)
			r.Dot(centre, min(radius*1.55, r.pitch/2)-1.5, colour)
		case mark.disc == r.Pointed && !coming:
			r.Dot(centre, radius+1.5, r.Palette.Ink)
			r.Dot(centre, radius, colour)
		case coming:
			r.Dot(centre, radius, r.Palette.Card)
			r.Ring(centre, radius, r.Stroke(1.75), r.Palette.Edge(colour))
		default:
			r.Dot(centre, radius, colour)
		}
	}
}

// leastGap returns the fewest units between two marks of a disc, on the shortest route.
func (r *drawing) leastGap(disc int) float64 {
	gap := 1.0
	if r.byCounter {
		gap = float64(r.Base.Place(disc - r.level))
	}
	if r.Game.Puzzle.Rule == solver.Classic {
		gap *= 2
	}
	return gap
}

// drawStops draws a bar for as long as a disc stops on the middle peg, which is while
// its digit is 1. It joins the two moves of each crossing, so that the threes show.
func (r *drawing) drawStops(height float64) {
	last := r.Game.LastCount()
	if !r.seesNext {
		last = r.head.Uint64()
	}
	end := min(last/r.Base.Place(r.level+1), r.first+uint64(r.span)+1)
	for row, disc := range r.rows {
		place := r.Base.Place(disc - r.level)
		for unit := r.first; unit < end; {
			next := min((unit/place+1)*place, end)
			if r.Base.Digit(unit, disc-r.level) == 1 {
				x := func(unit uint64) float64 { return r.x(sprite.Clamp(float64(unit-r.first)-r.slide, 0, r.span)) }
				r.Fill(sprite.Box(x(unit), r.rowY(row)-height/2, x(next)-x(unit), height), 0, theme.Fade(r.Colour(disc), 0.35))
			}
			unit = next
		}
	}
}

// canChoose reports whether the pointer is on a target, and may go to its number.
func (r *drawing) canChoose(target sprite.Rect, number count.Count) bool {
	return r.PointsAt(target) && (!r.head.Less(number) || r.Display.May.Seek())
}

// offer has the place under the pointer lead to a number on the axis.
func (r *drawing) offer(number count.Count) {
	if r.byCounter {
		r.Offer("count:"+number.String(), func() { r.Board.SeekCounter(number.Uint64()) })
	} else {
		r.Offer("seek:"+number.String(), func() { r.Board.SeekWithinReach(number) })
	}
}

// drawComing writes, in each row that has no mark in the window, how soon its disc moves.
func (r *drawing) drawComing() {
	for row, disc := range r.rows {
		next, moves := r.Base.NextMove(r.head.Uint64(), disc, r.Game.LastCount())
		if !moves || !r.Display.May.SeeLabels || slices.ContainsFunc(r.marks, func(mark beat) bool { return mark.disc == disc }) {
			continue
		}
		text, font, colour := r.Lang.T("rhythm.in", next-r.head.Uint64()), r.Font(12), r.Palette.Muted
		if font.Width(text) > r.plot.W*0.45 {
			text = "…"
		}
		width := font.Width(text) + 8
		target := sprite.Box(r.plot.Right()-width, r.rowY(row)-r.pitch/2, width, r.pitch)
		if r.canChoose(target, count.Of(next)) {
			r.offer(count.Of(next))
			colour = r.Palette.Accent
		}
		cleared := 3.0
		if r.Base == game.Ternary { // the row may have a bar
			cleared = min(r.pitch, 14)
		}
		r.Fill(sprite.Around(target.Centre(), width, cleared), 0, r.Palette.Card)
		r.Text(text, sprite.At(target.Right()-4, r.rowY(row)), sprite.Right, font, colour)
	}
}

// drawPager draws the arrows that reach the rows of a tall tower's other discs.
func (r *drawing) drawPager(rows int) {
	for i, level := range [2]int{max(r.level-rows+1, 0), min(r.level+rows-1, r.Discs-rows)} {
		target := sprite.Box(r.Area.Right()-pagerWidth, r.plot.Y+float64(i)*r.plot.H/2, pagerWidth, r.plot.H/2).Inset(1, 1)
		fill, ink := r.Palette.Note, r.Palette.Ink
		if level == r.level || r.Racing {
			ink = r.Palette.Faint
		} else if r.PointsAt(target) {
			fill = r.Palette.AccentSoft
			r.Offer("rhythm-level:"+strconv.Itoa(level), func() { r.view.skipped = level })
		}
		r.Fill(target, 7, fill)
		r.Icon([2]ui.Icon{ui.IconUp, ui.IconDown}[i], target.Centre(), 18, ink)
	}
}
