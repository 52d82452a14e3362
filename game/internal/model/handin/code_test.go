package handin

import (
	"reflect"
	"testing"
	"time"
)

func typed(n float64) *float64 { return &n }

// sample has something in every field.
func sample() Work {
	return Work{
		Name: "Alumna Ñ 1", Pupil: TagOf("pupil"), Time: time.Date(2026, 3, 9, 10, 15, 30, 0, time.UTC),
		Activity: TagOf("link"), Title: "Deberes 3.º B",
		Lessons: []Lesson{
			{ID: "pattern", Seed: "k3x9ab", Questions: []Question{
				{ID: "try", Outcome: FirstTry},
				{ID: "try", Outcome: Later, Mistake: "longer", Number: typed(9)},
				{ID: "rule", Outcome: Shown, Mistake: "double"},
				{ID: "five", Outcome: Missed},
				{ID: "tall"},
			}},
			{ID: "not-written-yet", Seed: "種", Questions: []Question{
				{ID: "new-step", Outcome: Later, Mistake: "new-slip", Number: typed(-12.15)},
				{ID: "years", Outcome: Shown, Mistake: OtherMistake, Number: typed(5.85e17)},
			}},
		},
		Challenges: []Challenge{{"towers-3", 3}, {"towers-4", 1}, {"cyclic-2", 0}, {"spiral-9", 2}},
		Tasks:      []Task{{"two", true, true}, {"tower", true, false}, {"free", false, false}},
		Tower:      &Tower{Discs: 5, Solved: true, Moves: 37, Hints: 2},
	}
}

func TestCommonCharactersFillSevenBits(t *testing.T) {
	if len(common) != 1<<commonBits {
		t.Errorf("there are %d", len(common))
	}
}

func TestABodyReadsBack(t *testing.T) {
	if got, fault := readBody(writeBody(sample())); fault != Sound || !reflect.DeepEqual(got, sample()) {
		t.Errorf("got %+v, %v", got, fault)
	}
}
