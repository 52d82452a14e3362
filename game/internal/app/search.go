package app

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// A Search is the long search that makes Hint and Solve exact on more pegs.
// It advances one "work" action at a time, so the board never freezes.
type Search struct {
	table *solver.Table
	then  string // "hint" or "solve"
	// Percent is how much of the search is done.
	Percent int
}

// consult answers Hint or Solve, after a search if one would make the answer exact.
func (s *State) consult(b *Board, request string) {
	g, running := b.Game, b.Search
	b.rest()
	switch {
	case g.Solved():
		b.remark(locale.M("board.nothing-left"))
	case running != nil:
		running.then, b.Search = request, running
	case !g.Ahead.Exact && solver.Searchable(g.Puzzle.Discs(), g.Puzzle.Pegs()):
		table, _ := solver.NewTable(g.Puzzle.Discs(), g.Puzzle.Pegs()) // Searchable
		b.Search = &Search{table: table, then: request}
	case request == "solve":
		g.Continue()
		b.play(nil)
	case b.Hint.Disc == 0: // asking again for the same hint is not another hint
		b.Hint = g.Hint()
	default:
		b.Remark.Serial++
	}
}

// Working reports whether "work" actions would get something done. A host sends
// as many as fit in a frame.
func (s *State) Working() bool { return s.Board().Search != nil || s.Program.working() }

func (s *State) work() {
	b := s.Board()
	search := b.Search
	if search == nil {
		s.Program.work(s)
		return
	}
	if search.table.Step() {
		b.Search = nil
		b.Game.UseTable(search.table)
		s.consult(b, search.then)
		s.finish()
	} else if percent := int(search.table.Progress() * 100); percent != search.Percent {
		search.Percent = percent
		s.Revision++
	}
}
