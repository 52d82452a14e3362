package lessons

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/question"
	"hanoi/game/internal/view"
)

func (s *Screen) stepControls(step *lesson.Step) *ui.Node {
	e, fit, shown, size := s.env, s.env.Device.Fit(), s.shown(), s.env.TextSize()
	asked := ui.Text(e.Lang.Say(step.Says("ask")), size).Named("lesson-question")
	if fit == device.Wide && e.Device.Height >= 640 && step.Recipe == nil {
		size = ui.Large
		if !shown || step.Kind == lesson.Tell {
			asked.Styled(size)
		}
	}
	var table *ui.Node
	if step.Table != nil {
		table = ui.Table(e.Plain("lessons.table"), step.Rows(e.Lang, shown)).Named("lesson-table")
	}
	lead := []*ui.Node{s.stepHeading()}
	spoken := []locale.Msg{s.reply.text}
	var replies []*ui.Node
	switch {
	case step.Kind == lesson.Tell:
		lead, spoken = append(lead, asked, table, s.code(step)), []locale.Msg{locale.M("lessons.watch")}
	case shown:
		spoken = append(spoken, step.Says("why"))
		why := ui.Text(e.Lang.Say(step.Says("why")), size).Named("lesson-why")
		lead = append(lead, ui.If(s.showsQuestion(step), asked.Styled(ui.Muted, ui.Small)), s.verdict(size), table, s.code(step), why)
	default:
		if s.reply.text.IsZero() {
			spoken[0] = step.Says("ask")
		}
		lead = append(lead, asked, table, s.code(step))
		// What answers the board goes after it, or its changing height would move the board under a finger.
		if worksOnBoard(step) {
			replies = s.answerControls(step)
		} else {
			lead = append(lead, s.answerControls(step)...)
		}
	}
	lead = append(lead, ui.If(shown, s.nextButton()), s.wayToChapter(step))
	aids := s.aids()
	screen := s.views.Arrange(view.Panel{
		Reading: true, Charted: true, Label: e.Plain("lessons.label"), Lead: lead, Replies: replies, Rest: append(aids, s.notes(slices.Concat(lead, replies, aids))...),
		Under: s.stages(step), Overlay: s.overlay(step),
	})
	screen.Subject = s.subject()
	// In a low frame the view needs the height more than the transport needs its slider.
	if transport := screen.Find("transport"); transport != nil && fit == device.Compact && screen.Find("strip") != nil {
		transport.Children = transport.Children[:1]
	}
	return screen.Announcing(s.announcement(spoken...))
}

// showsQuestion is false where room is short, and the explanation has taken the place of a question just answered.
func (s *Screen) showsQuestion(step *lesson.Step) bool {
	fit := s.env.Device.Fit()
	roomy := step.Recipe == nil && (fit == device.Wide || fit == device.Compact && step.Table == nil)
	return roomy || !s.open.Shown || s.behind > 0 || step.Kind == lesson.Tell || step.Kind == lesson.Order
}

func (s *Screen) stepHeading() *ui.Node {
	if pages := len(s.open.Introduction()); s.at() < 0 {
		return s.heading(s.env.T("lessons.introduction", pages+s.at()+1, pages))
	}
	place := "lessons.place"
	if s.env.Plan.Alone { // which has steps of its own
		place = "lessons.place-on-path"
	}
	return s.heading(s.env.T(place, s.at()+1, len(s.open.Steps())))
}

func (s *Screen) subject() string { return s.open.ID + " " + strconv.Itoa(s.open.At-s.unread()) }

// verdict says how the answer on show was reached.
func (s *Screen) verdict(size ui.Style) *ui.Node {
	verdict := ui.Text(s.env.Lang.Say(s.reply.text), ui.Note, size).Named("lesson-verdict")
	if s.earned {
		verdict.Styled(ui.Good)
	}
	return verdict
}

func worksOnBoard(step *lesson.Step) bool {
	return step.ByHand() || step.Kind == lesson.Peg || step.Kind == lesson.Paint
}

// announcement returns what the lesson says, unless the pupil is working the board.
func (s *Screen) announcement(sentences ...locale.Msg) ui.Announcement {
	if !s.speaking {
		return ui.Announcement{}
	}
	return ui.Announcement{Text: s.env.Lang.Join(sentences...), Occasion: "reply " + strconv.Itoa(s.replies)}
}

// nextButton is on the left, since Check is on the right before it and after it.
func (s *Screen) nextButton() *ui.Node {
	text := s.env.T("lessons.next")
	if s.at() == len(s.open.Steps())-1 {
		text = s.env.T("lessons.finish")
	}
	return question.Halves(ui.Button("lesson-next", text, s.next).Styled(ui.Primary), nil).Named("lesson-onward")
}

// wayToChapter leads to the reason for an explanation on show. It keeps to the left, away from where Check was.
func (s *Screen) wayToChapter(step *lesson.Step) *ui.Node {
	if step.Chapter == "" || !s.shown() || s.posed {
		return nil
	}
	why := s.env.WhyButton(step.Chapter)
	aim := ui.Text(s.env.T("lesson."+step.Chapter+".aim"), ui.Small, ui.Muted)
	return ui.If(why != nil, ui.Row(why, aim.Growing(1)).Named("lesson-chapter"))
}

// aids returns what stands in for the drawing, and the way to ask for it.
func (s *Screen) aids() (aids []*ui.Node) {
	if d := s.board.Display(); d.Colours() && s.env.ShowsText() && d.May.SeeBases {
		aids = append(aids, ui.Text(s.env.Lang.Say(explain.ColoursInWords(s.board.Game)), ui.Small))
	}
	return append(append(aids, s.summaryButton()), s.views.Toggles()...)
}

// summaryButton is for a lesson that is being repeated. The last step leads there anyway.
func (s *Screen) summaryButton() *ui.Node {
	steps := len(s.open.Steps())
	button := ui.Button("lesson-to-summary", s.env.T("lessons.to-summary"), func() { s.goToStep(steps) })
	return ui.If(s.open.Done && s.at() < steps-1, button.Styled(ui.Quiet))
}

// code returns the algorithm that a step is about. In a repair, its lines can be changed.
func (s *Screen) code(step *lesson.Step) *ui.Node {
	e := s.env
	// The view has its own listing, though on a phone that is out of sight at first.
	if step.Recipe == nil || s.board.Display().Views.Has("recursion") && (e.Device.Fit() != device.Stacked || step.Kind != lesson.Tell) {
		return nil
	}
	size := ui.Small
	if e.Device.Fit() == device.Wide {
		size = ""
	}
	var bases, orders []string
	for base := range int(calls.Bases) {
		bases = append(bases, e.Lang.Say(lesson.BaseLine(calls.Base(base))))
	}
	for _, order := range calls.Orders {
		orders = append(orders, e.Lang.Say(lesson.CallLine(order)))
	}
	base, first, second := int(s.recipe.Base), slices.Index(calls.Orders[:], s.recipe.First), slices.Index(calls.Orders[:], s.recipe.Second)
	header, move := e.T("lessons.line-0"), e.T("lessons.line-3")
	if step.Kind != lesson.Repair || s.shown() {
		const indent = "\n\u00a0\u00a0\u00a0"
		return ui.Text(header+indent+bases[base]+indent+orders[first]+indent+move+indent+orders[second], ui.Note, size).Named("lesson-listing")
	}
	return ui.Column(
		ui.Text(header, size),
		ui.IndexChoice("lesson-line:base", e.Plain("lessons.line-1"), base, bases, func(i int) { s.recipe.Base = calls.Base(i) }).Styled(ui.Small),
		ui.IndexChoice("lesson-line:first", e.Plain("lessons.line-2"), first, orders, func(i int) { s.recipe.First = calls.Orders[i] }).Styled(ui.Small),
		ui.Text(move, size),
		ui.IndexChoice("lesson-line:second", e.Plain("lessons.line-4"), second, orders, func(i int) { s.recipe.Second = calls.Orders[i] }).Styled(ui.Small),
	).Named("lesson-code").Styled(ui.Tight)
}
