package game

import (
	"strconv"
	"strings"
)

// A Base is what a counter counts in. It has a digit for each disc, and the
// smallest disc has the units.
type Base uint64

// The bases of the classic rule and of the adjacent one.
const (
	Binary  Base = 2
	Ternary Base = 3
)

// Place returns the value of a disc's digit.
func (b Base) Place(disc int) uint64 {
	place := uint64(1)
	for range disc - 1 {
		place *= uint64(b)
	}
	return place
}

// Digit returns a disc's digit of a count.
func (b Base) Digit(counter uint64, disc int) uint64 { return counter / b.Place(disc) % uint64(b) }

// Digits writes a count with one digit for each disc.
func (b Base) Digits(counter uint64, discs int) string {
	digits := strconv.FormatUint(counter, int(b))
	return strings.Repeat("0", max(discs-len(digits), 0)) + digits
}

// DiscOf returns the disc whose digit goes up when the counter reaches a value, or 0 for 0.
func (b Base) DiscOf(counter uint64) int {
	if counter == 0 {
		return 0
	}
	disc := 1
	for ; counter%uint64(b) == 0; counter /= uint64(b) {
		disc++
	}
	return disc
}

// NextMove returns the first count after the counter, and no later than last, at which a disc moves.
func (b Base) NextMove(counter uint64, disc int, last uint64) (uint64, bool) {
	place := b.Place(disc)
	for multiple := counter / place; multiple < last/place; {
		multiple++
		if multiple%uint64(b) != 0 {
			return multiple * place, true
		}
	}
	return 0, false
}

// DiscsFasterThan returns how many of the smallest discs have a digit that
// changes more often than some rate, at a speed in moves a second.
func (b Base) DiscsFasterThan(rate, speed float64) (discs int) {
	for ; speed > rate; speed /= float64(b) {
		discs++
	}
	return discs
}
