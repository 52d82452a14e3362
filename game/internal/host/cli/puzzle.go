package cli

import (
	"crypto/rand"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
	"hanoi/solver"
)

// readSettings refuses what a link would round to the nearest valid value.
func (c *call) readSettings() error {
	values := maps.Clone(c.values)
	if _, given := values["pegs"]; !given && c.command.name == "check" && values["start"] != settings.RandomStart {
		rule, _ := solver.ParseRule(values["rule"])   // Parse reports a bad one
		values["pegs"] = strconv.Itoa(rule.MaxPegs()) // the list will show how many there are
	}
	var problems []settings.Problem
	c.settings, problems = shell.Vocabulary.Parse(values)
	if len(problems) > 0 {
		return badValue(problems[0].Name, problems[0].Value, problems[0].Takes)
	}
	s := &c.settings
	if discs, given := values["discs"]; given && s.Start != "" && s.Start != settings.RandomStart {
		if n, _ := strconv.Atoi(discs); n != s.Discs {
			return usage("cli.discs-differ", n, s.Start, s.Discs)
		}
	}
	if s.Start != settings.RandomStart || s.Seed != "" || c.command.name == "" {
		return nil
	}
	if c.command.name == "check" {
		return usage("cli.needs-seed")
	}
	s.Seed = strings.ToLower(rand.Text()[:6])
	fmt.Fprintln(c.Stderr, c.lang.Plain("cli.drawn", s.Position().String(), s.Seed))
	return nil
}

// route returns the best route to the nearest goal, the highest on a tie.
func (c *call) route() *solver.Route {
	route, _ := c.nearest(c.settings.Position())
	return route
}

// nearest also reports whether no shorter route to any of the goals exists.
func (c *call) nearest(p solver.Position) (best *solver.Route, exact bool) {
	solve := c.settings.Rule.Solve
	if p.Pegs() > solver.MinPegs {
		solve = solver.Shortest
	}
	exact = true
	for _, goal := range c.settings.Goals() {
		route, _ := solve(p, goal) // settings hold only real pegs, and a rule that applies
		exact = exact && route.Exact()
		if best == nil || route.Len() < best.Len() {
			best = route
		}
	}
	return best, exact || best.Len() <= 1
}

// moveWithin returns the value of --move if the route is that long.
func moveWithin(route *solver.Route, move count.Count) (uint64, error) {
	if count.Of(route.Len()).Less(move) {
		return 0, badValue("move", move.String(), locale.M("setting.move-of", route.Len()))
	}
	return move.Uint64(), nil
}

func (c *call) at() error {
	if err := c.noOperands(1); err != nil {
		return err
	}
	if len(c.operands) == 0 && !c.settings.Given.Has("move") {
		return usage("cli.needs-move")
	}
	route, _, err := c.solution()
	if err != nil {
		return err
	}
	text := append(c.operands, c.values["move"])[0]
	number, ok := locale.ParseWhole(text)
	if !ok || count.Of(route.Len()).Less(number) {
		return usage("cli.no-such-move", locale.Excerpt(text, 30), route.Len())
	}
	k := number.Uint64()
	move, position := route.At(k)
	if c.has("json") {
		return c.print(string(appendJSON(nil, k, move, []byte(position.String()))))
	}
	heading := c.lang.Plain("cli.at-start", route.Len())
	if k > 0 {
		heading = c.lang.Plain("cli.at", k, route.Len(), locale.MoveLabel(move, position.Discs()), locale.MoveSentence(move, position.Discs()))
	}
	return c.print(heading, c.lang.Plain("cli.position", position.String(), locale.Stacks(position)))
}

func (c *call) hint() error {
	if err := c.noOperands(0); err != nil {
		return err
	}
	route, _, err := c.solution()
	if err != nil {
		return err
	}
	made, err := moveWithin(route, c.settings.Move)
	if err != nil {
		return err
	}
	_, position := route.At(made)
	route, exact := c.nearest(position)
	move, _ := route.At(1)
	switch {
	case c.has("json") && route.Len() == 0:
		return c.print(`{"remaining":"0","exact":true}`)
	case c.has("json"):
		return c.print(fmt.Sprintf(`{"disc":%d,"from":%d,"to":%d,"remaining":"%d","exact":%t}`, move.Disc, move.From, move.To, route.Len(), exact))
	case route.Len() == 0:
		return c.print(c.lang.Plain("cli.solved", position.TowerPeg()))
	}
	remaining := "cli.remaining-at-most"
	if exact {
		remaining = "cli.remaining"
	}
	return c.print(c.lang.Plain("cli.hint", locale.MoveLabel(move, position.Discs()), locale.MoveSentence(move, position.Discs())), c.lang.Plain(remaining, route.Len()))
}
