package play

import (
	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A setup is what a person may choose of a puzzle.
type setup struct {
	discs, pegs int
	rule        solver.Rule
}

func (s *Screen) setup() setup {
	z := s.board.Game.Puzzle
	return setup{z.Discs(), z.Pegs(), z.Rule}
}

// A dimension is the number of discs, or of pegs.
type dimension struct {
	name             string
	value, low, high int
	puzzle           func(value int) game.Puzzle
}

func (s *Screen) dimensions() (discs, pegs dimension) {
	now := s.setup()
	discs = dimension{"discs", now.discs, 1, now.rule.MaxDiscs(), func(n int) game.Puzzle { return s.freshPuzzle(setup{n, now.pegs, now.rule}) }}
	pegs = dimension{"pegs", now.pegs, solver.MinPegs, now.rule.MaxPegs(), func(n int) game.Puzzle { return s.freshPuzzle(setup{now.discs, n, now.rule}) }}
	return discs, pegs
}

// resize starts a game with the typed number, or the nearest possible.
func (s *Screen) resize(d dimension, text string) {
	typed, whole := arithmetic.Whole(text)
	size := d.value
	if whole {
		size = max(d.low, int(min(typed.Uint64(), uint64(d.high))))
	}
	if size != d.value {
		s.restart(d.puzzle(size))
	}
	switch rule := s.setup().rule; {
	case whole && typed.Uint64() == uint64(size):
	case rule != solver.Classic:
		s.board.Refuse(locale.RuleLimits(rule))
	default:
		s.board.Refuse(locale.M("setup.range-"+d.name, d.low, d.high))
	}
}

// chooseRule starts a game under a rule, with as much of the tower as it takes.
func (s *Screen) chooseRule(name string) {
	now := s.setup()
	rule, _ := solver.ParseRule(name) // it was offered
	if rule == now.rule {
		return
	}
	next := setup{min(now.discs, rule.MaxDiscs()), min(now.pegs, rule.MaxPegs()), rule}
	s.restart(s.freshPuzzle(next))
	if next.discs != now.discs || next.pegs != now.pegs {
		s.board.Say(locale.RuleLimits(rule))
	}
}

// freshPuzzle returns the link's puzzle at the link's size, and a tower at any other.
func (s *Screen) freshPuzzle(chosen setup) game.Puzzle {
	if link := s.env.Link; chosen.discs == link.Discs && chosen.pegs == link.Pegs {
		link.Rule = chosen.rule
		return game.PuzzleOf(link)
	}
	return s.tower(chosen)
}

// tower returns a whole tower, between the link's pegs as far as they exist.
func (s *Screen) tower(chosen setup) game.Puzzle {
	link := s.env.Link
	usualGoal := link.To == settings.DefaultGoal(link.Pegs, link.From)
	link.Start, link.Discs, link.Pegs, link.Rule, link.From = "", chosen.discs, chosen.pegs, chosen.rule, min(link.From, chosen.pegs)
	if usualGoal || link.To > link.Pegs || link.To == link.From {
		link.To = settings.DefaultGoal(link.Pegs, link.From)
	}
	return game.PuzzleOf(link)
}
