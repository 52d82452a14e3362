package panel

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/lesson"
)

func (p *page) lessonStep(step *lesson.Step) *ui.Node {
	l, shown, size := &p.Lessons, p.Lessons.Open.Shown, p.lessonSize()
	question := ui.Text(p.Lang.Say(step.Says("ask")), size).Named("lesson-question")
	if p.fit == wide && p.Device.Height >= 680 && step.Recipe == nil {
		size = ui.Large
		if !shown || step.Kind == lesson.Tell {
			question.Styled(size)
		}
	}
	var table *ui.Node
	if step.Table != nil {
		table = ui.Table(p.plain("lessons.table"), step.Rows(p.Lang, shown)).Named("lesson-table")
	}
	lead := []*ui.Node{p.lessonHead(p.t("lessons.place", l.Open.At+1, len(l.Open.Steps())))}
	spoken := []locale.Msg{l.Feedback}
	switch {
	case step.Kind == lesson.Tell:
		lead, spoken = append(lead, question, p.lessonCode(step)), []locale.Msg{locale.M("lessons.watch")}
	case shown:
		spoken = append(spoken, step.Says("why"))
		verdict := ui.Text(p.Lang.Say(l.Feedback), ui.Note, size).Named("lesson-verdict")
		if l.Earned {
			verdict.Styled(ui.Good)
		}
		// Where room is short, the explanation takes the question's place and its focus.
		why := ui.Text(p.Lang.Say(step.Says("why")), size).Named(question.ID)
		if step.Recipe == nil && (p.fit == wide || p.fit == compact && table == nil) {
			lead, why.ID = append(lead, question.Styled(ui.Muted, ui.Small)), "lesson-why"
		}
		lead = append(lead, verdict, table, p.lessonCode(step), why)
	default:
		if l.Feedback.IsZero() {
			spoken[0] = step.Says("ask")
		}
		lead = append(lead, question, table, p.lessonCode(step))
		lead = append(lead, p.lessonAnswer(step)...)
	}
	if shown {
		next := "lessons.next"
		if l.Open.At == len(l.Open.Steps())-1 {
			next = "lessons.finish"
		}
		lead = append(lead, ui.Button("lesson-next", p.t(next)).Styled(ui.Primary))
	}
	if l.Speaking {
		p.announcement = p.Lang.Join(spoken...)
	}
	screen := p.arrange(stage{reading: true, label: p.plain("lessons.label"), lead: lead, rest: p.lessonAids()})
	// In a low frame the view needs the height more than the transport needs its slider.
	if transport := screen.Find("transport"); transport != nil && p.fit == compact && screen.Find("strip") != nil {
		transport.Children = transport.Children[:1]
	}
	return screen
}

// lessonAids returns what stands in for the drawing, and the way to ask for it.
func (p *page) lessonAids() (aids []*ui.Node) {
	if p.display.Colours() && p.showsText() && !p.hides(app.HideBases) {
		colour := func(peg int) locale.Msg { return locale.M("trick.colour-" + strconv.Itoa(p.game.BaseColour(peg))) }
		words := p.t("trick.colours-in-words", p.label(p.game.Puzzle.Discs()), locale.M("trick.colour-0"), colour(1), colour(2), colour(3))
		aids = append(aids, ui.Text(words, ui.Small))
	}
	return append(aids, p.viewControls()[0])
}

// lessonAnswer returns the controls that take a step's answer, and the feedback on it.
func (p *page) lessonAnswer(step *lesson.Step) (nodes []*ui.Node) {
	l := &p.Lessons
	check := ui.Button("lesson-check", p.t("lessons.check")).Styled(ui.Primary)
	var commit *ui.Node
	feedback, giveUp := p.lessonFeedback(step), ui.If(l.CanGiveUp(), ui.Button("lesson-show", p.t("lessons.show")))
	switch step.Kind {
	case lesson.Number:
		field := ui.Field("answer", "", l.Typed).Labelled(p.plain("lessons.answer")).Styled(ui.Eager)
		// The number pad has no signs for a power or a decimal point.
		if step.Answer < 1000 && step.Tolerance == 0 {
			field.Styled(ui.Numeric)
		}
		nodes = append(nodes, ui.Row(field.Growing(1), check).Named("lesson-typing"))
	case lesson.Choice, lesson.Guess:
		// The feedback takes the focus, and Tab leads on to the options.
		return []*ui.Node{feedback, p.lessonOptions(step), giveUp}
	case lesson.Paint:
		bases := ui.Row().Named("lesson-bases").Styled(ui.Tight, ui.Fill)
		for peg := 1; peg <= len(l.Paint); peg++ {
			bases.Add(ui.Button("lesson-paint:"+strconv.Itoa(peg), p.Lang.Say(l.BaseSays(peg))).Styled(ui.Small).Growing(1))
		}
		nodes, commit = append(nodes, bases), check
	case lesson.Repair:
		check.Text = p.t("lessons.run")
		fallthrough
	case lesson.Build:
		commit = check
	}
	nodes = append(nodes, feedback)
	if len(l.Readings) > 0 {
		readings := ui.Column().Named("lesson-readings").Styled(ui.Tight)
		for i, reading := range l.Readings {
			readings.Add(ui.Button("lesson-reading:"+strconv.Itoa(i), p.spellReading(reading)))
		}
		nodes = append(nodes, readings)
	}
	restart := ui.Button("lesson-restart", p.t("lessons.restart")).Enabled(!p.game.Head.IsZero())
	buttons := equal(commit, ui.If(step.ByHand() && step.Kind != lesson.Move, restart), giveUp)
	return append(nodes, buttons.Named("lesson-buttons").Styled(ui.Tight))
}

// spellReading writes a number so that it cannot be read in two ways.
func (p *page) spellReading(n float64) string {
	whole, decimals, found := strings.Cut(strconv.FormatFloat(n, 'f', -1, 64), ".")
	if found {
		return p.t("lessons.decimal", whole, decimals[:min(len(decimals), 6)])
	}
	return whole
}

// lessonOptions returns a button for each option, side by side where they are short.
func (p *page) lessonOptions(step *lesson.Step) *ui.Node {
	const shortOption = 18 // characters
	longest, across := 0, 1
	for _, option := range step.Options {
		longest = max(longest, utf8.RuneCountInString(p.Lang.Say(option)))
	}
	switch {
	case longest == 1:
		across = 4 + len(step.Options)%2
	case longest <= shortOption:
		across = 2
	}
	options := ui.Column().Named("lesson-options").Labelled(p.plain("lessons.answer")).Styled(ui.Tight)
	for i, option := range step.Options {
		if i%across == 0 {
			options.Add(ui.Row().Styled(ui.Tight))
		}
		button := ui.Button("lesson-option:"+strconv.Itoa(i), p.Lang.Say(option)).Enabled(p.Lessons.Rejected>>i&1 == 0)
		options.Children[i/across].Add(button.Styled(p.lessonSize()).Growing(1))
	}
	return options
}

// lessonFeedback returns the answer to the last try or, where the board is in
// use, what is happening on it.
func (p *page) lessonFeedback(step *lesson.Step) *ui.Node {
	l, b := &p.Lessons, p.board
	onBoard := step.ByHand() || step.Kind == lesson.Peg || step.Kind == lesson.Paint
	text, tone := l.Feedback, ui.Style("")
	switch {
	case !l.Speaking && b.Remark.Refusal:
		text, tone = b.Remark.Text, ui.Bad
	case l.Missed && step.Kind == lesson.Peg:
		text, tone = locale.M("lessons.not-yet", []locale.Msg{text, locale.M("lessons.tap-again")}), ui.Bad
	case l.Missed:
		text, tone = locale.M("lessons.not-yet", text), ui.Bad
	case step.Kind == lesson.Paint && (text.IsZero() || text.Key == "lessons.base"):
		text = locale.M("lessons.tap-to-paint")
	case !text.IsZero():
		tone = ui.Warn
	case step.Kind == lesson.Peg:
		text = locale.M("lessons.tap")
	case b.Lifted != 0:
		text = locale.M("board.lifted", p.label(p.game.Position.Top(b.Lifted)), b.Lifted)
	case onBoard && p.game.Head.Uint64() == step.At:
		text = locale.M("board.how")
	}
	var made locale.Msg
	if step.ByHand() && b.Lifted == 0 && p.game.Head.Uint64() != step.At {
		made = locale.M("lessons.made", p.game.Head)
	}
	note := ui.Text(p.Lang.Join(text, made), ui.Note, tone, ui.Small).Named("lesson-feedback")
	if onBoard && p.fit == stacked {
		// The board lies below, and must not move under a finger.
		note.Sized(78)
	}
	return note
}

// lessonCode returns the algorithm that a step is about. In a repair, its lines can be changed.
func (p *page) lessonCode(step *lesson.Step) *ui.Node {
	shown := p.Lessons.Open.Shown
	// The view has its own listing, though on a phone that is out of sight at first.
	if step.Recipe == nil || p.display.Views.Has("recursion") && (p.fit != stacked || step.Kind != lesson.Tell) {
		return nil
	}
	size := ui.Small
	if p.fit == wide {
		size = ""
	}
	code, listing := ui.Column().Named("lesson-code").Styled(ui.Tight), ""
	for i, place := range [...]int{0, 100, 10, 0, 1} {
		name := "lessons.line-" + strconv.Itoa(i)
		if i > 0 {
			listing += "\n\u00a0\u00a0\u00a0"
		}
		if place == 0 {
			listing += p.t(name)
			code.Add(ui.Text(p.t(name), size))
			continue
		}
		chosen := p.Lessons.Recipe / place % 10
		line := &ui.Node{Kind: ui.KindChoice, ID: "lesson-line:" + strconv.Itoa(place), Label: p.plain(name), Value: strconv.Itoa(chosen), Style: ui.Small}
		for digit, order := range calls.Orders {
			role := func(n int) locale.Msg { return locale.M("lessons.role-" + strconv.Itoa(order[n])) }
			text := p.plain("lessons.call", role(0), role(1), role(2))
			if place == 100 {
				text = p.plain("lessons.base-" + strconv.Itoa(digit))
			}
			line.Options = append(line.Options, ui.Option{Value: strconv.Itoa(digit), Text: text})
		}
		listing += line.Options[chosen].Text
		code.Add(line)
	}
	if step.Kind == lesson.Repair && !shown {
		return code
	}
	return ui.Text(listing, ui.Note, size).Named("lesson-listing")
}
