package lesson

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// A Stage is a stretch of the solution: a move of the largest disc, or a journey of all the others.
type Stage struct {
	// From and Until are the moves made before it and by its end, and End is the position then.
	From, Until uint64
	End         solver.Position
	// Title says what moves. Asked and Shown say what that costs, until the answer and from then on.
	Title, Asked, Shown locale.Msg
}

// stages shows the solution's stages under the board. The smaller tower is named by the lesson's
// message "smaller", and its journeys cost what these messages say: one before the answer, and one after.
func (s *script) stages(asked, shown string) {
	largest := s.puzzle.Discs()
	var from, k uint64
	journey := func(until uint64) {
		_, end := s.route.At(until)
		title := locale.M("lessons.stage", s.says("smaller"), end.Peg(1))
		s.Stages = append(s.Stages, Stage{from, until, end, title, s.says(asked), s.says(shown)})
	}
	for m := range s.route.Moves(0) {
		k++
		if m.Disc == largest {
			journey(k - 1)
			_, end := s.route.At(k)
			one := locale.M("lessons.cell", 1)
			s.Stages = append(s.Stages, Stage{k - 1, k, end, locale.M("lessons.stage", s.chip(largest), m.To), one, one})
			from = k
		}
	}
	journey(k)
	s.Smaller = s.says("smaller")
}

// countedStages shows the stages, each with its number of moves.
func (s *script) countedStages() {
	s.stages("", "")
	for i, stage := range s.Stages {
		cost := locale.M("lessons.stage-moves", stage.Until-stage.From)
		s.Stages[i].Asked, s.Stages[i].Shown = cost, cost
	}
}
