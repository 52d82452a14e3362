package lesson

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

func rules(s *script) {
	s.from, s.spare, s.to = 1, 2, 3
	s.tower(3)
	s.ask(Tell, "intro")
	s.shows()
	s.note()

	for _, situation := range s.permutation(4) {
		s.tower(5)
		s.judgeMove(situation)
	}

	s.position(s.Scramble(s.puzzle.Start))
	legal := s.puzzle.Start.LegalMoves()
	s.number("count", int64(len(legal)))
	s.Aimless = true
	s.slip("few", 1, 2)
	s.slip("all", 6)
	var thereAndBack []solver.Move
	for _, m := range legal {
		thereAndBack = append(thereAndBack, m, m.Reverse())
	}
	s.shows(thereAndBack...)
	s.note()

	s.position(s.Scramble(s.puzzle.Start))
	s.ask(Move, "other")
	s.Aimless = true
	for _, m := range s.puzzle.Start.LegalMoves() {
		if m.Disc != 1 {
			s.Answer, s.args[0] = moving(m), locale.MoveSentence(m, s.puzzle.Discs())
			s.shows(m)
		}
	}

	for i, name := range []string{"one", "two", "three"} {
		s.tower(i + 1)
		s.ask(Solve, name, s.route.Len())
		if name == "two" {
			s.note()
		}
	}
}

// The situations that a pupil judges. The first two are legal.
const (
	ontoLarger = iota
	ontoEmpty
	covered
	ontoSmaller
)

// judgeMove asks whether a move is legal, in a position drawn until it shows
// the situation and no other fault.
func (s *script) judgeMove(situation int) {
	for {
		p := s.Scramble(s.puzzle.Start)
		m := solver.Move{Disc: s.Between(1, p.Discs()), To: s.Between(1, 3)}
		m.From = p.Peg(m.Disc)
		above, under := p.Top(m.From), p.Top(m.To)
		aside := solver.Move{Disc: above, From: m.From, To: 6 - m.From - m.To}
		cleared, _ := p.Move(aside.From, aside.To)
		found := [...]bool{
			ontoLarger:  above == m.Disc && under > m.Disc+1, // so that "sizes must be neighbours" fails
			ontoEmpty:   above == m.Disc && under == 0 && m.Disc > 1,
			covered:     above != m.Disc && cleared.Top(m.From) == m.Disc && cleared.Legal(m.From, m.To),
			ontoSmaller: above == m.Disc && under != 0 && under < m.Disc,
		}
		if m.From == m.To || !found[situation] {
			continue
		}
		s.position(p)
		reason := []string{"onto-larger", "onto-empty", "covered", "onto-smaller"}[situation]
		s.ask(Choice, "judge", s.label(m.Disc), m.From, m.To, s.says(reason, s.label(m.Disc), s.label(above), s.label(under), m.To))
		s.ID, s.Aimless = reason, true
		s.offerNamed(max(situation-ontoEmpty, 0), "legal", "not-on-top", "too-large")
		s.slip("check-both", 0)
		s.slip("check-above", 1)
		s.shows(m)
		switch situation {
		case covered:
			s.shows(aside, m)
		case ontoSmaller:
			s.Demo = Demo{Refused: m}
		}
		return
	}
}
