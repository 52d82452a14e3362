package lesson

func induction(s *script) {
	fewest := func(discs int) int64 { return minimum(discs, 3) }
	s.choosePegs()
	s.newTable("discs", 1, 2, 3, 4, 5)
	s.row("minimum", func(discs int) any { return fewest(discs) })
	s.tower(3)
	s.ask(Tell, "intro")
	s.consults()

	s.tower(1)
	s.ask(Choice, "base")
	s.shuffle("right", "formula", "three", "rule")
	s.note()

	k := s.Between(3, 4)
	s.tower(k)
	s.ask(Choice, "suppose")
	s.shuffle("right", "every", "next", "rule")
	s.note()

	s.tower(k + 1)
	s.formula("aim", "k", "2^(k+1)-1", func(k int) int64 { return fewest(k + 1) })
	s.slipLike("same", "2^k-1")
	s.slipLike("outside", "2^k")
	s.slipLike("minus", "2^(k+1)")
	s.note()
	s.shows()

	half := int(fewest(k))
	s.formula("aside", "k", "2^k-1", fewest, k, half)
	s.slipLike("whole", "2^(k+1)-1")
	s.slipLike("once", "k")
	s.slipLike("minus", "2^k", "2^(k-1)")
	s.stages("unknown", "supposed")
	s.plays(0, half)

	s.formula("total", "k", "2*(2^k-1)+1", func(k int) int64 { return fewest(k + 1) })
	s.slipLike("largest", "2(2^k-1)")
	s.slipLike("back", "2^k", "2^k-1")
	s.slipLike("three", "3(2^k-1)")
	s.slipLike("brackets", "2*2^k-1+1")
	s.unsimplified = true
	s.stages("supposed", "supposed")
	s.plays(half, 2*half+1)

	s.number("expand", 1)
	s.slip("both", 0)
	s.slip("last", 2)
	s.slip("sign", 3, -1)
	s.stages("supposed", "supposed")

	s.formula("exponent", "k", "k+1", func(k int) int64 { return int64(k + 1) })
	s.slipLike("times", "2k", "k^2")
	s.slipLike("same", "k")
	s.nudgeLike("whole", "2^(k+1)", "2^(k+1)-1")
	s.stages("supposed", "supposed")

	s.ask(Order, "order")
	s.arrange([]string{"base", "suppose", "stages", "substitute", "simplify", "conclude"}, map[string][]string{
		"substitute": {"suppose", "stages"},
		"simplify":   {"substitute"},
		"conclude":   {"simplify", "base"},
	})
	s.shows()

	s.falseProofs()
}

func (s *script) falseProofs() {
	s.tower(1)
	times := s.Between(3, 7)
	s.ask(Choice, "no-base", times, 2*times-1)
	s.findFlaw(0, "base", "suppose", "substitute", "simplify")

	s.tower(3)
	s.ask(Choice, "no-step")
	s.findFlaw(3, "base", "suppose", "substitute", "simplify")

	discs := s.Between(4, 7)
	s.tower(discs)
	claimed, fewest := int64(discs*discs-discs+1), minimum(discs, 3)
	s.number("short", fewest-claimed, claimed, fewest)
	s.slip("claimed", claimed)
	s.slip("fewest", fewest)
	s.slip("minus", fewest+1-claimed)
}

// findFlaw offers the lines of a proof. Each sound one is defended by the message "NAME-no".
func (s *script) findFlaw(flawed int, lines ...string) {
	s.offerNamed(flawed, lines...)
	for i, line := range lines {
		s.slip(line+"-no", int64(i))
	}
}
