package shell

import (
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/screen"
)

// showsTask reports whether someone is at work that will be marked.
func (act *activity) showsTask() bool { return !act.Present && (act.Device.LMS || act.SetsWork) }

// strayed reports whether what is on screen earns no marks.
func (act *activity) strayed() bool {
	free, isFree := act.front().(screen.FreeScreen)
	return !act.Plan.Screens().Has(act.Screen) || isFree && !free.OnTask()
}

func (act *activity) offTask() bool { return act.showsTask() && act.strayed() && !act.taskIsDone() }

// taskScreen returns the screen in front if the link sets work on it, and otherwise the first that has any.
func (act *activity) taskScreen() string {
	if set := act.Plan.Screens(); !set.Has(act.Screen) {
		return set[0]
	}
	return act.Screen
}

// taskIsDone reports whether nothing is left to do on the screen in front or, where that has no work, on any.
func (act *activity) taskIsDone() bool {
	anywhere := act.taskScreen() != act.Screen
	return !slices.ContainsFunc(act.results(), func(r steps.Result) bool { return !r.Done && (anywhere || r.Kind.Screen() == act.Screen) })
}

// taskBar tells a pupil what will be marked, with a way back to it. A screen of lessons,
// challenges or tasks says that itself, so there the bar shows only when the pupil has left it.
// In a platform and on a path a tower's is always there, so that the board never shifts.
func (a *App) taskBar() *ui.Node {
	if a.isCovered() || !a.showsTask() {
		return nil
	}
	set := a.taskScreen()
	task := locale.M("task-bar.screen", locale.M("screen."+set))
	free, isFree := a.screens[set].(screen.FreeScreen)
	if isFree {
		task = free.Task()
	}
	strayed := a.strayed()
	// Outside a platform a pupil is free to look around, until a win might pass for the work.
	misled := strayed && a.Screen == home && a.Game().Solved() && a.Game().ByHand()
	if isStep := isFree && a.showsPath(); !misled && !isStep && (!a.Device.LMS || !isFree && !strayed) {
		return nil
	}
	// "Done!" would contradict the warning that the platform has not got it.
	if a.isUnsent() && a.taskIsDone() {
		return nil
	}
	back := ui.Button("back-to-task", a.T("task-bar.back"), func() {
		a.show(set)
		if isFree {
			free.ReturnToTask()
		}
		a.Focus("main")
		a.ScrollToTop()
	})
	if a.Device.Fit() == device.Stacked {
		back.Text, back.Label = a.T("task-bar.back-short"), a.Plain("task-bar.back")
	}
	sentences, tone := []locale.Msg{task}, ""
	switch {
	case a.taskIsDone():
		sentences, tone = append(sentences, locale.M("task-bar.done")), ui.Good
	case strayed:
		sentences, tone = append(sentences, locale.M("task-bar.strayed")), ui.Warn
	}
	bar := ui.Row(ui.Text(a.Lang.Join(sentences...), ui.Small).Named("assignment").Growing(1), ui.If(strayed, back))
	return bar.Named("task-bar").Labelled(a.Plain("task-bar.label")).Styled(ui.Note, ui.Region, tone).Sized(device.ControlSize + 4)
}
