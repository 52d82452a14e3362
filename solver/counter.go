package solver

// Counter returns the binary counter of a position on three pegs: 2ⁿ − 1 minus
// its distance from the whole tower on the goal peg. The one best move adds 1
// to it and moves the disc whose bit turns on; any other leaves it alone or
// subtracts 1. It reports false on more pegs, or if the goal is not a peg.
func Counter(p Position, goal int) (uint64, bool) {
	if p.Pegs() != MinPegs || !p.hasPeg(goal) {
		return 0, false
	}
	var counter uint64
	wanted := goal
	for disc := p.Discs(); disc >= 1; disc-- {
		if peg := p.Peg(disc); peg == wanted {
			counter |= discBit(disc)
		} else {
			// The smaller discs must wait on the third peg while this one moves.
			wanted = third(peg, wanted)
		}
	}
	return counter, true
}
