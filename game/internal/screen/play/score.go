package play

import (
	"encoding/json"
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/screen"
	"hanoi/solver"
)

// Score gives full marks once the link's game, or a harder one, has been solved by hand.
func (s *Screen) Score() (screen.Score, bool) {
	if slices.ContainsFunc(s.board.Game.Wins(), s.counts) {
		return screen.Score{Percent: 100, Done: true}, true
	}
	return screen.Score{}, true
}

// Task says which game earns the mark.
func (s *Screen) Task() locale.Msg {
	link := s.env.Link
	if link.Rule != solver.Classic {
		return locale.M("task-bar.tower-ruled", link.Discs, locale.RuleName(link.Rule))
	}
	return locale.M("task-bar.tower", link.Discs, link.Pegs)
}

// OnTask reports whether the game on the board can still earn it.
func (s *Screen) OnTask() bool { return s.board.Game.ByHand() && s.counts(s.board.Game) }

// ReturnToTask starts the link's game, unless the one on the board will do.
func (s *Screen) ReturnToTask() {
	if !s.OnTask() {
		s.restart(game.PuzzleOf(s.env.Link))
	}
}

// counts reports whether a game earns the mark: it has the rule of, and is no easier than, the one that was set.
func (s *Screen) counts(g *game.Game) bool {
	set := game.NewGame(game.PuzzleOf(s.env.Link))
	return g.Puzzle == set.Puzzle || s.carry == Carry{Start: g.Puzzle.Start.String(), Counts: true} ||
		g.Puzzle.Rule == set.Puzzle.Rule && g.Puzzle.Discs() >= set.Puzzle.Discs() && g.Opening().Len() >= set.Opening().Len()
}

// A Carry says that a game stands for one that was too long for a platform's save.
type Carry struct {
	// Start is the position that the long game had reached.
	Start string
	// Counts is true if the long game could still earn the mark.
	Counts bool
}

// Carry returns the Carry in force, if any.
func (s *Screen) Carry() Carry { return s.carry }

// Shortened is Save for a game that starts at the current position.
func (s *Screen) Shortened() (json.RawMessage, Carry) {
	g := s.board.Game
	z := g.Puzzle
	z.Start = g.Position
	short := game.NewGame(z)
	short.Hints = g.Hints
	return record(short, 0), Carry{Start: z.Start.String(), Counts: s.OnTask()}
}

// ResumeCarry takes the Carry that was saved with the game.
func (s *Screen) ResumeCarry(c Carry) { s.carry = c }
