package lessons

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
)

// Changed looks at what the pupil has done to the board while a question is open.
// A move that the board refuses is no answer, and one that it allows waits for Check.
func (s *Screen) Changed() {
	step := s.Step()
	if step == nil || s.shown() || step.Kind == lesson.Repair {
		return
	}
	b := s.board
	g := b.Game
	switch head := g.Head.Uint64(); {
	case head == s.marked:
	case head != s.marked+1 || !step.ByHand() || g.Made() != g.Head:
		// A view has moved the playhead, but the question is about the board as it stood.
		b.Rest()
		g.Open(count.Of(s.marked))
	case step.Kind == lesson.Move:
		s.keepOneMove(step)
	case step.Kind == lesson.Solve:
		s.marked, s.reply = head, reply{}
		s.followTower(step)
	default:
		s.marked = head
	}
}

// keepOneMove lets the disc that was moved go on to another peg, and puts any other back.
func (s *Screen) keepOneMove(step *lesson.Step) {
	g := s.board.Game
	first, _ := g.At(count.Of(step.At + 1))
	switch last := g.Last; {
	case last.Disc != first.Disc:
		s.takeBackTo(step.At + 1)
		s.say(locale.M("lessons.only-one-move"), advice)
		return
	case last != first:
		flight := s.board.Flight
		s.takeBackTo(step.At)
		_ = g.Move(first.From, last.To) // refused only if the disc is back where it was
		s.board.Flight = flight
	}
	s.marked, s.reply = g.Head.Uint64(), reply{}
	if s.marked > step.At {
		s.say(locale.M("lessons.move-chosen", s.board.Label(first.Disc), first.From, g.Last.To), prompt)
	}
}

func (s *Screen) followTower(step *lesson.Step) {
	g := s.board.Game
	switch {
	case g.Solved() && !step.Shortest: // it cannot be wrong
		s.reveal(true)
	case g.Solved():
		s.say(locale.M("lessons.tower-home", g.Head), prompt)
	case s.tried(): // with no mark at stake, a wasted move is pointed out at once
		if wasted := step.FirstWrongMove(g); wasted != 0 {
			s.takeBackWrongMove(step, wasted)
		}
	}
}

func (s *Screen) checkMoves(step *lesson.Step) {
	if wrong := step.FirstWrongMove(s.board.Game); wrong != 0 {
		s.takeBackWrongMove(step, wrong)
	} else {
		s.reveal(true)
	}
}

func (s *Screen) takeBackWrongMove(step *lesson.Step, number uint64) {
	s.takeBackTo(number)
	feedback, given := step.MarkMove(s.board.Game)
	s.takeBackTo(number - 1)
	s.markWrong(feedback, given)
}

// takeBackTo undoes the pupil's moves after so many.
func (s *Screen) takeBackTo(moves uint64) {
	g := s.board.Game
	s.board.Change(func() {
		for g.Head.Uint64() > moves && g.CanUndo() {
			g.Undo()
		}
	})
	s.marked = g.Head.Uint64()
}
