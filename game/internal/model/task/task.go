// Package task holds the programming tasks: what each asks of a pupil's Python, and the verdict on a run.
package task

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/mistake"
	"hanoi/game/internal/model/trace"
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

// IDs lists the tasks, from the easiest. They are the words of the "task" setting.
var IDs = []string{Two, Three, Tower, Count, Loop, Adjacent, Free}

// Title names a task, with its number.
func Title(id string) locale.Msg {
	return locale.M("task.numbered", slices.Index(IDs, id)+1, locale.M("task."+id+".title"))
}

// Statement says what a task asks for.
func Statement(id string) locale.Msg { return locale.M("task." + id + ".statement") }

// Skeleton returns the code that a task starts with.
func Skeleton(id string, lang locale.Lang) string { return lang.T("task." + id + ".skeleton") }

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

// Sample returns the puzzle that illustrates a task before any run.
func Sample(id string) game.Puzzle {
	if id == Two {
		return trial{2, 1, 3}.puzzle(id)
	}
	return trial{3, 1, 3}.puzzle(id)
}

// IsGiven reports whether a name is that of Three's given function, in any language.
func IsGiven(name string) bool { return slices.Contains(locale.Words("task.three.function"), name) }

// A trial is a tower that a program is tried on.
type trial struct{ discs, from, to int }

func (t trial) spare() int { return 6 - t.from - t.to }

func (t trial) puzzle(id string) game.Puzzle {
	start, _ := solver.Tower(t.discs, solver.MinPegs, t.from) // the tasks' own are valid
	puzzle := game.Puzzle{Start: start, From: t.from, To: t.to}
	if id == Adjacent {
		puzzle.Rule = solver.Adjacent
	}
	return puzzle
}

// trialsOf returns a task's trials, smallest first.
func trialsOf(id string, seed int) (trials []trial) {
	switch id {
	case Two:
		return []trial{{2, 1, 3}}
	case Three:
		return []trial{{3, 1, 3}}
	case Free:
		return []trial{{}}
	case Count:
		// One height changes with every run, so that a table of answers does not pass.
		drawn := chance.New("count", strconv.Itoa(seed)).Between(30, 52)
		for _, discs := range []int{1, 2, 3, 10, drawn, solver.MaxDiscs} {
			trials = append(trials, trial{discs, 1, 3})
		}
		return trials
	}
	others := []trial{{1, 1, 2}, {2, 1, 2}, {3, 2, 1}, {4, 3, 2}, {5, 2, 3}, {6, 3, 1}}
	for _, other := range others {
		if id == Adjacent { // its recursion goes from one end to the other
			other.from, other.to = 3, 1
		}
		trials = append(trials, trial{other.discs, 1, 3}, other)
	}
	return trials
}

// An Attempt is a program, as it is run for a task.
type Attempt struct {
	Task, Code string
	// Lang is the reader's, which names the function of Count until the program has.
	Lang    locale.Lang
	Seed    int
	Answers []string
}

// Request returns what the page is to run.
func (a Attempt) Request() trace.Request {
	request := trace.Request{Code: a.Code, Input: a.Answers, Seed: a.Seed}
	if a.Task == Three { // code outlasts a change of language
		request.Given = strings.Join(locale.InEvery("task.three.given"), "\n") + "\n"
	}
	for _, t := range trialsOf(a.Task, a.Seed) {
		setup := trace.Setup{Discs: t.discs, From: max(t.from, 1), Call: a.call(t)}
		if a.Task == Count {
			setup.Discs = 0
		}
		request.Trials = append(request.Trials, setup)
	}
	return request
}

// given names the functions that the task supplies, beside those that every program has.
func (a Attempt) given() []string {
	if a.Task == Three {
		return locale.Words("task.three.function")
	}
	return nil
}

// function names the function that the task calls, or is empty if it only runs the program.
func (a Attempt) function() string {
	switch a.Task {
	case Tower, Loop, Adjacent:
		return "hanoi"
	case Count:
		for _, name := range append([]string{a.Lang.T("task.count.function")}, locale.Words("task.count.function")...) {
			if a.lineDefining(name) > 0 {
				return name
			}
		}
		return a.Lang.T("task.count.function")
	}
	return ""
}

func (a Attempt) call(t trial) string {
	switch name := a.function(); {
	case name == "":
		return ""
	case a.Task == Count:
		return written(name, t.discs)
	default:
		return written(name, t.discs, t.from, t.spare(), t.to)
	}
}

// written writes a call as Python does.
func written(name string, args ...int) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = strconv.Itoa(arg)
	}
	return name + "(" + strings.Join(texts, ", ") + ")"
}

// lineDefining returns the line on which the program defines a function, or 0. With no name, any function will do.
func (a Attempt) lineDefining(name string) int {
	if name == "" {
		return a.lineWith("def")
	}
	return a.lineWith("def", name)
}

func (a Attempt) lineWith(words ...string) int { return mistake.LineWith(a.Code, 1, words...) }
