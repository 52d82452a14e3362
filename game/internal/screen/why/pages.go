package why

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/screen/why/chapter"
)

func (s *Screen) onBeat() bool { return s.page < len(s.beats) }

func (s *Screen) summaryPage() int { return len(s.beats) + len(s.open.Steps()) }

// turnTo shows a page, with a beat's action still to do or already done.
func (s *Screen) turnTo(page int, done bool) {
	s.page, s.attempt = page, attempt{}
	if s.onBeat() {
		s.stage.open(s.beats[page], done)
	} else {
		s.stage.open(chapter.Recap(s.beats), true)
	}
	s.Changed()
}

// neighbour returns the link's chapter some places on from the open one, or nil. A path has its own order.
func (s *Screen) neighbour(places int) *lesson.Lesson {
	if i := slices.Index(s.listed, s.open) + places; i >= 0 && i < len(s.listed) && !s.env.Plan.Alone {
		return s.listed[i]
	}
	return nil
}

// lastInReach returns the last page before the summary that can be opened. Predictions are answered in order.
func (s *Screen) lastInReach() int { return min(len(s.beats)+s.predictions().At, s.summaryPage()-1) }

// next is never blocked. At a prediction without an answer it first says so, and then goes on to the summary.
func (s *Screen) next() {
	unanswered := locale.M("why.unanswered")
	switch a := &s.attempt; {
	case s.step() != nil && !s.answered() && a.reply.Key != unanswered.Key:
		a.reply, a.tone = unanswered, ui.Warn
	case s.page < s.lastInReach():
		s.turnTo(s.page+1, false)
	case s.page < s.summaryPage():
		s.turnTo(s.summaryPage(), false)
	case s.neighbour(1) != nil:
		s.OpenPage(s.neighbour(1).ID)
	}
}

func (s *Screen) back() {
	switch {
	case s.page > 0:
		s.turnTo(min(s.page-1, s.lastInReach()), true)
	case s.neighbour(-1) != nil:
		s.openChapter(s.neighbour(-1))
		s.turnTo(s.summaryPage(), false)
	}
}

// onward is a clicker's one key: it does what the page has left to do, and only then turns it.
func (s *Screen) onward() {
	switch {
	case s.onBeat() && s.stage.playing:
		s.stage.set(s.stage.beat.End)
	case s.onBeat() && !s.stage.done():
		s.stage.act()
	case s.env.Present && s.step() != nil && !s.answered():
		s.reveal(false)
	default:
		s.next()
	}
}

// Pose opens the link's one chapter at a prediction, for a class to answer together.
func (s *Screen) Pose(step int) {
	s.rehearsal, s.posed = s.open, true
	for s.open.At < step {
		s.open.End(false)
		s.open.At++
	}
	s.turnTo(len(s.beats)+step, false)
	s.env.Focus(questionID)
}

func (s *Screen) atStart() bool { return s.page == 0 && s.neighbour(-1) == nil }

func (s *Screen) atEnd() bool { return s.page == s.summaryPage() && s.neighbour(1) == nil }
