package lessons

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/lesson"
	"hanoi/solver"
)

// An attempt is the work on the current step, which is not saved.
type attempt struct {
	typed string
	// readings are the two numbers that typed may mean, while the pupil is asked which.
	readings []float64
	bases    lesson.Bases
	// recipe is the algorithm under repair.
	recipe calls.Recipe
	// order is that of the lines being arranged, and moved the line that was moved last, counted from 1.
	order lesson.Sequence
	moved int
	// rejected holds the options that were chosen and are wrong.
	rejected []int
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
	heardOnly                  // the board shows it, so it is only for a screen reader
)

func (s *Screen) say(text locale.Msg, kind replyKind) {
	s.reply, s.readings, s.speaking = reply{text, kind}, nil, true
	s.replies++
}

// canGiveUp reports whether the answer may be asked for: once the first try is spent, or if the pupil
// cannot even write one. A tower can defeat a pupil who has made no wrong move, so there it always may.
func (s *Screen) canGiveUp() bool {
	const stuck = 3
	return s.open.At < len(s.open.Marks) || s.checks >= stuck || s.Step().Kind == lesson.Solve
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
	s.turnToStep()
}

// turnToStep shows the open lesson's current step, or its summary, because the pupil asked.
func (s *Screen) turnToStep() {
	s.setUpStep(true)
	// On a phone the keyboard would cover the board before the question is read.
	if step := s.Step(); step != nil && step.Typed() && !s.open.Shown && !step.Free && s.env.Device.Width >= 720 {
		s.say(locale.Msg{}, advice)
		s.env.Focus("answer")
	} else {
		s.env.Focus("lesson-question")
	}
	s.env.ScrollToTop()
}

func (s *Screen) takeTyping(text string) {
	s.typed, s.readings = strings.ToValidUTF8(text[:min(len(text), arithmetic.MaxTyped+4)], ""), nil
}

func (s *Screen) chooseOption(index int) {
	s.rejected = append(s.rejected, index)
	s.answer(lesson.Answer{Option: index})
}

// takeTap uses a tap on a peg as an answer, where the step asks for one.
func (s *Screen) takeTap(peg int) bool {
	switch kind := s.Step().Kind; {
	case s.open.Shown || peg > len(s.bases):
		return false
	case kind == lesson.Peg:
		s.answer(lesson.Answer{Peg: peg})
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

// check takes the answers that are put together first and committed after.
func (s *Screen) check() {
	s.checks++
	switch step := s.Step(); step.Kind {
	case lesson.Number:
		s.checkTyped(step)
	case lesson.Formula:
		s.checkFormula(step)
	case lesson.Order:
		if s.moved == 0 {
			s.say(locale.M("lessons.arrange-first"), advice)
		} else {
			s.answer(lesson.Answer{Order: s.order})
		}
	case lesson.Build:
		if g := s.board.Game; g.Head.IsZero() {
			s.say(locale.M("lessons.move-first"), advice)
		} else {
			s.answer(lesson.Answer{Position: g.Position})
		}
	case lesson.Paint:
		if slices.Contains(s.bases[:], lesson.Unpainted) {
			s.say(locale.M("lessons.paint-all"), advice)
		} else {
			s.answer(lesson.Answer{Bases: s.bases})
		}
	case lesson.Repair:
		// Running the algorithm as it came is a way to study it, and not a try.
		if s.recipe == *step.Recipe {
			s.say(locale.M("lessons.unchanged"), advice)
		} else {
			s.answer(lesson.Answer{Recipe: s.recipe})
		}
		if !s.open.Shown {
			s.perform(step, step.Run(s.recipe), true)
		}
	}
}

func (s *Screen) checkTyped(step *lesson.Step) {
	switch readings, howToWrite := step.Read(s.typed); len(readings) {
	case 0:
		s.say(howToWrite, advice)
		s.env.Focus("answer")
	case 1:
		s.answer(lesson.Answer{Number: readings[0]})
	default:
		s.say(locale.M("lessons.ambiguous", s.typed), advice)
		s.readings = readings
		s.env.Focus("lesson-reading:0")
	}
}

func (s *Screen) checkFormula(step *lesson.Step) {
	terms, howToWrite := step.ReadFormula(s.typed)
	if howToWrite.IsZero() {
		s.answer(lesson.Answer{Terms: terms})
		return
	}
	s.say(howToWrite, advice)
	s.env.Focus("answer")
}

func (s *Screen) answer(answer lesson.Answer) {
	step := s.Step()
	feedback := step.Mark(answer)
	if feedback.IsZero() || step.Kind == lesson.Guess {
		s.reveal(feedback.IsZero())
		return
	}
	s.markWrong(feedback, step.MissOf(answer, s.typed))
	switch step.Kind {
	case lesson.Number, lesson.Formula:
		s.env.Focus("answer")
	case lesson.Choice, lesson.Repair, lesson.Order:
		s.env.Focus("lesson-feedback") // a long list may have pushed it out of sight
	}
}

func (s *Screen) markWrong(feedback locale.Msg, given lesson.Miss) {
	s.open.RecordMiss(given)
	s.say(feedback, miss)
	s.post()
}

// reveal shows the answer, which the pupil has earned or has asked for.
func (s *Screen) reveal(earned bool) {
	step, firstVisit := s.Step(), s.open.At == len(s.open.Marks)
	verdict := "lessons.shown"
	switch {
	case step.Kind == lesson.Guess && earned:
		verdict = "lessons.good-guess"
	case step.Kind == lesson.Guess:
		verdict = "lessons.low-guess"
	case earned && firstVisit:
		verdict = "lessons.first-try"
	case earned:
		verdict = "lessons.right"
	}
	s.open.End(earned)
	s.earned = earned
	s.say(locale.M(verdict), advice)
	s.demonstrate(step)
	s.post()
	if s.posed {
		s.env.Focus("lesson-why")
		return
	}
	s.env.Focus("lesson-next")
}

// post tells the page's host how the open lesson is going.
func (s *Screen) post() {
	if s.posed {
		return
	}
	right, asked, _ := s.open.Score()
	s.env.Post("lesson", fmt.Sprintf(`{"lesson":%q,"right":%d,"asked":%d,"done":%t}`, s.open.ID, right, asked, s.open.Done))
}
