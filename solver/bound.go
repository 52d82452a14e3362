package solver

import "math/bits"

// towerProved reports whether Frame–Stewart is known to be the minimum for a
// whole tower. Bousch proved it for four pegs. For five and six it is only a
// conjecture, which this package's tests confirm at the searchable sizes.
func towerProved(discs, pegs int) bool { return pegs <= 4 || Searchable(discs, pegs) }

// lowerBound returns a number of moves that no route for the whole task can
// beat, on more than three pegs.
func (pl *planner) lowerBound(whole task) uint64 {
	p := &pl.position
	away := whole.trimmed(p).largest

	// The smallest discs need at least the moves they would need alone. Each of
	// the others moves once, and twice if it starts on the goal peg or on a larger
	// disc, since its last move comes after the last of every larger one.
	small := whole
	small.largest = min(away, smallDiscs)
	bound := smallTable(p.Pegs()).distance(p, small)
	for disc := small.largest + 1; disc <= away; disc++ {
		bound++
		if peg := p.Peg(disc); peg == whole.goal || bits.Len64(p.on[peg-1]) > disc {
			bound++
		}
	}

	// Coming here from another whole tower and going on to the goal cannot beat
	// a proved minimum. This vouches for every shortest Frame–Stewart route,
	// whichever splits and spare pegs the player chose.
	for n := away; n <= whole.largest && towerProved(n, p.Pegs()); n++ {
		for origins := whole.pegs.without(whole.goal); origins != 0; origins = origins.rest() {
			minimum, behind := frameStewart.moves[p.Pegs()][n], pl.cost(task{1, n, origins.first(), whole.pegs})
			bound = max(bound, minimum-min(minimum, behind))
		}
	}
	return bound
}
