package solver

import (
	"errors"
	"fmt"
	"math/bits"
)

// The sizes of tower that the package accepts.
const (
	MaxDiscs = 64
	MinPegs  = 3
	MaxPegs  = 6
)

// A Position says which peg each disc is on. The order within a peg follows
// from the sizes, so every Position is legal. Positions compare with ==.
type Position struct {
	on          [MaxPegs]uint64 // bit d-1 of on[p-1] is set when disc d is on peg p
	discs, pegs uint8
}

// Tower returns the position with every disc on one peg.
func Tower(discs, pegs, peg int) (Position, error) {
	p, err := emptyBoard(discs, pegs)
	if err == nil {
		err = p.checkPeg(peg)
	}
	if err != nil {
		return Position{}, err
	}
	p.on[peg-1] = smallest(discs)
	return p, nil
}

// ParsePosition reads one peg digit per disc, largest disc first: "132" has
// disc 3 on peg 1, disc 2 on peg 3 and disc 1 on peg 2.
func ParsePosition(digits string, pegs int) (Position, error) {
	p, err := emptyBoard(len(digits), pegs)
	if err != nil {
		return Position{}, err
	}
	for i, digit := range digits {
		peg := int(digit - '0')
		if p.checkPeg(peg) != nil {
			return Position{}, fmt.Errorf("solver: %q in position %q is not a peg from 1 to %d", digit, digits, pegs)
		}
		p.on[peg-1] |= discBit(len(digits) - i)
	}
	return p, nil
}

func emptyBoard(discs, pegs int) (Position, error) {
	if discs < 1 || discs > MaxDiscs {
		return Position{}, fmt.Errorf("solver: %d discs, want 1 to %d", discs, MaxDiscs)
	}
	if pegs < MinPegs || pegs > MaxPegs {
		return Position{}, fmt.Errorf("solver: %d pegs, want %d to %d", pegs, MinPegs, MaxPegs)
	}
	return Position{discs: uint8(discs), pegs: uint8(pegs)}, nil
}

func (p Position) hasPeg(peg int) bool { return peg >= 1 && peg <= int(p.pegs) }

func (p Position) checkPeg(peg int) error {
	if p.pegs == 0 {
		return errors.New("solver: the zero Position has no pegs; use Tower or ParsePosition")
	}
	if !p.hasPeg(peg) {
		return fmt.Errorf("solver: peg %d, want 1 to %d", peg, p.pegs)
	}
	return nil
}

// Discs returns the number of discs.
func (p Position) Discs() int { return int(p.discs) }

// Pegs returns the number of pegs.
func (p Position) Pegs() int { return int(p.pegs) }

// Peg returns the peg that a disc is on, or 0 if there is no such disc.
func (p Position) Peg(disc int) int {
	if disc >= 1 {
		for i := range p.on {
			if p.on[i]&discBit(disc) != 0 {
				return i + 1
			}
		}
	}
	return 0
}

// Top returns the top disc of a peg, or 0 if the peg is empty or does not exist.
func (p Position) Top(peg int) int {
	if !p.hasPeg(peg) || p.on[peg-1] == 0 {
		return 0
	}
	return bits.TrailingZeros64(p.on[peg-1]) + 1
}

// Height returns the number of discs on a peg.
func (p Position) Height(peg int) int {
	if !p.hasPeg(peg) {
		return 0
	}
	return bits.OnesCount64(p.on[peg-1])
}

// Stack returns the discs on a peg, bottom disc first.
func (p Position) Stack(peg int) []int {
	if !p.hasPeg(peg) {
		return nil
	}
	stack := make([]int, 0, p.Height(peg))
	for set := p.on[peg-1]; set != 0; set &^= discBit(bits.Len64(set)) {
		stack = append(stack, bits.Len64(set))
	}
	return stack
}

// TowerPeg returns the peg that holds every disc, or 0 if they are spread out.
func (p Position) TowerPeg() int {
	if peg := p.Peg(1); p.Height(peg) == p.Discs() {
		return peg
	}
	return 0
}

// String returns the form that [ParsePosition] reads.
func (p Position) String() string {
	digits := make([]byte, p.discs)
	for i := range digits {
		digits[i] = byte('0' + p.Peg(len(digits)-i))
	}
	return string(digits)
}

// shift moves a set of discs between pegs without checking the rules.
func (p *Position) shift(discs uint64, from, to int) {
	p.on[from-1] &^= discs
	p.on[to-1] |= discs
}

func discBit(disc int) uint64 { return 1 << (disc - 1) }

// smallest returns the set of discs 1 to n. As a number it is 2ⁿ − 1.
func smallest(n int) uint64 { return 1<<n - 1 }

// discRange returns the set of discs from one to another, both included.
func discRange(first, last int) uint64 { return smallest(last) &^ smallest(first-1) }

// holds reports whether every disc of a set is on a peg.
func (p *Position) holds(peg int, discs uint64) bool { return p.on[peg-1]&discs == discs }
