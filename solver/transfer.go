package solver

import "math/bits"

// A pegSet has bit p set when peg p may be used.
type pegSet uint8

func allPegs(pegs int) pegSet { return 1<<(pegs+1) - 2 }

func (s pegSet) size() int              { return bits.OnesCount8(uint8(s)) }
func (s pegSet) without(peg int) pegSet { return s &^ (1 << peg) }
func (s pegSet) first() int             { return bits.TrailingZeros8(uint8(s)) }

// A transfer carries a tower of consecutive discs from one peg to another.
type transfer struct {
	above, height int // the tower is discs above+1 to above+height
	from, to      int
	pegs          pegSet
}

func (t transfer) length() uint64 { return frameStewart.moves[t.pegs.size()][t.height] }
func (t transfer) discs() uint64  { return smallest(t.height) << t.above }

// split returns the three transfers that make up one of two or more discs:
// park the top discs, carry the rest without that peg, and bring them back.
func (t transfer) split() [3]transfer {
	parked := int(frameStewart.parked[t.pegs.size()][t.height])
	spare := t.pegs.without(t.from).without(t.to).first()
	return [3]transfer{
		{t.above, parked, t.from, spare, t.pegs},
		{t.above + parked, t.height - parked, t.from, t.to, t.pegs.without(spare)},
		{t.above, parked, spare, t.to, t.pegs},
	}
}

// advance makes the transfer's first k moves on p, for k ≥ 1, and returns the last.
func (t transfer) advance(p *Position, k uint64) Move {
	for t.height > 1 && t.pegs.size() > MinPegs {
		for _, part := range t.split() {
			if k <= part.length() {
				t = part
				break
			}
			k -= part.length()
			p.shift(part.discs(), part.from, part.to)
		}
	}
	// On three pegs, each bit of k says whether that disc has made its move.
	from, to, spare := t.from, t.to, t.pegs.without(t.from).without(t.to).first()
	p.on[from-1] &^= t.discs()
	for level := t.height; ; level-- {
		disc := t.above + level
		switch half := discBit(level); {
		case k < half:
			p.on[from-1] |= discBit(disc)
			to, spare = spare, to
		case k > half:
			p.on[to-1] |= discBit(disc)
			from, spare = spare, from
			k -= half
		default:
			p.on[to-1] |= discBit(disc)
			if level > 1 {
				p.on[spare-1] |= smallest(level-1) << t.above
			}
			return Move{Disc: disc, From: from, To: to}
		}
	}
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
