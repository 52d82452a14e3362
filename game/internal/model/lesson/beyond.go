package lesson

import "hanoi/solver"

func beyond(s *script) {
	s.choosePegs()
	s.views("", "map")
	s.tower(1)
	s.ask(Tell, "intro")
	s.note()

	discs := s.Between(5, 8)
	s.newTable("discs", 1, 2, 3, discs)
	s.row("positions", func(column int) any { return positions([]int{1, 2, 3, discs}[column-1]) })
	s.tower(2)
	s.number("two", positions(2))
	s.slip("together", 6)
	s.slip("order", 12)
	s.fills(2)
	s.Free = true
	for i, n := range []int{3, discs} {
		s.tower(n)
		s.number([]string{"three", "many"}[i], positions(n))
		s.slip("adding", int64(3*n), 15, 18, 21)
		s.slip("route", minimum(n, 3), minimum(n, 3)+1)
		s.fills(3 + i)
	}
	s.slip("next", positions(4))
	s.slip("swapped", int64(discs*discs*discs))

	s.tower(s.Between(3, 5))
	s.number("side", int64(s.route.Len())+1, positions(s.puzzle.Discs()), s.route.Len())
	s.slip("moves", int64(s.route.Len()))
	s.note()

	s.views("", "")
	s.from, s.spare, s.to = 1, 2, 4
	s.newTable("discs", 1, 2, 3, 4, 5)
	s.row("three-pegs", func(discs int) any { return minimum(discs, 3) })
	s.row("four-pegs", func(discs int) any {
		if discs > 4 {
			return ""
		}
		return minimum(discs, 4)
	})
	for n := 3; n <= 4; n++ {
		s.fourPegs(n)
		fewest := minimum(n, 4)
		s.number("try", fewest)
		s.slip("longer", fewest+1, fewest+2, fewest+3, fewest+4, minimum(n, 3))
		s.fills(n)
		s.Free = true
	}

	discs = s.Between(6, 8)
	s.fourPegs(discs)
	parking := func(parked int, trips int64) int64 { return trips*minimum(parked, 4) + minimum(discs-parked, 3) }
	fewest := minimum(discs, 4)
	outcome := s.says("one-shorter")
	if parking(3, 2) == parking(4, 2) {
		outcome = s.says("tie")
	}
	s.number("park", fewest, s.parks(3), s.parks(4), outcome)
	s.slip("other", parking(3, 2), parking(4, 2))
	s.slip("back", parking(3, 1), parking(4, 1))
	s.consults()

	s.number("saves", minimum(discs, 3)-fewest, fewest, minimum(discs, 3), minimum(solver.MaxDiscs, 4))
	s.slip("whole", minimum(discs, 3))
	s.slip("minus", minimum(discs, 3)-fewest+1)
}

// positions returns how many there are on three pegs: each disc may be on any.
func positions(discs int) int64 {
	if discs == 0 {
		return 1
	}
	return solver.MinPegs * positions(discs-1)
}

func (s *script) fourPegs(discs int) {
	tower, _ := solver.Tower(discs, 4, s.from)
	s.position(tower)
}

// parks writes out what the Frame–Stewart plan costs with so many discs parked.
func (s *script) parks(parked int) any {
	there, rest := minimum(parked, 4), minimum(s.puzzle.Discs()-parked, 3)
	return s.says("parks", parked, there, rest, 2*there+rest)
}
