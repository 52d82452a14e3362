package play

import (
	"cmp"

	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/handin"
)

// AddWork adds the link's tower, with the best solution that the undo history holds: of two as good, the taller.
func (s *Screen) AddWork(work *handin.Work, _ bool) {
	tower := handin.Tower{Discs: game.PuzzleOf(s.env.Link).Discs()}
	if g := s.board.Game; s.counts(g) {
		tower = handin.Tower{Discs: g.Puzzle.Discs(), Moves: g.HandMoves().Uint64(), Hints: g.Hints}
	}
	var leastWaste uint64
	for _, g := range s.board.Game.Wins() {
		moves := g.Head.Uint64()
		waste := moves - min(g.Opening().Len(), moves)
		better := cmp.Or(cmp.Compare(leastWaste, waste), tower.Hints-g.Hints, g.Puzzle.Discs()-tower.Discs) > 0
		if s.counts(g) && (!tower.Solved || better) {
			// A game that was carried on from a platform's save has lost its first moves.
			shortest := waste == 0 && s.carry.Start != g.Puzzle.Start.String()
			tower = handin.Tower{Discs: g.Puzzle.Discs(), Solved: true, Shortest: shortest, Moves: moves, Hints: g.Hints}
			leastWaste = waste
		}
	}
	work.Tower = &tower
}
