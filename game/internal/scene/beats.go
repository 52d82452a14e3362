package scene

import (
	"math"
	"math/bits"
	"slices"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// beats is the stretch of rhythm on show. Places along it are in units from
// its left edge; a unit is one move, or 2^level of them when zoomed out.
type beats struct {
	rows     []int // discs, smallest first
	marks    []beat
	span     float64
	playhead float64
	head     count.Count // the number at the playhead
	level    int
	// action goes to a mark: "count" on the counter's axis, "seek" on the timeline's.
	action string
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
func (v *view) lag(forwards, backwards bool) float64 {
	switch left := 1 - ease(min(v.board.Flight.Progress()*2, 1)); {
	case forwards:
		return left
	case backwards:
		return -left
	}
	return 0
}

// counterBeats reads the rhythm off the binary counter, which is true from any
// position on three pegs.
func (v *view) counterBeats(rows int, span uint64) beats {
	counter := v.game.Counter()
	level := min(v.state.RhythmLevel, max(v.discs-rows, 0))
	if v.state.Racing() {
		// Zoomed out so far that the marks drift instead of flickering.
		level = min(max(v.state.Blurred()-1, 0), max(v.discs-min(rows, 5), 0))
	}
	last := uint64(math.MaxUint64) >> (solver.MaxDiscs - v.discs + level)
	span = min(span-1, last) + 1
	first, follows := window(count.Of(counter>>level), count.Of(last), span)
	b := beats{span: float64(span), head: count.Of(counter), level: level, action: "count"}

	slide := math.Ldexp(float64(counter&(1<<level-1)), -level)
	if flight := v.board.Flight; level == 0 && flight.Move.Disc != 0 {
		was := v.game.Puzzle.Counter(flight.Before)
		slide = -v.lag(was < counter, was > counter)
	}
	b.playhead = float64(counter>>level-first.Uint64()) + slide
	if !follows {
		slide = 0
	}
	b.playhead -= slide
	for offset := range span + 1 {
		if unit := first.Uint64() + offset; unit != 0 && unit <= last && unit >= first.Uint64() {
			b.marks = append(b.marks, beat{level + bits.TrailingZeros64(unit) + 1, float64(offset) - slide, count.Of(unit << level)})
		}
	}

	for disc := level + 1; disc <= min(level+rows, v.discs); disc++ {
		b.rows = append(b.rows, disc)
	}
	// The last row goes to whichever of the remaining discs moves nearest to now.
	if shown := level + rows - 1; shown+1 < v.discs {
		nearest := min(max((counter>>(shown-1)+1)>>1, 1), last>>(rows-1))
		b.rows[rows-1] = shown + bits.TrailingZeros64(nearest) + 1
	}
	return b
}

// timelineBeats reads the rhythm off the timeline's real moves.
func (v *view) timelineBeats(rows int, span uint64) beats {
	g := v.game
	last := g.Total()
	if v.display.Replay {
		last = v.state.Reach()
	}
	if v.display.Hide.Has("minimum") {
		last = g.Head.Plus(span / 2)
	}
	span = min(span-1, last.Uint64()) + 1
	first, _ := window(g.Head, last, span)
	b := beats{span: float64(span), head: g.Head, playhead: float64(g.Head.Sub(first).Uint64()), action: "seek"}
	b.playhead -= v.lag(v.board.Flight.Move == g.Last, false)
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
			if mark.number == g.Head.Minus(away) || mark.number == g.Head.Plus(away) && !v.display.Hide.Has("minimum") {
				add(mark.disc)
			}
		}
	}
	for disc := 1; disc <= v.discs; disc++ {
		add(disc)
	}
	slices.Sort(b.rows)
	return b
}

// goTo returns the action that choosing a number on the axis sends.
func (b beats) goTo(number count.Count) app.Action {
	return app.Action{Name: b.action, Value: number.String()}
}

// nextBeat returns the first count after the counter at which a disc moves, if there is one.
func nextBeat(counter uint64, disc, discs int) (uint64, bool) {
	half := uint64(1) << (disc - 1)
	next, carry := counter&^(2*half-1)|half, uint64(0)
	if next <= counter {
		next, carry = bits.Add64(next, 2*half, 0)
	}
	return next, carry == 0 && next > counter && bits.Len64(next) <= discs
}
