package solver

import "math"

func plan(p Position, goal int) *Route {
	r, whole := newRoute(p), wholeTask(&p, goal)
	if r.rejoin(whole, math.MaxUint64) {
		r.exact = p.Pegs() == 4 || Searchable(p.Discs(), p.Pegs())
		return r
	}
	newPlanner(p).extend(r, whole)
	return r
}
