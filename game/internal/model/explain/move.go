package explain

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// longestSpelledCounter is the most bits that a sentence writes out.
const longestSpelledCounter = 10

func label(g *game.Game, disc int) locale.Rich { return g.Notation().DiscChip(disc) }

// Sight says which views a sentence may speak of.
type Sight struct{ Counter, Rhythm bool }

// LastMove explains the move that led to the playhead, in a method's terms.
func LastMove(l locale.Lang, g *game.Game, method string, sees Sight) locale.Msg {
	_, before := g.At(g.Head.Minus(1))
	if !g.Puzzle.Patterns().Counter {
		return withoutCounter(g, before)
	}
	switch was, is := g.Puzzle.Counter(before), g.Counter(); {
	case is == was && sees.Counter:
		return locale.M("explain.sideways", is)
	case is == was:
		return locale.M("explain.no-closer")
	case is < was && sees.Counter:
		return locale.M("explain.backwards", was, is)
	case is < was:
		return locale.M("explain.away")
	}
	return bestMove(l, g, before, method, sees)
}

// bestMove explains a move that adds one to the counter.
func bestMove(l locale.Lang, g *game.Game, before solver.Position, method string, sees Sight) locale.Msg {
	m, disc := g.Last, label(g, g.Last.Disc)
	classic := g.Puzzle.OnClassicRoute(before) && g.OnClassicRoute()
	switch {
	case method == "recursive":
		return recursive(g, before)
	case method == "iterative" && classic && m.Disc == 1:
		return locale.M("explain.smallest", Circle(Direction(g, 1)))
	case method == "iterative" && classic:
		return locale.M("explain.other", disc, m.To)
	case method == "colours" && classic && before.Top(m.To) == 0:
		return locale.M("explain.colour-base", disc, m.To)
	case method == "colours" && classic:
		return locale.M("explain.colour-disc", disc, label(g, before.Top(m.To)))
	}
	counter, discs := g.Counter(), g.Puzzle.Discs()
	switch {
	case sees.Counter && discs <= longestSpelledCounter:
		return locale.M("explain.counts-from", Bits(counter-1, discs), Bits(counter, discs), disc)
	case sees.Counter:
		return locale.M("explain.bit", Power(l, m.Disc-1), disc)
	case sees.Rhythm && m.Disc < discs:
		return locale.M("explain.period", disc, Power(l, m.Disc))
	}
	return locale.M("explain.closer")
}

// recursive explains a best move on three pegs as the middle of a call.
func recursive(g *game.Game, before solver.Position) locale.Msg {
	m := g.Last
	if m.Disc == 1 {
		return locale.M("explain.base-case", m.From, m.To)
	}
	return locale.M("explain.middle", m.Disc-1, before.Peg(1), label(g, m.Disc), m.To)
}

func withoutCounter(g *game.Game, before solver.Position) locale.Msg {
	m := g.Last
	if _, planned := g.PlanOf(g.Head); !planned {
		was := g.PlanFrom(before)
		switch {
		case !was.Exact || !g.Ahead.Exact:
			return locale.M("explain.plain", label(g, m.Disc), m.From, m.To)
		case g.Ahead.Len() >= was.Len():
			return locale.M("explain.no-closer")
		}
	}
	// A disc is home when it and every larger one are on the goal.
	stack := g.Position.Stack(g.Ahead.Goal())
	if m.To == g.Ahead.Goal() && len(stack) == g.Puzzle.Discs()-m.Disc+1 {
		return locale.M("explain.home", label(g, m.Disc), m.To)
	}
	return locale.M("explain.parks", label(g, m.Disc), m.To)
}

// Standing says what a route's length may be called: "minimum" when that is
// proved, "best-known" for Frame–Stewart, and otherwise only the "solver"'s.
func Standing(route game.Plan) string {
	switch {
	case route.Exact:
		return "minimum"
	case route.Route.Start().TowerPeg() != 0:
		return "best-known"
	}
	return "solver"
}

// Win returns a finished game's headline and its comparison with the minimum.
func Win(g *game.Game, showMinimum bool) (headline locale.Msg, details []locale.Msg) {
	best, moves := g.Opening(), g.Head
	kind := Standing(best)
	headline, details = locale.M("win.by-hand"), []locale.Msg{locale.M("win.moves", moves)}
	switch own := g.HandMoves(); {
	case moves.IsZero():
		return locale.M("win.already"), nil
	case own.IsZero():
		headline, details[0] = locale.M("win.by-solver"), locale.M("win.solver-moves", moves)
	case own != moves:
		headline, details[0] = locale.M("win.with-help"), locale.M("win.shared-moves", moves, own)
	case showMinimum && moves == count.Of(best.Len()) && g.Hints == 0:
		headline = locale.M("win.perfect")
	}
	switch extra := moves.Minus(best.Len()); {
	case !showMinimum:
	case moves.Less(count.Of(best.Len())):
		details = append(details, locale.M("win.beats-solver", best.Len()))
	case extra.IsZero():
		details = append(details, locale.M("win.equals-"+kind))
	default:
		details = append(details, locale.M("win.above-"+kind, best.Len(), extra))
	}
	if g.Hints > 0 {
		details = append(details, locale.M("win.hints", g.Hints))
	}
	return headline, details
}
