package solver

import "math/bits"

// A task is to gather a run of consecutive discs on one peg, using only some of
// the pegs. The discs all lie on those pegs, and no smaller disc does.
type task struct {
	smallest, largest int
	goal              int
	pegs              PegSet
}

func wholeTask(p *Position, goal int) task { return task{1, p.Discs(), goal, allPegs(p.Pegs())} }

func (t task) height() int   { return t.largest - t.smallest + 1 }
func (t task) discs() uint64 { return discRange(t.smallest, t.largest) }

// from returns the transfer that does the task if its discs are all on one peg.
func (t task) from(peg int) Transfer { return Transfer{t.smallest, t.largest, peg, t.goal, t.pegs} }

// trimmed leaves out the largest discs if they are on the goal peg already. No
// shortest route moves them, since they are in nobody's way.
func (t task) trimmed(p *Position) task {
	t.largest = max(bits.Len64(t.discs()&^p.on[t.goal-1]), t.smallest-1)
	return t
}

// locate looks for a Frame–Stewart transfer that does the task and passes
// through p. It returns the transfer and the moves that are left of it.
func (t task) locate(p *Position) (transfer Transfer, left uint64, found bool) {
	origins := t.pegs.without(t.goal)
	if peg := p.Peg(t.largest); peg != t.goal {
		origins = 1 << peg // the largest disc moves only once
	}
	for ; origins != 0; origins = origins.rest() {
		transfer = t.from(origins.first())
		if left, found = transfer.remaining(p, nil); found {
			break
		}
	}
	return transfer, left, found
}

// rejoin finishes a task along a Frame–Stewart transfer, if the route's end is
// on one and no more than the given moves from its end.
func (r *Route) rejoin(t task, within uint64) bool {
	transfer, left, found := t.locate(&r.end)
	if !found || left > within {
		// Without the discs that are home it may be a shorter tower's transfer.
		rest := t.trimmed(&r.end)
		return rest != t && r.rejoin(rest, within)
	}
	var rest []Transfer
	transfer.remaining(&r.end, &rest)
	for _, part := range rest {
		r.add(part)
	}
	return true
}
