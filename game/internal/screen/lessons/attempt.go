package lessons

import (
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/question"
	"hanoi/solver"
)

// An attempt is the work on the current step, which is not saved.
type attempt struct {
	form  question.Form
	bases lesson.Bases
	// recipe is the algorithm under repair.
	recipe calls.Recipe
	// moved is the line of an Order that was moved last, counted from 1.
	moved int
	// checks counts the presses of Check, whether or not they were tries.
	checks int

	// reply answers the last thing that the pupil did.
	reply reply
	// earned means that the pupil found the answer that is on show.
	earned bool
	// speaking means that the lesson, not the board, is what a screen reader hears.
	speaking bool

	speed float64
	// marked is the number of moves by hand that have been looked at.
	marked uint64
	// refused is an illegal move that a demonstration has still to try, after the move refuseAt.
	refused  solver.Move
	refuseAt uint64
}

type reply struct {
	text locale.Msg
	kind replyKind
}

type replyKind int

const (
	advice    replyKind = iota // it was no try, or a right one
	miss                       // it was a wrong try
	prompt                     // an answer is ready, and waits for Check
	heardOnly                  // the board shows it, so it is only for a screen reader
)

func (s *Screen) say(text locale.Msg, kind replyKind) {
	s.reply, s.speaking = reply{text, kind}, true
	s.replies++
	if kind == prompt { // only as far as the words, or Check might arrive under the finger
		s.env.ScrollTo("lesson-feedback")
	}
}

// tried reports whether the step's first try is spent.
func (s *Screen) tried() bool { return s.open.At < len(s.open.Marks) }

// canGiveUp reports whether the answer may be asked for: once the first try is spent, or if the pupil
// cannot even write one. A tower can defeat a pupil who has made no wrong move, so there it always may.
func (s *Screen) canGiveUp() bool {
	const stuck = 3
	return s.tried() || s.checks >= stuck || s.Step().Kind == lesson.Solve
}

func (s *Screen) openLesson(l *lesson.Lesson) {
	s.open = l
	s.turnToStep()
}

func (s *Screen) closeLesson() {
	s.env.Focus(cardID(s.open))
	s.open = nil
	s.setUpStep(false)
}

func (s *Screen) goToStep(at int) {
	s.open.At, s.open.Shown = at, false
	delete(s.orders, s.open.ID)
	s.turnToStep()
}

// turnToStep shows the open lesson's current step, or its summary, because the pupil asked.
func (s *Screen) turnToStep() {
	s.setUpStep(true)
	s.focusStep()
}

func (s *Screen) focusStep() {
	// On a phone the keyboard would cover the board before the question is read.
	switch step := s.Step(); {
	case step != nil && step.Typed() && !s.shown() && !step.Free && s.env.Device.Width >= device.WidthForColumns:
		s.say(s.reply.text, s.reply.kind)
		s.env.Focus(question.FieldID)
	case step != nil && !s.showsQuestion(step):
		s.env.Focus("lesson-why")
	default:
		s.env.Focus("lesson-question")
	}
	s.env.ScrollToTop()
}

// takeTap uses a tap on a peg to choose it or to paint it, where the step asks for that.
func (s *Screen) takeTap(peg int) bool {
	switch kind := s.Step().Kind; {
	case s.shown() || peg > len(s.bases):
		return false
	case kind == lesson.Peg:
		s.form.Chosen = peg
		s.say(locale.M("lessons.peg-chosen", peg), prompt)
	case kind == lesson.Paint:
		s.paint(peg)
	default:
		return false
	}
	return true
}

func (s *Screen) paint(peg int) {
	if s.bases[peg-1] == lesson.LikeLargest {
		s.bases[peg-1] = lesson.UnlikeLargest
	} else {
		s.bases[peg-1] = lesson.LikeLargest
	}
	s.say(s.describeBase(peg), heardOnly)
}

// describeBase names a base and the colour that the pupil has painted it.
func (s *Screen) describeBase(peg int) locale.Msg {
	colour := locale.M("lessons.unpainted")
	if paint := paintOf(s.bases[peg-1]); paint.On {
		colour = explain.ColourName(paint.Pair)
	}
	return locale.M("lessons.base", peg, colour)
}

func (s *Screen) restartBoard() {
	s.setBoard(s.Step())
	s.say(locale.Msg{}, advice)
}

// check is the only way to give an answer.
func (s *Screen) check() {
	s.checks++
	switch step, g := s.Step(), s.board.Game; step.Kind {
	case lesson.Order:
		s.answer(lesson.Answer{Order: s.order(step)})
	case lesson.Build:
		s.answerIf(!g.Head.IsZero(), lesson.Answer{Position: g.Position}, "lessons.move-first")
	case lesson.Paint:
		s.answerIf(!slices.Contains(s.bases[:], lesson.Unpainted), lesson.Answer{Bases: s.bases}, "lessons.paint-all")
	case lesson.Repair:
		// Running the algorithm as it came is a way to study it, and not a try.
		s.answerIf(s.recipe != *step.Recipe, lesson.Answer{Recipe: s.recipe}, "lessons.unchanged")
		if !s.shown() {
			s.perform(step, step.Run(s.recipe), true)
		}
	case lesson.Move, lesson.Solve:
		s.checkMoves(step)
	default:
		if answer, howToWrite := s.form.Answer(); howToWrite.IsZero() {
			s.answer(answer)
		} else {
			s.say(howToWrite, advice)
		}
	}
	if s.shown() {
		return
	}
	if s.Step().Typed() {
		s.env.Focus(question.FieldID)
	} else {
		s.env.Focus("lesson-feedback")
	}
}

// answerIf gives an answer that is ready, and otherwise says what it lacks.
func (s *Screen) answerIf(ready bool, answer lesson.Answer, lacks string) {
	if ready {
		s.answer(answer)
	} else {
		s.say(locale.M(lacks), advice)
	}
}

func (s *Screen) answer(answer lesson.Answer) {
	step := s.Step()
	if feedback := step.Mark(answer); feedback.IsZero() || step.Kind == lesson.Guess {
		s.reveal(feedback.IsZero())
	} else {
		s.markWrong(feedback, step.MissOf(answer, s.form.Typed))
	}
}

func (s *Screen) markWrong(feedback locale.Msg, given lesson.Miss) {
	s.open.RecordMiss(given)
	s.form.Reject()
	s.say(feedback, miss)
	s.post()
}

// reveal shows the answer, which the pupil has earned or has asked for.
func (s *Screen) reveal(earned bool) {
	step := s.Step()
	verdict := "lessons.shown"
	switch {
	case step.Kind == lesson.Guess && earned:
		verdict = "lessons.good-guess"
	case step.Kind == lesson.Guess:
		verdict = "lessons.low-guess"
	case earned && !s.tried():
		verdict = "lessons.first-try"
	case earned:
		verdict = "lessons.right"
	}
	s.open.End(earned)
	s.earned = earned
	s.say(locale.M(verdict), advice)
	s.demonstrate(step)
	s.post()
	if !s.posed {
		s.env.ScrollTo("lesson-next")
	}
	// With the focus on Next, a second press of Enter would skip the explanation.
	s.env.Focus("lesson-verdict")
}

// post tells the page's host how the open lesson is going.
func (s *Screen) post() {
	if !s.posed {
		question.Post(s.env, s.open)
	}
}
