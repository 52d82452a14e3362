package app

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// applyGame handles undo, hints and new games.
func (s *State) applyGame(a Action) bool {
	b, hide := s.Board(), s.Display().Hide
	z := b.Game.Puzzle
	setup := !hide.Has("setup") && b == s.Play
	switch {
	case a.Name == "undo" && !hide.Has(HideUndo):
		s.change(b, b.Game.Undo)
	case a.Name == "redo" && !hide.Has(HideUndo):
		s.change(b, b.Game.Redo)
	case a.Name == "hint" && !hide.Has("hint"), a.Name == "solve" && !hide.Has("solve"):
		s.consult(b, a.Name)
	case a.Name == "cancel-search":
		b.Search = nil
	case a.Name == "rejoin":
		s.rejoin(b)
	case a.Name == "new" && b == s.Play:
		s.restart(s.freshPuzzle(z.Discs(), z.Pegs()))
	case a.Name == "random" && setup:
		s.shuffles++
		z = s.tower(z.Discs(), z.Pegs())
		z.Start = chance.New(s.Link.Seed, "shuffle", strconv.Itoa(s.shuffles)).Scramble(z.Start)
		s.restart(z)
	case a.Name == "discs" && setup:
		s.resize(a, z.Discs(), 1, solver.MaxDiscs, func(discs int) game.Puzzle { return s.freshPuzzle(discs, z.Pegs()) })
	case a.Name == "pegs" && setup:
		s.resize(a, z.Pegs(), solver.MinPegs, solver.MaxPegs, func(pegs int) game.Puzzle { return s.freshPuzzle(z.Discs(), pegs) })
	default:
		return false
	}
	return true
}

// change does something to the game with the board at rest.
func (s *State) change(b *Board, do func()) {
	before := b.Game.Position
	b.rest()
	do()
	s.arrive(b, before, Flight{}, moveTime)
}

func (s *State) restart(z game.Puzzle) {
	s.Play.rest()
	s.Play.Hint, s.RhythmLevel = solver.Move{}, 0
	s.Play.Game.Restart(z)
}

// resize starts a game with the typed number of discs or pegs, or the nearest possible.
func (s *State) resize(a Action, current, low, high int, puzzle func(int) game.Puzzle) {
	typed, ok := locale.ParseWhole(strings.TrimSpace(a.Value))
	size := current
	if ok {
		size = max(low, int(min(typed.Uint64(), uint64(high))))
	}
	if size != current {
		s.restart(puzzle(size))
	}
	if !ok || typed.Uint64() != uint64(size) {
		s.Play.refuse(locale.M("setup.range-"+a.Name, low, high))
	}
}

// freshPuzzle returns the link's puzzle at the link's size, and a tower at any other.
func (s *State) freshPuzzle(discs, pegs int) game.Puzzle {
	if discs == s.Link.Discs && pegs == s.Link.Pegs {
		return game.PuzzleOf(s.Link)
	}
	return s.tower(discs, pegs)
}

// tower returns a whole tower, between the link's pegs as far as they exist.
func (s *State) tower(discs, pegs int) game.Puzzle {
	link := s.Link
	link.Start, link.Discs, link.Pegs, link.From = "", discs, pegs, min(link.From, pegs)
	if link.To == settings.DefaultGoal(s.Link.Pegs, s.Link.From) || link.To > pegs || link.To == link.From {
		link.To = settings.DefaultGoal(pegs, link.From)
	}
	return game.PuzzleOf(link)
}

// rejoin goes back to the last position that was on the classic route.
func (s *State) rejoin(b *Board) {
	if move, ok := b.Game.LastOnClassicRoute(); ok {
		s.change(b, func() { b.Game.Seek(move) })
	}
}
