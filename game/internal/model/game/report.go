package game

import "hanoi/game/internal/kit/count"

// A Report is what the page API's hanoi.state() returns.
type Report struct {
	Discs        int         `json:"discs"`
	Pegs         int         `json:"pegs"`
	Rule         string      `json:"rule"`
	Position     string      `json:"position"`
	Moves        count.Count `json:"moves"`
	Minimum      count.Count `json:"minimum"`
	MinimumExact bool        `json:"minimumExact"`
	Remaining    count.Count `json:"remaining"`
	Exact        bool        `json:"exact"`
	Solved       bool        `json:"solved"`
	ByHand       bool        `json:"byHand"`
	Hints        int         `json:"hints"`
}

// Report describes the game.
func (g *Game) Report() Report {
	return Report{
		Discs: g.Puzzle.Discs(), Pegs: g.Puzzle.Pegs(), Rule: g.Puzzle.Rule.String(), Position: g.Position.String(), Moves: g.Head,
		Minimum: count.Of(g.Opening().Len()), MinimumExact: g.Opening().Exact,
		Remaining: count.Of(g.Ahead.Len()), Exact: g.Ahead.Exact,
		Solved: g.Solved(), ByHand: g.ByHand(), Hints: g.Hints,
	}
}
