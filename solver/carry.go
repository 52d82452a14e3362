package solver

import "math"

// A Carry takes a tower of consecutive discs from one of three pegs to another,
// in the fewest moves that a rule allows. It is to every rule what a [Transfer]
// is to the classic one. A single move is a carry whose Len is 1.
type Carry struct {
	Rule              Rule
	Smallest, Largest int // the top and bottom discs of the tower
	From, To          int
}

// Len returns the number of moves. It is 0 if the carry has no discs, or its
// fields describe none that could be made.
func (c Carry) Len() uint64 {
	pegs := allPegs(MinPegs)
	if !c.Rule.exists() || c.Smallest < 1 || c.Largest < c.Smallest || c.Largest > c.Rule.MaxDiscs() || !pegs.Has(c.From) || !pegs.Has(c.To) {
		return 0
	}
	return carryLengths[c.Rule][c.Largest-c.Smallest+1][c.From][c.To]
}

// Parts returns the carries that make up c, or nil if it has no moves.
//
// If the largest disc may go straight there they are three: the smaller discs
// to the third peg, that move, and the smaller discs on top. Otherwise they are
// five: the smaller discs to the target, a move to the third peg, the smaller
// discs back, a move to the target, and the smaller discs on top. So the odd
// places hold the largest disc's moves, and with one disc the others are empty.
func (c Carry) Parts() []Carry {
	if c.Len() == 0 {
		return nil
	}
	var parts []Carry
	for _, t := range c.Rule.appendParts(nil, threePegTransfer(c.Smallest, c.Largest, c.From, c.To)) {
		parts = append(parts, c.Rule.carryOf(t))
	}
	return parts
}

// Inside the package a route's legs are Transfers under every rule, and the rule says what they mean.

func (r Rule) carryOf(t Transfer) Carry { return Carry{r, t.Smallest, t.Largest, t.From, t.To} }

func threePegTransfer(smallest, largest, from, to int) Transfer {
	return Transfer{smallest, largest, from, to, allPegs(MinPegs)}
}

func (r Rule) length(t Transfer) uint64 {
	if r == Classic {
		return t.length()
	}
	return carryLengths[r][t.height()][t.From][t.To]
}

// appendParts appends the parts of a transfer, the empty ones too.
func (r Rule) appendParts(list []Transfer, t Transfer) []Transfer {
	if t.Pegs.Len() > MinPegs {
		parts := t.split()
		return append(list, parts[:]...)
	}
	smaller := func(from, to int) Transfer { return Transfer{t.Smallest, t.Largest - 1, from, to, t.Pegs} }
	largest := func(from, to int) Transfer { return Transfer{t.Largest, t.Largest, from, to, t.Pegs} }
	from, spare, to := t.From, t.spare(), t.To
	if r.Allows(from, to) {
		return append(list, smaller(from, spare), largest(from, to), smaller(spare, to))
	}
	return append(list, smaller(from, to), largest(from, spare), smaller(to, from), largest(spare, to), smaller(from, to))
}

// appendMoves appends every move of a short transfer.
func (r Rule) appendMoves(moves []Move, t Transfer) []Move {
	switch r.length(t) {
	case 0:
		return moves
	case 1:
		return append(moves, Move{Disc: t.Largest, From: t.From, To: t.To})
	}
	var room [5]Transfer
	for _, part := range r.appendParts(room[:0], t) {
		moves = r.appendMoves(moves, part)
	}
	return moves
}

// advance makes a transfer's first k moves on p, for k ≥ 1, and returns the last.
func (r Rule) advance(t Transfer, p *Position, k uint64) Move {
	if r == Classic {
		return t.advance(p, k)
	}
	from, to := t.From, t.To
	p.on[from-1] &^= t.discs()
	for disc := t.Largest; ; disc-- {
		rests := &carryRests[r][disc-t.Smallest+1][from][to]
		// Counting, where a switch would be plainer, spares branches that no processor can predict.
		moved := 0
		if k >= rests[1].since {
			moved++
		}
		if k >= rests[2].since {
			moved++
		}
		now := &rests[moved]
		p.on[now.peg-1] |= discBit(disc)
		from, to, k = int(now.from), int(now.to), k-now.since
		if k == 0 {
			p.on[from-1] |= discRange(t.Smallest, disc-1)
			return Move{Disc: disc, From: int(rests[moved-1].peg), To: int(now.peg)}
		}
	}
}

// A rest is the time that a carry's largest disc spends on one peg, while the smaller ones travel.
type rest struct {
	since    uint64 // the move that brought it there
	peg      uint8
	from, to uint8 // of the smaller discs
}

// carryRests holds the two or three rests of each carry, indexed as carryLengths is.
var carryRests = func() (table [len(ruleNames)][MaxRuleDiscs + 1][MinPegs + 1][MinPegs + 1][3]rest) {
	for _, rule := range []Rule{Adjacent, Cyclic} {
		for n := 1; n <= MaxRuleDiscs; n++ {
			for _, pegs := range pegPairs {
				from, to := pegs[0], pegs[1]
				rests, since, peg := &table[rule][n][from][to], uint64(0), from
				rests[2].since = math.MaxUint64 // never, for a disc that goes straight there
				var room [5]Transfer
				for i, part := range rule.appendParts(room[:0], threePegTransfer(1, n, from, to)) {
					if i%2 == 0 {
						rests[i/2] = rest{since, uint8(peg), uint8(part.From), uint8(part.To)}
					}
					since, peg = since+rule.length(part), part.To
				}
			}
		}
	}
	return table
}()

var pegPairs = [][2]int{{1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 1}, {3, 2}}

// carryLengths holds the moves of a carry by its rule, its height, and the pegs that it leaves and reaches.
var carryLengths = func() (table [len(ruleNames)][MaxDiscs + 1][MinPegs + 1][MinPegs + 1]uint64) {
	for rule := range Rule(len(table)) {
		for n := 1; n <= rule.MaxDiscs(); n++ {
			smaller := &table[rule][n-1]
			for _, pegs := range pegPairs {
				from, to := pegs[0], pegs[1]
				if rule.Allows(from, to) {
					table[rule][n][from][to] = smaller[from][third(from, to)] + 1 + smaller[third(from, to)][to]
				} else {
					table[rule][n][from][to] = 2*smaller[from][to] + smaller[to][from] + 2
				}
			}
		}
	}
	return table
}()
