package lesson

import "hanoi/game/internal/model/calls"

func recursion(s *script) {
	s.choosePegs()
	introduceRecursion(s)
	s.views("", "recursion")
	s.tower(2)
	s.ask(Tell, "intro")

	discs := s.Between(4, 5)
	s.tower(discs)
	half := int(minimum(discs-1, 3))
	s.ask(Choice, "first", discs-1)
	s.shuffle("right", "unswapped", "same-size", "second")
	s.plays(0, half)
	s.ask(Choice, "second", discs-1)
	s.shuffle("right", "unswapped", "again", "backwards")
	s.plays(half+1, 2*half+1)

	s.choosePegs()
	s.tower(3)
	s.nextMove("trace", 0)

	s.tower(s.Between(5, 6))
	disc := s.Between(2, 3)
	open := int64(s.puzzle.Discs() - disc + 1)
	s.number("open", open, s.label(disc), disc)
	s.slip("itself", open-1)
	s.slip("deeper", int64(s.puzzle.Discs()))
	s.plays(int(s.turn(disc, 1))-1, int(s.turn(disc, 1)))
	s.note()

	s.tower(4)
	s.ask(Choice, "return")
	s.shuffle("right", "parent", "top", "stop")
	s.plays(3, 4)

	discs = s.Between(4, 6)
	s.tower(discs)
	s.number("calls", minimum(discs, 3))
	s.slip("chain", int64(discs), int64(2*discs-1))
	s.slip("leaves", minimum(discs-1, 3)+1)
	s.slip("outermost", minimum(discs, 3)-1)
	s.Chapter = "halves"

	for _, step := range s.steps {
		step.Recipe = &calls.Correct
	}

	// The recursion view draws the right algorithm, so it stays away from the broken ones.
	s.views("", "")
	s.tower(3)
	broken, unswapped := calls.Correct, calls.Orders[0]
	if s.Between(0, 1) == 0 {
		broken.First = unswapped
	} else {
		broken.Second = unswapped
	}
	s.ask(Choice, "predict", story(calls.Run(broken, 3, s.from, s.to)))
	s.shuffle("illegal", "solves", "endless")
	s.Recipe, s.Demo = &broken, s.Run(broken)
	s.repair("swap", broken)

	s.choosePegs()
	s.tower(3)
	baseless := calls.Correct
	baseless.Base = []calls.Base{calls.ReturnAtOne, calls.MoveAtZero, calls.NoBase}[s.Between(0, 2)]
	s.repair("base", baseless)
}

// introduceRecursion shows the idea on the board, before any code.
func introduceRecursion(s *script) {
	s.tower(3)
	s.introduce("jobs")
	s.countedStages()
	s.note()

	s.spare, s.to = s.to, s.spare
	s.tower(2)
	s.introduce("again")
	s.countedStages()

	s.spare, s.to = s.to, s.spare
	s.tower(1)
	s.introduce("bottom")
}

func (s *script) repair(name string, broken calls.Recipe) {
	s.ask(Repair, name)
	s.Recipe, s.Answer.Recipe = &broken, calls.Correct
}
