package solver

import "sync"

// Solve returns a route from p to the whole tower on the goal peg, at once.
//
// On three pegs it is the shortest. On more, it is the shortest for up to seven
// discs; for taller towers it is the rest of the Frame–Stewart route if p is on
// that, and otherwise a good route that [Route.Exact] may not vouch for. The
// same arguments always give the same route, and the route from the position
// after its first move is shorter, so a player who follows hints must arrive.
func Solve(p Position, goal int) (*Route, error) {
	if err := p.checkPeg(goal); err != nil {
		return nil, err
	}
	return solve(p, goal), nil
}

func solve(p Position, goal int) *Route {
	if p.Pegs() == MinPegs {
		return Classic.gathered(p, p.Discs(), goal)
	}
	whole := wholeTask(&p, goal)
	if whole.trimmed(&p).height() <= smallDiscs {
		return smallTable(p.Pegs()).route(p, goal)
	}
	r, plan := newRoute(p), newPlanner(p)
	if length := plan.cost(whole); !r.rejoin(whole, length) {
		for _, move := range findDetour(p, whole, length) {
			r.addMove(move)
		}
		newPlanner(r.end).extend(r, whole)
	}
	r.exact = r.length == plan.lowerBound(whole)
	return r
}

// Shortest is [Solve], but searches for a shortest route if the size is
// [Searchable] and Solve cannot prove its own. The first search may take a good
// part of a second. Its table, of 15 MB at most, is kept for later calls with
// as many pegs. Shortest is safe for concurrent use.
func Shortest(p Position, goal int) (*Route, error) {
	r, err := Solve(p, goal)
	if err != nil || r.exact || !Searchable(p.Discs(), p.Pegs()) {
		return r, err
	}
	kept := &keptTables[p.Pegs()]
	kept.Lock()
	defer kept.Unlock()
	if kept.table == nil || kept.table.discs < p.Discs() {
		kept.table = newTable(p.Discs(), p.Pegs())
	}
	return kept.table.Route(p, goal)
}

var keptTables [MaxPegs + 1]struct {
	sync.Mutex
	table *Table
}

// smallDiscs is the tallest tower whose table, of some three thousand positions,
// Solve may fill without anyone noticing.
const smallDiscs = 7

var smallTables [MaxPegs + 1]struct {
	sync.Once
	table *Table
}

func smallTable(pegs int) *Table {
	small := &smallTables[pegs]
	small.Do(func() { small.table = newTable(smallDiscs, pegs).finish() })
	return small.table
}
