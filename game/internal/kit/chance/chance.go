// Package chance makes every random choice from a seed. The generator is
// written out here because a teacher's link must give the same puzzle and the
// same questions in every release, on every platform.
package chance

import (
	"math/bits"
	"strings"

	"hanoi/solver"
)

// A Source is a SplitMix64 generator.
type Source struct{ state uint64 }

// New returns the source for a seed and the names of what it is used for.
func New(seed ...string) *Source {
	hash := uint64(14695981039346656037) // FNV-1a
	for _, b := range []byte(strings.Join(seed, "\x00")) {
		hash = (hash ^ uint64(b)) * 1099511628211
	}
	return &Source{state: hash}
}

// Uint64 returns the next 64 random bits.
func (s *Source) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between returns a number from low to high, both included.
func (s *Source) Between(low, high int) int {
	offset, _ := bits.Mul64(s.Uint64(), uint64(high-low+1))
	return low + int(offset)
}

// Scramble returns a position of the same size as tower. It is never a whole
// tower, except with one disc, where it is tower itself.
func (s *Source) Scramble(tower solver.Position) solver.Position {
	digits := make([]byte, tower.Discs())
	for len(digits) > 1 {
		for i := range digits {
			digits[i] = byte('0' + s.Between(1, tower.Pegs()))
		}
		if p, err := solver.ParsePosition(string(digits), tower.Pegs()); err == nil && p.TowerPeg() == 0 {
			return p
		}
	}
	return tower
}
