package app

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

// The page API acts on the play screen's game, whatever the link hides.

// A Report is what hanoi.state() returns.
type Report struct {
	Discs        int         `json:"discs"`
	Pegs         int         `json:"pegs"`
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
func (s *State) Report() Report {
	g := s.Play.Game
	return Report{
		Discs: g.Puzzle.Discs(), Pegs: g.Puzzle.Pegs(), Position: g.Position.String(), Moves: g.Head,
		Minimum: count.Of(g.Opening().Len()), MinimumExact: g.Opening().Exact,
		Remaining: count.Of(g.Ahead.Len()), Exact: g.Ahead.Exact,
		Solved: g.Solved(), ByHand: g.ByHand(), Hints: g.Hints,
	}
}

// Move makes a move by hand. It returns why not, if it is illegal.
func (s *State) Move(from, to int) locale.Msg {
	defer s.finish()
	s.show("play")
	s.Play.rest()
	s.move(s.Play, from, to, Flight{}, moveTime)
	return s.Play.Remark.Text
}

// Seek puts the playhead at a move, or at the end if that comes first. It
// returns why not, if the text is no whole number.
func (s *State) Seek(digits string) locale.Msg {
	move, ok := count.Parse(digits)
	if !ok {
		return locale.M("watch.range", s.Play.Game.Total())
	}
	s.show("play")
	s.seek(s.Play, move)
	s.finish()
	return locale.Msg{}
}

// Load starts a fresh game from a query string, with a freshly drawn seed.
func (s *State) Load(query, seed string) {
	link, problems := settings.Parse(settings.FromQueries(query))
	s.begin(link, problems, seed)
	s.screen().enter(s)
	s.finish()
}
