package shell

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
func (a *App) Report() Report {
	g := a.Game()
	return Report{
		Discs: g.Puzzle.Discs(), Pegs: g.Puzzle.Pegs(), Rule: g.Puzzle.Rule.String(), Position: g.Position.String(), Moves: g.Head,
		Minimum: count.Of(g.Opening().Len()), MinimumExact: g.Opening().Exact,
		Remaining: count.Of(g.Ahead.Len()), Exact: g.Ahead.Exact,
		Solved: g.Solved(), ByHand: g.ByHand(), Hints: g.Hints,
	}
}

// Move makes a move by hand. It returns why not, if it is illegal.
func (a *App) Move(from, to int) locale.Msg {
	a.Do(func() {
		a.show("play")
		a.play().Board().Move(from, to)
	})
	return a.play().Board().Remark.Text
}

// Seek puts the playhead at a move, or at the end if that comes first. It
// returns why not, if the text is no whole number.
func (a *App) Seek(digits string) locale.Msg {
	move, ok := count.Parse(digits)
	if !ok {
		return locale.M("watch.range", a.Game().Total())
	}
	a.Do(func() {
		a.show("play")
		a.play().Board().Seek(move)
	})
	return locale.Msg{}
}

// Load starts a fresh game from a query string, with a freshly drawn seed.
func (a *App) Load(query, seed string) {
	link, problems := Vocabulary.Parse(settings.FromQueries(query))
	act := a.newActivity(link, problems, seed)
	a.teacher, act.kept.fresh = nil, true
	a.open(act, !a.isStored(act))
}
