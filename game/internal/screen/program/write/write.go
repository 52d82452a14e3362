// Package write is the tab in which a pupil writes Python for a task, runs it and watches what it did.
package write

import (
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen/program/notebook"
	"hanoi/game/internal/screen/program/replay"
	"hanoi/game/internal/view"
)

// A Tab holds the open task, and its last run.
type Tab struct {
	env      *feature.Env
	views    *view.Set
	notebook *notebook.Notebook
	// listed holds the link's tasks, in its order.
	listed []string
	// reading is the puzzle that the link sets for a free program.
	reading movelist.Options

	// run is nil unless a program is running, waiting for an answer or being judged.
	run *run
	taskState
}

// taskState is all but the code of the open task, and is cleared for the next.
type taskState struct {
	task string
	// report is the verdict on the last run, and outcome the trial of it that is on the board.
	report  *task.Report
	outcome *task.Outcome
	replay  *replay.Replay
	// trace is the report's, and doubts names the ways in which its reading has been corrected.
	trace  string
	doubts []string
	// loading is the outcome's game, while its moves are put on the timeline.
	loading *game.Game
	// panel names what is shown under the board.
	panel string

	// hint counts those that have been given.
	hint           int
	hinting, tools bool
	// typing keeps the editor in place of the given lines, whatever the program comes to be.
	typing bool
	quiz   quiz
	// asPython shows blocks as the Python that they become.
	asPython bool
	// news answers the last thing that was done to the code as a whole, until it is edited.
	news locale.Msg
	// spoken is what a screen reader was last told, until the replay is worked.
	spoken     []locale.Msg
	spokenOnce int
}

// New returns the tab, with the link's tasks.
func New(env *feature.Env, views *view.Set, book *notebook.Notebook, reading movelist.Options) *Tab {
	t := &Tab{env: env, views: views, notebook: book, listed: task.IDs, reading: reading}
	if !env.Link.WantsList() {
		t.listed = env.Plan.Offered(steps.Task)
	}
	t.resetTask(t.listed[0])
	return t
}

// Task returns the open task.
func (t *Tab) Task() string { return t.task }

// Offers reports whether a task may be opened. Any program can be run, whatever the link lists.
func (t *Tab) Offers(id string) bool { return id == task.Free || t.Lists(id) }

// Lists reports whether a task is one of the link's.
func (t *Tab) Lists(id string) bool { return slices.Contains(t.listed, id) }

// Changed goes back to the task that a save left open.
func (t *Tab) Changed() {
	if open := t.notebook.Open; open != t.task && t.Offers(open) {
		t.resetTask(open)
	}
	t.followQuestion()
}

// Open shows a task.
func (t *Tab) Open(id string) {
	if id == t.task {
		return
	}
	t.stop()
	t.notebook.Open = id
	t.notebook.StopClock()
	t.resetTask(id)
	t.speak(append([]locale.Msg{task.Title(id)}, t.statement()...)...)
}

func (t *Tab) resetTask(id string) {
	t.taskState = taskState{task: id, panel: callsPanel}
	t.setReplay(game.NewGame(task.Sample(id, t.reading)))
}

// Tally counts the link's tasks: those passed, and all of them.
func (t *Tab) Tally() (passed, total int) {
	for _, id := range t.listed {
		if t.notebook.Passed(id) {
			passed++
		}
	}
	return passed, len(t.listed)
}

// nextTask returns the next of the link's tasks that has not been passed, going round from the open one, or "".
func (t *Tab) nextTask() string {
	for i := range t.listed {
		if next := t.listed[(slices.Index(t.listed, t.task)+1+i)%len(t.listed)]; !t.notebook.Passed(next) {
			return next
		}
	}
	return ""
}

func (t *Tab) code() string { return t.notebook.Code(t.task) }

// python returns the program that the code stands for.
func (t *Tab) python(lang locale.Lang) string { return task.Python(t.task, t.code(), lang) }

func (t *Tab) edit(code string) {
	if code == t.code() {
		return
	}
	t.typing = !t.hasLines()
	t.notebook.Type(t.task, code)
	t.news = locale.Msg{}
	t.replay.Rest() // or the lit line would scroll the text away from the caret
}

// showHint adds the next hint to those on show. Hints that were put away come back as they were.
func (t *Tab) showHint() {
	if t.hinting || t.hint == 0 {
		t.hint = min(t.hint+1, len(task.Hints(t.task)))
	}
	t.notebook.CountHints(t.task, t.hint)
	t.hinting, t.tools = true, false
	t.speak(t.hintText(t.hint))
	t.reveal(feedbackID)
}

func (t *Tab) hintText(number int) locale.Msg {
	hints := task.Hints(t.task)
	return locale.M("task.hint", number, len(hints), hints[number-1])
}

// reveal scrolls a phone's page to what has just changed.
func (t *Tab) reveal(id string) {
	if t.env.Device.Fit() == device.Stacked && t.env.Screen == "program" {
		t.env.ScrollTo(id)
	}
}

func (t *Tab) speak(sentences ...locale.Msg) { t.spoken, t.spokenOnce = sentences, t.spokenOnce+1 }

// announcement returns what was last said or, once the replay is worked, its move and line.
func (t *Tab) announcement() ui.Announcement {
	e, said := t.env, t.replay.Announcement()
	switch line, faulty := t.litLine(); {
	case !t.replay.Remark.Text.IsZero():
	case t.spoken != nil:
		return ui.Announcement{Text: e.Lang.Join(t.spoken...), Occasion: e.Lang.Number(t.spokenOnce)}
	case faulty:
		said.Text = e.Lang.Join(t.verdict()...)
	case line > 0 && !t.replay.Playing && !task.UsesBlocks(t.task):
		said.Text = e.T("task.at-line", line, locale.Rich(said.Text))
	}
	return said
}
