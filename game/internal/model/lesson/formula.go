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
	text = plainFormula(text)
	terms, readable := evaluate(text, q.Letter)
	if strings.Contains(text, "t(") {
		return terms, locale.M("lessons.without-t")
	}
	if !readable || !strings.Contains(text, q.Letter) {
		return terms, locale.M("lessons.only-formula", q.Letter)
	}
	for _, nudge := range q.nudges {
		if terms == nudge.answer.Terms {
			return terms, q.Says(nudge.name)
		}
	}
	next := q.Letter + "+1"
	meant, _ := evaluate(strings.ReplaceAll(text, "^"+next, "^("+next+")"), q.Letter)
	switch right := q.Answer.Terms; {
	case terms != right && meant == right:
		return terms, locale.M("lessons.brackets", "^("+next+")")
	case q.unsimplified && terms == right && (strings.Contains(text, "^("+next) || strings.Contains(text, "^(1+")):
		return terms, q.Says("simplified")
	}
	return terms, locale.Msg{}
}

// plainFormula returns what follows the last "=", without spaces and in the signs of a keyboard.
func plainFormula(text string) string {
	const raised, lowered = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵏⁿ⁺⁻", "0123456789kn+-"
	var plain strings.Builder
	inExponent := false
	for _, r := range strings.ToLower(text[strings.LastIndex(text, "=")+1:]) + " " {
		before, _, isRaised := strings.Cut(raised, string(r))
		if isRaised != inExponent {
			plain.WriteString(map[bool]string{true: "^(", false: ")"}[isRaised])
		}
		inExponent = isRaised
		if isRaised {
			r = rune(lowered[len([]rune(before))])
		}
		plain.WriteRune(r)
	}
	text = strings.Join(strings.Fields(plain.String()), "")
	// A dead key types ˆ, and pupils who know LaTeX type braces.
	for _, pair := range [][2]string{{"**", "^"}, {"ˆ", "^"}, {"{", "("}, {"[", "("}, {"}", ")"}, {"]", ")"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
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
