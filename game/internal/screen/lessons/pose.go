package lessons

import (
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

// Pose opens the link's one lesson at a step, for a class to answer together. The
// step counts as tried, so that its answer can be shown at once.
func (s *Screen) Pose(step int) {
	s.posed = true
	for s.open.At = 0; s.open.At <= step; s.open.At++ {
		s.open.Record(false)
	}
	s.open.At = step
	s.env.Focus("lesson-question")
}

// Presentation returns the posed step with its question across the top, and with a way back instead of a way on.
func (s *Screen) Presentation(_, back *ui.Node) *ui.Node {
	const roomForBack, mostLines = 220, 2
	defer s.env.ShrinkWindow()()
	e, step := s.env, s.Controls()
	elsewhere := []string{"lesson-head", "lesson-onward", "lesson-to-summary", "lesson-question"}
	stays := func(n *ui.Node) bool { return !slices.Contains(elsewhere, n.ID) }
	step.Walk(func(n *ui.Node) {
		n.Children = slices.DeleteFunc(n.Children, func(child *ui.Node) bool {
			return !stays(child) || len(child.Children) > 0 && !slices.ContainsFunc(child.Children, stays)
		})
	})
	question := ui.Text(e.Lang.Say(s.Step().Says("ask")), ui.Large).Named("lesson-question")
	if e.Device.Fit() == device.Stacked {
		return ui.Column(ui.Row(back), question, step)
	}
	if sprite.Bold(ui.HeadlineSize).Width(question.Text) < 0.9*mostLines*float64(e.Device.InnerWidth()-roomForBack) {
		question.Style = ui.Headline
	}
	return ui.Column(ui.Row(question.Growing(1), back), step.Growing(1))
}
