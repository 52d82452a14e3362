package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// A model is a position as one peg digit per disc, smallest first. It shares no
// code with the solver.
type model string

func (m model) move(from, to int) (model, bool) {
	disc, onto := strings.IndexByte(string(m), byte('0'+from)), strings.IndexByte(string(m), byte('0'+to))
	if disc < 0 || onto >= 0 && onto <= disc {
		return m, false
	}
	return m[:disc] + model(rune('0'+to)) + m[disc+1:], true
}

func tower(discs, peg int) model { return model(strings.Repeat(fmt.Sprint(peg), discs)) }

// forbidden lists the moves that each rule takes away, as 13 for peg 1 to peg 3.
var forbidden = map[solver.Rule][]int{solver.Adjacent: {13, 31}, solver.Cyclic: {21, 32, 13}}

func allowed(rule solver.Rule, from, to int) bool {
	return !slices.Contains(forbidden[rule], 10*from+to)
}

func (m model) neighbours(pegs int, rule solver.Rule) (moves [][2]int) {
	for i := range pegs * pegs {
		if _, ok := m.move(i/pegs+1, i%pegs+1); ok && allowed(rule, i/pegs+1, i%pegs+1) {
			moves = append(moves, [2]int{i/pegs + 1, i%pegs + 1})
		}
	}
	return moves
}

// distances searches breadth first, backwards from the goals.
func distances(pegs int, rule solver.Rule, queue []model) map[model]int {
	far := map[model]int{}
	for _, goal := range queue {
		far[goal] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, m := range queue[0].neighbours(pegs, solver.Classic) {
			next, _ := queue[0].move(m[0], m[1])
			if _, seen := far[next]; !seen && allowed(rule, m[1], m[0]) {
				far[next], queue = far[queue[0]]+1, append(queue, next)
			}
		}
	}
	return far
}

func TestVerdictsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := rapid.SampledFrom([]solver.Rule{solver.Classic, solver.Classic, solver.Adjacent, solver.Cyclic}).Draw(t, "rule")
		discs, pegs := rapid.IntRange(1, 4).Draw(t, "discs"), rapid.IntRange(3, min(5, rule.MaxPegs())).Draw(t, "pegs")
		options := movelist.Options{Rule: rule, Pegs: pegs, From: rapid.IntRange(1, pegs).Draw(t, "from")}
		start := tower(discs, options.From)
		if rapid.Bool().Draw(t, "scrambled") {
			start = ""
			for range discs {
				digit := fmt.Sprint(rapid.IntRange(1, pegs).Draw(t, "peg"))
				start, options.Start = start+model(digit), digit+options.Start
			}
		}
		var goals []model
		options.To = (options.From+rapid.IntRange(0, pegs-2).Draw(t, "to"))%pegs + 1
		if rapid.Bool().Draw(t, "any") {
			options.To = movelist.AnyPeg
		}
		for peg := 1; peg <= pegs; peg++ {
			if peg == options.To || options.To == movelist.AnyPeg && peg != options.From {
				goals = append(goals, tower(discs, peg))
			}
		}
		far := distances(pegs, rule, goals)

		// Stray now and then, but always arrive. The count of discs comes last,
		// so the referee does not know it while it replays.
		list, at, moves, wasted := "", start, 0, 0
		for strays := 3; moves == 0 || far[at] > 0; {
			choices := at.neighbours(pegs, rule)
			m := rapid.SampledFrom(choices).Draw(t, "move")
			if strays == 0 || far[at] > 0 && rapid.IntRange(0, 5).Draw(t, "stray") > 0 {
				for _, choice := range choices {
					if next, _ := at.move(choice[0], choice[1]); far[next] < far[at] {
						m = choice
					}
				}
			} else {
				strays--
			}
			at, _ = at.move(m[0], m[1])
			if moves++; wasted == 0 && moves+far[at] > far[start] {
				wasted = moves
			}
			list += fmt.Sprintf("%d -> %d\n", m[0], m[1])
		}
		r, err := Check(strings.NewReader(list+fmt.Sprint(discs, " discs")), 0, options)
		want := Optimal
		if moves > far[start] {
			want = Longer
		}
		if got, want := fmt.Sprint(r.Verdict, r.Moves, r.Minimum, r.Exact, r.Wasted, r.WastedLine.Number, err), fmt.Sprint(want, moves, far[start], true, wasted, wasted, nil); got != want {
			t.Fatalf("got %s, want %s\n%s", got, want, list)
		}
	})
}

func TestWastedMoveFarIntoTheList(t *testing.T) {
	for _, discs := range []int{11, 12} {
		steps := textbook(discs, 0, 2)
		last := steps[1500] // a move of the smallest disc
		spare := 3 - last.from - last.to
		detour := append(append(steps[:1500:1500], step{1, last.from, spare}, step{1, spare, last.to}), steps[1501:]...)
		list, _ := program{move: "{f} {t}"}.print(discs, detour)
		if r := check(t, list, movelist.Options{}); r.Verdict != Longer || r.Wasted != 1501 || r.WastedLine.Number != 1501 {
			t.Errorf("%d discs: %s", discs, english(r.Message))
		}
	}
}

func TestAListIsJudgedUnderItsRule(t *testing.T) {
	for _, c := range []struct {
		rule       solver.Rule
		list, want string
	}{
		{solver.Adjacent, "A B\nB C\nA B\nC B\nB A\nB C\nA B\nB C", "optimal 2 "},
		{solver.Adjacent, "A B\nB C\nA B\nC B\nB A\nB C\nA B", "unfinished 2 "},
		{solver.Adjacent, "A B\nA C\nB C", "illegal 2 Line 2, move 2: The “next door” rule: a disc cannot jump from peg A to peg C. It must stop on peg B."},
		// Each call forgets to carry the smaller disc back, and the length shows the height.
		{solver.Adjacent, strings.Repeat("1 2\n2 3\n", 13), "illegal 3 "},
		{solver.Cyclic, "1 2\n2 3\n1 2\n3 1\n2 3\n1 2\n2 3", "optimal 2 "},
		{solver.Cyclic, "1 2\n2 1", "illegal 1 Line 2, move 2: The “one way” rule: from peg 2 a disc can go only to peg 3, not to peg 1."},
		{solver.Cyclic, "1 2\n1 4\n2 3\n4 3", "illegal "},
		{solver.Cyclic, "Move disk 50 from A to B\nMove disk 50 from B to C", ""},
		{solver.Cyclic, "41 discs\n1 2\n2 3", "unreadable 0 Line 1 speaks of 41 discs, and the limit is 40."},
	} {
		r := check(t, c.list, movelist.Options{Rule: c.rule})
		if got := fmt.Sprint(r.Verdict, " ", r.Discs, " ", english(r.Message)); !strings.HasPrefix(got, c.want) || r.Discs > solver.MaxRuleDiscs {
			t.Errorf("%v, %q: %s", c.rule, c.list, got)
		}
	}
}
