package lessons

import (
	"cmp"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
)

// reportTitle names the activity, or else the product, and the open lesson.
func (s *Screen) reportTitle() string {
	return s.env.Plain("lessons.report-title", cmp.Or(s.env.Link.Title, s.env.Plain("title")), s.open.Says("title"))
}

func (s *Screen) titledReport() string { return s.reportTitle() + "\n" + s.report() }

// report returns the open lesson's results as plain text. It leaves out the right
// answers, even the pupil's own, so that it can be passed round.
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
		said := []locale.Msg{locale.M("lessons.outcome." + outcomeOf(s.open, i).String())}
		if given := step.Recall(s.open.Misses[i]); !given.IsZero() {
			said = append(said, locale.M("lessons.first-answer", given))
		}
		text += e.T("lessons.report-line", number, s.gist(step), said)
	}
	return locale.Strip(text) + "\n"
}

// gist returns the sentence that asks a step's question, without those that lead up to it and give earlier answers away.
func (s *Screen) gist(step *lesson.Step) string {
	ask := strings.Join(strings.Fields(locale.Strip(s.env.Lang.Say(step.Says("ask")))), " ")
	if end := strings.LastIndexByte(ask, '?'); end >= 0 {
		ask = ask[:end+1]
	}
	start := max(strings.LastIndex(ask, ". "), strings.LastIndex(ask, "? "), strings.LastIndex(ask, "! "))
	return strings.TrimSpace(ask[start+1:])
}
