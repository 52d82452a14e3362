// Package program is the screen for a pupil's own program: one tab to write it in, and one to paste its output.
package program

import (
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/program/notebook"
	"hanoi/game/internal/screen/program/paste"
	"hanoi/game/internal/screen/program/replay"
	"hanoi/game/internal/screen/program/write"
	"hanoi/game/internal/view"
)

// The tabs.
const (
	writeTab = "write"
	pasteTab = "paste"
)

// Screen is the "Your program" screen.
type Screen struct {
	screen.Defaults
	Notebook *notebook.Notebook
	Write    *write.Tab
	Paste    *paste.Tab

	env   *feature.Env
	views *view.Set
	// expectsList puts the paste tab in front until a tab is chosen.
	expectsList bool
}

// New returns the screen.
func New(env *feature.Env, views *view.Set) screen.Screen {
	s := &Screen{Notebook: notebook.New(env), env: env, views: views}
	s.Write = write.New(env, views, s.Notebook, paste.LinkReading(env.Link))
	s.Paste = paste.New(env, views, s.runPasted)
	s.expectsList = env.Link.WantsList()
	return s
}

func (s *Screen) setsTasks() bool { return s.env.Link.Given.Has("task") || s.env.Plan.Alone }

// onlyWrites reports whether the link sets tasks, none of which a pasted list has to do with.
func (s *Screen) onlyWrites() bool { return s.setsTasks() && !s.Write.Lists(task.Free) }

// tab returns the one in front. Only the page has Python.
func (s *Screen) tab() string {
	switch chosen := s.Notebook.Tab; {
	case s.env.Device.Desktop:
		return pasteTab
	case chosen == writeTab || chosen == pasteTab:
		return chosen
	case s.expectsList && !s.setsTasks():
		return pasteTab
	}
	return writeTab
}

func (s *Screen) chooseTab(tab string) {
	if tab != s.tab() {
		s.replay().Rest()
		s.Notebook.Tab = tab
		s.Enter()
	}
}

func (s *Screen) replay() *replay.Replay {
	if s.tab() == pasteTab {
		return s.Paste.Replay()
	}
	return s.Write.Replay()
}

// Controls returns the tab in front.
func (s *Screen) Controls() *ui.Node {
	e := s.env
	if e.Device.Desktop {
		return s.Paste.Controls(nil)
	}
	if s.onlyWrites() && s.tab() == writeTab {
		return s.Write.Controls(nil)
	}
	choose := func(tab string) {
		s.chooseTab(tab)
		e.Focus("program-tab") // each tab lays it out anew
	}
	tabs := ui.Tabs("program-tab", e.Plain("program.tabs"), s.tab(), e.Options("program.tab", []string{writeTab, pasteTab}), choose)
	if s.tab() == pasteTab {
		return s.Paste.Controls(tabs)
	}
	return s.Write.Controls(tabs)
}

// Enter readies the tab in front.
func (s *Screen) Enter() {
	s.Notebook.StopClock()
	if s.env.Device.Desktop && s.setsTasks() {
		s.env.Notify("tasks-on-page", locale.M("program.tasks-on-page"))
	}
	if s.tab() == pasteTab {
		s.Paste.Enter()
	}
}

// Board returns the board of the tab in front.
func (s *Screen) Board() *board.Board { return s.replay().Board }

// Busy reports whether a faulty move has still to be acted out.
func (s *Screen) Busy() bool { return s.replay().FaultPending() }

// Advance acts it out.
func (s *Screen) Advance(float64) {
	s.Notebook.StartClock() // only now is the time up to date
	s.replay().ActOutFault()
}

// Dialog returns a question about the pupil's own program.
func (s *Screen) Dialog() *ui.Node { return s.Write.Dialog() }

// Changed keeps the tab in front up to date.
func (s *Screen) Changed() {
	if s.tab() == writeTab {
		s.Write.Changed()
	}
	s.replay().Changed()
}

// Computing reports whether a verdict is on its way.
func (s *Screen) Computing() bool { return s.Paste.Computing() || s.Write.Computing() }

// Compute does some of the judging.
func (s *Screen) Compute() {
	if s.Write.Computing() {
		s.Write.Compute()
		return
	}
	s.Paste.Compute()
}

// Page returns the open task, or the paste tab.
func (s *Screen) Page() (id, title string) {
	if s.tab() == pasteTab && !s.env.Plan.Alone {
		return pasteTab, ""
	}
	id = s.Write.Task()
	return id, s.env.T("program.task-title", task.Title(id))
}

// OpenPage shows a task or the paste tab.
func (s *Screen) OpenPage(id string) {
	if id == pasteTab {
		s.chooseTab(pasteTab)
	} else if s.Write.Offers(id) {
		s.chooseTab(writeTab)
		s.Write.Open(id)
	}
}

// ShowList judges a list, and replays it from its start.
func (s *Screen) ShowList(name string, content []byte, reading movelist.Options) {
	s.chooseTab(pasteTab)
	s.Paste.ShowList(name, content, reading)
}

func (s *Screen) openList(name string, content []byte) {
	s.chooseTab(pasteTab)
	s.Paste.Open(name, content)
}

// TakesManyFiles is false: a file is one program, or one list.
func (s *Screen) TakesManyFiles() bool { return false }

// OpenFile judges a file of moves, or puts Python in the editor: in the task on show, or else in the one for any program.
func (s *Screen) OpenFile(name string, content []byte, wasInFront bool) {
	if s.env.Device.Desktop || !strings.HasSuffix(strings.ToLower(name), ".py") {
		s.openList(name, content)
		return
	}
	if !wasInFront || s.tab() != writeTab || !task.IsTyped(s.Write.Task()) {
		s.OpenPage(task.Free)
	}
	s.Write.OpenFile(name, textfile.AsUTF8(content))
}

// Ran takes the trace of a run of the pupil's Python.
func (s *Screen) Ran(id, trace string) { s.Write.Ran(id, trace) }

func (s *Screen) runPasted(code string) {
	s.OpenPage(task.Free)
	s.Write.RunInstead(code)
}

// Parts returns the pupil's code and passes, the place, and the pasted list.
func (s *Screen) Parts() []save.Part {
	return append(s.Notebook.Parts(), s.Paste.Part(func() {
		s.expectsList = s.expectsList || len(s.Paste.List) > 0 && s.Notebook.IsEmpty()
		if s.env.Screen == "program" && s.tab() == pasteTab {
			s.Paste.Enter()
		}
	}))
}
