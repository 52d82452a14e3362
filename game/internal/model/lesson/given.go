package lesson

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
)

// The kinds of mistake that no step has a message for.
const (
	// IllegalMove broke a rule. That costs no try, but stored marks have it.
	IllegalMove = "illegal"
	// OtherMistake is any that the step's general hint answers.
	OtherMistake = "hint"
)

// MissOf returns what is kept of a wrong answer. Only a Formula needs the text that was typed.
func (q *Step) MissOf(answer Answer, typed string) Miss {
	const longestFormula = 24
	miss := Miss{Mistake: OtherMistake}
	q.findMistake(q.Mark(answer), &miss.Mistake)
	switch q.Kind {
	case Number:
		miss.Given = strconv.FormatFloat(answer.Number, 'g', -1, 64)
	case Formula:
		miss.Given = locale.Excerpt(arithmetic.Plain(typed), longestFormula)
	case Choice:
		q.findMistake(q.Options[answer.Option], &miss.Mistake)
		miss.Given = digits(answer.Option)
	case Peg:
		miss.Given = digits(answer.Peg)
	case Move:
		miss.Given = digits(answer.Move.From, answer.Move.To)
	case Build:
		miss.Given = answer.Position.String()
	case Paint:
		miss.Given = digits(int(answer.Bases[0]), int(answer.Bases[1]), int(answer.Bases[2]))
	case Repair:
		r := answer.Recipe
		miss.Given = digits(int(r.Base), slices.Index(calls.Orders[:], r.First), slices.Index(calls.Orders[:], r.Second))
	case Order:
		miss.Given = string(answer.Order)
	}
	return miss
}

// findMistake looks through a message for one that belongs to the step, and takes its name.
func (q *Step) findMistake(m locale.Msg, name *string) {
	if own, found := strings.CutPrefix(m.Key, q.Key+"."); found {
		*name = own
		return
	}
	if strings.HasPrefix(m.Key, "lessons.purpose-") {
		*name = strings.TrimPrefix(m.Key, "lessons.")
	}
	for _, arg := range m.Args {
		switch arg := arg.(type) {
		case locale.Msg:
			q.findMistake(arg, name)
		case []locale.Msg:
			q.findMistake(arg[len(arg)-1], name)
		}
	}
}

func digits(numbers ...int) (text string) {
	for _, n := range numbers {
		text += strconv.Itoa(n)
	}
	return text
}

// GivenNumber returns the wrong answer to a Number, or nil.
func (q *Step) GivenNumber(miss Miss) *float64 {
	n, err := strconv.ParseFloat(miss.Given, 64)
	if q.Kind != Number || err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return nil
	}
	return &n
}

// Recall returns a wrong answer in words, or the zero Msg if it is not known.
func (q *Step) Recall(miss Miss) locale.Msg {
	given := miss.Given
	// It comes from a save, so it may be anything.
	isDigits := func(length, low, high int) bool {
		return len(given) == length && !strings.ContainsFunc(given, func(r rune) bool { return int(r-'0') < low || int(r-'0') > high })
	}
	digit := func(i int) int { return int(given[i] - '0') }
	switch n := q.GivenNumber(miss); {
	case miss.Mistake == IllegalMove && q.ByHand():
		return locale.M("lessons.given-illegal")
	case n != nil:
		whole, decimals, found := strings.Cut(strconv.FormatFloat(*n, 'f', -1, 64), ".")
		if found {
			return locale.M("lessons.given-decimal", whole, decimals[:min(len(decimals), 6)])
		}
		return locale.M("lessons.cell", whole)
	case q.Kind == Formula && given != "":
		return locale.M("lessons.cell", given)
	case q.Kind == Choice && isDigits(1, 0, len(q.Options)-1):
		return q.Options[digit(0)]
	case q.Kind == Peg && isDigits(1, 1, q.Puzzle.Pegs()):
		return locale.M("lessons.given-peg", digit(0))
	case (q.Kind == Move || q.Kind == Solve) && isDigits(2, 1, q.Puzzle.Pegs()):
		return locale.M("lessons.given-move", digit(0), digit(1))
	case q.Kind == Build && isDigits(q.Puzzle.Discs(), 1, q.Puzzle.Pegs()):
		return locale.M("lessons.given-position", strings.Join(strings.Split(given, ""), ", "))
	case q.Kind == Paint && isDigits(len(Bases{}), int(LikeLargest), int(UnlikeLargest)):
		colour := func(i int) locale.Msg { return locale.M("lessons.given-colour-" + given[i:i+1]) }
		return locale.M("lessons.given-bases", colour(0), colour(1), colour(2))
	case q.Kind == Repair && isDigits(3, 0, min(int(calls.Bases), len(calls.Orders))-1):
		return locale.M("lessons.given-lines", BaseLine(calls.Base(digit(0))), CallLine(calls.Orders[digit(1)]), CallLine(calls.Orders[digit(2)]))
	case q.Kind == Order && isDigits(len(q.Lines), 1, len(q.Lines)):
		if broken := q.unmet(Sequence(given)); len(broken) > 0 {
			return locale.M("lessons.given-order", q.Lines[broken[0].line])
		}
	}
	return locale.Msg{}
}

// BaseLine returns the line of an algorithm that holds its base case.
func BaseLine(base calls.Base) locale.Msg { return locale.M("lessons.base-" + strconv.Itoa(int(base))) }

// CallLine returns the line of an algorithm that calls it again.
func CallLine(order calls.Order) locale.Msg {
	role := func(n int) locale.Msg { return locale.M("lessons.role-" + strconv.Itoa(order[n])) }
	return locale.M("lessons.call", role(0), role(1), role(2))
}
