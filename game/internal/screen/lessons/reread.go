package lessons

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/ui"
)

// A rereading is a look back at steps that are over. It is not saved, and changes no mark and no place.
type rereading struct {
	// behind is how many steps before the pupil's own the one on screen is.
	behind int
	// What was left at the pupil's own step waits here.
	left      attempt
	leftBoard *board.Board
}

// at returns the number of the step on screen, from 0. The introduction's pages come before 0.
func (s *Screen) at() int { return s.open.At - s.behind }

// unread counts the pages of the introduction that are still to be passed. A pupil who has begun has none.
func (s *Screen) unread() int {
	if s.open == nil || s.open.Marks != "" {
		return 0
	}
	return max(len(s.open.Introduction())-max(s.read[s.open.ID], 0), 0)
}

// shown reports whether that step's answer is on screen.
func (s *Screen) shown() bool { return s.behind > 0 || s.open.Shown }

func (s *Screen) backButton() *ui.Node {
	back := ui.Button("lesson-back", s.env.T("lessons.back"), func() { s.reread(s.behind + 1) })
	return ui.If(s.at() > -len(s.open.Introduction()), back.Styled(ui.Quiet, ui.Small))
}

func (s *Screen) next() {
	switch {
	case s.behind > 0 && s.open.At == 0 && s.leftBoard == nil: // the first step has yet to be set up
		s.read[s.open.ID] = len(s.open.Introduction()) + s.at() + 1
		s.turnToStep()
	case s.behind > 0:
		s.reread(s.behind - 1)
	default:
		s.goToStep(s.open.At + 1)
	}
}

func (s *Screen) reread(behind int) {
	if s.behind == 0 {
		if s.board != nil {
			s.board.Rest()
		}
		s.left, s.leftBoard = s.attempt, s.board
	}
	s.behind = behind
	if behind == 0 {
		s.attempt, s.board = s.left, s.leftBoard
	} else {
		s.layOutStep(true)
	}
	s.focusStep()
}
