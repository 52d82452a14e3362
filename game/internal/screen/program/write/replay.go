package write

import (
	"slices"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/model/trace"
	"hanoi/game/internal/screen/program/replay"
)

// Replay returns the board, which before any run shows the task's tower.
func (t *Tab) Replay() *replay.Replay { return t.replay }

func (t *Tab) setReplay(g *game.Game) {
	t.replay = replay.New(t.env, g, board.Owner{
		Adjust: func(d *board.Display) {
			d.Views, d.Method = settings.Set{rhythmPanel, binaryPanel}, settings.Default().Method
			if t.task == task.Tidy { // scattered discs have no rhythm to show
				d.Views = nil
			}
			d.May.SeeRoute = false // the way on is the pupil's to find
		},
		Used: func() { t.spoken = nil },
	})
}

// show puts a trial on the board. A long one takes some Work.
func (t *Tab) show(o *task.Outcome) {
	puzzle := o.Puzzle
	if puzzle.Discs() == 0 {
		puzzle = task.Sample(t.task, t.reading)
	}
	t.outcome, t.loading = o, game.NewGame(puzzle)
	t.loading.DiscNames = o.DiscNames
	t.setReplay(game.NewGame(puzzle))
	t.speak(t.verdict()...)
	t.load()
}

// load ends by opening the replay where it goes wrong or, if it does not, by playing it.
func (t *Tab) load() {
	o, g := t.outcome, t.loading
	if !replay.Load(g, o.Replay) {
		return
	}
	t.loading = nil
	g.Open(g.Made())
	t.setReplay(g)
	t.replay.PegNames = o.PegNames
	if o.Illegal {
		t.replay.Fault = &replay.Fault{Move: o.Refused, Illegal: true}
	}
	if (o.Passed || t.actsOutMistake()) && !t.env.Device.ReducedMotion && !t.edited() {
		t.replay.Watch(g.Made())
	}
	t.env.Touch()
}

// trial returns what the program did on the board that is on show, or nil.
func (t *Tab) trial() *trace.Trial {
	if t.outcome == nil || t.loading != nil {
		return nil
	}
	return t.outcome.Trial
}

// moment returns the point of the trial that the playhead is at, if that is known.
func (t *Tab) moment() (trace.Moment, bool) {
	o := t.outcome
	if t.replay.AtEnd() && (o.Illegal || o.Trial.Ending.Kind != "") {
		return o.End(), true
	}
	return o.Moment(int(t.replay.Game.Head.Uint64()))
}

// printed returns what the program had printed by then.
func (t *Tab) printed() string {
	o := t.outcome
	before := t.report.PrintedBefore(o)
	moment, known := t.moment()
	switch {
	case t.replay.AtEnd():
		moment = o.End()
	case !known && !t.replay.Game.Head.IsZero():
		return before + o.Trial.Printed
	}
	return before + o.Trial.Printed[:moment.Printed]
}

// edited reports whether the code is no longer that of the last run.
func (t *Tab) edited() bool { return t.report != nil && t.report.Code != t.python(t.report.Lang) }

// litLine returns the line that the replay is at, and whether it is at fault. A line
// stays lit only while it and everything above it are as they were run.
func (t *Tab) litLine() (line int, faulty bool) {
	if t.trial() == nil || t.run != nil && !t.run.asking || t.replay.Racing() {
		return 0, false
	}
	moment, _ := t.moment()
	line = moment.Line
	if t.replay.AtEnd() && !t.outcome.Passed && t.run == nil {
		line, faulty = t.outcome.Line, true
	}
	ran, now := strings.Split(t.report.Code, "\n"), strings.Split(t.python(t.report.Lang), "\n")
	if line > min(len(ran), len(now)) || !slices.Equal(ran[:line], now[:line]) {
		return 0, false
	}
	return line, faulty
}
