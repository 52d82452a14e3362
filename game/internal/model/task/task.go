// Package task holds the programming tasks: what each asks of a pupil's Python, and the verdict on a run.
package task

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// The tasks.
const (
	Two      = "two"
	Three    = "three"
	Tower    = "tower"
	Count    = "count"
	Loop     = "loop"
	Adjacent = "adjacent"
	Free     = "free"
)

// IDs lists the tasks in Python and then those with blocks, each from the easiest. They are the words of the "task" setting.
var IDs = []string{Two, Three, Tower, Count, Loop, Adjacent, Free, BlocksTwo, BlocksThree, BlocksTricks}

// Title names a task, with its number if it is in Python.
func Title(id string) locale.Msg {
	if UsesBlocks(id) {
		return locale.M("task." + id + ".title")
	}
	return locale.M("task.numbered", slices.Index(IDs, id)+1, locale.M("task."+id+".title"))
}

// Statement says what a task asks for.
func Statement(id string) locale.Msg { return locale.M("task." + id + ".statement") }

// Skeleton returns the code that a task starts with.
func Skeleton(id string, lang locale.Lang) string {
	if UsesBlocks(id) {
		return ""
	}
	return lang.T("task." + id + ".skeleton")
}

// Hints returns a task's hints, from the gentlest.
func Hints(id string) (hints []locale.Msg) {
	for {
		key := "task." + id + ".hint." + strconv.Itoa(len(hints)+1)
		if !locale.Has(key) {
			return hints
		}
		hints = append(hints, locale.M(key))
	}
}

// Sample returns the puzzle that illustrates a task before any run. Free has the one that the link sets.
func Sample(id string, link movelist.Options) game.Puzzle {
	switch id {
	case Two:
		return tower{2, 1, 3}.puzzle(id)
	case Free:
		link.Discs = cmp.Or(link.Discs, sampleDiscs)
		pegs, from := cmp.Or(link.FixedPegs(), link.LeastPegs()), max(link.From, 1)
		to := cmp.Or(link.To, settings.DefaultGoal(pegs, from))
		if to == movelist.AnyPeg {
			to = settings.AnyPeg
		}
		return game.Puzzle{Start: link.StartPosition(pegs), From: from, To: to, Rule: link.Rule}
	}
	return tower{sampleDiscs, 1, 3}.puzzle(id)
}

const sampleDiscs = 3

// A tower is one that a program is tried on.
type tower struct{ discs, from, to int }

func (t tower) spare() int { return 6 - t.from - t.to }

func (t tower) puzzle(id string) game.Puzzle {
	start, _ := solver.Tower(t.discs, solver.MinPegs, t.from) // the tasks' own are valid
	puzzle := game.Puzzle{Start: start, From: t.from, To: t.to}
	if id == Adjacent {
		puzzle.Rule = solver.Adjacent
	}
	return puzzle
}

// towersOf returns a task's towers, smallest first. The tallest are drawn
// for each run, so that a table of answers does not pass.
func towersOf(id string, seed int) (towers []tower) {
	random := chance.New(id, strconv.Itoa(seed))
	switch id {
	case Two:
		return []tower{{2, 1, 3}}
	case Three:
		return []tower{{3, 1, 3}}
	case Free:
		return []tower{{}}
	case Count:
		for _, discs := range []int{1, 2, 3, 10, random.Between(30, 52), solver.MaxDiscs} {
			towers = append(towers, tower{discs, 1, 3})
		}
		return towers
	case Adjacent: // its recursion goes from one end to the other, and each disc triples its work
		for discs := 1; discs <= 6; discs++ {
			towers = append(towers, tower{discs, 1, 3}, tower{discs, 3, 1})
		}
		return append(towers, tower{7, 3, 1}, tower{random.Between(8, 9), 1, 3})
	}
	for _, other := range []tower{{1, 1, 2}, {2, 1, 2}, {3, 2, 1}, {4, 3, 2}, {5, 2, 3}, {6, 3, 1}} {
		towers = append(towers, tower{other.discs, 1, 3}, other)
	}
	return append(towers, tower{random.Between(7, 8), 1, 3}, tower{random.Between(9, 11), 1, 3})
}

// probeTowersOf returns the towers that show how a function takes its arguments. One disc shows the source and
// the target, even of a wrong recursion. It goes two ways, since 1 is also a peg. Two discs try the rest of the function.
func probeTowersOf(id string) []tower {
	if id == Adjacent {
		return []tower{{1, 1, 3}, {1, 3, 1}, {2, 1, 3}}
	}
	return []tower{{1, 1, 3}, {1, 3, 2}, {2, 1, 3}}
}
