package cli

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// terminalMoves is the longest solution that goes to a terminal without --count.
const terminalMoves = 100_000

// maxReplayed is the furthest --move that a method may be followed to, since it
// must make every move on the way.
const maxReplayed = 1 << 28

var methods = map[string]solver.Method{
	"recursive": solver.Recursive, "iterative": solver.Iterative, "binary": solver.Binary, "colours": solver.Colours,
}

// solution returns the route and, if --method is given, the moves that it makes.
func (c *call) solution() (*solver.Route, iter.Seq[solver.Move], error) {
	route := c.route()
	if !c.settings.Given.Has("method") {
		return route, nil, nil
	}
	name, start, goal := c.settings.Method, route.Start(), route.End().TowerPeg()
	if c.settings.Rule != solver.Classic {
		if methods[name] != solver.Recursive {
			return nil, nil, usage("cli.needs-classic", name)
		}
		return route, nil, nil // a route is its rule's recursion
	}
	moves, err := methods[name].Moves(start, goal)
	switch {
	case errors.Is(err, solver.ErrNeedsThreePegs):
		return nil, nil, usage("cli.needs-three-pegs", name)
	case errors.Is(err, solver.ErrNeedsTower):
		return nil, nil, usage("cli.needs-tower", name)
	case err != nil:
		return nil, nil, err
	}
	route, err = solver.Solve(start, goal) // the route that every method follows
	return route, moves, err
}

func (c *call) solve() error {
	if err := c.noOperands(0); err != nil {
		return err
	}
	format := formats[0]
	if c.has("format") {
		format = strings.ToLower(c.flags["format"])
		if !slices.Contains(formats, format) {
			return badValue("format", c.flags["format"], locale.M("setting.one-of", strings.Join(formats, ", ")))
		}
	}
	route, byMethod, err := c.solution()
	if err != nil {
		return err
	}
	made, err := moveWithin(route, c.settings.Move)
	if err != nil {
		return err
	}
	wanted := route.Len() - made
	if c.has("count") {
		limit, ok := locale.ParseWhole(c.flags["count"])
		if !ok {
			return badValue("count", c.flags["count"], locale.M("cli.whole-number"))
		}
		wanted = min(wanted, limit.Uint64())
	} else if c.Terminal && wanted > terminalMoves {
		return usage("cli.enormous", wanted)
	}
	if format == "pairs" && byMethod == nil {
		return c.writeError(printPairs(c.Stdout, route, made, wanted))
	}
	_, position := route.At(made)
	moves := route.Moves(made)
	if byMethod != nil {
		moves, err = c.resume(byMethod, route, made)
		if err != nil {
			return err
		}
	}
	return c.writeError(newPrinter(format, c.lang, position, made).print(c.Stdout, moves, wanted))
}

// resume returns a method's moves after the first few.
func (c *call) resume(moves iter.Seq[solver.Move], route *solver.Route, made uint64) (iter.Seq[solver.Move], error) {
	if made == 0 {
		return moves, nil
	}
	// Two of the methods can take up from any position on three pegs.
	if _, position := route.At(made); position.Pegs() == solver.MinPegs {
		if rest, err := methods[c.settings.Method].Moves(position, route.End().TowerPeg()); err == nil {
			return rest, nil
		}
	}
	if made > maxReplayed {
		return nil, usage("cli.method-cannot-skip", c.settings.Method, maxReplayed)
	}
	return func(yield func(solver.Move) bool) {
		skip := made
		for m := range moves {
			if skip > 0 {
				skip--
			} else if !yield(m) {
				return
			}
		}
	}, nil
}
