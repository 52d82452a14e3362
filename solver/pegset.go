package solver

import "math/bits"

// A PegSet is a set of pegs. Bit p is set when peg p belongs to it.
type PegSet uint8

// Len returns the number of pegs in the set.
func (s PegSet) Len() int { return bits.OnesCount8(uint8(s)) }

// Has reports whether a peg belongs to the set.
func (s PegSet) Has(peg int) bool { return peg >= 1 && s>>peg&1 != 0 }

func allPegs(pegs int) PegSet { return 1<<(pegs+1) - 2 }

func (s PegSet) without(peg int) PegSet { return s &^ (1 << peg) }
func (s PegSet) first() int             { return bits.TrailingZeros8(uint8(s)) }

// rest returns the set without its first peg.
func (s PegSet) rest() PegSet { return s & (s - 1) }

// third returns the peg that is neither a nor b, on a board of three.
func third(a, b int) int { return 6 - a - b }
