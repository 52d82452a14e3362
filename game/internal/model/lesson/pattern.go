package lesson

func pattern(s *script) {
	s.choosePegs()
	s.newTable("discs", 1, 2, 3, 4, 5)
	s.row("minimum", func(discs int) any { return minimum(discs, 3) })
	for discs := 2; discs <= 3; discs++ {
		s.tower(discs)
		fewest := minimum(discs, 3)
		s.number("try", fewest)
		s.slip("longer", fewest+1, fewest+2, fewest+3, fewest+4)
		s.fills(discs)
		s.Free = true
	}

	s.tower(4)
	half := minimum(3, 3)
	s.ask(Build, "halfway", half)
	_, halfway := s.route.At(uint64(half))
	s.Answer.Position = halfway
	s.plays(0, int(half)+1)
	s.note()

	s.oneMoreDisc("four", 4)
	s.slip("differences", 11, 13)
	s.fills(4)

	s.tower(4)
	s.ask(Choice, "rule")
	s.shuffle("right", "double", "steps", "triple")
	s.note()

	s.oneMoreDisc("five", 5)
	s.fills(5)
	s.oneMoreDisc("next", s.Between(7, 10))

	s.tower(4)
	s.ask(Choice, "proof")
	s.shuffle("right", "nobody", "fits", "once")

	s.tower(5)
	s.ask(Choice, "formula")
	s.shuffle("right", "linear", "square", "power")
	s.consults()
	s.note()

	discs := s.Between(11, 16)
	s.tower(discs)
	n, fewest := int64(discs), minimum(discs, 3)
	s.number("tall", fewest, fewest+1)
	s.slip("minus", fewest+1)
	s.slip("exponent", fewest/2, fewest/2+1)
	s.slip("times", 2*n-1, n*n-1)
}

// oneMoreDisc asks for a tower's minimum, given that of the tower before.
func (s *script) oneMoreDisc(name string, discs int) {
	s.tower(discs)
	smaller := minimum(discs-1, 3)
	s.number(name, minimum(discs, 3), discs-1, smaller)
	s.slip("largest", 2*smaller)
	s.slip("back", smaller+1)
}
