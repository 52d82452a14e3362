package handin

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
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
		Tasks:      []Task{{ID: "two", Tried: true, Passed: true}, {ID: "tower", Tried: true}, {ID: "free"}},
		Tower:      &Tower{Discs: 5, Solved: true, Moves: 37, Hints: 2},
	}
}

func TestCommonCharactersFillSevenBits(t *testing.T) {
	if len(common) != 1<<commonBits {
		t.Errorf("there are %d", len(common))
	}
}

func readBack(t *testing.T, code string) Work {
	t.Helper()
	found := Find([]byte(code))
	if len(found) != 1 || found[0].Fault != NoFault || found[0].Code != code {
		t.Fatalf("%s reads as %+v", code, found)
	}
	return found[0].Work
}

// The file is never rewritten: codes in teachers' hands must go on meaning the same.
func TestVersion1StaysReadable(t *testing.T) {
	stored, err := os.ReadFile("testdata/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	if got := readBack(t, strings.TrimSpace(string(stored))); !reflect.DeepEqual(got, sample()) {
		t.Errorf("got %+v", got)
	}
	released, err := os.ReadFile("testdata/version-1-words.txt")
	if err != nil || !strings.HasPrefix(wordList, string(released)) || len(words) >= noWord {
		t.Errorf("words may only be added at the end of words.txt, up to %d (%v)", noWord, err)
	}
}

func TestTheChecksumIsCRC30OfCDMA(t *testing.T) {
	// The catalogue's check value is for 72 bits, so the register is run back over the three that pad them to 75.
	var w writer
	for _, b := range []byte("123456789") {
		w.fixed(uint64(b), 8)
	}
	const polynomial, all = 0x2030b9c7, 1<<30 - 1
	register := checksum(w.symbols) ^ all
	for range 3 {
		register = (register^register&1*polynomial)>>1 | register&1<<29
	}
	if got := register ^ all; got != 0x04c34abf {
		t.Errorf("got %#x", got)
	}
}

func TestAnyWorkReadsBack(t *testing.T) {
	id := rapid.OneOf(rapid.SampledFrom(words), rapid.StringMatching(`[a-z][a-z0-9.-]{0,12}`))
	question := rapid.Custom(func(t *rapid.T) Question {
		q := Question{ID: id.Draw(t, "id"), Outcome: Outcome(rapid.IntRange(0, int(Missed)).Draw(t, "outcome"))}
		if q.Outcome > FirstTry {
			q.Mistake, q.Number = id.Draw(t, "mistake"), rapid.Ptr(rapid.Float64(), true).Draw(t, "number")
		}
		return q
	})
	rapid.Check(t, func(t *rapid.T) {
		work := sample() // it has two lessons, so nothing is shed
		work.Name, work.Lessons[0].Seed = FitName(rapid.String().Draw(t, "name")), rapid.StringN(0, longestText, -1).Draw(t, "seed")
		work.Lessons[0].Questions = rapid.SliceOfN(question, 1, 30).Draw(t, "questions")
		work.Tower.Moves = rapid.Uint64().Draw(t, "moves")
		if found := Find([]byte(Encode(work))); len(found) != 1 || !reflect.DeepEqual(found[0].Work, work) {
			t.Fatalf("got %+v", found)
		}
	})
}

func TestHowLongANameMayBe(t *testing.T) {
	for letters, want := range map[string]int{"María Núñez-": 40, "Łukasz Żółć ": 35, "Мария Ивановна ": 35, "محمد بن علي ": 35, "अनन्या शर्मा ": 35, "一龥": 18, "Ā😀": 15} {
		if got := utf8.RuneCountInString(FitName(strings.Repeat(letters, 40))); got < want || got > LongestName {
			t.Errorf("%s: %d characters fit, want %d", letters, got, want)
		}
	}
	if got := FitName(" \x1b[2J\u202ea\x01\n\tb\u200b "); got != "[2Ja b" {
		t.Errorf("got %q", got)
	}
}

func TestOneLessonFitsWhateverTheNameAndTheAnswers(t *testing.T) {
	// The order of the first lesson's questions is drawn, and some orders take more bits.
	for i, id := range append(slices.Repeat([]string{"rules"}, 60), lesson.IDs...) {
		l := Lesson{ID: id, Seed: strings.Repeat("種😀", 32)}
		for _, step := range lesson.New(id, strings.Repeat("a", i)).Steps() {
			if step.Scored() {
				l.Questions = append(l.Questions, Question{step.ID, Shown, "double-no", typed(-1.2345678901234567e-29)})
			}
		}
		for _, letters := range []string{"á", "ĀЯ", "一龥", "Ā\U000e0100"} {
			work := Work{Name: strings.Repeat(letters, 50), Title: l.Seed, Lessons: []Lesson{l}, Tower: &Tower{Discs: 4, Moves: 20}}
			code := Encode(work)
			got := readBack(t, code)
			if len(code) > LongestForOneLesson || got.Name != FitName(work.Name) || got.Lessons[0].Questions[0].Mistake != "double-no" {
				t.Errorf("%s: %d characters hold %+v", id, len(code), got)
			}
			if l.Questions[0].Number == nil || work.Lessons[0].Seed == "" {
				t.Fatal("Encode changed the caller's work")
			}
		}
	}
}

func TestAnOrdinaryCodeLosesNothing(t *testing.T) {
	work := Work{Name: "Estudiante Número Treinta", Title: "Deberes 3.º B", Lessons: []Lesson{{ID: "pattern", Seed: "k3x9ab"}}}
	for i, id := range strings.Fields("try try halfway four rule five next proof formula tall") {
		q := Question{ID: id, Outcome: FirstTry}
		if i%2 == 1 {
			q = Question{id, Later, "minus", typed(float64(int(1) << (i + 2)))}
		}
		work.Lessons[0].Questions = append(work.Lessons[0].Questions, q)
	}
	if got := readBack(t, Encode(work)); !reflect.DeepEqual(got, work) {
		t.Errorf("got %+v", got)
	}
}

func TestEveryQuestionHasAWord(t *testing.T) {
	for _, id := range slices.Concat(lesson.IDs, lesson.Chapters) {
		for _, step := range lesson.New(id, "").Steps() {
			if step.Scored() && !slices.Contains(words, step.ID) {
				t.Errorf("add %s at the end of words.txt", step.ID)
			}
		}
	}
}

// A mistake that is spelt out could take a code past its limit.
func TestEveryKindOfMistakeHasAWord(t *testing.T) {
	feedback, found := regexp.MustCompile(`^lesson\.\w+\.[\w-]+\.(\S+)$`), 0
	for _, original := range locale.Originals() {
		match := feedback.FindStringSubmatch(original.Key)
		if match == nil || slices.Contains([]string{"ask", "why", "note"}, match[1]) {
			continue
		}
		found++
		if !slices.Contains(words, match[1]) {
			t.Errorf("add %s at the end of words.txt", match[1])
		}
	}
	if found < len(lesson.IDs) {
		t.Fatalf("found only %d mistakes", found)
	}
}
