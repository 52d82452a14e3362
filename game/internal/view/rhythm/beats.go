package rhythm

import (
	"slices"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/sprite"
)

// beats is the stretch of rhythm on show. Places along it are in units from
// its left edge; a unit is one move, or the place value of the first row's disc when zoomed out.
type beats struct {
	rows     []int // discs, smallest first
	marks    []beat
	span     float64
	playhead float64
	head     count.Count // the number at the playhead
	level    int
	// byCounter is true when the axis is the counter, and false when it is the timeline.
	byCounter bool
	// On the counter's axis, first is the unit at the left edge, which has slid some way past it.
	first uint64
	slide float64
}

// A beat is one move of one disc.
type beat struct {
	disc   int
	place  float64
	number count.Count
}

// window returns the first unit of a window of span units around the playhead,
// on an axis that ends at last, and whether the window follows the playhead.
func window(head, last count.Count, span uint64) (first count.Count, follows bool) {
	latest := last.Plus(1).Minus(span)
	first = head.Minus(span / 2).Min(latest)
	return first, !head.Less(count.Of(span/2)) && first != latest
}

// lag returns how far behind the playhead is while a move is in the air.
func (r *drawing) lag(forwards, backwards bool) float64 {
	switch left := 1 - sprite.Ease(min(r.Board.Flight.Progress()*2, 1)); {
	case forwards:
		return left
	case backwards:
		return -left
	}
	return 0
}

// counterBeats reads the rhythm off the counter, which is true from any position.
func (r *drawing) counterBeats(rows int, span uint64) beats {
	counter := r.Game.Counter()
	level := min(r.view.skipped, max(r.Discs-rows, 0))
	if r.Racing {
		// Zoomed out so far that the marks drift instead of flickering.
		level = min(max(r.Blurred-1, 0), max(r.Discs-min(rows, 5), 0))
	}
	moves := r.Base.Place(level + 1) // to a unit
	last := r.Game.LastCount() / moves
	span = min(span-1, last) + 1
	first, follows := window(count.Of(counter/moves), count.Of(last), span)
	b := beats{span: float64(span), head: count.Of(counter), level: level, byCounter: true}

	slide := float64(counter%moves) / float64(moves)
	if flight := r.Board.Flight; level == 0 && flight.Active() {
		was := r.Game.Puzzle.Counter(flight.Before)
		slide = -r.lag(was < counter, was > counter)
	}
	b.playhead = float64(counter/moves-first.Uint64()) + slide
	if !follows {
		slide = 0
	}
	b.playhead -= slide
	b.first, b.slide = first.Uint64(), slide
	for offset := range span + 1 {
		if unit := first.Uint64() + offset; unit != 0 && unit <= last && unit >= first.Uint64() {
			b.marks = append(b.marks, beat{level + r.Base.DiscOf(unit), float64(offset) - slide, count.Of(unit * moves)})
		}
	}

	for disc := level + 1; disc <= min(level+rows, r.Discs); disc++ {
		b.rows = append(b.rows, disc)
	}
	// The last row goes to whichever of the remaining discs moves nearest to now.
	if shown := level + rows - 1; shown+1 < r.Discs {
		place := r.Base.Place(shown + 1)
		nearest := counter/place + counter%place/(place-place/2)
		b.rows[rows-1] = shown + r.Base.DiscOf(min(max(nearest, 1), r.Game.LastCount()/place))
	}
	return b
}

// timelineBeats reads the rhythm off the timeline's real moves.
func (r *drawing) timelineBeats(rows int, span uint64) beats {
	g := r.Game
	last := g.Total()
	if r.Display.May.Replay {
		last = r.Board.Reach()
	}
	if !r.Display.May.SeeMinimum {
		last = g.Head.Plus(span / 2)
	}
	span = min(span-1, last.Uint64()) + 1
	first, _ := window(g.Head, last, span)
	b := beats{span: float64(span), head: g.Head, playhead: float64(g.Head.Sub(first).Uint64())}
	b.playhead -= r.lag(r.Board.Flight.Move == g.Last, false)
	for offset := range span {
		if move, _ := g.At(first.Plus(offset)); move.Disc != 0 {
			b.marks = append(b.marks, beat{move.Disc, float64(offset), first.Plus(offset)})
		}
	}

	// Rows go first to the discs that move nearest to the playhead.
	add := func(disc int) {
		if len(b.rows) < rows && !slices.Contains(b.rows, disc) {
			b.rows = append(b.rows, disc)
		}
	}
	for away := range span {
		for _, mark := range b.marks {
			if mark.number == g.Head.Minus(away) || mark.number == g.Head.Plus(away) && r.Display.May.SeeMinimum {
				add(mark.disc)
			}
		}
	}
	for disc := 1; disc <= r.Discs; disc++ {
		add(disc)
	}
	slices.Sort(b.rows)
	return b
}
