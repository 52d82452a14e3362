package lesson

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

func variants(s *script) {
	s.rule = solver.Adjacent
	s.from, s.spare = 2*s.Between(0, 1)+1, 2
	s.to = 4 - s.from
	s.nextDoorPattern()
	s.nextDoorReason()
	s.baseThree()

	s.rule = solver.Cyclic
	s.views("", "")
	s.from = s.Between(1, 3)
	s.to = s.from%3 + 1
	s.spare = 6 - s.from - s.to
	s.tower(2)
	there := int64(s.route.Len())
	s.ask(Tell, "one-way", there)

	s.from, s.to = s.to, s.from
	s.tower(2)
	back := int64(s.route.Len())
	s.number("return", back, there)
	s.slip("backwards", there)
	s.slip("twice", 2*there)
	s.slip("classic", minimum(2, 3))
	s.Free = true
}

// nextDoor returns the fewest moves that carry a tower from end to end under the adjacent rule.
func nextDoor(discs int) int64 {
	tower, _ := solver.Tower(discs, solver.MinPegs, 1)
	moves, _ := solver.Adjacent.Distance(tower, solver.MinPegs)
	return int64(moves)
}

func (s *script) nextDoorPattern() {
	s.tower(1)
	s.ask(Tell, "intro")
	s.note()

	s.newTable("discs", 1, 2, 3)
	s.row("minimum", func(discs int) any { return nextDoor(discs) })
	s.tower(2)
	s.ask(Solve, "two", nextDoor(2))
	s.fills(2)
	s.Shortest = true

	s.tower(3)
	fewest := nextDoor(3)
	s.number("three", fewest)
	s.slip("classic", minimum(3, 3))
	s.slip("double", 2*minimum(3, 3))
	s.slip("guessed", 18, 24, 32)
	s.slip("longer", fewest+2, fewest+4, fewest+6)
	s.fills(3)
	s.Free = true

	s.formula("guess", "n", "3^n-1", nextDoor)
	s.slipLike("old", "2^n-1")
	s.slipLike("minus", "3^n", "3^(n-1)")
	s.slipLike("times", "3n-1", "n^3-1")
	s.note()
	s.slipLike("fits", "6n^2-12n+8")
	s.consults()
}

func (s *script) nextDoorReason() {
	clearing := nextDoor(2)
	s.ask(Build, "ready", clearing)
	_, s.Answer.Position = s.route.At(uint64(clearing))
	s.plays(0, int(clearing)+1)

	s.ask(Choice, "rule")
	s.shuffle("right", "classic", "once", "twice")
	s.stages("journey", "journey")
	s.StagesExplain = true

	s.views("", "map")
	discs := s.Between(4, 6)
	s.tower(discs)
	fewest := nextDoor(discs)
	s.number("tall", fewest, fewest+1)
	s.slip("minus", fewest+1)
	s.slip("classic", minimum(discs, 3))
	s.slip("exponent", nextDoor(discs-1), nextDoor(discs-1)+1)
}

func (s *script) baseThree() {
	s.views("binary", "binary")
	s.tower(4)
	s.ask(Tell, "counter")
	s.note()
	s.plays(0, 9)

	// The count ends in one or two 2s, after a digit that can still rise.
	disc := s.Between(2, 3)
	period := int(nextDoor(disc-1)) + 1
	m := 27*s.Between(1, 2) + period*s.Between(1, 2)
	digits := func(n int) string { return strconv.FormatInt(int64(n), 3) }
	s.ask(Choice, "next", m, digits(m-1), digits(m))
	var discs []locale.Msg
	for each := range s.puzzle.Discs() {
		discs = append(discs, s.chip(each+1))
	}
	s.offer(s.move(m).Disc-1, discs...)
	for smaller := range disc - 1 {
		s.slip("carry", int64(smaller))
	}
	s.plays(m-1, m)
}
