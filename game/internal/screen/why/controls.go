package why

import (
	"cmp"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

const captionID = "why-caption"

// Controls returns the page on show.
func (s *Screen) Controls() *ui.Node { return s.layout(nil, nil) }

// Presentation returns it for the front of a class.
func (s *Screen) Presentation(sound, leave *ui.Node) *ui.Node {
	defer s.env.ShrinkWindow()()
	return s.layout(sound, leave.Keyed("Escape"))
}

// layout keeps Back and Next in one place on every page, so that presses repeated there give no answer.
func (s *Screen) layout(sound, leave *ui.Node) *ui.Node {
	e := s.env
	body, action, said := s.body()
	back, next := s.turnButtons()
	leave = cmp.Or(leave, s.returnButton())
	place := ui.Text(e.T("why.place", s.page+1, s.summaryPage()+1), ui.Small, ui.Muted, ui.Centred).Named("why-place").Sized(56)
	var page *ui.Node
	switch {
	case s.posed:
		page = ui.Column(body, ui.Row(ui.Spacer(), leave))
	case e.Device.Fit() == device.Stacked: // the window scrolls, so what must be in sight comes first
		back.Iconic(ui.IconBack, back.Text)
		page = ui.Column(ui.Row(back, s.chapters(false).Growing(1), next).Styled(ui.Tight), body, action, ui.Row(leave, sound, ui.Spacer(), place))
	default:
		top := ui.Row(s.chapters(e.Device.Fit() == device.Wide && !e.Present), ui.Spacer(), sound, leave)
		if action == nil {
			action = ui.Row()
		}
		left, right := 184, 184
		if action.Find("why-slider") != nil && e.Device.Fit() == device.Compact { // the slider needs the room more
			left, right = 116, 168
		}
		page = ui.Column(top, body, ui.Row(ui.Row(back).Sized(left), action.Growing(1), ui.Row(ui.Spacer(), place, next).Styled(ui.Tight).Sized(right)))
	}
	page.Subject = s.open.ID + strconv.Itoa(s.page)
	if !s.posed {
		page.OnKey("PageUp", s.back)
	}
	if !s.posed || !s.answered() {
		page.OnKey("PageDown", s.onward)
	}
	return page.Announcing(ui.Announcement{Text: said, Occasion: strconv.Itoa(s.attempt.checks)})
}

// body returns the picture with its words, the controls that work it, and what a screen reader is told.
func (s *Screen) body() (body, action *ui.Node, said string) {
	e, words := s.env, s.stage.words()
	stacked := e.Device.Fit() == device.Stacked && !e.Present
	picture := ui.Column(s.stage.area(words, s.onBeat()), ui.If(e.ShowsText(), ui.Text(words, ui.Small).Named("why-words")))
	picture.Named("why-stage").Styled(ui.Card, ui.Slim).Growing(1)
	if stacked {
		picture.Sized(min(max(e.Device.Height-420, 252), e.Device.Width))
	}
	if s.onBeat() {
		text := e.Lang.Say(s.stage.beat.Says(s.stage.state))
		said = text + " " + words
		if s.stage.playing {
			said = ""
		}
		return ui.Column(picture, s.caption(text)).Named("why-beat").Growing(picture.Grow), s.action(), said
	}
	size := map[device.Fit]ui.Style{device.Compact: ui.Small, device.Wide: ui.Large}[e.Device.Fit()]
	nodes, spoken := s.summary(size)
	if step := s.step(); step != nil {
		nodes, spoken = s.prediction(step, size)
	}
	panel := ui.Column(nodes...).Named("why-panel").Labelled(e.Plain("why.predict")).Styled(ui.Card)
	switch {
	case stacked:
		body = ui.Column(panel, picture)
	case e.Device.Fit() == device.Stacked:
		body = panel.Styled(ui.Scroll).Growing(1)
	default:
		body = ui.Row(picture, panel.Styled(ui.Scroll).Sized(min(e.Device.InnerWidth()/2, 520))).Styled(ui.Fill).Growing(1)
	}
	return body, nil, e.Lang.Join(spoken...)
}

// caption has one height for every beat, so that the picture stays still.
func (s *Screen) caption(text string) *ui.Node {
	headline, line, _ := strings.Cut(text, "\n")
	large, small, height := ui.Large, ui.Style(""), 60
	switch fit := s.env.Device.Fit(); {
	case fit == device.Stacked:
		large, small, height = "", ui.Small, 116
	case s.env.Present:
		height = 84
	case fit == device.Compact:
		large, small, height = "", ui.Small, 68
	}
	return ui.Column(
		ui.Text(locale.Bold(headline), large, ui.Centred), ui.Text(line, small, ui.Centred),
	).Named(captionID).Styled(ui.Tight).Sized(height)
}

// action returns the twins of whatever can be dragged or tapped in the picture.
func (s *Screen) action() *ui.Node {
	e, stage := s.env, &s.stage
	beat := stage.beat
	do := ui.Button("why-do", e.T(beat.Key+".do"), func() {
		stage.act()
		if stage.done() && beat.Pace == 0 {
			e.Focus(captionID) // a further press of Enter must not take the conclusion away
		}
	})
	if !stage.done() {
		do.Styled(ui.Primary)
	}
	if beat.Pace == 0 {
		again := ui.IconButton("why-again", ui.IconUndo, e.Plain("lessons.restart"), func() {
			stage.set(beat.Start)
			e.Focus("why-do")
		})
		return ui.Row(ui.Spacer(), do.Enabled(!stage.done()), again.Styled(ui.Quiet).Enabled(stage.state != beat.Start), ui.Spacer()).Styled(ui.Tight)
	}
	do.Icon = ui.IconSolve
	if stage.playing {
		do.Icon, do.Text = ui.IconPause, e.T("why.pause")
	}
	if e.Present { // a slider would keep the clicker's keys
		return ui.Row(ui.Spacer(), do, ui.Spacer())
	}
	slider := ui.Slider("why-slider", e.Plain("why.slider"), e.Plain("why.slid", stage.state, beat.End), stage.state, beat.End, stage.set)
	sound := ui.If(beat.Heard, e.SoundButton().Named("why-sound"))
	return ui.Row(ui.Spacer(), do.Sized(128), slider.Growing(12), sound, ui.Spacer())
}

func (s *Screen) turnButtons() (back, next *ui.Node) {
	e := s.env
	back = ui.Button("why-back", e.T("lessons.back"), func() {
		s.back()
		if s.atStart() {
			e.Focus("why-next")
		}
	})
	back.Icon = ui.IconBack
	next = ui.Button("why-next", e.T("lessons.next"), func() {
		if e.Present {
			s.onward()
		} else {
			s.next()
		}
		if s.atEnd() {
			e.Focus("why-summary")
		}
	})
	if s.onBeat() && s.stage.done() || !s.onBeat() && (s.step() == nil || s.answered()) {
		next.Styled(ui.Primary)
	} else if !s.onBeat() {
		next.Styled(ui.Once)
	}
	return back.Styled(ui.Quiet).Enabled(!s.atStart()), next.Enabled(!s.atEnd())
}

// chapters returns the way to each of the link's, or the title of its only one.
func (s *Screen) chapters(asTabs bool) *ui.Node {
	e := s.env
	if len(s.listed) == 1 || e.Plan.Alone {
		return ui.Heading(2, e.Lang.Say(s.open.Says("title")))
	}
	var options []ui.Option
	for i, each := range s.listed {
		options = append(options, ui.Option{Value: each.ID, Text: e.Plain("lessons.numbered", i+1, each.Says("title"))})
	}
	if asTabs {
		return ui.Tabs("why-chapter", e.Plain("why.chapters"), s.open.ID, options, s.OpenPage)
	}
	choose := func(id string) {
		s.OpenPage(id)
		if e.Present { // a drop-down would keep the clicker's keys
			e.Focus("main")
		}
	}
	return ui.Choice("why-chapter", "", s.open.ID, options, choose).Labelled(e.Plain("why.chapters"))
}

// returnButton leads back to wherever "Why?" was pressed.
func (s *Screen) returnButton() *ui.Node {
	e, way := s.env, s.env.WayBack
	if way.Screen == "" {
		return nil
	}
	button := ui.Button("why-return", e.T("why.return", e.T("screen."+way.Screen)), func() { e.Visit(way.Screen, way.Page) })
	button.Icon = ui.IconLeft
	return button
}
