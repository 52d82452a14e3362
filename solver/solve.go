package solver

// Solve returns a route from p to the whole tower on the goal peg. On three
// pegs it is the shortest. On more pegs see [Route.Exact].
func Solve(p Position, goal int) (*Route, error) {
	if err := p.checkPeg(goal); err != nil {
		return nil, err
	}
	r := newRoute(p)
	if from := p.TowerPeg(); from != 0 {
		r.add(transfer{height: p.Discs(), from: from, to: goal, pegs: allPegs(p.Pegs())})
		r.exact = p.Pegs() <= 4 || r.length <= 1
		return r, nil
	}
	r.gather(p.Discs(), goal)
	r.exact = p.Pegs() == MinPegs
	return r, nil
}

// gather extends the route until discs 1 to n are on the goal peg.
func (r *Route) gather(n, goal int) {
	for n > 0 && r.end.Peg(n) == goal {
		n--
	}
	if n == 0 {
		return
	}
	pegs, from := allPegs(r.end.Pegs()), r.end.Peg(n)
	spare := pegs.without(from).without(goal).first()
	r.gather(n-1, spare)
	r.add(transfer{above: n - 1, height: 1, from: from, to: goal, pegs: pegs})
	r.add(transfer{height: n - 1, from: spare, to: goal, pegs: pegs})
}
