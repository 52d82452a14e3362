package board

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// A Search is the long search that makes Hint and Solve exact on more pegs.
// It advances a quantum at a time, so the board never freezes.
type Search struct {
	table   *solver.Table
	then    func()
	percent int
}

// Solve has the solver take over from the playhead.
func (b *Board) Solve() {
	b.consult(func() {
		b.Game.Continue()
		b.Play()
	})
}

// consult gives the solver's answer, after a search if one would make it exact.
func (b *Board) consult(answer func()) {
	g, running := b.Game, b.Search
	b.Rest()
	switch {
	case g.Solved():
		b.Say(locale.M("board.nothing-left"))
	case running != nil:
		running.then, b.Search = answer, running
	case !g.Ahead.Exact && g.Puzzle.Searchable():
		table, _ := solver.NewTable(g.Puzzle.Discs(), g.Puzzle.Pegs()) // it is searchable
		b.Search = &Search{table: table, then: answer}
	default:
		answer()
	}
}

type proof struct {
	table *solver.Table
	of    game.Puzzle
}

// needsProof reports whether a search is needed: a win is compared with the true minimum,
// and a game that had exact hints has them again after a reload.
func (b *Board) needsProof() bool {
	g := b.Game
	return !g.Opening().Exact && !g.Searched() && (g.Solved() || g.Hints > 0) && g.Puzzle.Searchable() && b.May().SeeWin
}

func (b *Board) prove() {
	z := b.Game.Puzzle
	if b.proof.table == nil || b.proof.of != z {
		table, _ := solver.NewTable(z.Discs(), z.Pegs()) // it is searchable
		b.proof = proof{table, z}
	}
	finished := b.proof.table.Step()
	if finished {
		b.Game.UseTable(b.proof.table)
		b.proof = proof{}
		b.env.Touch()
	}
}

// Computing reports whether a search is under way.
func (b *Board) Computing() bool { return b.Search != nil || b.needsProof() }

// Compute does a quantum of the search.
func (b *Board) Compute() {
	search := b.Search
	if search == nil {
		b.prove()
		return
	}
	finished := search.table.Step()
	if percent := int(search.table.Progress() * 100); finished || percent != search.percent {
		search.percent = percent
		b.env.Touch()
	}
	if finished {
		b.Search = nil
		b.Game.UseTable(search.table)
		b.consult(search.then)
	}
}

// SearchProgress returns the bar of a search that is under way, with a way to cancel it.
func (b *Board) SearchProgress() *ui.Node {
	if b.Search == nil {
		return nil
	}
	bar := ui.Progress("search", b.env.Plain("board.searching"), float64(b.Search.percent)/100)
	return ui.Row(bar.Growing(1), b.env.Button("cancel-search", func() { b.Search = nil })).Named("searching")
}
