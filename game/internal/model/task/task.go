// Package task holds the programming tasks: what each asks of a pupil's Python, and the verdict on a run.
//
// To run a program, give the page an Attempt's Request, and Mark the trace that comes back. If the
// Report has an attempt to run Again, run that instead. Otherwise its Verdict says how it went.
package task

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
)

// The tasks.
const (
	Two      = "two"
	Three    = "three"
	Four     = "four"
	Order    = "order"
	Tower    = "tower"
	Tidy     = "tidy"
	Count    = "count"
	Loop     = "loop"
	Adjacent = "adjacent"
	Free     = "free"
)

// IDs lists the tasks in Python and then those with blocks, each from the easiest. They are the words of the "task" setting.
var IDs = []string{Two, Three, Four, Order, Tower, Tidy, Count, Loop, Adjacent, Free, BlocksTwo, BlocksThree, BlocksTricks}

// isClassic reports whether a task is the usual recursion.
func isClassic(id string) bool { return id == Tower || id == Order }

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
		return blockTasks[id].skeleton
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
	case Two, Three, Four, BlocksTwo, BlocksThree:
		return stacked(fixedDiscs[id], 1, 3).puzzle(id)
	case BlocksTricks:
		return stacked(4, 1, 3).puzzle(id)
	case Tidy:
		return scattered(sampleScatter, 3).puzzle(id)
	case Free:
		link.Discs = cmp.Or(link.Discs, sampleDiscs)
		pegs, from := cmp.Or(link.FixedPegs(), link.LeastPegs()), max(link.From, 1)
		to := cmp.Or(link.To, settings.DefaultGoal(pegs, from))
		if to == movelist.AnyPeg {
			to = settings.AnyPeg
		}
		return game.Puzzle{Start: link.StartPosition(pegs), From: from, To: to, Rule: link.Rule}
	}
	return stacked(sampleDiscs, 1, 3).puzzle(id)
}

const sampleDiscs = 3
