package calls

import "hanoi/solver"

// A Kind is a sort of Frame.
type Kind uint8

// The kinds.
const (
	Tower  Kind = iota // carries a tower, by its rule's recursion or Frame–Stewart's
	Gather             // brings scattered discs together, on three pegs
	Plan               // a list of sub-goals, for scattered discs on more pegs
	Move               // not a call, but one move that a call makes itself
)

// A Frame is one call of a route. A Gather's From is the peg of its largest
// disc, and a Plan has none.
type Frame struct {
	solver.Transfer
	Kind Kind
	Rule solver.Rule
	// Part is its place in the caller: below MostParts, or any number in a Plan.
	Part int
	// Start and End count the route's moves before it begins and when it ends.
	Start, End uint64

	legs []solver.Transfer // of a Gather or a Plan
}

// MostParts is the number of parts of a call whose largest disc takes two steps.
const MostParts = 5

// Root returns the call that makes a whole route, which must have a move.
func Root(route *solver.Route) Frame {
	legs, end := route.Transfers(), route.End()
	if route.Rule() != solver.Classic {
		for _, carry := range route.Carries() {
			legs = append(legs, transferOf(carry))
		}
	}
	if len(legs) == 1 || end.Pegs() == solver.MinPegs {
		return gather(route.Rule(), legs, route.Len())
	}
	root := Frame{Kind: Plan, End: route.Len(), legs: legs}
	root.Smallest, root.To = 1, end.TowerPeg()
	for _, leg := range legs {
		root.Largest = max(root.Largest, leg.Largest)
	}
	return root
}

// transferOf returns a carry's discs and pegs. Only under the classic rule do the Transfer's methods apply.
func transferOf(c solver.Carry) solver.Transfer {
	const threePegs = 1<<1 | 1<<2 | 1<<3
	return solver.Transfer{Smallest: c.Smallest, Largest: c.Largest, From: c.From, To: c.To, Pegs: threePegs}
}

// gather returns the call behind the first legs of a route on three pegs. They
// end with the largest misplaced disc's one or two moves, each followed by the smaller tower's.
func gather(rule solver.Rule, legs []solver.Transfer, end uint64) Frame {
	if len(legs) == 1 {
		return Frame{Transfer: legs[0], Rule: rule, End: end}
	}
	f := Frame{Transfer: legs[len(legs)-2], Kind: Gather, Rule: rule, End: end, legs: legs}
	f.Smallest = 1
	if earlier := len(legs) - 4; earlier >= 0 && legs[earlier].Largest == f.Largest {
		f.From = legs[earlier].From
	}
	return f
}

// TwoSteps reports whether the rule makes the call's largest disc stop on the spare peg.
func (f *Frame) TwoSteps() bool { return f.Kind != Plan && !f.Rule.Allows(f.From, f.To) }

// N returns the number of discs that the call looks after.
func (f *Frame) N() int { return f.Largest - f.Smallest + 1 }

// Spare returns the peg on which the call parks discs, or 0 for a Plan.
func (f *Frame) Spare() int {
	for peg := 1; peg <= solver.MaxPegs; peg++ {
		if f.Pegs.Has(peg) && peg != f.From && peg != f.To {
			return peg
		}
	}
	return 0
}

// Parked returns how many of its discs a Tower parks on the spare peg.
func (f *Frame) Parked() int { return f.Split()[1].Smallest - f.Smallest }

// Parts appends what the call does, in order, to an empty list.
func (f *Frame) Parts(list []Frame) []Frame {
	switch {
	case f.Kind == Move:
		return nil
	case f.Kind == Gather || f.Rule != solver.Classic:
		return f.carriedParts(list)
	}
	start, own := f.Start, 1
	transfers, split := f.legs, f.Split()
	if f.Kind == Tower {
		transfers = split[:]
		if f.N() > 1 && f.Pegs.Len() > solver.MinPegs {
			own = -1 // the discs that are not parked are a call too, with one peg fewer
		}
	}
	for i := range transfers {
		part := Frame{Transfer: transfers[i], Part: i, Start: start}
		length := part.Len()
		if length == 1 && (i == own || f.Kind == Plan) {
			part.Kind = Move
		}
		start += length
		if length > 0 {
			part.End = start
			list = append(list, part)
		}
	}
	return list
}

// carriedParts is Parts on three pegs, under any rule.
func (f *Frame) carriedParts(list []Frame) []Frame {
	carries := solver.Carry{Rule: f.Rule, Smallest: f.Smallest, Largest: f.Largest, From: f.From, To: f.To}.Parts()
	start := f.Start
	if f.Kind == Gather { // it goes as a tower does, but for the first part
		carries[0], start = solver.Carry{}, f.End
		for _, carry := range carries {
			start -= carry.Len()
		}
		if inner := f.legs[:len(f.legs)+1-len(carries)]; len(inner) > 0 {
			list = append(list, gather(f.Rule, inner, start))
		}
	}
	for i, carry := range carries {
		part := Frame{Transfer: transferOf(carry), Rule: f.Rule, Part: i, Start: start, End: start + carry.Len()}
		if i%2 == 1 {
			part.Kind = Move
		}
		if part.End > start {
			list = append(list, part)
		}
		start = part.End
	}
	return list
}

// Height returns the most frames that this call and those inside it stack up.
func (f *Frame) Height() (height int) {
	switch f.Kind {
	case Move:
		return 0
	case Plan:
		for _, part := range f.Parts(nil) {
			height = max(height, part.Height())
		}
		return height + 1
	}
	return int(heights[f.Pegs.Len()][f.N()])
}

// heights holds a tower's Height by pegs and then by discs. A plan may have a
// hundred towers, too many to walk for every picture.
var heights = func() (table [solver.MaxPegs + 1][solver.MaxDiscs + 1]uint8) {
	for pegs := solver.MinPegs; pegs <= solver.MaxPegs; pegs++ {
		table[pegs][1] = 1
		for n := 2; n <= solver.MaxDiscs; n++ {
			tower := Frame{Transfer: solver.Transfer{Smallest: 1, Largest: n, From: 1, To: 2, Pegs: 1<<(pegs+1) - 2}}
			parked := tower.Parked()
			table[pegs][n] = 1 + max(table[pegs][parked], table[pegs-1][n-parked])
		}
	}
	return table
}()
