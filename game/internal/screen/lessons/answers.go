package lessons

import (
	"cmp"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/question"
)

// answerControls returns the controls that take a step's answer, and the feedback on it.
func (s *Screen) answerControls(step *lesson.Step) []*ui.Node {
	e, feedback := s.env, s.feedback(step)
	switch step.Kind {
	case lesson.Number, lesson.Formula:
		typing := s.form.Typing()
		if field := typing.Find(question.FieldID); step.Free && e.Device.Fit() == device.Stacked { // the board parts it from its question
			field.Text = field.Label
		}
		return []*ui.Node{typing, feedback, s.form.Readings(), s.buttons(step)}
	case lesson.Choice, lesson.Guess:
		return []*ui.Node{s.form.Options(s.env.TextSize()), s.buttons(step), feedback}
	case lesson.Paint:
		bases := ui.Row().Named("lesson-bases").Styled(ui.Tight, ui.Fill)
		for peg := 1; peg <= len(s.bases); peg++ {
			bases.Add(ui.Button("lesson-paint:"+strconv.Itoa(peg), e.Lang.Say(s.describeBase(peg)), func() { s.paint(peg) }).Styled(ui.Small).Growing(1))
		}
		return []*ui.Node{bases, feedback, s.buttons(step)}
	}
	return []*ui.Node{feedback, s.buttons(step)}
}

// buttons returns Check on the right, and Show me on the left, among those that take moves back.
func (s *Screen) buttons(step *lesson.Step) *ui.Node {
	e, moved := s.env, s.board.Game.Head.Uint64() > step.At
	show := func() { s.reveal(false) }
	if warning := s.form.Warning(show); warning != nil {
		return warning
	}
	check := s.form.CheckButton()
	switch {
	case step.Typed() || step.Kind == lesson.Solve && !step.Shortest:
		check = nil
	case step.Kind == lesson.Repair:
		check.Text = e.T("lessons.run")
	case step.Kind == lesson.Solve:
		check.Enabled(s.board.Game.Solved())
	case step.Kind == lesson.Order:
		check.Enabled(s.order(step) != step.Jumbled)
	case step.Kind == lesson.Move:
		check.Enabled(moved)
	case step.Kind == lesson.Choice || step.Kind == lesson.Guess || step.Kind == lesson.Peg:
		check.Enabled(s.form.Chosen != 0)
	}
	undo := ui.Button("lesson-undo", e.T("button.undo"), func() {
		s.takeBackTo(s.marked - 1)
		s.say(locale.M("lessons.undone"), heardOnly)
	})
	undo = ui.If(step.ByHand() && check != nil, undo.Styled(ui.Quiet).Enabled(moved))
	restart := ui.Button("lesson-restart", e.T("lessons.restart"), s.restartBoard)
	restart = ui.If(step.ByHand() && step.Kind != lesson.Move, restart.Styled(ui.Quiet).Enabled(moved))
	giveUp := ui.If(s.canGiveUp(), s.form.ShowButton(step.Scored() && !s.tried(), show))
	if check == nil {
		check, restart = restart, nil
	}
	rows := ui.Column(question.Halves(cmp.Or(undo, giveUp), check), question.Halves(ui.If(undo != nil, giveUp), restart))
	return rows.Named("lesson-buttons").Styled(ui.Tight).OrNil()
}

// feedback returns the answer to the last try or, where the board is in
// use, what is happening on it.
func (s *Screen) feedback(step *lesson.Step) *ui.Node {
	b := s.board
	onBoard, moved := worksOnBoard(step), b.Game.Head.Uint64() != step.At
	text, tone := s.reply.text, ui.Style("")
	switch {
	case !s.speaking && b.Remark.Refusal:
		text, tone = b.Remark.Text, ui.Bad
	case s.reply.kind == miss && step.Kind == lesson.Peg:
		text, tone = locale.M("lessons.not-yet", []locale.Msg{text, locale.M("lessons.tap-again")}), ui.Bad
	case s.reply.kind == miss:
		text, tone = locale.M("lessons.not-yet", text), ui.Bad
	case s.reply.kind == prompt:
	case !text.IsZero() && s.reply.kind != heardOnly:
		tone = ui.Warn
	case step.Kind == lesson.Order:
		text = locale.Msg{}
	case step.Kind == lesson.Paint:
		text = locale.M("lessons.tap-to-paint")
	case step.Kind == lesson.Peg:
		text = locale.M("lessons.tap")
	case b.Lifted != 0:
		text = b.LiftedSentence()
	case onBoard && !moved:
		text = locale.M("board.how")
	}
	var made locale.Msg
	if step.ByHand() && step.Kind != lesson.Move && b.Lifted == 0 && moved && (tone == "" || !step.Shortest) && s.reply.kind != prompt {
		made = locale.M("lessons.made", b.Game.Head)
	}
	note := ui.Text(s.env.Lang.Join(text, made), ui.Note, tone, ui.Small).Named("lesson-feedback")
	if onBoard && s.env.Device.Fit() == device.Stacked {
		// It is tall enough for most, so that what lies below stays still.
		note.Sized(78)
	}
	return note
}

// overlay returns what the step adds to the board's picture.
func (s *Screen) overlay(step *lesson.Step) board.Overlay {
	if step.Kind == lesson.Peg && !s.shown() && s.form.Chosen != 0 {
		return chosenPeg{peg: s.form.Chosen}
	}
	return smallerTower{name: step.Smaller}
}

// chosenPeg frames the peg that Check would take as the answer.
type chosenPeg struct {
	board.NoOverlay
	peg int
}

func (o chosenPeg) DrawUnder(p *board.Painter, g board.Geometry) {
	frame := sprite.Box(g.PegX(o.peg)-g.Column/2, g.PegTop, g.Column, g.Floor+g.BaseHeight-g.PegTop).Inset(2, -3)
	p.Fill(frame, 12, theme.Fade(p.Palette.Accent, 0.16))
	p.Outline(frame, 12, p.Stroke(2.5), p.Palette.Accent)
}
