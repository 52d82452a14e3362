package lesson

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/arithmetic"
)

func stepOf(t *testing.T, seed, key string) *Step {
	t.Helper()
	id, _, _ := strings.Cut(key, ".")
	steps := New(id, seed).Steps()
	return steps[slices.IndexFunc(steps, func(q *Step) bool { return q.Key == "lesson."+key })]
}

// orders returns every order of so many lines.
func orders(lines int) (all []Sequence) {
	if lines == 0 {
		return []Sequence{""}
	}
	for _, shorter := range orders(lines - 1) {
		for place := range lines {
			all = append(all, shorter[:place]+Sequence(strconv.Itoa(lines))+shorter[place:])
		}
	}
	return all
}

// falseLine returns the one false line of a proof: its base case comes first, and its algebra fourth.
func falseLine(t *rapid.T, claim func(n float64) float64) float64 {
	baseFails := claim(1) != fewest(1, 3)
	stepFails := slices.ContainsFunc([]float64{1, 2, 3, 4, 5}, func(k float64) bool { return 2*claim(k)+1 != claim(k+1) })
	if baseFails == stepFails {
		t.Fatalf("the base fails: %v, and the step fails: %v", baseFails, stepFails)
	}
	if baseFails {
		return 0
	}
	return 3
}

func TestEveryFormulaIsWhatBruteForceGives(t *testing.T) {
	oracles := map[string]func(n int) float64{
		"variants.guess":     fewestNextDoor,
		"induction.aim":      func(k int) float64 { return fewest(k+1, 3) },
		"induction.aside":    func(k int) float64 { return float64(turnsOf(shortest(k+1, 1, 3), k+1)[0] - 1) },
		"induction.total":    func(k int) float64 { return fewest(k+1, 3) },
		"induction.exponent": func(k int) float64 { return math.Log2(fewest(k+1, 3) + 1) },
	}
	for _, id := range IDs {
		for _, q := range New(id, "").Steps() {
			if q.Kind != Formula {
				continue
			}
			for n := 1; n <= 6; n++ {
				if want := oracles[strings.TrimPrefix(q.Key, "lesson.")](n); q.Answer.Terms[n-1] != want {
					t.Errorf("%s: term %d is %v, and brute force gives %v", q.Key, n, q.Answer.Terms[n-1], want)
				}
			}
		}
	}
}

func TestFormulasAreReadAsPupilsWriteThem(t *testing.T) {
	for _, c := range []struct{ step, typed, reply string }{ // alternatives are separated by |
		{"induction.aim", "2^(k+1)-1|2^(1 + K) − 1|2ᵏ⁺¹−1|T(k+1) = 2^{k+1} - 1|2**(k+1)-1|2ˆ(k+1)-1|2·2^k-1|2x2^k-1|-1+2^[k+1]", ""},
		{"induction.aim", "2⁽k+1)-1|2⁽ᵏ⁺¹⁾-1|2^^(k+1)-1|２＾（ｋ＋１）－１|2^(𝑘+1)−1|2.2^k-1|2^k.2-1|2*2k\u0302-1|0.5*2^(k+2)-1", ""},
		{"induction.aim", "2^1+k-1|2^k+1-1|2 ^ k + 1 - 1", "lessons.brackets"},
		{"induction.aim", "2^k-1+1|2^k", "outside"},
		{"induction.aim", "2^k-1|2ᵏ − 1", "same"},
		{"induction.aim", "k|2k+1|k²", "hint"},
		{"induction.aim", "|31|2^(n+1)-1|2f(k)+1|2^(k+1|k k 2|2 2^k-1|9^9^k|1/(k-1)|<b>k</b>|\xff|" + strings.Repeat("k", 200), "lessons.only-formula"},
		{"induction.total", "2.2^k-2+1|2.(2^k-1)+1|2(2^k-1)+1|(2^k-1)+1+(2^k-1)|2^k-1+1+2^k-1|(2^(k)-1)*2+1", ""},
		{"induction.total", "2^(k+1)-1|2^(1+k)-1", "simplified"},
		{"induction.total", "2*2^k-1+1", "brackets"},
		{"induction.total", "T(k)+1+T(k)|T(k+1) = 2T(k)+1", "lessons.without-t"},
		{"induction.exponent", "k+1|1+k|(k + 1)", ""},
		{"induction.exponent", "2^(k+1)|2^k+1|2^k+1-1|2^1+k|2⁽k+1)", "whole"},
		{"variants.guess", "3^n-1|3ⁿ − 1|A(n)=3^N-1", ""},
		{"variants.guess", "6n²-12n+8|6(n-1)^2+2", "fits"},
	} {
		q := stepOf(t, "", c.step)
		for typed := range strings.SplitSeq(c.typed, "|") {
			terms, reply := q.ReadFormula(typed)
			if reply.IsZero() {
				reply = q.Mark(Answer{Terms: terms})
			}
			if got := strings.TrimPrefix(reply.Key, q.Key+"."); got != c.reply {
				t.Errorf("%s: %q gets %q, want %q", c.step, typed, got, c.reply)
			}
		}
	}
}

func TestTheWholePowerForItsExponentCostsNoTry(t *testing.T) {
	for _, typed := range []string{"2^(k+1)", "2^k+1"} {
		if _, advice := stepOf(t, "", "induction.exponent").ReadFormula(typed); !strings.Contains(text(advice), "only its exponent") {
			t.Errorf("%s gets %q", typed, advice.Key)
		}
	}
}

func FuzzReadFormula(f *testing.F) {
	f.Add("T(k+1) = 2·{2ᵏ⁺¹ − 1}/k")
	f.Fuzz(func(t *testing.T, typed string) {
		terms, advice := (&Step{Letter: "k"}).ReadFormula(typed)
		if slices.ContainsFunc(terms[:], math.IsNaN) || advice.IsZero() && !strings.Contains(arithmetic.Plain(typed), "k") {
			t.Fatalf("%q reads as %v, %q", typed, terms, advice.Key)
		}
	})
}

func TestEverySoundOrderOfTheProofIsRightAndNoOther(t *testing.T) {
	// The step has two orders, since its two premises are independent. The base case may go anywhere before the end.
	sound := strings.Fields("123456 213456 231456 234156 234516 132456 312456 321456 324156 324516")
	q := stepOf(t, "", "induction.order")
	for _, order := range orders(len(q.Lines)) {
		if said := q.Mark(Answer{Order: order}); said.IsZero() != slices.Contains(sound, string(order)) {
			t.Errorf("%s gets %q", order, text(said))
		}
	}
	if said := text(q.Mark(Answer{Order: "134256"})); said != "Line 3 comes too early. It uses the hypothesis, which has not been stated yet." {
		t.Error(said)
	}
	for seed := range 200 {
		if jumbled := stepOf(t, strconv.Itoa(seed), "induction.order").Jumbled; slices.Contains(sound, string(jumbled)) {
			t.Errorf("seed %d starts in order: %s", seed, jumbled)
		}
	}
}

func TestStagesSplitTheSolutionAtTheLargestDisc(t *testing.T) {
	eachStep(t, func(t *rapid.T, q *Step) {
		z := q.Puzzle
		if q.Stages == nil {
			return
		}
		route, journey := shortest(z.Discs(), z.From, z.To), fewest(z.Discs()-1, 3)
		if strings.Contains(q.Key, "variants") {
			route, journey = shortestUnder(z), fewestNextDoor(z.Discs()-1)
		}
		position, made := z.Start.String(), uint64(0)
		for i, stage := range q.Stages {
			for _, h := range route[made:stage.Until] {
				position = after(position, h)
			}
			lands := strconv.Itoa(route[stage.Until-1].to)
			if stage.From != made || float64(stage.Until-made) != []float64{journey, 1}[i%2] || stage.End.String() != position || !strings.HasSuffix(text(stage.Title), lands) {
				t.Fatalf("%s: stage %d is %+v", q.Key, i+1, stage)
			}
			made = stage.Until
		}
		if position != whole(z.Discs(), z.To) {
			t.Fatalf("%s: the stages end at %s", q.Key, position)
		}
	})
}
