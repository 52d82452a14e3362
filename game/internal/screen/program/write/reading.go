package write

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen/program/reading"
)

// statement says what the task asks for. A free program has to solve the link's puzzle, if there is one.
func (t *Tab) statement() []locale.Msg {
	if puzzle := reading.LinkPuzzle(t.env.Link, t.reading); puzzle != nil && t.task == task.Free {
		return append(puzzle, locale.M("task.free.statement-set"))
	}
	return []locale.Msg{task.Statement(t.task)}
}

// readingControls returns what settles the judge's doubt about a free program's moves. A control
// that has been used stays, so that a slip can be mended.
func (t *Tab) readingControls() *ui.Node {
	result := t.outcome.Reading
	if result == nil || t.report.Passed() || t.edited() {
		return nil
	}
	form := reading.Form{Env: t.env, Reading: t.report.Reading, Result: result, Reread: t.reread, Refuse: t.tell}
	box := ui.Column(form.RunChoice()).Named("task-reading").Styled(ui.Tight)
	for _, name := range []string{movelist.FixFrom, movelist.FixTo, movelist.FixPegNames, movelist.FixColumns, movelist.FixDiscOrder} {
		// The puzzle that a teacher has set is no matter of reading.
		isSet := (name == movelist.FixFrom || name == movelist.FixTo) && t.setsPuzzle()
		if !isSet && (name == result.Fix || slices.Contains(t.doubts, name)) {
			box.Add(form.Control(name))
		}
	}
	if result.Fix == movelist.FixSkipLines && result.Verdict == judge.Unreadable {
		box.Add(ui.Row(form.Suggested()))
	}
	return box.OrNil()
}

func (t *Tab) setsPuzzle() bool {
	return t.reading.Discs+t.reading.From != 0 || t.reading.To != 0 || t.reading.Start != ""
}

// reread judges the last run again, without running it.
func (t *Tab) reread(options movelist.Options) {
	t.doubts, t.news = append(t.doubts, t.outcome.Reading.Fix), locale.Msg{}
	t.run = &run{Attempt: t.report.Attempt}
	t.run.Reading = options
	t.mark(t.trace)
}

func (t *Tab) tell(news locale.Msg) {
	t.news = news
	t.speak(news)
}
