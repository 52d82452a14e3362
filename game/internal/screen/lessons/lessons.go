// Package lessons is the screen of the self-marking lessons.
package lessons

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/question"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/view"
)

// Screen is the lessons screen.
type Screen struct {
	screen.Defaults
	env   *feature.Env
	views *view.Set

	// listed holds the link's lessons, in its order. all includes those that it
	// leaves out, so that a file opened here loses nothing when it is saved again.
	listed, all []*lesson.Lesson
	// open is the lesson on screen, or nil for the list.
	open *lesson.Lesson
	attempt
	rereading
	// orders holds, by lesson, the lines that are being put in order. They are saved, since that takes many presses.
	orders map[string]lesson.Sequence
	// read counts, by lesson, the pages of its introduction that are behind a pupil who has no mark yet.
	read map[string]int
	// board is nil for the list and the summary.
	board *board.Board
	// replies counts what the screen has said, so that a repeat is announced.
	replies int
	entered bool
	// posed means that one step is in front of a class, and is nobody's work.
	posed bool
}

// New returns the screen, with the link's lessons.
func New(env *feature.Env, views *view.Set) screen.Screen {
	s := &Screen{env: env, views: views, orders: map[string]lesson.Sequence{}, read: map[string]int{}}
	s.all, s.listed = question.Begin(env, steps.Lesson)
	if !s.hasList() {
		s.open = s.listed[0]
	}
	return s
}

// hasList reports whether there is anything to choose between, and no path to do that.
func (s *Screen) hasList() bool { return len(s.listed) > 1 && !s.env.Plan.Alone }

// Enter sets the current step up on the first visit. A lesson opens at rest, but for its introduction, whose words tell of the moves.
func (s *Screen) Enter() {
	if !s.entered {
		s.entered = true
		s.setUpStep(s.unread() > 0)
	}
}

// Board returns the step's board.
func (s *Screen) Board() *board.Board { return s.board }

// Controls returns the list, a step or a summary.
func (s *Screen) Controls() *ui.Node {
	switch {
	case s.open == nil:
		return s.listControls()
	case s.Step() == nil:
		return s.summaryControls()
	case s.Step().Kind == lesson.Order:
		return s.orderControls(s.Step())
	}
	return s.stepControls(s.Step())
}

// Step returns the step or the page of the introduction on screen, or nil for the list and the summary.
func (s *Screen) Step() *lesson.Step {
	if s.open == nil || s.at() == len(s.open.Steps()) {
		return nil
	}
	if pages := s.open.Introduction(); s.at() < 0 {
		return pages[len(pages)+s.at()]
	}
	return s.open.Steps()[s.at()]
}

// nextUnfinished returns the next of the link's lessons that is not finished, going
// round from the open one, or nil if there is none.
func (s *Screen) nextUnfinished() *lesson.Lesson {
	for i := range s.listed {
		if next := s.listed[(slices.Index(s.listed, s.open)+1+i)%len(s.listed)]; !next.Done {
			return next
		}
	}
	return nil
}

// Tally counts the questions of the link's lessons: those right at the first
// try, those tried, and all of them. Done means that every lesson is finished.
func (s *Screen) Tally() (right, asked, total int, done bool) { return question.Tally(s.listed) }

// AddWork adds the link's lessons.
func (s *Screen) AddWork(work *handin.Work, set bool) { question.AddWork(work, s.listed, set) }
