package write

import (
	"cmp"
	"encoding/json"
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/task"
)

// A run lasts from Run to its verdict. The page starts the program again for each answer to input(), and when a report asks for that.
type run struct {
	task.Attempt
	// id is set while the page has the program, marking while its trace is judged, and asking while it waits for an answer.
	id      string
	marking *task.Marking
	asking  bool
	// trace is the last that the page gave, and answer what has been typed for input().
	trace, answer string
	stopped       bool
	// saved is the code as the notebook has it, which for blocks is far shorter than their Python.
	saved string
}

func (t *Tab) start() {
	if t.run != nil {
		return
	}
	e := t.env
	seed := chance.New(e.Link.Seed, "run", strconv.FormatInt(e.Now, 10), strconv.Itoa(e.Revision)).Between(1, 1<<30)
	t.run = &run{saved: t.code(), Attempt: task.Attempt{Task: t.task, Code: t.python(e.Lang), Lang: e.Lang, Seed: seed, Reading: t.reading, HideMinimum: !e.May.SeeMinimum}}
	t.hinting, t.tools, t.news, t.doubts = false, false, locale.Msg{}, nil
	t.replay.Rest()
	t.speak(locale.M("task.running"))
	t.send()
}

func (t *Tab) send() {
	t.run.id, t.run.asking = strconv.Itoa(int(t.env.ThisChange())), false
	t.env.Ask(effect.Effect{Kind: "run", Name: t.run.id, Data: t.run.Request().JSON()})
}

// stop ends the run, if there is one. Its verdict follows as any other does.
func (t *Tab) stop() {
	r := t.run
	if r == nil {
		return
	}
	r.stopped = true
	switch {
	case r.id != "":
		t.env.Ask(effect.Effect{Kind: "stop"})
	case r.asking:
		t.mark(r.trace + "\nlimit\t0\tstopped")
	}
}

// Ran takes the trace of a run. Any but the one that is awaited is passed over.
func (t *Tab) Ran(id, trace string) {
	if t.run != nil && id != "" && id == t.run.id {
		t.mark(trace)
	}
}

func (t *Tab) mark(trace string) {
	r := t.run
	r.id, r.asking, r.trace = "", false, trace
	r.marking = task.Mark(r.Attempt, trace)
}

func (t *Tab) sendAnswer() {
	t.run.Attempt, t.run.answer = t.report.Answered(t.run.answer), ""
	t.send()
	t.env.Focus(runID)
}

// Computing reports whether a run is being judged, or its moves put on the timeline.
func (t *Tab) Computing() bool { return t.loading != nil || t.run != nil && t.run.marking != nil }

// Compute does some of that.
func (t *Tab) Compute() {
	switch {
	case t.loading != nil:
		t.load()
	case t.run.marking.Step():
		t.conclude(t.run.marking.Report())
		t.env.Touch()
	}
}

func (t *Tab) conclude(report *task.Report) {
	r := t.run
	r.marking, r.asking = nil, report.Asks()
	switch {
	case report.Again != nil && !r.stopped:
		r.Attempt = *report.Again
		t.send()
		return
	case report.Again != nil:
		t.mark("limit\t0\tstopped")
		return
	case r.asking && r.stopped:
		t.stop()
		return
	case r.asking:
		t.env.Focus(answerID)
	default:
		t.run = nil
		t.record(report, cmp.Or(r.saved, report.Code))
	}
	if report.Task != t.task {
		return
	}
	t.report, t.trace, t.tools = report, r.trace, false
	if first := report.First().Trial; r.asking || first != nil && first.Printed != "" && len(first.Calls) == 0 {
		t.panel = printedPanel
	}
	if t.compares() {
		t.panel = comparePanel
	} else if t.panel == comparePanel {
		t.panel = callsPanel
	}
	t.show(report.First())
	if first := report.First().Trial; first != nil && len(first.Moves) > 0 && !r.asking {
		t.reveal(stageID)
	}
	t.reveal(feedbackID) // last, in case both do not fit
}

// record keeps a run and a pass, and tells the page around the game. Nothing that the pupil wrote goes with it.
func (t *Tab) record(report *task.Report, saved string) {
	if isReread := len(t.doubts) > 0; !isReread && report.Ending.Name != "unavailable" {
		t.notebook.CountRun(report.Task)
	}
	if report.Passed() {
		t.notebook.Pass(report.Task, saved, report.Questions...)
	}
	fields, _ := json.Marshal(map[string]any{"task": report.Task, "passed": report.Passed()}) // plain data
	t.env.Post("task", string(fields))
}
