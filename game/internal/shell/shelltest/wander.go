package shelltest

import (
	"fmt"
	"strconv"

	"pgregory.net/rapid"
)

// Wander returns a still game, with one view on, after random seeking and random moves by hand.
func Wander(t *rapid.T, view string, mostDiscs, mostPegs int, puzzles ...string) *Visit {
	v := Open(t, fmt.Sprintf("views=%s&discs=%d&pegs=%d&%s", view,
		rapid.IntRange(1, mostDiscs).Draw(t, "discs"), rapid.IntRange(3, mostPegs).Draw(t, "pegs"),
		rapid.SampledFrom(append(puzzles, "to=2", "to=3")).Draw(t, "puzzle"))).Still()
	for range rapid.IntRange(0, 8).Draw(t, "steps") {
		if g := v.Game(); rapid.Bool().Draw(t, "by hand") {
			m := rapid.SampledFrom(g.Puzzle.Neighbours(g.Position)).Draw(t, "move")
			v.Move(m.From, m.To)
		} else {
			v.Seek(strconv.FormatUint(rapid.Uint64Range(0, g.Total().Uint64()).Draw(t, "seek"), 10))
		}
	}
	return v
}

// WanderUnder is Wander under one of some rules, with any start and goal.
func WanderUnder(t *rapid.T, view string, mostDiscs int, rules ...string) *Visit {
	rule := rapid.SampledFrom(rules).Draw(t, "rule")
	return Wander(t, view+"&rule="+rule, mostDiscs, 3, "from=2", "from=3&to=1", "from=3&to=2", "to=any", "from=2&to=any",
		"start=random", "start=random&seed=1&to=2", "start=random&seed=2&to=any")
}
