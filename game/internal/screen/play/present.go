package play

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
)

const iconCover ui.Icon = "M2 9Q12 20 22 9M6 13L4 17M12 15L12 19M18 13L20 17"

// A presentation is the state of the layout for the front of a class, which a reload keeps.
type presentation struct {
	// Slide is the view that was chosen, if any.
	Slide string `json:"slide,omitempty"`
	// Covered is true while the class predicts the next move.
	Covered bool `json:"covered,omitempty"`
	// Quizzing means that a step on has answered a question, so that the next one asks another.
	Quizzing bool `json:"quizzing,omitempty"`
}

// dropStaleCover uncovers once there is no next move to ask about.
func (s *Screen) dropStaleCover() {
	if b := s.board; !s.env.Present || b.Playing || b.Game.Head == b.Reach() {
		s.Covered, s.Quizzing = false, false
	}
}

// adjustToPresent shows one view, with all that the link allows unless it is covered.
func (s *Screen) adjustToPresent(g *game.Game, d *board.Display) {
	d.Views = settings.Set{s.views.FrontSlide(g.Puzzle, s.Slide)}.With("colours", d.Views.Has("colours"))
	d.Narrated, d.Covered = true, s.Covered
	if s.Covered {
		d.May.SeeMinimum, d.May.SeeRoute, d.May.Hint = false, false, false
		if d.Method == "iterative" { // its arrows point at the next move
			d.Method = "binary"
		}
	}
}

// Presentation returns the screen for the front of a class, with two of the shell's controls.
func (s *Screen) Presentation(sound, leave *ui.Node) *ui.Node {
	const widthForOneBar, headlineHeight = 700, 52
	e, b := s.env, s.board
	width := int(float64(e.Device.Width) / e.Scale())
	names, front := s.views.Slides(b.Game.Puzzle), s.views.FrontSlide(b.Game.Puzzle, s.Slide)
	discs, _ := s.dimensions()
	stage := s.views.ArrangeSlide(front, width, ui.If(b.May().SetUp, s.towerStepper(discs)))
	if b.Lifted == 0 { // otherwise Escape puts the disc back
		leave.Keyed("Escape")
	}
	top := ui.Row(ui.Row().Sized(device.ControlSize), s.presentHeadline(width).Growing(1), sound).Named("present-top").Sized(headlineHeight)
	tabs := ui.If(len(names) > 1, ui.Tabs("slide", e.Plain("view.tabs"), front, s.views.Options(names), func(name string) { s.Slide = name }))
	bar := s.presentSteps().Add(ui.Spacer())
	if width < widthForOneBar {
		return ui.Column(top, stage, bar.Add(leave), tabs)
	}
	return ui.Column(top, stage, bar.Add(tabs, leave))
}

// presentHeadline returns the one line that the class reads, in the largest type that fits.
func (s *Screen) presentHeadline(width int) *ui.Node {
	e, b := s.env, s.board
	g := b.Game
	said, tone := locale.M("present.move", g.Head, g.Notation().Chip(g.Last)), ""
	switch {
	case b.Remark.Refusal:
		said, tone = b.Remark.Text, ui.Bad
	case !b.Remark.Text.IsZero():
		said = b.Remark.Text
	case s.Covered:
		said = locale.M("present.question", g.Head.Plus(1))
	case b.Won():
		said, _ = explain.Win(g, false)
		if !g.ByHand() && !g.Head.IsZero() {
			said = locale.M("present.last-move", g.Head, g.Notation().Chip(g.Last))
		}
	case g.Head.IsZero():
		said = b.Aim()
	case b.Playing && b.Display().Speed > 2:
		said = locale.M("present.count", g.Head)
	}
	text, room := e.Lang.Say(said), float64(width-2*(device.Margin+device.ControlSize+device.Gap))
	headline := ui.Text(text, ui.Centred, tone).Named("headline")
	switch {
	case sprite.Bold(ui.HeadlineSize).Width(text) <= room:
		headline.Styled(ui.Headline)
	case sprite.Bold(20).Width(text) <= room:
		headline.Styled(ui.Large)
	}
	if s.Covered {
		heard := b.Announcement()
		heard.Text += " " + e.T("present.question", g.Head.Plus(1))
		headline.Announcing(heard)
	}
	return headline
}

// presentSteps returns what moves along the game. A clicker sends Page Up and Page Down, and "b" or "." to blank a slide.
func (s *Screen) presentSteps() *ui.Node {
	e, b := s.env, s.board
	g, row := b.Game, ui.Row().Named("present-bar").Styled(ui.Tight)
	if !b.May().Seek() { // the solver is hidden, which leaves the moves made by hand
		undo := e.IconButton("undo", ui.IconUndo, func() { b.Change(g.Undo) }).Enabled(g.CanUndo()).Keyed("PageUp", "ctrl+z")
		redo := e.IconButton("redo", ui.IconRedo, func() { b.Change(g.Redo) }).Enabled(g.CanRedo()).Keyed("PageDown", "ctrl+y")
		return row.Add(undo.Styled(ui.Quiet), ui.If(b.Playing, b.PlayButton()), redo.Styled(ui.Quiet))
	}
	back, forward := b.StepButtons()
	// A clicker goes through questions and their answers as through slides.
	switch {
	case s.Covered:
		forward.Pressing(func() { s.uncover(); s.Quizzing = true })
		back.Pressing(func() { s.Covered, s.Quizzing = false, true })
	case s.Quizzing:
		forward.Pressing(s.cover)
		back.Pressing(func() { b.Seek(g.Head.Minus(1)); s.cover() })
	}
	cover := ui.Button("cover", e.T("present.cover"), s.cover)
	cover.Icon = iconCover
	if s.Covered {
		cover = ui.Button("cover", e.T("present.reveal"), s.uncover)
		cover.Icon = ui.IconEye
	}
	row.Add(back.Keyed("PageUp"), b.PlayButton().Styled(ui.Quiet), forward.Keyed("PageDown"), cover.Enabled(g.Head != b.Reach()).Keyed("b", "."))
	return b.WithEndKeys(row)
}

func (s *Screen) cover() {
	s.board.Rest()
	s.board.Hint, s.Covered, s.Quizzing = board.Hint{}, true, false
}

// uncover answers the question by making the move.
func (s *Screen) uncover() {
	s.Covered = false
	s.board.Seek(s.board.Game.Head.Plus(1).Min(s.board.Reach()))
}
