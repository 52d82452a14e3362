package play

import (
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/handin"
)

// AddWork adds the link's tower: its best solution, or else how far the game on the board has got.
func (s *Screen) AddWork(work *handin.Work, _ bool) {
	tower := handin.Tower{Discs: game.PuzzleOf(s.env.Link).Discs()}
	if best, g := s.best, s.board.Game; best.Moves > 0 {
		tower = handin.Tower{Discs: best.Discs, Solved: true, Shortest: best.Waste == 0, Moves: best.Moves, Hints: best.Hints}
	} else if s.counts(g) {
		tower = handin.Tower{Discs: g.Puzzle.Discs(), Moves: g.HandMoves().Uint64(), Hints: g.Hints}
	}
	work.Tower = &tower
}
