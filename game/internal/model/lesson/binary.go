package lesson

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
)

func binary(s *script) {
	s.choosePegs()
	s.tower(5)
	s.views("binary", "binary")
	s.ask(Tell, "intro")
	s.plays(0, 6)
	s.Chapter = "counting"
	s.note()

	for _, disc := range []int{s.Between(2, 3), 4} {
		m := s.moveOf(disc)
		s.whichDisc("next", m, m-1)
		s.plays(m-1, m)
	}
	s.Chapter = "same"

	// An even number never reads the same backwards.
	m := 2 * s.Between(9, 15)
	bits := []byte(s.bits(m))
	s.number("write", asDecimal(bits), m, s.sum(m), s.label(s.move(m).Disc))
	slices.Reverse(bits)
	s.slip("backwards", asDecimal(bits))
	s.binary, s.args[0] = true, s.bits(m)
	s.plays(0, m)
	s.Chapter = "same"
	s.note()

	s.tower(8)
	disc := s.Between(3, 5)
	m = s.moveOf(disc)
	s.whichDisc("far", m, s.bits(m))
	s.jumpsTo(m)

	earlier := int64(m >> disc)
	s.number("earlier", earlier, m, s.bits(m), s.label(disc), strconv.FormatInt(earlier, 2))
	s.slip("this-one", earlier+1)
	s.slip("own-bit", 2*earlier+1)
	s.slip("in-bits", asDecimal([]byte(strconv.FormatInt(earlier, 2))))
	s.plays(m-1, m)
	s.At = uint64(m)
	s.note()
	s.whichPeg("where", m, earlier+1)
	s.Chapter = "round"
	s.note()

	disc -= s.Between(1, disc-2)
	m = s.moveOf(disc)
	s.whichDisc("alone", m, s.bits(m))
	s.jumpsTo(m)
	s.whichPeg("alone-where", m, s.says("counted", s.bits(m), m>>disc, m>>disc+1))
}

// moveOf draws a move that a disc makes, in the second half of the solution.
func (s *script) moveOf(disc int) int {
	turns := 1 << (s.puzzle.Discs() - disc)
	return int(s.turn(disc, s.Between(turns/2+1, turns)))
}

func (s *script) bits(m int) string { return game.Binary.Digits(uint64(m), s.puzzle.Discs()) }

// sum writes a small number as its bits' values, which is the same in every language.
func (s *script) sum(m int) locale.Rich {
	return locale.Rich(explain.Sum(locale.Any, game.Binary, uint64(m), 8))
}

func asDecimal(digits []byte) int64 {
	n, _ := strconv.ParseInt(string(digits), 10, 64)
	return n
}

// jumpsTo has the board wait at the start, and then show a single move. Until
// then there is no counter, which would show 0 beside a question about another move.
func (s *script) jumpsTo(m int) {
	s.plays(m-1, m)
	s.At, s.Before = 0, nil
}

func (s *script) whichDisc(name string, m int, given any) {
	disc := s.move(m).Disc
	s.ask(Choice, name, m, given, s.bits(m), 1<<(disc-1))
	var discs []locale.Msg
	for each := range s.puzzle.Discs() {
		discs = append(discs, s.chip(each+1))
	}
	s.offer(disc-1, discs...)
	s.slip("highest", int64(len(discs)-1))
	s.slip("zero", int64(disc-2))
}

func (s *script) whichPeg(name string, m int, turns any) {
	move := s.move(m)
	s.ask(Peg, name, m, s.label(move.Disc), s.circle(move.Disc), turns)
	s.Answer.Peg, s.args[0] = move.To, move.To
	s.slip("leaves", int64(move.From))
	s.jumpsTo(m)
}
