package lesson

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/explain"
)

func rhythm(s *script) {
	s.choosePegs()
	s.tower(5)
	s.views("rhythm", "rhythm")
	s.ask(Tell, "intro")
	s.plays(0, 4)

	s.newTable("disc", s.chip(1), s.chip(2), s.chip(3), s.chip(4))
	s.row("first", func(disc int) any { return s.turn(disc, 1) })
	s.number("first", s.turn(4, 1))
	s.slip("steps", 6, 7)
	s.plays(4, 8)
	s.fills(4)
	s.note()

	s.row("period", func(disc int) any { return s.period(disc) })
	for i, name := range []string{"period-b", "period-c", "period-d"} {
		disc := i + 2
		s.number(name, s.period(disc), s.turn(disc, 1), s.turn(disc, 2))
		s.slip("gap", s.turn(disc, 1), s.turn(disc, 2), s.period(disc)-1)
		s.plays([]int{8, 12, 16}[i], []int{12, 16, 24}[i])
		s.fills(disc)
	}
	s.Chapter = "beat"
	s.note()

	s.row("way", func(disc int) any { return [...]string{"←", "", "→"}[s.direction(disc)+1] })
	s.nextMove("way-a", 4, s.move(1).To, s.move(3).To, s.circle(1))
	s.slipAt("back", moving(s.move(3).Reverse()))
	s.Demo.Until = 9
	s.fills(1)
	s.askDirection("way-b", 2, s.circle(1))
	s.plays(0, 10)
	s.fills(2)
	s.endsRow = true
	s.Chapter = "round"
	s.note()

	s.tower(s.Between(6, 7))
	disc := s.Between(2, 4)
	s.askDirection("way", disc, s.label(s.puzzle.Discs()))
	s.plays(0, int(s.turn(disc, 3)))

	s.tower(8)
	disc = s.Between(2, 4)
	nth, first, period := s.Between(6, 15), s.turn(disc, 1), s.period(disc)
	s.number("nth", s.turn(disc, nth), s.label(disc), nth, first, period)
	s.slip("too-far", s.turn(disc, nth)+period)
	s.slip("from-zero", int64(nth)*period, int64(nth-1)*period)
	s.plays(0, int(s.Answer.Number))

	s.tower(s.Between(6, 8))
	disc = s.Between(2, 4)
	times := (int64(s.route.Len()) + 1) / s.period(disc)
	s.number("times", times, s.label(disc), s.label(s.puzzle.Discs()), s.puzzle.Discs()-disc)
	s.slip("neighbour", 2*times, times/2)
	s.Labels = true
	s.Chapter = "beat"
}

// turn returns the number of the move at which a disc moves for the nth time.
func (s *script) turn(disc, nth int) (k int64) {
	for m := range s.route.Moves(0) {
		k++
		if m.Disc == disc {
			nth--
			if nth == 0 {
				break
			}
		}
	}
	return k
}

func (s *script) period(disc int) int64 { return s.turn(disc, 2) - s.turn(disc, 1) }

func (s *script) askDirection(name string, disc int, other string) {
	s.ask(Choice, name, s.label(disc), other, s.circle(s.puzzle.Discs()))
	s.offer((1-s.direction(disc))/2, locale.M("lessons.cell", explain.Circle(1)), locale.M("lessons.cell", explain.Circle(-1)))
}
