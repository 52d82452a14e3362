// Package written is the screen on which a pupil answers a question in their own words.
package written

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/view"
)

// LongestAnswer is in characters.
const LongestAnswer = 2000

const fieldID = "written-answer"

// Screen is the screen of written answers.
type Screen struct {
	screen.Defaults
	env *feature.Env

	// open is the number of the question on show.
	open string
	// answers go by their questions' keys, and include those of other links.
	answers map[string]answer
	// sitting names the edits that are made here. It is empty until the first.
	sitting string
}

// New returns the screen, at the link's first question.
func New(env *feature.Env, _ *view.Set) screen.Screen {
	return &Screen{env: env, open: env.Plan.Offered(steps.Write)[0], answers: map[string]answer{}}
}

func (s *Screen) question() steps.Question { return s.env.Plan.Question(s.open) }

// Page returns the question on show.
func (s *Screen) Page() (id, title string) { return s.open, s.env.Lang.Say(s.question().Title) }

// OpenPage shows one of the link's questions.
func (s *Screen) OpenPage(id string) {
	if slices.Contains(s.env.Plan.IDs(steps.Write), id) {
		s.open = id
	}
}

func (s *Screen) edit(text string) {
	if s.sitting == "" { // the clock only tells sittings apart
		s.sitting = strconv.FormatInt(s.env.Now, 36)
	}
	key := s.question().Key
	s.answers[key] = s.answers[key].edited(s.sitting, strings.ToValidUTF8(text, ""))
}

// Controls returns the question and its box, beside what the steps before it have given.
func (s *Screen) Controls() *ui.Node {
	e, q := s.env, s.question()
	text, stacked := s.answers[q.Key].text(), e.Device.Fit() == device.Stacked
	size := ui.Title
	if stacked || e.Device.Height < 560 || q.Own != "" && len(q.Own) > 140 {
		size = ""
	}
	heading := ui.Heading(2, e.Lang.Say(q.Text)).Named("written-question").Styled(size)
	field := ui.ProseField(fieldID, "", text, 7, s.edit).Labelled(e.Plain("written.answer")).Limited(LongestAnswer)
	status := ui.Text(e.Lang.Say(s.status(q.Key)), ui.Small, ui.Muted).Named("written-status")
	foot, evidence := ui.Row(status.Growing(1), e.NextStep()), s.evidence()
	page := ui.Column(heading, s.earlierAnswers(text))
	if stacked {
		page.Add(field, foot, evidence)
	} else {
		beside := ui.Row(ui.Column(field.Growing(1)).Growing(1), evidence.Sized(min(e.Device.Width*36/100, 420))).Styled(ui.Fill)
		page.Add(beside.Growing(1), foot)
	}
	page.Subject = s.open
	return page.Styled(ui.Card).Announcing(ui.Announcement{Text: heading.Text})
}

// earlierAnswers offers those to questions that the link does not have, since a teacher who rewords
// one makes it another. It is nil once the box holds any other words, which choosing would replace.
func (s *Screen) earlierAnswers(text string) *ui.Node {
	e, others := s.env, maps.Clone(s.answers)
	for _, id := range e.Plan.IDs(steps.Write) {
		delete(others, e.Plan.Question(id).Key)
	}
	options, chosen := []ui.Option{{Text: e.Plain("written.earlier")}}, ""
	for _, key := range slices.Sorted(maps.Keys(others)) {
		earlier := others[key].text()
		if strings.TrimSpace(earlier) == "" {
			continue
		}
		options = append(options, ui.Option{Value: key, Text: locale.Excerpt(strings.Join(strings.Fields(earlier), " "), 50)})
		if earlier == text {
			chosen = key
		}
	}
	choice := ui.Choice("written-earlier", "", chosen, options, func(key string) { s.edit(others[key].text()) })
	return ui.If(len(options) > 1 && (text == "" || chosen != ""), ui.Row(choice.Labelled(options[0].Text).Styled(ui.Small)))
}

// evidence returns that of the nearest earlier step that has any.
func (s *Screen) evidence() *ui.Node {
	plan := s.env.Plan
	for _, step := range slices.Backward(plan.Steps[:max(plan.At(s.env.Screen, s.open), 0)]) {
		if node := s.env.Evidence(step); node != nil {
			return node.Named("written-evidence")
		}
	}
	return nil
}

func (s *Screen) status(key string) locale.Msg {
	switch {
	case s.answers[key].text() == "":
		return locale.M("written.empty")
	case !s.env.Device.LMS:
		return locale.M("written.saved")
	case s.fitted(platformRoom)[key] == nil:
		return locale.M("written.no-room")
	}
	return locale.M("written.sent")
}

// AddWork adds the answers to the link's questions.
func (s *Screen) AddWork(work *handin.Work, _ bool) {
	for _, id := range s.env.Plan.IDs(steps.Write) {
		q := s.env.Plan.Question(id)
		a := s.answers[q.Key]
		written, edits := handin.Written{ID: id, Question: q.Own, Text: strings.TrimSpace(a.text())}, a.edits()
		for _, count := range edits {
			written.Edits += count
		}
		if len(edits) > 0 {
			written.Origin = handin.TagOf(slices.Min(slices.Collect(maps.Keys(edits))))
		}
		work.Written = append(work.Written, written)
	}
}
