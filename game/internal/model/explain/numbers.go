// Package explain puts the mathematics of a game into words and figures, for
// the views and for their text equivalents alike.
package explain

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// longestPlainPower is the largest exponent written out in digits.
const longestPlainPower = 13

// Power writes 2ⁿ in digits while that is short, and as a power after.
func Power(l locale.Lang, exponent int) locale.Rich {
	if exponent <= longestPlainPower {
		return locale.Rich(l.Number(1 << exponent))
	}
	return locale.Rich(l.T("number.power", exponent))
}

// Progression lists the first counts at which a disc moves, up to three terms
// and no further than limit: "4, 12, 20…".
func Progression(l locale.Lang, disc, discs, terms int, limit uint64) string {
	counts := CaptionsOf(l, disc).counts[:]
	for i := range terms + 1 {
		if odd := uint64(2*i + 1); bits.Len64(odd)+disc-1 > discs || odd > limit>>(disc-1) {
			return series(counts[:i])
		}
	}
	return series(counts[:terms]) + "…"
}

// series lists numbers, with semicolons if any has a comma of its own.
func series(numbers []string) string {
	if slices.ContainsFunc(numbers, func(n string) bool { return strings.Contains(n, ",") }) {
		return strings.Join(numbers, "; ")
	}
	return strings.Join(numbers, ", ")
}

// Sum writes a counter as its bits' place values added up: "8 + 4 = 12". With
// more terms than the most given, or only one, it writes the number alone.
func Sum(l locale.Lang, counter uint64, most int) string {
	total := locale.Bold(l.Number(counter))
	if terms := bits.OnesCount64(counter); terms < 2 || terms > most {
		return total
	}
	var terms []string
	for rest := counter; rest != 0; rest &^= 1 << (bits.Len64(rest) - 1) {
		terms = append(terms, string(Power(l, bits.Len64(rest)-1)))
	}
	return strings.Join(terms, " + ") + " = " + total
}

// Bits writes a counter in binary, one digit per disc.
func Bits(counter uint64, discs int) string {
	digits := strconv.FormatUint(counter, 2)
	return strings.Repeat("0", max(discs-len(digits), 0)) + digits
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

// DiscOfCount returns the disc whose bit turns on when the counter reaches a value, or 0 for 0.
func DiscOfCount(counter uint64) int { return bits.Len64(counter & -counter) }

// ShowsPeriod reports whether a disc's period can be told from the counts up to
// limit: it has moved twice, or nothing is hidden.
func ShowsPeriod(disc int, limit uint64) bool { return limit == math.MaxUint64 || limit>>(disc-1) >= 3 }
