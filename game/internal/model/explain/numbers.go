// Package explain puts the mathematics of a game into words and figures, for
// the views and for their text equivalents alike.
package explain

import (
	"math"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// InBase returns the key of a message about the counter, as it is said in a base.
func InBase(base game.Base, key string) string {
	if base == game.Ternary {
		return key + "-base-3"
	}
	return key
}

// LabelKey returns the message that names a "view" or a "method". Only the counter's depends on the puzzle.
func LabelKey(z game.Puzzle, prefix, name string) string {
	if name == "binary" {
		return InBase(z.Patterns().Base, prefix+"."+name)
	}
	return prefix + "." + name
}

// isShort reports whether a power has at most four digits.
func isShort(base game.Base, exponent int) bool {
	const highestOfTwo, limit = 13, 10_000
	return exponent <= highestOfTwo && base.Place(exponent+1) < limit
}

func asPower(l locale.Lang, base game.Base, exponent int) string {
	return l.T(InBase(base, "number.power"), exponent)
}

// PowerOf writes a power in digits while that is short, and as a power after.
func PowerOf(l locale.Lang, base game.Base, exponent int) locale.Rich {
	if isShort(base, exponent) {
		return locale.Rich(l.Number(base.Place(exponent + 1)))
	}
	return locale.Rich(asPower(l, base, exponent))
}

// Power is PowerOf for 2ⁿ.
func Power(l locale.Lang, exponent int) locale.Rich { return PowerOf(l, game.Binary, exponent) }

// Progression lists the first counts at which a disc moves, up to four terms
// and no further than limit: "4, 12, 20…".
func Progression(l locale.Lang, base game.Base, disc, terms int, limit uint64) string {
	counts := CaptionsOf(l, base, disc).counts[:]
	for i := range terms + 1 {
		if multipleOfTerm(base, i) > limit/base.Place(disc) {
			return series(counts[:i])
		}
	}
	return series(counts[:terms]) + "…"
}

// TermsToSee returns how many of a disc's moves make its pattern plain. In base 3 that takes two pairs.
func TermsToSee(base game.Base) int { return int(base) + 1 }

// series lists numbers, with semicolons if any has a comma of its own.
func series(numbers []string) string {
	if slices.ContainsFunc(numbers, func(n string) bool { return strings.Contains(n, ",") }) {
		return strings.Join(numbers, "; ")
	}
	return strings.Join(numbers, ", ")
}

// Sum writes a counter as its digits' values added up: "8 + 4 = 12". With more
// terms than the most given, or nothing to work out, it writes the number alone.
func Sum(l locale.Lang, base game.Base, counter uint64, most int) string {
	total, digits := locale.Bold(l.Number(counter)), base.Digits(counter, 0)
	if len(digits) == 1 || strings.TrimRight(digits, "0") == "1" || len(digits)-strings.Count(digits, "0") > most {
		return total
	}
	var terms []string
	for i, digit := range digits {
		disc := len(digits) - i
		switch place := CaptionsOf(l, base, disc).Place; {
		case digit == '0':
		case disc == 1:
			terms = append(terms, string(digit))
		case digit == '1':
			terms = append(terms, place)
		default:
			terms = append(terms, l.T("number.multiple", string(digit), locale.Rich(place)))
		}
	}
	return strings.Join(terms, " + ") + " = " + total
}

// Direction returns +1 if a disc circles 1→2→3→1 and −1 if it circles the
// other way. Off the classic route it has no fixed direction, and gives 0.
func Direction(g *game.Game, disc int) int {
	if !g.OnClassicRoute() {
		return 0
	}
	return solver.Direction(g.Puzzle.Discs(), disc, g.Puzzle.Start.TowerPeg(), g.Ahead.Goal())
}

// Circle writes a direction as its pegs.
func Circle(direction int) string {
	return [...]string{"1→3→2→1", "", "1→2→3→1"}[direction+1]
}

// Role names what a peg is for in a puzzle: "start", "goal" or "spare".
func Role(z game.Puzzle, peg int) string {
	switch {
	case peg == z.To:
		return "goal"
	case peg == z.Start.TowerPeg() || len(z.Goals()) > 1 && peg == z.From:
		return "start"
	case len(z.Goals()) > 1:
		return "goal"
	}
	return "spare"
}

// ShowsPeriod reports whether a disc's period can be told from the counts up to
// limit: its moves have come round twice, or nothing is hidden.
func ShowsPeriod(base game.Base, disc int, limit uint64) bool {
	return limit == math.MaxUint64 || limit/base.Place(disc) >= 2*uint64(base)-1
}
