package play

import (
	"encoding/json"

	"hanoi/game/internal/model/game"
	"hanoi/game/internal/screen"
)

// Score gives full marks for the link's game, or a harder one, solved by hand.
func (s *Screen) Score() (screen.Score, bool) {
	if g := s.board.Game; g.Solved() && g.ByHand() && !g.Head.IsZero() && s.counts(g) {
		return screen.Score{Percent: 100, Done: true}, true
	}
	return screen.Score{}, true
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
	return record(short, 0), Carry{Start: z.Start.String(), Counts: g.ByHand() && s.counts(g)}
}

// ResumeCarry takes the Carry that was saved with the game.
func (s *Screen) ResumeCarry(c Carry) { s.carry = c }
