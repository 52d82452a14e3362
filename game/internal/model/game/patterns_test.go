package game

import (
	"testing"

	"hanoi/solver"
)

func TestUnderTheCyclicRuleExactlyTheFastDiscsAreCounted(t *testing.T) {
	const discs, rate = 9, 3
	z := Classic(discs, 3)
	z.Rule = solver.Cyclic
	route := NewGame(z).Opening().Route
	for smallest := 1; smallest <= discs-3; smallest++ {
		// The shortest wait between two moves of discs larger than these.
		gap, last := route.Len(), uint64(0)
		for k := uint64(1); k <= route.Len(); k++ {
			if move, _ := route.At(k); move.Disc > smallest {
				gap, last = min(gap, k-last), k
			}
		}
		limit := float64(rate * gap)
		if at, above := z.DiscsFasterThan(rate, limit), z.DiscsFasterThan(rate, limit+1); at != smallest || above != smallest+1 {
			t.Errorf("discs above %d wait %d moves, yet %d are fast at %v moves a second, and %d just above", smallest, gap, at, limit, above)
		}
	}
}
