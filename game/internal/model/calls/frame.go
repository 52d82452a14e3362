package calls

import "hanoi/solver"

// A Kind is a sort of Frame.
type Kind uint8

// The kinds.
const (
	Tower  Kind = iota // carries a tower, by the classic recursion or Frame–Stewart's
	Gather             // brings scattered discs together, on three pegs
	Plan               // a list of sub-goals, for scattered discs on more pegs
	Move               // not a call, but one move that a call makes itself
)

// A Frame is one call of a route. A Gather's From is the peg of its largest
// disc, and a Plan has none.
type Frame struct {
	solver.Transfer
	Kind Kind
	// Part is its place in the caller: 0, 1 or 2, or any number in a Plan.
	Part int
	// Start and End count the route's moves before it begins and when it ends.
	Start, End uint64

	legs []solver.Transfer // of a Gather or a Plan
}

// Root returns the call that makes a whole route, which must have a move.
func Root(route *solver.Route) Frame {
	legs, end := route.Transfers(), route.End()
	if len(legs) == 1 || end.Pegs() == solver.MinPegs {
		return gather(legs, route.Len())
	}
	root := Frame{Kind: Plan, End: route.Len(), legs: legs}
	root.Smallest, root.To = 1, end.TowerPeg()
	for _, leg := range legs {
		root.Largest = max(root.Largest, leg.Largest)
	}
	return root
}

// gather returns the call behind the first legs of a route on three pegs. They
// end with the largest misplaced disc's move and the tower that covers it.
func gather(legs []solver.Transfer, end uint64) Frame {
	if len(legs) == 1 {
		return Frame{Transfer: legs[0], End: end}
	}
	f := Frame{Transfer: legs[len(legs)-2], Kind: Gather, End: end, legs: legs}
	f.Smallest = 1
	return f
}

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
	start, own := f.Start, 1
	transfers, split := f.legs, f.Split()
	switch last := len(f.legs) - 1; f.Kind {
	case Move:
		return nil
	case Gather:
		split = [3]solver.Transfer{1: f.legs[last-1], 2: f.legs[last]}
		if last > 1 {
			start = f.End - 1 - split[2].Len()
			list = append(list, gather(f.legs[:last-1], start))
		}
		transfers = split[:]
	case Tower:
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
