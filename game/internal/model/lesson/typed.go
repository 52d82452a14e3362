package lesson

import (
	"math"
	"slices"
	"strings"

	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/locale"
)

// Read returns what a typed answer can mean: one number, or two where the pupil
// must be asked which. If it is no answer to this step, advice says why; that
// is not a try.
func (q *Step) Read(text string) (readings []float64, advice locale.Msg) {
	text = arithmetic.Plain(text)
	if q.binary {
		text = strings.Join(strings.Fields(text), "")
		if text == "" || strings.Trim(text, "01") != "" {
			return nil, locale.M("lessons.only-bits")
		}
	}
	// In 3.5 alone the point is no sign, even if the answer is 15.
	if meant := numbersIn(withTimes(text)); strings.ContainsAny(text, "+-^(") && slices.Contains(meant, q.Answer.Number) {
		text = withTimes(text)
	}
	readings = numbersIn(text)
	if len(readings) == 0 {
		return nil, locale.M("lessons.unreadable")
	}
	if q.Tolerance == 0 {
		// 1.023 moves can only be a thousand and twenty-three.
		readings = slices.DeleteFunc(readings, func(n float64) bool { return n != math.Floor(n) })
		if len(readings) == 0 {
			return nil, locale.M("lessons.only-whole")
		}
	}
	if !q.OneDecimal || len(readings) > 1 || q.matches(Answer{Number: readings[0]}, q.Answer) {
		return readings, locale.Msg{}
	}
	// A right number that is cut too short is not a wrong one.
	switch n := readings[0]; {
	case n == math.Floor(n) && math.Abs(n-q.Answer.Number) < 1 && !strings.ContainsAny(text, ".,'"):
		return nil, locale.M("lessons.one-decimal")
	case n == math.Floor(10*q.Answer.Number)/10:
		return nil, locale.M("lessons.round")
	}
	return readings, locale.Msg{}
}

func numbersIn(text string) (numbers []float64) {
	for _, exact := range arithmetic.Readings(text) {
		if n, _ := exact.Float64(); math.Abs(n) < 1e30 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// withTimes reads each point as the sign ·, which few keyboards have. That reading is taken only where it is the right answer.
func withTimes(text string) string { return strings.ReplaceAll(text, ".", "*") }
