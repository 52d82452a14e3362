package solver

// A Transfer carries a tower of consecutive discs from one peg to another, by
// the Frame–Stewart recursion, which on three pegs is the classic one. A single
// move is a transfer of one disc. Transfers compare with ==.
type Transfer struct {
	Smallest, Largest int    // the top and bottom discs of the tower
	From, To          int    // the pegs that it leaves and reaches
	Pegs              PegSet // the pegs that it may use, From and To among them
}

// Len returns the number of moves. It is 0 if the transfer has no discs, or its
// fields describe none that could be made.
func (t Transfer) Len() uint64 {
	if t.Smallest < 1 || t.Largest < t.Smallest || t.Largest > MaxDiscs ||
		t.From == t.To || !t.Pegs.Has(t.From) || !t.Pegs.Has(t.To) || t.Pegs&^allPegs(MaxPegs) != 0 {
		return 0
	}
	return t.length()
}

// Split returns the three transfers that make up t: park the top discs on a
// spare peg, carry the rest without that peg, and bring the parked discs back.
// A transfer of one disc, or of none, is itself between two zero Transfers.
func (t Transfer) Split() [3]Transfer {
	if t.Len() <= 1 {
		return [3]Transfer{1: t}
	}
	return t.split()
}

func (t Transfer) height() int    { return t.Largest - t.Smallest + 1 }
func (t Transfer) length() uint64 { return frameStewart.moves[t.Pegs.Len()][t.height()] }
func (t Transfer) discs() uint64  { return discRange(t.Smallest, t.Largest) }
func (t Transfer) spare() int     { return t.Pegs.without(t.From).without(t.To).first() }

// split is Split for a transfer known to have two or more discs.
func (t Transfer) split() [3]Transfer {
	carried := t.Smallest + int(frameStewart.parked[t.Pegs.Len()][t.height()])
	spare := t.spare()
	return [3]Transfer{
		{t.Smallest, carried - 1, t.From, spare, t.Pegs},
		{carried, t.Largest, t.From, t.To, t.Pegs.without(spare)},
		{t.Smallest, carried - 1, spare, t.To, t.Pegs},
	}
}

// walk yields the transfer's moves by plain recursion, and reports whether it
// reached the end.
func (t Transfer) walk(yield func(Move) bool) bool {
	if t.Smallest == t.Largest {
		return yield(Move{Disc: t.Largest, From: t.From, To: t.To})
	}
	parts := t.split()
	return parts[0].walk(yield) && parts[1].walk(yield) && parts[2].walk(yield)
}

// advance makes the transfer's first k moves on p, for k ≥ 1, and returns the last.
func (t Transfer) advance(p *Position, k uint64) Move {
	for t.height() > 1 && t.Pegs.Len() > MinPegs {
		for _, part := range t.split() {
			if k <= part.length() {
				t = part
				break
			}
			k -= part.length()
			p.shift(part.discs(), part.From, part.To)
		}
	}
	// On three pegs, each bit of k says whether that disc has made its move.
	from, to, spare := t.From, t.To, t.spare()
	p.on[from-1] &^= t.discs()
	for disc, half := t.Largest, discBit(t.height()); ; disc, half = disc-1, half/2 {
		switch {
		case k < half:
			p.on[from-1] |= discBit(disc)
			to, spare = spare, to
		case k > half:
			p.on[to-1] |= discBit(disc)
			from, spare = spare, from
			k -= half
		default:
			p.on[to-1] |= discBit(disc)
			if disc > t.Smallest {
				p.on[spare-1] |= discRange(t.Smallest, disc-1)
			}
			return Move{Disc: disc, From: from, To: to}
		}
	}
}

// remaining reports whether the transfer passes through p, looking only at its
// own discs, and if so how many moves are left. Given a list, it also appends
// the transfers that make those moves.
func (t Transfer) remaining(p *Position, list *[]Transfer) (uint64, bool) {
	switch {
	case p.holds(t.To, t.discs()):
		return 0, true
	case p.holds(t.From, t.discs()):
		if list != nil {
			*list = append(*list, t)
		}
		return t.length(), true
	case t.height() == 1:
		return 0, false
	}
	// While one part is under way, the discs of the other stand still.
	parts := t.split()
	var current int
	switch {
	case p.holds(t.From, parts[1].discs()):
		current = 0
	case p.holds(t.To, parts[1].discs()):
		current = 2
	case p.holds(parts[0].To, parts[0].discs()):
		current = 1
	default:
		return 0, false
	}
	moves, passes := parts[current].remaining(p, list)
	if !passes {
		return 0, false
	}
	for _, later := range parts[current+1:] {
		moves += later.length()
		if list != nil {
			*list = append(*list, later)
		}
	}
	return moves, true
}

// frameStewart holds, by pegs and then by discs, the length of a transfer and
// how many discs it parks.
var frameStewart = func() (table struct {
	moves  [MaxPegs + 1][MaxDiscs + 1]uint64
	parked [MaxPegs + 1][MaxDiscs + 1]uint8
}) {
	table.moves[2][1] = 1
	for n := 1; n <= MaxDiscs; n++ {
		table.moves[3][n], table.parked[3][n] = smallest(n), uint8(n-1)
		for pegs := 4; pegs <= MaxPegs; pegs++ {
			best, parked := table.moves[pegs-1][n], 0
			for t := 1; t < n; t++ {
				if moves := 2*table.moves[pegs][t] + table.moves[pegs-1][n-t]; moves <= best {
					best, parked = moves, t
				}
			}
			table.moves[pegs][n], table.parked[pegs][n] = best, uint8(parked)
		}
	}
	return table
}()
