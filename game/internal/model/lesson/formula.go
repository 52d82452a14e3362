package lesson

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/locale"
)

// Terms are a formula's values for 1, 2, 3… They stand for the formula, so that
// every way of writing it is the same answer.
type Terms [10]float64

func termsOf(formula func(n int) int64) (terms Terms) {
	for i := range terms {
		terms[i] = float64(formula(i + 1))
	}
	return terms
}

// formula adds a step whose answer is a formula in a letter. It can be typed as written.
func (s *script) formula(name, letter, written string, value func(n int) int64, args ...any) {
	s.ask(Formula, name, args...)
	s.Letter, s.Written, s.Answer.Terms = letter, written, termsOf(value)
}

// slipLike aims the step's message of that name at a wrong formula, in the step's letter.
func (s *script) slipLike(name string, formulas ...string) {
	for _, formula := range formulas {
		terms, _ := evaluate(formula, s.Letter)
		s.slipAt(name, Answer{Terms: terms})
	}
}

// nudgeLike is slipLike for a formula that shows that the pupil has the answer.
func (s *script) nudgeLike(name string, formulas ...string) {
	for _, formula := range formulas {
		terms, _ := evaluate(formula, s.Letter)
		s.nudges = append(s.nudges, slip{Answer{Terms: terms}, name})
	}
}

// ReadFormula returns the values of a typed formula. If it is no answer to this
// step, advice says why; that is not a try.
func (q *Step) ReadFormula(text string) (terms Terms, advice locale.Msg) {
	text = arithmetic.Plain(text)
	if meant, _ := evaluate(withTimes(text), q.Letter); meant == q.Answer.Terms {
		text = withTimes(text)
	}
	terms, readable := evaluate(text, q.Letter)
	if strings.Contains(text, "t(") {
		return terms, locale.M("lessons.without-t")
	}
	if !readable || !strings.Contains(text, q.Letter) {
		return terms, locale.M("lessons.only-formula", q.Letter)
	}
	next := "^(" + q.Letter + "+1)"
	meant, _ := evaluate(strings.NewReplacer("^"+q.Letter+"+1", next, "^1+"+q.Letter, next).Replace(text), q.Letter)
	for _, nudge := range q.nudges {
		if terms == nudge.answer.Terms || meant == nudge.answer.Terms {
			return terms, q.Says(nudge.name)
		}
	}
	switch right := q.Answer.Terms; {
	case terms != right && meant == right:
		return terms, locale.M("lessons.brackets", next)
	case q.unsimplified && terms == right && (strings.Contains(text, "^("+q.Letter+"+1") || strings.Contains(text, "^(1+")):
		return terms, q.Says("simplified")
	}
	return terms, locale.Msg{}
}

func evaluate(formula, letter string) (terms Terms, readable bool) {
	for i := range terms {
		// The brackets make 2k a product.
		readings := arithmetic.Readings(strings.ReplaceAll(formula, letter, "("+strconv.Itoa(i+1)+")"))
		if len(readings) != 1 {
			return Terms{}, false
		}
		terms[i], _ = readings[0].Float64()
	}
	return terms, true
}
