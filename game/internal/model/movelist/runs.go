package movelist

import (
	"slices"

	"hanoi/solver"
)

// runs divides a list where the program starts again with a whole tower. That
// is never a legal way to go on, which takes up to three moves to show.
type runs struct {
	start, pegs int
	fromTower   bool
	held        []step // until it is known which run they are in
	heldMoves   int

	// Of the current run.
	moves            int64
	heights          [solver.MaxPegs + 1]int
	lifted, lastLine int
}

func (r *Reader) beginRun(at Line) {
	const mostListed = 63
	r.runs.moves, r.runs.lifted, r.runs.heights = 0, 0, [solver.MaxPegs + 1]int{}
	r.reading.RunCount++
	if len(r.reading.Runs) < mostListed {
		r.reading.Runs = append(r.reading.Runs, at)
	}
}

func (r *runs) record(m *Move) {
	r.moves++
	r.heights[m.From]--
	r.heights[m.To]++
	r.lifted, r.lastLine = max(r.lifted, -r.heights[r.start]), m.source.Line
}

// towerPeg returns the peg that holds every disc moved so far, or 0.
func (r *runs) towerPeg() int {
	if r.lifted == 0 || !r.fromTower {
		return 0
	}
	return slices.Index(r.heights[1:], r.lifted) + 1
}

// mayEnd reports whether the moves so far could be a whole run, right or wrong.
func (r *runs) mayEnd() bool { return r.moves > 0 && r.moves&(r.moves+1) == 0 || r.towerPeg() != 0 }

func (r *runs) leavesStart(m *Move) bool {
	return m.From == r.start || !m.HasOrigin && m.Disc == 1 || !r.fromTower
}

// nextBegins returns the step at which another run begins, if one does.
func (r *runs) nextBegins(steps []step) (at int, ok bool) {
	var next []*Move
	for i := range steps {
		if steps[i].use == play {
			next = append(next, &steps[i].Move)
		}
	}
	if len(next) == 0 || !r.leavesStart(next[0]) {
		return 0, false
	}
	first := next[0]
	at = slices.IndexFunc(steps, func(s step) bool { return s.heads || s.use == play })
	if steps[at].use != play {
		return at, len(next) == 1 || first.Disc == 1 || r.leavesStart(next[1])
	}
	if len(next) < lookAhead {
		return 0, false
	}
	second, third := next[1], next[2]
	setApart := first.source.Line-r.lastLine > second.source.Line-first.source.Line
	switch {
	case !first.HasOrigin:
		return at, setApart && second.Disc == 2 && third.Disc == 1
	case r.pegs > solver.MinPegs:
		return at, setApart && r.leavesStart(second) && r.towerPeg() == r.pegs
	}
	afresh := r.leavesStart(second) && second.To != first.To && third.From == first.To && third.To == second.To
	return at, afresh && r.towerPeg() != 0 && (setApart || r.moves > 1)
}

const lookAhead = 3 // moves

// enqueue passes a step on, once it is known which run it belongs to.
func (r *Reader) enqueue(s *step) {
	const mostHeld = 256
	if len(r.runs.held) == 0 && !r.runs.mayEnd() {
		r.release(s)
		return
	}
	s.source = s.source.Clone()
	r.runs.held = append(r.runs.held, *s)
	r.runs.heldMoves += one(s.use == play)
	if r.runs.heldMoves == lookAhead || len(r.runs.held) == mostHeld {
		r.drain()
	}
}

// drain releases the steps as far as the first move. The rest queue again.
func (r *Reader) drain() {
	held := r.runs.held
	r.runs.held, r.runs.heldMoves = nil, 0
	at, begins := r.runs.nextBegins(held)
	decided := true
	for i := range held {
		if begins && i == at {
			r.beginRun(held[i].Line())
		}
		if decided {
			r.release(&held[i])
		} else {
			r.enqueue(&held[i])
		}
		decided = decided && held[i].use != play
	}
}
