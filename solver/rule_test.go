package solver_test

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/solver"
)

// ways lists each rule's moves as "13" for peg 1 to peg 3, sharing nothing with the package.
var ways = map[solver.Rule][]string{
	solver.Classic:  {"12", "13", "21", "23", "31", "32"},
	solver.Adjacent: {"12", "21", "23", "32"},
	solver.Cyclic:   {"12", "23", "31"},
}

var otherRules = []solver.Rule{solver.Adjacent, solver.Cyclic}

func goesThatWay(rule solver.Rule, from, to int) bool {
	return slices.Contains(ways[rule], towerDigits(1, from)+towerDigits(1, to))
}

// searchBack finds every position's distance to a goal, by following moves backwards from it.
func searchBack(rule solver.Rule, goal string) map[string]uint64 {
	order, distance := []string{goal}, map[string]uint64{goal: 0}
	for i := 0; i < len(order); i++ {
		for m, before := range neighbours(order[i], 3) {
			if _, seen := distance[before]; !seen && goesThatWay(rule, m.To, m.From) {
				distance[before] = distance[order[i]] + 1
				order = append(order, before)
			}
		}
	}
	return distance
}

func TestEveryRuleIsShortestFromEveryPosition(t *testing.T) {
	for rule := range ways {
		for discs, positions := 1, 3; discs <= 7; discs, positions = discs+1, positions*3 {
			for goal := 1; goal <= 3; goal++ {
				distances := searchBack(rule, towerDigits(discs, goal))
				if len(distances) != positions {
					t.Fatalf("%v: the search reached %d of %d positions", rule, len(distances), positions)
				}
				for digits := range distances {
					checkAgainstSearch(t, rule, digits, goal, distances)
				}
			}
		}
	}
}

// checkAgainstSearch also checks that there is only one best move, on which saves rely.
func checkAgainstSearch(t *testing.T, rule solver.Rule, digits string, goal int, distances map[string]uint64) {
	p, want := parse(digits, 3), distances[digits]
	route := must(rule.Solve(p, goal))
	if distance, _ := rule.Distance(p, goal); route.Len() != want || distance != want || !route.Exact() || route.Rule() != rule {
		t.Fatalf("%v, %s to peg %d: the route has %d moves and Distance is %d, want %d", rule, digits, goal, route.Len(), distance, want)
	}
	var best []solver.Move
	for m, next := range neighbours(digits, 3) {
		if goesThatWay(rule, m.From, m.To) && distances[next]+1 == want {
			best = append(best, m)
		}
	}
	if got := first(route.Moves(0), 1); !slices.Equal(got, best) {
		t.Fatalf("%v, %s to peg %d: the first move is %v, and the best are %v", rule, digits, goal, got, best)
	}
}

func TestRulesMatchPublishedValues(t *testing.T) {
	for _, c := range []struct {
		rule solver.Rule
		goal int
		want []uint64
	}{
		{solver.Adjacent, 3, []uint64{2, 8, 26, 80, 242, 728, 2186, 6560}}, // OEIS A024023
		{solver.Adjacent, 2, []uint64{1, 4, 13, 40, 121, 364, 1093, 3280}}, // A003462
		{solver.Cyclic, 3, []uint64{2, 7, 21, 59, 163, 447, 1223, 3343}},   // A005666
		{solver.Cyclic, 2, []uint64{1, 5, 15, 43, 119, 327, 895, 2447}},    // A005665
	} {
		for i, want := range c.want {
			if got := must(c.rule.Solve(tower(i+1, 3, 1), c.goal)).Len(); got != want {
				t.Errorf("%v, %d discs to peg %d: %d moves, want %d", c.rule, i+1, c.goal, got, want)
			}
		}
	}
	tallest := new(big.Int).Exp(big.NewInt(3), big.NewInt(solver.MaxRuleDiscs), nil)
	if got := must(solver.Adjacent.Solve(tower(solver.MaxRuleDiscs, 3, 1), 3)).Len(); !tallest.IsUint64() || got != tallest.Uint64()-1 {
		t.Errorf("the tallest tower takes %d moves, want %v − 1", got, tallest)
	}
}

func drawRuledRoute(t *rapid.T, mostDiscs int) (route *solver.Route, goal int) {
	rule := rapid.SampledFrom(otherRules).Draw(t, "rule")
	discs := mostDiscs - rapid.IntRange(0, mostDiscs-1).Draw(t, "fewer discs")
	goal = rapid.IntRange(1, 3).Draw(t, "goal")
	return must(rule.Solve(drawPosition(t, discs, 3), goal)), goal
}

func TestRuledRoutesAgreeWithThemselvesAnywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		route, goal := drawRuledRoute(t, solver.MaxRuleDiscs)
		k := rapid.Uint64Range(0, route.Len()).Draw(t, "k")
		_, p := route.At(k)
		streamed := first(route.Moves(k), 300)
		if uint64(len(streamed)) != min(300, route.Len()-k) {
			t.Fatalf("%d moves follow move %d of %d", len(streamed), k, route.Len())
		}
		for _, m := range streamed {
			p, k = play(t, p, m), k+1
			move, after := route.At(k)
			left, _ := route.Rule().Distance(p, goal)
			if !goesThatWay(route.Rule(), m.From, m.To) || move != m || after != p || left != route.Len()-k {
				t.Fatalf("move %d is %v to %v with %d left; At says %v to %v", k, m, p, left, move, after)
			}
		}
	})
}

func TestCarriesSplitIntoTheRoutesMoves(t *testing.T) {
	var flatten func(carries []solver.Carry) []solver.Move
	flatten = func(carries []solver.Carry) (moves []solver.Move) {
		for _, c := range carries {
			if c.Len() == 1 {
				moves = append(moves, solver.Move{Disc: c.Largest, From: c.From, To: c.To})
			} else {
				moves = append(moves, flatten(c.Parts())...)
			}
		}
		return moves
	}
	rapid.Check(t, func(t *rapid.T) {
		route, goal := drawRuledRoute(t, 6)
		replay(t, route, route.Start(), tower(route.Start().Discs(), 3, goal))
		if got := flatten(route.Carries()); !slices.Equal(got, slices.Collect(route.Moves(0))) || route.Transfers() != nil {
			t.Fatalf("the carries make %v", got)
		}
	})
	for _, c := range []solver.Carry{{}, {Rule: 7, Smallest: 1, Largest: 1, From: 1, To: 2}, {Rule: solver.Cyclic, Smallest: 1, Largest: 41, From: 1, To: 2}, {Smallest: 1, Largest: 2, From: 1, To: 4}} {
		if c.Len() != 0 || c.Parts() != nil {
			t.Errorf("%+v has %d moves", c, c.Len())
		}
	}
}

func TestTheAdjacentCounterCountsInBaseThree(t *testing.T) {
	const discs = 5
	for _, ends := range [][2]int{{1, 3}, {3, 1}, {1, 2}, {3, 2}} {
		p, moves, seen := tower(discs, 3, ends[0]), uint64(0), map[solver.Position]bool{}
		for m := range must(solver.Adjacent.Solve(p, ends[1])).Moves(0) {
			p, moves = play(t, p, m), moves+1
			seen[p] = true
			disc := 1
			for rest := moves; rest%3 == 0; rest /= 3 {
				disc++
			}
			if counter, ok := solver.Adjacent.Counter(p, ends[1]); !ok || counter != moves || m.Disc != disc {
				t.Fatalf("%v: move %d is %v, with the counter at %d", ends, moves, m, counter)
			}
		}
		if want := map[int]int{1: 242, 2: 121, 3: 242}[ends[1]]; len(seen) != want {
			t.Errorf("%v: the route reaches %d positions, want %d", ends, len(seen), want)
		}
	}
	if _, ok := solver.Cyclic.Counter(tower(3, 3, 1), 3); ok {
		t.Error("the cyclic rule has a counter")
	}
}

func TestARuleNamesItsOwnFault(t *testing.T) {
	for _, c := range []struct {
		rule     solver.Rule
		position string
		from, to int
		want     solver.Fault
	}{
		{solver.Adjacent, "11", 1, 3, solver.NotAdjacent},
		{solver.Adjacent, "13", 1, 3, solver.NotAdjacent},
		{solver.Adjacent, "12", 1, 2, solver.LargerOnSmaller},
		{solver.Adjacent, "11", 3, 1, solver.EmptyPeg},
		{solver.Cyclic, "22", 2, 1, solver.WrongWay},
		{solver.Cyclic, "22", 2, 2, solver.SamePeg},
		{solver.Cyclic, "33", 3, 4, solver.NoSuchPeg},
	} {
		p := parse(c.position, 3)
		after, err := c.rule.Move(p, c.from, c.to)
		if illegal, ok := errors.AsType[*solver.IllegalMoveError](err); !ok || illegal.Fault != c.want || after != p || c.rule.Legal(p, c.from, c.to) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestARuleRefusesWhatItCannotSolve(t *testing.T) {
	for _, rule := range otherRules {
		if _, err := rule.Solve(tower(3, 4, 1), 3); !errors.Is(err, solver.ErrNeedsThreePegs) {
			t.Errorf("%v on four pegs: %v", rule, err)
		}
		if _, err := rule.Solve(tower(41, 3, 1), 3); !errors.Is(err, solver.ErrTooTall) {
			t.Errorf("%v with 41 discs: %v", rule, err)
		}
		if parsed, err := solver.ParseRule(rule.String()); parsed != rule || err != nil {
			t.Errorf("%v is read as %v: %v", rule, parsed, err)
		}
	}
	if _, err := solver.Rule(-1).Solve(tower(3, 3, 1), 3); err == nil {
		t.Error("there is a rule −1")
	}
}
