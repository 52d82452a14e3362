package play

import (
	"cmp"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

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
	return g.Puzzle == set.Puzzle || s.carried == g.Puzzle.Start.String() ||
		g.Puzzle.Rule == set.Puzzle.Rule && g.Puzzle.Discs() >= set.Puzzle.Discs() && g.Opening().Len() >= set.Opening().Len()
}

// A solution is a game that earned the mark. It is kept apart from the undo history, which gets shed.
type solution struct {
	// Of is the puzzle that the link set, since a file may bring a solution of another.
	Of    string `json:"of,omitempty"`
	Discs int    `json:"discs,omitempty"`
	Moves uint64 `json:"moves,omitempty"`
	// Waste is how many of them were more than the minimum.
	Waste uint64 `json:"waste,omitempty"`
	Hints int    `json:"hints,omitempty"`
}

func (s *Screen) setPuzzle() string {
	return s.env.Link.Query("discs", "pegs", "from", "to", "start", "rule")
}

// Changed notes a win, and drops what no longer suits the game.
func (s *Screen) Changed() {
	s.dropStaleCover()
	if !s.suitsDemo() {
		s.board.StopDemo()
	}
	if g := s.board.Game; g.Solved() && !g.Head.IsZero() && g.ByHand() {
		s.noteWin(g)
	}
}

func (s *Screen) noteWin(g *game.Game) {
	if !s.counts(g) {
		return
	}
	moves := g.Head.Uint64()
	win := solution{s.setPuzzle(), g.Puzzle.Discs(), moves, moves - min(g.Opening().Len(), moves), g.Hints}
	if s.carried == g.Puzzle.Start.String() { // its first moves are lost, and they were too many to keep
		win.Waste = moves
	}
	s.improve(win)
}

// improve keeps the solution with less waste, then with fewer hints, then the taller.
func (s *Screen) improve(other solution) {
	best := s.best
	better := cmp.Or(cmp.Compare(best.Waste, other.Waste), best.Hints-other.Hints, other.Discs-best.Discs, cmp.Compare(best.Moves, other.Moves)) > 0
	if other.Of == s.setPuzzle() && other.Moves > 0 && (best.Moves == 0 || better) {
		s.best = other
	}
}
