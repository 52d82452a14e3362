package chance

import (
	"testing"

	"hanoi/solver"
)

// The first outputs of SplitMix64 from state 0, as published.
func TestTheGeneratorIsSplitMix64(t *testing.T) {
	var s Source
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Fatalf("got %#x, want %#x", got, want)
		}
	}
	if got := New("foobar").state; got != 0x85944171f73967e8 {
		t.Errorf("the seed's hash is %#x, which is not FNV-1a", got)
	}
}

func TestScrambleReachesEveryPositionButTheTowers(t *testing.T) {
	tower, _ := solver.Tower(3, 3, 1)
	seen, source := map[solver.Position]bool{}, New("scramble")
	for range 500 {
		p := source.Scramble(tower)
		seen[p] = true
		if p.TowerPeg() != 0 {
			t.Fatalf("%v is a whole tower", p)
		}
	}
	if len(seen) != 24 {
		t.Errorf("reached %d positions, want 27 − 3", len(seen))
	}
}
