package challenges

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/question"
)

// missesBeforeAnswer is how many wrong predictions it takes to be offered the answer.
const missesBeforeAnswer = 2

// A prediction asks for the minimum of the tower that follows a group's table.
type prediction struct {
	about    *challenge.Challenge
	form     question.Form
	misses   map[float64]bool // the same guess twice is one miss
	answered bool

	reply []locale.Msg
	tone  ui.Style
	// replies counts them, so that a repeat is announced.
	replies int
}

func (q *prediction) say(tone ui.Style, reply ...locale.Msg) {
	q.reply, q.tone = reply, tone
	q.replies++
}

// toPredict returns the tower that a group's question is about, or nil unless that question is due.
// A list of steps has its own place for a conjecture.
func (s *Screen) toPredict(g *challenge.Group) *challenge.Challenge {
	if !s.env.May.SeeMinimum || s.env.Plan.Alone || s.records.HasPredicted(g) {
		return nil
	}
	return s.records.ToPredict(g.Among(s.listed))
}

func (s *Screen) ask(g *challenge.Group) {
	s.leave()
	about := s.toPredict(g)
	step := &lesson.Step{Kind: lesson.Number, Answer: lesson.Answer{Number: float64(about.Minimum)}}
	s.question, s.group = &prediction{about: about, misses: map[float64]bool{}, form: question.Form{Env: s.env, Step: step, Prefix: "challenge", Check: s.check}}, g
	s.env.Focus(question.FieldID)
}

func (s *Screen) check() {
	q := s.question
	g, discs := q.about.Group, q.about.Discs()
	answer, howToWrite := q.form.Answer()
	guess, minimum, nudge := answer.Number, float64(q.about.Minimum), locale.M("challenges.nudge."+g.ID)
	last, jump, steady := steadyJump(g, discs-1)
	switch {
	case !howToWrite.IsZero():
		q.say(ui.Warn, howToWrite)
	case guess == minimum:
		s.settle(ui.Good, locale.M("lessons.right"))
		return
	case steady && guess == float64(last+jump):
		q.say(ui.Warn, locale.M("challenges.good-guess", jump, last+jump), nudge)
	case guess < minimum:
		q.say(ui.Bad, locale.M("lessons.not-yet", locale.M("challenges.too-few", guess)), nudge)
	default:
		q.say(ui.Bad, locale.M("lessons.not-yet", locale.M("challenges.too-many", guess)), nudge)
	}
	if howToWrite.IsZero() {
		q.misses[guess] = true
	}
}

// steadyJump returns a tower's minimum and how far it is above the one before. Steady means that the jump before was the same.
func steadyJump(g *challenge.Group, discs int) (minimum, jump int, steady bool) {
	minimum, before := g.Tower(discs).Minimum, g.Tower(discs-1).Minimum
	return minimum, minimum - before, minimum-before == before-g.Tower(discs-2).Minimum
}

// settle ends the question with its answer.
func (s *Screen) settle(tone ui.Style, verdict locale.Msg) {
	q := s.question
	q.answered = true
	s.records.Predict(q.about)
	q.say(tone, verdict, locale.M("challenges.answer", height(q.about), q.about.Minimum), locale.M("challenges.why."+q.about.Group.ID))
	s.env.Focus("challenge-feedback")
}

func (s *Screen) questionControls() *ui.Node {
	e, q := s.env, s.question
	g := q.about.Group
	rows := slices.DeleteFunc(g.Among(s.listed), func(c *challenge.Challenge) bool { return c.Discs() >= q.about.Discs() })
	table := s.tableOf(append(rows, q.about), q.about).Labelled(e.Plain("challenges.records-of", groupName(g)))
	table.Rows[table.MarkedRow][2] = unknown
	if q.answered {
		table.Rows[table.MarkedRow][2] = e.Lang.Number(q.about.Minimum)
	}
	title := ui.Column(ui.Heading(2, e.T("challenges.predict")), ui.Text(e.Lang.Say(groupName(g)), ui.Small, ui.Muted)).Styled(ui.Tight)
	ask := e.T("challenges.question", height(q.about))
	feedback := ui.Text(e.Lang.Join(q.reply...), ui.Note, q.tone).Named("challenge-feedback")
	card := ui.Column(ui.Row(s.backButton(), title.Growing(1)), table).Named("challenge-question").Styled(ui.Card)
	if q.answered {
		card.Add(feedback, s.onward())
	} else {
		giveUp := ui.If(len(q.misses) >= missesBeforeAnswer, q.form.ShowButton(false, func() { s.settle("", locale.Msg{}) }))
		card.Add(ui.Text(ask), q.form.Typing(), feedback, q.form.Readings(), question.Halves(giveUp, nil))
	}
	said := ui.Announcement{Text: ask}
	if feedback != nil {
		said = ui.Announcement{Text: feedback.Text, Occasion: strconv.Itoa(q.replies)}
	}
	return e.CentredPage(620, card).Announcing(said)
}

// onward returns the ways on from an answered question. The lesson, where there is one, comes first.
func (s *Screen) onward() *ui.Node {
	explained, next := s.lessonButton(s.question.about.Group).Styled(ui.Primary), s.stepButton(s.nextStep())
	if explained != nil && next != nil {
		next.Style = ""
	}
	// They keep to the left, where a second press of Check does not reach.
	return question.Halves(ui.Column(explained, next).OrNil(), nil)
}
