package handin

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

// anyWork draws from so few values that two often tie or disagree.
func anyWork(random *rand.Rand) Work {
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	w := Work{Name: pick("Ana", "ANA"), Title: pick("", "8A"), Time: time.Unix(epoch+1+random.Int64N(3), 0)}
	for _, id := range []string{"rules", "pattern"}[random.IntN(3):] {
		l := Lesson{ID: id, Seed: pick("", "a", "b")}
		for _, step := range []string{"try", "try", "tall"} {
			q := Question{ID: step, Outcome: Outcome(random.IntN(5))}
			if number := float64(random.IntN(2)); q.Outcome > FirstTry {
				q.Mistake, q.Number = pick("minus", OtherMistake), &number
			}
			l.Questions = append(l.Questions, q)
		}
		w.Lessons = append(w.Lessons, l)
	}
	w.Challenges = []Challenge{{pick("towers-3", "towers-4"), random.IntN(4)}}
	w.Tasks = []Task{{
		ID: pick("two", "three"), Tried: true, Passed: random.IntN(2) == 0, Code: pick("", "a", "b"), Runs: random.IntN(2), Hints: random.IntN(2),
		Questions: []ProgramQuestion{{Kind: "first", Outcome: Outcome(random.IntN(5)), Answer: pick("1", "2")}},
	}}
	w.Written = []Written{{ID: pick("1", "2"), Text: pick("", "yes", "no"), Origin: Tag(random.IntN(2)), Edits: random.IntN(2)}}
	if moves := uint64(5 + random.IntN(6)); moves > 5 {
		w.Tower = &Tower{Discs: 3, Solved: moves%2 == 1, Shortest: moves == 7, Moves: moves, Hints: random.IntN(2)}
	}
	return w
}

func TestMergingDependsOnNeitherOrderNorRepeatsNorClocks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var codes []Work
		for range 2 + random.IntN(3) {
			codes = append(codes, anyWork(random))
		}
		want := Merge(codes...)
		checkAgainstEachCode(t, want, codes)

		others := append(slices.Clone(codes), codes[0])
		random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		if got := Merge(others...); !reflect.DeepEqual(got, want) {
			t.Fatalf("in another order %+v\nis %+v", want, got)
		}
		for i := range others {
			others[i].Time = time.Unix(epoch+random.Int64N(9999), 0)
		}
		got := Merge(others...)
		if got.Time, got.Name = want.Time, want.Name; !reflect.DeepEqual(got, want) {
			t.Fatalf("with other clocks %+v\nis %+v", want, got)
		}
	}
}

// checkAgainstEachCode works out the marks the long way.
func checkAgainstEachCode(t *testing.T, merged Work, codes []Work) {
	t.Helper()
	type place struct {
		lesson   string
		question int
	}
	tried, missed, stars, passed := map[place]bool{}, map[place]bool{}, map[string]int{}, map[string]bool{}
	var fewest uint64
	for _, w := range codes {
		for _, l := range w.Lessons {
			for i, q := range l.Questions {
				if q.Outcome != NotReached {
					tried[place{l.ID, i}] = true
				}
				if q.Outcome > FirstTry {
					missed[place{l.ID, i}] = true
				}
			}
		}
		stars[w.Challenges[0].ID] = max(stars[w.Challenges[0].ID], w.Challenges[0].Stars)
		if w.Tasks[0].Passed {
			passed[w.Tasks[0].ID] = true
		}
		if w.Tower != nil && w.Tower.Solved && (fewest == 0 || w.Tower.Moves < fewest) {
			fewest = w.Tower.Moves
		}
		if w.Tower != nil && merged.Tower == nil {
			t.Fatal("the tower is lost")
		}
	}
	right, asked, _ := merged.Score()
	if right != len(tried)-len(missed) || asked != len(tried) || merged.Stars() != stars["towers-3"]+stars["towers-4"] || merged.Passed() != len(passed) ||
		fewest > 0 && merged.Tower.Moves != fewest {
		t.Fatalf("%+v\nmerge into %+v", codes, merged)
	}
}

func TestAMissKeepsItsMistakeAndItsBestEnding(t *testing.T) {
	six := 6.0
	work := func(seed string, questions ...Question) Work {
		return Work{Lessons: []Lesson{{ID: "pattern", Seed: seed, Questions: questions}}}
	}
	stuck := work("a", Question{"try", Missed, "minus", &six}, Question{ID: "tall"})
	for seed, number := range map[string]*float64{"a": &six, "b": nil} {
		onward := work(seed, Question{"try", Later, "minus", nil}, Question{ID: "tall", Outcome: FirstTry})
		if got, want := Merge(stuck, onward), work(seed, Question{"try", Later, "minus", number}, onward.Lessons[0].Questions[1]); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
