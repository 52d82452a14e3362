package lessons

import (
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

// notes fills the foot of the side panel with the latest things that earlier steps have taught or, before any, the lesson's aim.
func (s *Screen) notes(step *lesson.Step) []*ui.Node {
	e, room := s.env, s.roomForNotes(step)
	if room <= 0 {
		return nil
	}
	pages := s.open.Introduction()
	var lines []string
	for _, earlier := range slices.Concat(pages, s.open.Steps())[:len(pages)+s.at()] {
		if !earlier.Note.IsZero() {
			lines = append(lines, e.Lang.Say(earlier.Note))
		}
	}
	title := e.T("lessons.notes")
	if lines == nil {
		title, lines = e.T("lessons.aim"), []string{e.Lang.Say(s.open.Says("aim"))}
	}
	notes := ui.Column(ui.Heading(3, title)).Named("lesson-notes").Styled(ui.Tight)
	for _, line := range lines[max(len(lines)-room, 0):] {
		notes.Add(ui.Text(line, ui.Note, ui.Small))
	}
	return []*ui.Node{ui.Spacer(), notes}
}

// roomForNotes estimates how many notes fit under a step. It is the same before the answer and after it.
func (s *Screen) roomForNotes(step *lesson.Step) int {
	// Heights, in pixels.
	const plainStep, table, listing, option, note = 430, 100, 130, 30, 64
	e := s.env
	if s.posed || e.Fit() == feature.Stacked || !s.views.LeavesRoomToRead() {
		return 0
	}
	room := e.Device.Height - plainStep - option*min(len(step.Options), 4)
	if step.Table != nil {
		room -= table
	}
	if s.code(step) != nil {
		room -= listing
	}
	return room / note
}
