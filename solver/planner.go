package solver

import (
	"math"
	"math/bits"
)

// A planner finds routes on more than three pegs without a search, by carrying
// the Frame–Stewart idea over to any position: gather the smaller discs on a
// spare peg, gather the larger ones on the goal without that peg, and transfer
// the smaller ones onto them. It takes the best spare peg at every level.
//
// What is left of any such plan after a move is again a plan that it considers,
// so its count falls with every move of its own.
type planner struct {
	position Position
	known    map[uint32]choice
}

// A choice is the best way to do a task: its moves, the peg on which the smaller
// discs park, and the largest disc that does.
type choice struct {
	moves         uint32
	spare, parked uint8
}

// hopeless stands for any count too large to be the best. Three of them add up
// without overflow.
const hopeless = math.MaxUint32 / 4

func newPlanner(p Position) *planner { return &planner{position: p, known: map[uint32]choice{}} }

// parts returns the two tasks and the transfer that a choice divides a task into.
func (t task) parts(spare, parked int) (park, carry task, back Transfer) {
	return task{t.smallest, parked, spare, t.pegs},
		task{parked + 1, t.largest, t.goal, t.pegs.without(spare)},
		Transfer{t.smallest, parked, spare, t.goal, t.pegs}
}

// cost returns the number of moves in the plan for a task.
func (pl *planner) cost(t task) uint64 {
	p := &pl.position
	t = t.trimmed(p)
	switch {
	case t.height() <= 1:
		return uint64(t.height())
	case t.pegs.Len() == MinPegs:
		return min(t.threePegCost(p), hopeless)
	case t.height() <= smallDiscs:
		return smallTable(t.pegs.Len()).distance(p, t)
	}
	return uint64(pl.choose(t).moves)
}

func (t task) threePegCost(p *Position) (moves uint64) {
	for wanted, disc := t.goal, t.largest; disc >= t.smallest; disc-- {
		if !p.holds(wanted, discBit(disc)) {
			moves += 1 << (disc - t.smallest)
			wanted = t.pegs.without(wanted).without(p.Peg(disc)).first()
		}
	}
	return moves
}

// choose returns the best choice for a trimmed task of two or more discs.
func (pl *planner) choose(t task) choice {
	key := uint32(t.smallest<<24 | t.largest<<16 | t.goal<<8 | int(t.pegs))
	best, known := pl.known[key]
	if known {
		return best
	}
	best.moves = hopeless
	p := &pl.position
	usual := t.smallest - 1 + int(frameStewart.parked[t.pegs.Len()][t.height()])
	for spares := t.pegs.without(t.goal).without(p.Peg(t.largest)); spares != 0; spares = spares.rest() {
		// Every disc up to the largest on the spare peg has to park there. If that
		// is fewer than usual, the player may have meant it, so try both; but
		// three pegs leave room to carry only one disc.
		spare := spares.first()
		there := bits.Len64(p.on[spare-1] & t.discs())
		for parked := max(there, usual); parked != 0; parked = there {
			park, carry, back := t.parts(spare, parked)
			moves := min(back.length(), hopeless)
			if moves < uint64(best.moves) {
				moves += pl.cost(carry)
			}
			if moves < uint64(best.moves) {
				moves += pl.cost(park)
			}
			if moves < uint64(best.moves) {
				best = choice{uint32(moves), uint8(spare), uint8(parked)}
			}
			if parked == there || t.pegs.Len() == MinPegs {
				break
			}
		}
	}
	pl.known[key] = best
	return best
}

// extend adds the plan for a task to a route whose end has the task's discs
// where the planner's position has them.
func (pl *planner) extend(r *Route, t task) {
	if r.rejoin(t, pl.cost(t)) {
		return
	}
	t = t.trimmed(&r.end)
	if t.height() <= smallDiscs && t.pegs.Len() > MinPegs {
		smallTable(t.pegs.Len()).descend(r, t)
		return
	}
	best := pl.choose(t)
	park, carry, back := t.parts(int(best.spare), int(best.parked))
	pl.extend(r, park)
	pl.extend(r, carry)
	r.add(back)
}
