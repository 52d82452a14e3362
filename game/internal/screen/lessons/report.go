package lessons

import (
	"cmp"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/question"
)

// reportTitle names the activity, or else the product, and the open lesson.
func (s *Screen) reportTitle() string {
	return s.env.Plain("lessons.report-title", cmp.Or(s.env.Link.Title, s.env.Plain("title")), s.open.Says("title"))
}

func (s *Screen) titledReport() string { return s.reportTitle() + "\n" + s.report() }

// report returns the open lesson's results as plain text. It quotes only the questions
// that were missed, and no right answer, so that it is short and can be passed round.
func (s *Screen) report() string {
	const blank = "____________________"
	e := s.env
	right, _, total := s.open.Score()
	text := e.T("lessons.report", cmp.Or(e.Roster.Current().Name, blank), e.Today(), right, total, s.open.Seed())
	number := 0
	for i, step := range s.open.Steps() {
		if !step.Scored() {
			continue
		}
		number++
		outcome := question.OutcomeOf(s.open, i)
		text += e.T("lessons.report-line", number, locale.M("lessons.outcome."+outcome.String()))
		if outcome != handin.FirstTry {
			oneLine := strings.ReplaceAll(locale.Strip(e.Lang.Say(step.Says("ask"))), "\n", " ")
			text += e.T("lessons.report-detail", oneLine)
		}
		if given := step.Recall(s.open.Misses[i]); !given.IsZero() {
			text += e.T("lessons.report-detail", locale.M("lessons.first-answer", given))
		}
	}
	return locale.Strip(text) + "\n"
}
