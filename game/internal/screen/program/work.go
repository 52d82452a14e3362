package program

import (
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/task"
)

// AddWork adds the link's tasks. Where it sets a puzzle instead, a list that solves it passes the task for any program.
func (s *Screen) AddWork(work *handin.Work, set bool) {
	wantsList := set && !s.setsTasks() && (s.setsPuzzle() || s.env.Device.Desktop)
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
