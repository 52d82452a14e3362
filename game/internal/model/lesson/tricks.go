package lesson

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

func tricks(s *script) {
	s.choosePegs()
	introduceTricks(s)
	for i, name := range []string{"three", "four"} {
		s.tower(3 + i)
		s.nextMove(name, 0)
		s.Demo.Until = s.route.Len()
	}
	odd := s.Between(0, 1)
	for i := range 2 {
		s.choosePegs()
		discs := 2*s.Between(3, 5) + (odd+i)%2
		s.tower(discs)
		s.nextMove("tall", 0, s.says([]string{"even", "odd"}[discs%2], discs))
		s.Demo.Until = 7
	}
	s.note()

	s.tower(4)
	s.ask(Tell, "circle", s.circle(1))
	s.note()
	s.Circuit = true

	s.tower(5)
	s.nextMove("other", 2*s.Between(2, 13)+1)
	s.Circuit = true
	at := 2 * s.Between(2, 13)
	s.nextMove("smallest", at, s.move(at-1).From, s.move(at-1).To, s.circle(1))
	s.slipAt("back", moving(s.move(at-1).Reverse()))
	s.Chapter = "round"
	s.Circuit = true

	s.choosePegs()
	s.tower(4)
	s.views("colours", "colours")
	s.ask(Paint, "paint", locale.M("trick.colour-0"), locale.M("trick.colour-1"))
	// Only the spare base takes the largest disc's colour.
	s.Answer.Bases = Bases{UnlikeLargest, UnlikeLargest, UnlikeLargest}
	s.Answer.Bases[s.spare-1] = LikeLargest
	s.Chapter = "round"
	s.note()

	s.tower(5)
	s.ask(Solve, "five", s.route.Len())
	s.Shortest = true
	s.Chapter = "round"
}

// introduceTricks teaches how to find a first move, with two discs, and stops short of the answer for three.
func introduceTricks(s *script) {
	s.tower(2)
	s.introduce("hasty")
	s.shows(
		solver.Move{Disc: 1, From: s.from, To: s.to}, solver.Move{Disc: 2, From: s.from, To: s.spare},
		solver.Move{Disc: 1, From: s.to, To: s.from}, solver.Move{Disc: 2, From: s.spare, To: s.to},
		solver.Move{Disc: 1, From: s.from, To: s.to},
	)
	s.introduce("careful")
	s.note()

	s.tower(3)
	s.introduce("backwards")
	s.countedStages()
	s.shows()
	s.note()
}

// direction returns the way round that a disc of the scene's tower goes.
func (s *script) direction(disc int) int {
	return solver.Direction(s.puzzle.Discs(), disc, s.from, s.to)
}

func (s *script) circle(disc int) string { return explain.Circle(s.direction(disc)) }
