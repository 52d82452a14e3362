package challenge

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// search returns the fewest moves to gather discs on the last peg, by breadth-first search without the solver.
func search(start string, pegs int, allows func(from, to byte) bool) int {
	distances, queue := map[string]int{start: 0}, []string{start}
	last := byte('0' + pegs)
	for ; queue[0] != strings.Repeat(string(last), len(start)); queue = queue[1:] {
		at := queue[0]
		for from := byte('1'); from <= last; from++ {
			for to := byte('1'); to <= last; to++ {
				top := strings.LastIndexByte(at, from) // the largest disc comes first
				if top <= strings.LastIndexByte(at, to) || !allows(from, to) {
					continue
				}
				next := at[:top] + string(to) + at[top+1:]
				if _, seen := distances[next]; !seen {
					distances[next], queue = distances[at]+1, append(queue, next)
				}
			}
		}
	}
	return distances[queue[0]]
}

func TestEveryMinimumIsTheShortestWay(t *testing.T) {
	for _, g := range Groups {
		allows := func(from, to byte) bool {
			return (g.ID != "adjacent" || from == '2' || to == '2') && (g.ID != "cyclic" || (from-'0')%3 == to-'1')
		}
		// The tower after the last is the highest that a pupil is asked to predict.
		beyond := g.Tower(g.Challenges[len(g.Challenges)-1].Discs() + 1)
		for _, c := range append(slices.Clone(g.Challenges), beyond) {
			if want := search(c.Puzzle.Start.String(), c.Puzzle.Pegs(), allows); c.Minimum != want {
				t.Errorf("%s takes %d moves, not %d", c.ID, want, c.Minimum)
			}
		}
	}
}

func TestTheLadderNeverChanges(t *testing.T) {
	const want = `towers-3 111 7, towers-4 1111 15, towers-5 11111 31, towers-6 111111 63, towers-7 1111111 127,
		tidy-3 123 5, tidy-4 1231 10, tidy-5 21312 23, tidy-6 313212 30, tidy-7 2113231 74,
		four-3 111 5, four-4 1111 9, four-5 11111 13, four-6 111111 17, four-7 1111111 25,
		adjacent-1 1 2, adjacent-2 11 8, adjacent-3 111 26, adjacent-4 1111 80,
		cyclic-1 1 2, cyclic-2 11 7, cyclic-3 111 21, cyclic-4 1111 59,`
	var got []string
	for _, c := range All {
		got = append(got, c.ID, c.Puzzle.Start.String(), fmt.Sprint(c.Minimum, ","))
	}
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("the ladder is %v", got)
	}
}

func TestALinksWordsSelectChallenges(t *testing.T) {
	for _, c := range []struct {
		words, want string
		exact       bool
	}{
		{"", "", true},
		{"towers-4", "towers-4", true},
		{"cyclic four-5 four-3 cyclic-2 four-3", "four-3 four-5 cyclic", true},
		{"cyclic-1 cyclic-2 cyclic-3 cyclic-4", "cyclic", true},
		{"towers-9", "towers", false},
		{"tidy-3 knots", "tidy-3", false},
		{"knots", "", false},
	} {
		chosen, exact := Select(strings.Fields(c.words))
		if got := strings.Join(Words(IDs(chosen)), " "); got != c.want || exact != c.exact {
			t.Errorf("%q selects %q, exactly: %t", c.words, got, exact)
		}
	}
}

func TestAHintCountsUntilTheChallengeIsSolved(t *testing.T) {
	var r Records
	c := Named("towers-3")
	first := r.Begin(c)
	r.Hint(c)
	restarted := r.Begin(c)
	got := []int{r.Solve(c, restarted, 7), r.Solve(c, first, 7), r.Solve(c, r.Begin(c), 9), r.Solve(c, r.Begin(c), 7)}
	r.Hint(c)
	got = append(got, r.Solve(c, r.Begin(c), 11))
	if !slices.Equal(got, []int{1, 1, 2, 3, 1}) || r.Of(c).Stars != 3 || r.Of(c).Best != 7 {
		t.Errorf("the attempts earn %v, and leave %+v", got, r.Of(c))
	}
}

func drawRecords(t *rapid.T) (r Records) {
	for range rapid.IntRange(0, 12).Draw(t, "steps") {
		switch c := rapid.SampledFrom(All[3:7]).Draw(t, "challenge"); rapid.IntRange(0, 4).Draw(t, "step") {
		case 0:
			r.Hint(c)
		case 1:
			r.Tell(c)
		case 2:
			r.Predict(c)
		default:
			r.Solve(c, r.Begin(c), c.Minimum+rapid.IntRange(0, 3).Draw(t, "extra"))
		}
	}
	return r
}

func TestMergingKeepsTheBetterInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := drawRecords(t), drawRecords(t)
		var ab, ba, read Records
		ab.Merge(a)
		ab.Merge(b)
		ba.Merge(b)
		ba.Merge(a)
		data, _ := json.Marshal(ab)
		if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, ba) {
			t.Fatalf("%s is not %+v: %v", data, ba, err)
		}
		for id, own := range a.ByID {
			if merged := ab.ByID[id]; merged.Stars < own.Stars || own.Best > 0 && (merged.Best == 0 || merged.Best > own.Best) {
				t.Fatalf("%s fell from %+v to %+v", id, own, merged)
			}
		}
	})
}

func TestAnImpossibleRecordIsRefused(t *testing.T) {
	for _, data := range []string{`[4,7]`, `[3]`, `[0,7]`, `[1,-7]`, `[1,7,0,1,2]`, `[1,7e12]`, `[1,7000000000]`, `"3"`} {
		if json.Unmarshal([]byte(data), new(Record)) == nil {
			t.Errorf("%s was read", data)
		}
	}
}

func TestThreeKnownRowsLeadToTheNext(t *testing.T) {
	var r Records
	towers, tidy := Groups[0].Challenges, Groups[1].Challenges
	for _, c := range slices.Concat(towers[:2], tidy) {
		r.Solve(c, 0, c.Minimum)
	}
	r.Solve(towers[2], 0, 40)
	r.Tell(towers[4])
	if r.ToPredict(towers) != nil || r.ToPredict(tidy) != nil {
		t.Error("there is a question without three known rows, or without a pattern")
	}
	r.Tell(towers[2])
	if next := r.ToPredict(towers); next == nil || next.ID != "towers-6" {
		t.Errorf("the question is about %+v", next)
	}
}
