package program

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/model/task"
)

// AddWork adds the link's tasks. Where it sets a puzzle instead, a list that solves it passes the task for any program.
func (s *Screen) AddWork(work *handin.Work, set bool) {
	wantsList := set && (s.env.Link.WantsList() || s.env.Device.Desktop && !s.setsTasks())
	for _, id := range task.IDs {
		done := s.Notebook.Work(id)
		wanted := set && !wantsList && s.Write.Lists(id)
		if wantsList && id == task.Free {
			wanted, done.Tried = true, done.Tried || len(s.Paste.List) > 0
			done.Passed = done.Passed || s.Paste.Result != nil && s.Paste.Result.Solved()
		}
		if wanted || done.Tried && s.Write.Lists(id) {
			work.Tasks = append(work.Tasks, done)
		}
	}
}

// Evidence returns the pupil's program for a task and, if the step before it was one too, for that.
func (s *Screen) Evidence(id string) *ui.Node {
	var work handin.Work
	s.AddWork(&work, true)
	plan, programs := s.env.Plan, ui.Column().Styled(ui.Tight, ui.Scroll)
	at := plan.At(steps.Task.Screen(), id)
	for _, step := range plan.Steps[max(at-1, 0) : at+1] {
		if code := work.Task(step.ID).Code; step.Kind == steps.Task && code != "" {
			programs.Add(ui.Heading(3, s.env.Lang.Say(plan.Title(step))), ui.Text(strings.TrimSpace(locale.CleanLines(code)), ui.Code, ui.Small))
		}
	}
	return programs.Labelled(s.env.Plain("screen.program")).OrNil()
}
