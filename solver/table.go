package solver

import "fmt"

// searchableDiscs is the tallest tower that a Table takes, by pegs. One more
// disc would take four to six times the time and memory.
var searchableDiscs = [MaxPegs + 1]int{4: 12, 5: 11, 6: 10}

// Searchable reports whether [NewTable] accepts a size: up to 12 discs on four
// pegs, 11 on five and 10 on six. It is false on three pegs, where [Solve] is
// always exact and there is nothing to search for.
func Searchable(discs, pegs int) bool {
	return pegs > MinPegs && pegs <= MaxPegs && discs >= 1 && discs <= searchableDiscs[pegs]
}

// A Table holds the distance from every position of one size to a whole tower.
// It fills by breadth-first search, a [Table.Step] at a time; to cancel, drop it.
// Once it is done it never changes, and is safe to share between goroutines.
type Table struct {
	discs, pegs     int
	weights         []uint32 // for a set of discs, its bits read as digits in base pegs
	distances       []uint8  // by index; one more than the distance, or 0 if not yet reached
	waiting         queue
	expanded, total int
}

// piles holds the set of discs on each peg, the goal peg first. The other pegs
// are interchangeable, so the search keeps them in descending order and visits
// one position for up to (pegs − 1)! that differ only in their names.
type piles [MaxPegs]uint16

// NewTable returns an empty table for a size that is [Searchable]. It is cheap:
// the memory and the work come with the steps.
func NewTable(discs, pegs int) (*Table, error) {
	if _, err := emptyBoard(discs, pegs); err != nil {
		return nil, err
	}
	if pegs == MinPegs {
		return nil, fmt.Errorf("solver: %d pegs need no table, since Solve is exact", pegs)
	}
	if !Searchable(discs, pegs) {
		return nil, fmt.Errorf("solver: %d discs are too many to search on %d pegs, want 1 to %d", discs, pegs, searchableDiscs[pegs])
	}
	return newTable(discs, pegs), nil
}

func newTable(discs, pegs int) *Table {
	// Count the positions by how many spare pegs they use: each further disc goes
	// on the goal, on a spare peg in use, or on the first empty one.
	using := [MaxPegs]int{1}
	for range discs {
		for spares := pegs - 1; spares > 0; spares-- {
			using[spares] = using[spares]*(spares+1) + using[spares-1]
		}
	}
	t := &Table{discs: discs, pegs: pegs}
	for _, count := range using {
		t.total += count
	}
	return t
}

// Done reports whether the search has finished.
func (t *Table) Done() bool { return t.expanded == t.total }

// Progress returns the share of the search that is done. It never falls, and
// reaches 1 exactly when the table is done.
func (t *Table) Progress() float64 {
	if t.Done() {
		return 1
	}
	return float64(t.expanded) / float64(t.total)
}

// movesPerStep is the number of moves that one step tries.
const movesPerStep = 15000

// Step does a fixed amount of the search, well under a millisecond's worth, and
// reports whether the table is done. A size always takes the same number of steps.
func (t *Table) Step() (done bool) {
	if t.Done() {
		return true
	}
	if t.distances == nil {
		t.begin()
	}
	for range min(movesPerStep/(t.pegs*(t.pegs-1)/2), t.total-t.expanded) {
		p := t.waiting.pop()
		t.expand(&p)
		t.expanded++
	}
	if t.Done() {
		t.waiting = queue{}
	}
	return t.Done()
}

func (t *Table) finish() *Table {
	for !t.Step() {
	}
	return t
}

func (t *Table) begin() {
	t.weights = make([]uint32, 1<<t.discs)
	for set := 1; set < len(t.weights); set++ {
		t.weights[set] = t.weights[set/2]*uint32(t.pegs) + uint32(set%2)
	}
	// With the pegs in order, the highest index has the digits 1, 2, 3…
	highest := 0
	for disc := range t.discs {
		highest = highest*t.pegs + min(disc+1, t.pegs-1)
	}
	t.distances = make([]uint8, highest+1)
	t.distances[0] = 1
	t.waiting.push(&piles{uint16(smallest(t.discs))})
}

// index puts the spare pegs in order, and reads the position as a number with a
// digit for each disc. Discs on the goal peg count for nothing, so a table also
// serves every shorter tower.
func (t *Table) index(p *piles) (index uint32) {
	for i := 2; i < t.pegs; i++ {
		for j := i; j > 1 && p[j] > p[j-1]; j-- {
			p[j], p[j-1] = p[j-1], p[j]
		}
	}
	for peg := 1; peg < t.pegs; peg++ {
		index += uint32(peg) * t.weights[p[peg]]
	}
	return index
}

// expand records the neighbours of p that the search has not reached before.
func (t *Table) expand(p *piles) {
	here := t.index(p)
	further := t.distances[here] + 1
	for a := range t.pegs {
		for b := a + 1; b < t.pegs; b++ {
			// Between two pegs there is one move: that of the smaller top disc.
			disc := (p[a] | p[b]) & -(p[a] | p[b])
			if disc == 0 {
				continue
			}
			var index uint32
			if p[a] > disc && p[b] > disc {
				// No peg's bottom disc changes, so neither does their order.
				change := uint32(b-a) * t.weights[disc]
				if p[a]&disc == 0 {
					change = -change
				}
				index = here + change
			} else {
				moved := *p
				moved[a] ^= disc
				moved[b] ^= disc
				index = t.index(&moved)
			}
			if t.distances[index] == 0 {
				t.distances[index] = further
				moved := t.waiting.push(p)
				moved[a] ^= disc
				moved[b] ^= disc
			}
		}
	}
}

// distance returns the fewest moves for a task that fits the finished table.
func (t *Table) distance(p *Position, job task) uint64 {
	var spread piles
	for i, pegs := 1, job.pegs.without(job.goal); pegs != 0; i, pegs = i+1, pegs.rest() {
		spread[i] = uint16(p.on[pegs.first()-1] & job.discs() >> (job.smallest - 1))
	}
	return uint64(t.distances[t.index(&spread)] - 1)
}

// Route returns a shortest route from p to the whole tower on the goal peg,
// finishing the search first if need be. The position must have the table's
// pegs, and no more discs than the table.
func (t *Table) Route(p Position, goal int) (*Route, error) {
	if err := p.checkPeg(goal); err != nil {
		return nil, err
	}
	if p.Pegs() != t.pegs || p.Discs() > t.discs {
		return nil, fmt.Errorf("solver: the table is for %d discs on %d pegs, not %d on %d", t.discs, t.pegs, p.Discs(), p.Pegs())
	}
	return t.finish().route(p, goal), nil
}

func (t *Table) route(p Position, goal int) *Route {
	r := newRoute(p)
	t.descend(r, wholeTask(&p, goal))
	r.exact = true
	return r
}

// descend extends a route by the fewest moves that do a task. It joins a
// Frame–Stewart transfer as soon as it meets one, which people can follow.
func (t *Table) descend(r *Route, job task) {
	for left := t.distance(&r.end, job); !r.rejoin(job, left); left-- {
		r.addMove(t.bestMove(&r.end, job.trimmed(&r.end), left))
	}
}

// bestMove returns a move that shortens a task: of several, the largest disc's.
func (t *Table) bestMove(p *Position, job task, left uint64) (best Move) {
	for a := job.pegs; a != 0; a = a.rest() {
		for b := a.rest(); b != 0; b = b.rest() {
			move := p.moveBetween(a.first(), b.first())
			if move.Disc <= best.Disc || move.Disc > job.largest {
				continue
			}
			next := *p
			if next.play(move.From, move.To); t.distance(&next, job) < left {
				best = move
			}
		}
	}
	return best
}
