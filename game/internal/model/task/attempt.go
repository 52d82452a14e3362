package task

import (
	"cmp"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/mistake"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/trace"
)

// An Attempt is a program, as it is run for a task.
type Attempt struct {
	Task, Code string
	// Lang is the reader's, which names the function of Count until the program has.
	Lang locale.Lang
	Seed int
	// Reading is for Free: the puzzle that the link sets, and how to read what is printed.
	Reading movelist.Options
	// HideMinimum keeps the fewest moves out of every message.
	HideMinimum bool

	answers []answer
	// An earlier run may have found the function's signature, or the height of tower that the program expects.
	found         *signature
	expectedDiscs int
}

// A schedule is the calls that follow the program's own trial: the probes, then the towers.
type schedule struct {
	outline mistake.Outline
	// probed holds the signatures to try, each on every one of probeTowers.
	probed      []signature
	probeTowers []tower
	// called is used for the towers. It has no name if the task only runs the program.
	called signature
	towers []tower
}

func (s schedule) calls() bool { return s.called.Name != "" }

func (a Attempt) schedule() schedule {
	s := schedule{outline: mistake.Read(a.Code), towers: towersOf(a.Task, a.Seed)}
	switch {
	case a.found != nil:
		s.called = *a.found
	case a.Task == Count:
		names := append([]string{a.Lang.T("task.count.function")}, countNames...)
		s.called = signature{Function: chooseFunction(s.outline, names, 1), roles: []role{discsRole}}
	case a.Task == BlocksTricks:
		s.called = signature{Function: chooseFunction(s.outline, solveNames, 0)}
	case a.Task == Tidy:
		s.called = signature{Function: chooseFunction(s.outline, gatherNames, 2), roles: []role{discsRole, targetRole}}
	case isClassic(a.Task) || a.Task == Loop || a.Task == Adjacent:
		s.probed, s.probeTowers = towerSignatures(s.outline), probeTowersOf(a.Task)
		s.called = s.probed[0]
	}
	return s
}

// Request returns what the page is to run.
func (a Attempt) Request() trace.Request {
	// A wrong signature may never return, nor may a pupil's own test of a loop on a board of another height.
	const probeSteps, ownTestMoves = 15_000, 5000
	s := a.schedule()
	request := trace.Request{Code: a.Code, Seed: a.Seed, Trials: []trace.Setup{{Pegs: pegsOf(a.ownPuzzle()), Loose: a.Task == Free}}}
	request.Given, _ = given(a.Task)
	for _, answer := range a.answers {
		request.Input = append(request.Input, answer.text)
	}
	if !s.calls() {
		return request
	}
	request.Trials[0].Loose, request.Trials[0].Moves = true, ownTestMoves
	for _, probed := range s.probed {
		for _, t := range s.probeTowers {
			request.Trials = append(request.Trials, trace.Setup{Call: probed.call(t), Pegs: pegsOf(t.puzzle(a.Task)), Steps: probeSteps})
		}
	}
	for _, t := range s.towers {
		setup := trace.Setup{Call: s.called.call(t), Pegs: pegsOf(t.puzzle(a.Task)), Loose: a.Task == Count}
		if a.Task == BlocksTricks {
			setup.Moves, setup.Steps = roomForTrick(t.discs)
		}
		request.Trials = append(request.Trials, setup)
	}
	return request
}

// ownPuzzle returns the board that the program's top level sees.
func (a Attempt) ownPuzzle() game.Puzzle {
	var reading movelist.Options
	switch a.Task {
	case Two, Three, Four, Tidy, BlocksTwo, BlocksThree:
		return Sample(a.Task, reading)
	case Free:
		reading = a.Reading
	}
	reading.Discs = cmp.Or(reading.Discs, a.askedDiscs(), a.expectedDiscs)
	return Sample(Free, reading)
}

func pegsOf(puzzle game.Puzzle) (pegs [][]int) {
	for peg := 1; peg <= puzzle.Pegs(); peg++ {
		pegs = append(pegs, puzzle.Start.Stack(peg))
	}
	return pegs
}
