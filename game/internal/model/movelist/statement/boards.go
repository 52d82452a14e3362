package statement

import (
	"math/bits"

	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// A Board is a position that the program printed, in which each disc appears once.
type Board struct {
	Pegs, Discs int
	Stacks      [solver.MaxPegs]uint64 // bit d-1 is set for disc d
	LastLine    int                    // of a board with a line for each peg

	names  [solver.MaxPegs]token.Meaning
	all    uint64
	zeros  int
	broken bool
}

// addPeg adds a peg and the discs on it.
func (b *Board) addPeg(name token.Meaning, discs token.Phrase) {
	if b.Pegs == solver.MaxPegs {
		b.broken = true
		return
	}
	for _, disc := range discs {
		if disc.Meaning == token.NumberOf(0) {
			b.zeros++
			continue
		}
		bit := uint64(1) << uint32(disc.N-1)
		isDisc := disc.Class == token.Number || disc.Class == token.Letter
		b.broken = b.broken || !isDisc || bit&^b.all == 0
		b.all |= bit
		b.Stacks[b.Pegs] |= bit
	}
	b.names[b.Pegs] = name
	b.Pegs++
}

// complete returns the board that the pegs make, in the order of their names, or nil.
func (b Board) complete() *Board {
	// Many zeros are an array's empty places, but one may be the smallest disc.
	if b.broken || b.Pegs < solver.MinPegs || b.all == 0 || b.all&(b.all+1) != 0 || b.zeros == 1 {
		return nil
	}
	for peg := range b.Pegs {
		for i := peg; i > 0 && comesBefore(b.names[i], b.names[i-1]); i-- {
			b.names[i], b.names[i-1] = b.names[i-1], b.names[i]
			b.Stacks[i], b.Stacks[i-1] = b.Stacks[i-1], b.Stacks[i]
		}
	}
	return &Board{Pegs: b.Pegs, Discs: bits.Len64(b.all), Stacks: b.Stacks, LastLine: b.LastLine}
}

func comesBefore(a, b token.Meaning) bool {
	ordered := a.Class == token.Number || a.Class == token.Place || a.Class == token.Letter && b.N-a.N < solver.MinPegs
	return ordered && a.Class == b.Class && a.N < b.N || a.Class.IsRole() && b.Class.IsRole() && a.Class < b.Class
}

// readBoard looks in the line just scanned for "[c b] [] [a]". It also returns
// the tokens that are not part of the board.
func (p *Parser) readBoard() (board *Board, rest token.Phrase) {
	t := p.Tokens
	if len(p.Lists) < solver.MinPegs || len(p.Lists) > solver.MaxPegs {
		return nil, nil
	}
	// Whatever stands between the first two lists is the second's label, and each has as long a one.
	labelSize := p.Lists[1].Start - p.Lists[0].End
	begin := p.Lists[0].Start - labelSize
	b, at := Board{}, begin
	for _, list := range p.Lists {
		if at < 0 || list.Start-at != labelSize || t[at:list.Start].Classes()&(1<<token.From|1<<token.To) != 0 {
			return nil, nil
		}
		b.addPeg(firstValue(t[at:list.Start]), t[list.Start:list.End])
		at = list.End
	}
	p.spare = append(append(p.spare[:0], t[:begin]...), t[at:]...)
	return b.complete(), p.spare
}

// stackLines watches for a board that is printed a peg to a line.
type stackLines struct {
	Board
	label uint64 // the shape of the pegs' labels
	line  int
	text  []byte
}

// watchStacks adds the line just scanned to the board, if it is like "A: 3 2" or "[3, 2]".
func (p *Parser) watchStacks(text []byte, line int) {
	t, b := p.Tokens, &p.stacks
	if len(t) == 0 && len(p.Lists) == 0 && p.Tail&^token.Space == 0 {
		return
	}
	label, ok := p.stackLabel()
	if !ok {
		p.endStacks()
		return
	}
	name := firstValue(label)
	full := name == b.names[0] && (len(label) > 0 || b.Pegs == solver.MinPegs)
	if full || label.Shape() != b.label {
		p.endStacks()
	}
	if b.Pegs == 0 {
		b.label, b.line, b.text = label.Shape(), line, append(b.text[:0], text...)
	}
	b.addPeg(name, t[len(label):])
	b.LastLine = line
}

// stackLabel returns what comes before the discs, if the line may be one peg's.
func (p *Parser) stackLabel() (label token.Phrase, ok bool) {
	const opens, longestLabel = token.Colon | token.Open | token.Bar, 4
	t := p.Tokens
	size, gap := len(t), p.Tail
	for size > 0 && t[size-1].Class == token.Number && gap&token.Colon == 0 && (gap&token.Open == 0 || len(p.Lists) > 0 && size > p.Lists[0].Start) {
		size--
		gap = t[size].Gap
	}
	if size == 0 {
		return nil, len(p.Lists) > 0
	}
	return t[:size], size <= longestLabel && t[:size].Values() == 1 && gap&opens != 0
}

// endStacks emits the board, after the lines that it was read from.
func (p *Parser) endStacks() {
	if b := &p.stacks; b.Pegs > 0 {
		if board := b.complete(); board != nil {
			p.emit(&Statement{Line: b.line, Board: board, text: b.text, end: int32(len(b.text))})
		}
		b.Board = Board{}
	}
}
