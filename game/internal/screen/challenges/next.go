package challenges

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
)

// A step is the one sensible thing to do next. The zero step means that nothing is left.
type step struct {
	label, reason locale.Msg
	// A step leads to a challenge, or to a group's question.
	challenge *challenge.Challenge
	question  *challenge.Group
}

// nextStep stays with the current challenge until it has all its stars, and then goes round the ladder.
func (s *Screen) nextStep() step {
	at := slices.Index(s.listed, s.current)
	round := slices.Concat(s.listed[at:], s.listed[:at])
	stars := func(c *challenge.Challenge) int { return s.records.Of(c).Stars }
	if s.board == nil {
		if i := slices.IndexFunc(round, func(c *challenge.Challenge) bool { return s.tries[c].halfDone() }); i >= 0 {
			return s.stepTo(round[i])
		}
	}
	if stars(s.current) < challenge.MostStars {
		return s.stepTo(s.current)
	}
	if s.toPredict(s.current.Group) != nil {
		return step{label: locale.M("challenges.predict"), reason: locale.M("challenges.can-predict"), question: s.current.Group}
	}
	for _, fewerThan := range []int{challenge.Solved, challenge.MostStars} {
		if i := slices.IndexFunc(round, func(c *challenge.Challenge) bool { return stars(c) < fewerThan }); i >= 0 {
			return s.stepTo(round[i])
		}
	}
	return step{}
}

func (s *Screen) stepTo(c *challenge.Challenge) step {
	record, called := s.records.Of(c), name(c)
	if c.Group == s.current.Group && s.board != nil {
		called = height(c)
	}
	to := func(label string, reason locale.Msg) step {
		return step{label: locale.M(label, called), reason: reason, challenge: c}
	}
	switch {
	case s.tries[c].halfDone():
		return to("challenges.carry-on", locale.M("lessons.made", s.tries[c].game.Head))
	case record.Stars == challenge.Solved:
		return to("challenges.again", locale.M("challenges.try-unaided"))
	case record.Stars == challenge.Unaided && record.Best == c.Minimum:
		return to("challenges.again", locale.M("challenges.try-shortest-unaided"))
	case record.Stars == challenge.Unaided:
		return to("challenges.again", locale.M("challenges.try-fewer", record.Best))
	case s.records.IsZero():
		return to("challenges.start", locale.M("challenges.lead"))
	}
	return to("challenges.next", locale.Msg{})
}

// stepButton returns the button that takes a step, or nil for the zero step.
func (s *Screen) stepButton(next step) *ui.Node {
	take := func() { s.open(next.challenge) }
	if next.question != nil {
		take = func() { s.ask(next.question) }
	}
	return ui.If(!next.label.IsZero(), ui.Button("challenge-next", s.env.Lang.Say(next.label), take).Styled(ui.Primary))
}

// offer returns the step after a win. With nothing left to win, it leads along the path, back to the ladder or to Hand in.
func (s *Screen) offer() *ui.Node {
	next := s.nextStep()
	switch {
	case s.env.Plan.Alone, next.label.IsZero() && s.env.Plan.HasPath():
		return s.env.NextStep()
	case next.label.IsZero() && s.hasLadder():
		return ui.Button("challenge-next", s.env.T("challenges.see-stars"), s.showLadder).Styled(ui.Primary)
	case next.label.IsZero():
		return ui.If(!s.env.Device.LMS, ui.Button("challenge-next", s.env.T("hand-in.invite"), s.env.OpenHandIn).Styled(ui.Primary))
	case next.challenge != s.current:
	case s.earned() == challenge.Solved:
		next.label = locale.M("challenges.again-unaided")
	default:
		next.label = locale.M("button.again")
	}
	return s.stepButton(next)
}
