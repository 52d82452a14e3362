package lessons

import (
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

// orderControls returns a step whose lines are put in order. They take the board's room.
func (s *Screen) orderControls(step *lesson.Step) *ui.Node {
	const widest = 1080
	e, size := s.env, s.env.TextSize()
	lead := ui.Column(ui.Text(e.Lang.Say(step.Says("ask")), size).Named("lesson-question"))
	work := ui.Column(s.lines(step))
	spoken := []locale.Msg{s.reply.text}
	// Whatever changes height goes after the lines, so that they stay under the finger.
	var replies []*ui.Node
	if s.shown() {
		spoken = append(spoken, step.Says("why"))
		lead.Children[0].Styled(ui.Muted)
		replies = []*ui.Node{s.verdict(size), ui.Text(e.Lang.Say(step.Says("why")), size).Named("lesson-why"), s.nextButton()}
	} else {
		replies = s.answerControls(step)
	}
	work.Add(replies...).Add(s.summaryButton())
	page := ui.Column(lead, work)
	if e.Device.Fit() != device.Stacked {
		page = ui.Row(lead.Growing(1), work.Growing(3)).Styled(ui.Fill)
	}
	screen := e.CentredPage(widest, ui.Column(s.stepHeading(), page).Named("side").Labelled(e.Plain("lessons.label")).Styled(ui.Card))
	screen.Subject = s.subject()
	return screen.Announcing(s.announcement(spoken...))
}

// order returns the step's lines as the pupil has left them. What a save holds may be anything.
func (s *Screen) order(step *lesson.Step) lesson.Sequence {
	if order := s.orders[s.open.ID]; order.Rearranges(step.Jumbled) {
		return order
	}
	return step.Jumbled
}

// lines returns the numbered lines. Each keeps its ID as it moves, and so the focus.
func (s *Screen) lines(step *lesson.Step) *ui.Node {
	e, order := s.env, s.order(step)
	if s.shown() && !s.earned {
		order = step.Answer.Order
	}
	list := ui.Column().Named("lesson-lines").Labelled(e.Plain("lessons.answer")).Styled(ui.Tight)
	for place := range len(order) {
		line := order.Line(place)
		name := strconv.Itoa(line)
		text := ui.Text(e.T("lessons.line", place+1, step.Lines[line]), ui.Note, s.env.TextSize()).Named("lesson-text:" + name)
		row := ui.Row(text.Growing(1)).Named("lesson-row:" + name).Styled(ui.Tight)
		list.Add(row)
		if s.shown() {
			continue
		}
		if s.moved == line+1 {
			text.Styled(ui.Warn)
		}
		mover := func(id string, icon ui.Icon, label string, to int) *ui.Node {
			button := ui.IconButton(id, icon, e.Plain(label, place+1, step.Lines[line]), func() {
				s.orders[s.open.ID], s.moved = order.Swap(place, to), line+1
				s.say(locale.M("lessons.line-moved", to+1, len(order), step.Lines[line]), heardOnly)
				e.Focus(id)
			})
			return button.Enabled(to >= 0 && to < len(order))
		}
		row.Add(mover("lesson-up:"+name, ui.IconUp, "lessons.up", place-1), mover("lesson-down:"+name, ui.IconDown, "lessons.down", place+1))
	}
	return list
}
