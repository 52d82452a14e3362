package explain

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// longestSpelledCounter is the most digits that a sentence writes out.
const longestSpelledCounter = 10

func label(g *game.Game, disc int) locale.Rich { return g.Notation().DiscChip(disc) }

// Sight says which views a sentence may speak of.
type Sight struct{ Counter, Rhythm bool }

// LastMove explains the move that led to the playhead, in a method's terms.
func LastMove(l locale.Lang, g *game.Game, method string, sees Sight) locale.Msg {
	_, before := g.At(g.Head.Minus(1))
	if g.Puzzle.Pegs() > solver.MinPegs {
		return onMorePegs(g, before)
	}
	if waste := g.WasteOf(g.Head); waste > 0 {
		return wastedMove(g, before, waste, sees)
	}
	if method == "recursive" || !g.Puzzle.Patterns().Counter {
		return recursive(g, before)
	}
	return bestMove(l, g, before, method, sees)
}

// wastedMove explains a move on three pegs that made the game longer.
func wastedMove(g *game.Game, before solver.Position, waste uint64, sees Sight) locale.Msg {
	was, is := g.Puzzle.Counter(before), g.Counter()
	// With two goals the counter may jump, as the other becomes the nearer.
	counted := sees.Counter && g.Puzzle.Patterns().Counter && was+1-is == waste
	switch {
	case waste == 1 && counted:
		return locale.M("explain.sideways", is)
	case waste == 1:
		return locale.M("explain.no-closer")
	case counted:
		return locale.M("explain.backwards", was, is)
	}
	return locale.M("explain.away", waste)
}

// bestMove explains a move that adds one to the counter.
func bestMove(l locale.Lang, g *game.Game, before solver.Position, method string, sees Sight) locale.Msg {
	m, disc := g.Last, label(g, g.Last.Disc)
	classic := g.Puzzle.OnClassicRoute(before) && g.OnClassicRoute()
	switch {
	case method == "iterative" && classic && m.Disc == 1:
		return locale.M("explain.smallest", Circle(Direction(g, 1)))
	case method == "iterative" && classic:
		return locale.M("explain.other", disc, m.To)
	case method == "colours" && classic && before.Top(m.To) == 0:
		return locale.M("explain.colour-base", disc, m.To)
	case method == "colours" && classic:
		return locale.M("explain.colour-disc", disc, label(g, before.Top(m.To)))
	}
	counter, discs, base := g.Counter(), g.Puzzle.Discs(), g.Puzzle.Patterns().Base
	switch {
	case counter != g.Puzzle.Counter(before)+1: // it chose between two goals that were as near
	case sees.Counter && discs <= longestSpelledCounter:
		return locale.M(InBase(base, "explain.counts-from"), base.Digits(counter-1, discs), base.Digits(counter, discs), disc)
	case sees.Counter:
		return locale.M(InBase(base, "explain.bit"), PowerOf(l, base, m.Disc-1), disc)
	case sees.Rhythm && m.Disc < discs:
		return locale.M(InBase(base, "explain.period"), disc, PowerOf(l, base, m.Disc))
	}
	return locale.M("explain.closer")
}

// recursive explains a best move on three pegs as the middle of a call.
func recursive(g *game.Game, before solver.Position) locale.Msg {
	m := g.Last
	switch wanted := wantedPeg(g, before); {
	case wanted != m.To:
		return locale.M("explain.by-way-of", label(g, m.Disc), wanted, m.To)
	case m.Disc == 1 && g.Puzzle.Rule != solver.Classic:
		return arrival(g) // its base case may have had two moves
	case m.Disc == 1:
		return locale.M("explain.base-case", m.From, m.To)
	case m.Disc == 2:
		return locale.M("explain.middle-one", label(g, 1), before.Peg(1), label(g, 2), m.To)
	}
	return locale.M("explain.middle", m.Disc-1, before.Peg(1), label(g, m.Disc), m.To)
}

// wantedPeg returns where the call that made the last move is taking its disc.
func wantedPeg(g *game.Game, before solver.Position) int {
	if g.Puzzle.Rule == solver.Classic {
		return g.Last.To
	}
	route, _ := g.Puzzle.Rule.Solve(before, g.Ahead.Goal()) // the goal is a peg
	stack := calls.At(route, 1, 0).Stack
	return stack[len(stack)-1].To
}

func onMorePegs(g *game.Game, before solver.Position) locale.Msg {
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
	return arrival(g)
}

// arrival says why the last move's disc is wanted where it is.
func arrival(g *game.Game) locale.Msg {
	m := g.Last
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
