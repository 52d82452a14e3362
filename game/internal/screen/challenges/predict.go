package challenges

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
)

// missesBeforeAnswer is how many wrong predictions it takes to be offered the answer.
const missesBeforeAnswer = 2

// A question asks for the minimum of the tower that follows a group's table.
type question struct {
	about    *challenge.Challenge
	typed    string
	misses   int
	answered bool

	reply []locale.Msg
	tone  ui.Style
	// replies counts them, so that a repeat is announced.
	replies int
}

func (q *question) say(tone ui.Style, reply ...locale.Msg) {
	q.reply, q.tone = reply, tone
	q.replies++
}

// toPredict returns the tower that a group's question is about, or nil unless that question is due.
func (s *Screen) toPredict(g *challenge.Group) *challenge.Challenge {
	if !s.env.May.SeeMinimum || s.records.HasPredicted(g) {
		return nil
	}
	return s.records.ToPredict(g.Among(s.listed))
}

func (s *Screen) ask(g *challenge.Group) {
	s.leave()
	s.question, s.group = &question{about: s.toPredict(g)}, g
	s.env.Focus("answer")
}

func (s *Screen) check() {
	q := s.question
	minimum := count.Of(uint64(q.about.Minimum))
	miss := func(key string, guess count.Count) {
		q.misses++
		q.say(ui.Bad, locale.M("lessons.not-yet", locale.M(key, guess)), locale.M("challenges.nudge."+q.about.Group.ID))
	}
	switch guess, whole := arithmetic.Whole(q.typed); {
	case !whole:
		q.say(ui.Warn, locale.M("lessons.only-whole"))
	case guess == minimum:
		s.settle(ui.Good, locale.M("lessons.right"))
	case guess.Less(minimum):
		miss("challenges.too-few", guess)
	default:
		miss("challenges.too-many", guess)
	}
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
		giveUp := ui.Button("challenge-show", e.T("lessons.show"), func() { s.settle("", locale.Msg{}) }).Styled(ui.Quiet)
		card.Add(ui.Text(ask), s.answerField(), feedback, ui.If(q.misses >= missesBeforeAnswer, giveUp))
	}
	said := ui.Announcement{Text: ask}
	if feedback != nil {
		said = ui.Announcement{Text: feedback.Text, Occasion: strconv.Itoa(q.replies)}
	}
	return e.CentredPage(620, card).Announcing(said)
}

func (s *Screen) answerField() *ui.Node {
	e, q := s.env, s.question
	take := func(text string) { q.typed = strings.ToValidUTF8(text[:min(len(text), arithmetic.MaxTyped+4)], "") }
	field := ui.Field("answer", "", q.typed, take).Labelled(e.Plain("lessons.answer")).Styled(ui.Eager, ui.Numeric)
	field.OnEnter = s.check
	return ui.Row(field.Growing(1), ui.Button("challenge-check", e.T("lessons.check"), s.check).Styled(ui.Primary)).Named("challenge-typing")
}

// onward returns the ways on from an answered question. The lesson, where there is one, comes first.
func (s *Screen) onward() *ui.Node {
	lesson, next := s.lessonButton(s.question.about.Group).Styled(ui.Primary), s.stepButton(s.nextStep())
	if lesson != nil && next != nil {
		next.Style = ""
	}
	return ui.Column(lesson, next).OrNil()
}
