package explain

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// TrickLimit says why the two tricks do not hold at the playhead, if they do not.
func TrickLimit(g *game.Game) locale.Msg {
	switch {
	case g.Puzzle.Rule == solver.Adjacent:
		return locale.M("trick.not-adjacent")
	case g.Puzzle.Rule == solver.Cyclic:
		return locale.M("trick.not-cyclic")
	case !g.Puzzle.Patterns().Tricks:
		return locale.M("trick.needs-three-pegs")
	case !g.Puzzle.IsClassic():
		return locale.M("trick.needs-tower")
	case !g.OnClassicRoute():
		return locale.M("trick.off-route")
	}
	return locale.Msg{}
}

// Turn says whose turn it is under the smallest-disc trick.
func Turn(g *game.Game) locale.Msg {
	if g.Counter()%2 == 0 {
		return locale.M("trick.smallest-turn", label(g, 1), Circle(Direction(g, 1)))
	}
	return locale.M("trick.other-turn", label(g, 1))
}

// A Verdict is what the colour rule says of a move.
type Verdict int

// The verdicts.
const (
	Illegal Verdict = iota
	Allowed
	LikeOnLike
	SameDiscTwice
)

// ColourRule judges a move from a position on the classic route.
func ColourRule(g *game.Game, p solver.Position, from, to int) Verdict {
	// On the route, the counter's lowest set bit is the disc that moved last.
	counter := g.Puzzle.Counter(p)
	switch disc := p.Top(from); {
	case !g.Puzzle.Legal(p, from, to):
		return Illegal
	case g.Puzzle.ColourOf(disc) == g.ColourOn(p, to):
		return LikeOnLike
	case counter&-counter == 1<<(disc-1):
		return SameDiscTwice
	}
	return Allowed
}

// ColourAdvice says where the colour rule lets a peg's top disc go.
func ColourAdvice(g *game.Game, from int) locale.Msg {
	disc := label(g, g.Position.Top(from))
	for to := 1; to <= g.Puzzle.Pegs(); to++ {
		if ColourRule(g, g.Position, from, to) == Allowed {
			return locale.M("trick.colour-allows", disc, to)
		}
	}
	return locale.M("trick.colour-forbids", disc)
}

// ColourWarning says which half of the colour rule the last move broke, if it
// left the classic route.
func ColourWarning(g *game.Game) locale.Msg {
	if _, before := g.At(g.Head.Minus(1)); !g.Head.IsZero() && g.Puzzle.OnClassicRoute(before) {
		switch ColourRule(g, before, g.Last.From, g.Last.To) {
		case LikeOnLike:
			return locale.M("trick.like-on-like")
		case SameDiscTwice:
			return locale.M("trick.same-disc")
		}
	}
	return locale.Msg{}
}

// ColourName names one of the colour trick's two colours.
func ColourName(pair int) locale.Msg { return locale.M("trick.colour-" + strconv.Itoa(pair)) }

// ColoursInWords says what the colour trick paints, for those who cannot see it.
func ColoursInWords(g *game.Game) locale.Msg {
	base := func(peg int) locale.Msg { return ColourName(g.BaseColour(peg)) }
	return locale.M("trick.colours-in-words", label(g, g.Puzzle.Discs()), ColourName(0), base(1), base(2), base(3))
}
