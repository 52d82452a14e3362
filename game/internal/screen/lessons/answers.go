package lessons

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

// answerControls returns the controls that take a step's answer, and the feedback on it.
func (s *Screen) answerControls(step *lesson.Step) (nodes []*ui.Node) {
	e := s.env
	check := ui.Button("lesson-check", e.T("lessons.check"), s.check).Styled(ui.Primary)
	var commit *ui.Node
	feedback := s.feedback(step)
	giveUp := ui.If(s.canGiveUp(), ui.Button("lesson-show", e.T("lessons.show"), func() { s.reveal(false) }).Styled(ui.Quiet))
	switch step.Kind {
	case lesson.Number, lesson.Formula:
		field := ui.Field("answer", "", s.typed, s.takeTyping).Labelled(e.Plain("lessons.answer")).Styled(ui.Eager)
		field.OnEnter = s.check
		if worksOnBoard(step) && e.Fit() == feature.Stacked { // the board parts it from its question
			field.Text = field.Label
		}
		// The number pad has no signs for a power or a decimal point.
		if step.Kind == lesson.Number && step.Answer.Number < 1000 && step.Tolerance == 0 {
			field.Styled(ui.Numeric)
		}
		nodes = append(nodes, ui.Row(field.Growing(1), check).Named("lesson-typing").Styled(ui.Bottom))
	case lesson.Choice, lesson.Guess:
		// The feedback takes the focus, and Tab leads on to the options.
		return []*ui.Node{feedback, s.options(step), giveUp}
	case lesson.Paint:
		bases := ui.Row().Named("lesson-bases").Styled(ui.Tight, ui.Fill)
		for peg := 1; peg <= len(s.bases); peg++ {
			bases.Add(ui.Button("lesson-paint:"+strconv.Itoa(peg), e.Lang.Say(s.describeBase(peg)), func() { s.paint(peg) }).Styled(ui.Small).Growing(1))
		}
		nodes, commit = append(nodes, bases), check
	case lesson.Repair:
		check.Text, commit = e.T("lessons.run"), check
	case lesson.Build, lesson.Order:
		commit = check
	}
	restart := ui.Button("lesson-restart", e.T("lessons.restart"), s.restartBoard).Styled(ui.Quiet).Enabled(!s.board.Game.Head.IsZero())
	buttons := ui.Equal(commit, ui.If(step.ByHand() && step.Kind != lesson.Move, restart), giveUp)
	return append(nodes, feedback, s.readingButtons(), buttons.Named("lesson-buttons").Styled(ui.Tight))
}

func (s *Screen) readingButtons() *ui.Node {
	buttons := ui.Column().Named("lesson-readings").Styled(ui.Tight)
	for i, reading := range s.readings {
		buttons.Add(ui.Button("lesson-reading:"+strconv.Itoa(i), s.spell(reading), func() { s.answer(lesson.Answer{Number: reading}) }))
	}
	return buttons.OrNil()
}

// spell writes a number so that it cannot be read in two ways.
func (s *Screen) spell(n float64) string {
	whole, decimals, found := strings.Cut(strconv.FormatFloat(n, 'f', -1, 64), ".")
	if found {
		return s.env.T("lessons.decimal", whole, decimals[:min(len(decimals), 6)])
	}
	return whole
}

// options returns a button for each option, side by side where they are short.
func (s *Screen) options(step *lesson.Step) *ui.Node {
	const shortOption = 18 // characters
	lang, longest, across := s.env.Lang, 0, 1
	for _, option := range step.Options {
		longest = max(longest, utf8.RuneCountInString(locale.Strip(lang.Say(option))))
	}
	switch {
	case longest == 1:
		across = 4 + len(step.Options)%2
	case longest <= shortOption:
		across = 2
	}
	options := ui.Column().Named("lesson-options").Labelled(s.env.Plain("lessons.answer")).Styled(ui.Tight)
	for i, option := range step.Options {
		if i%across == 0 {
			options.Add(ui.Row().Styled(ui.Tight))
		}
		button := ui.Button("lesson-option:"+strconv.Itoa(i), lang.Say(option), func() { s.chooseOption(i) })
		options.Children[i/across].Add(button.Enabled(!slices.Contains(s.rejected, i)).Styled(s.textSize()).Growing(1))
	}
	return options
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
	if step.ByHand() && b.Lifted == 0 && moved {
		made = locale.M("lessons.made", b.Game.Head)
	}
	note := ui.Text(s.env.Lang.Join(text, made), ui.Note, tone, ui.Small).Named("lesson-feedback")
	if onBoard && s.env.Fit() == feature.Stacked {
		// It is tall enough for most, so that what lies below stays still.
		note.Sized(78)
	}
	return note
}
