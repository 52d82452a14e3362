package shell

import (
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen"
)

// showsTask reports whether someone is at work that will be marked.
func (act *activity) showsTask() bool { return !act.Present && (act.Device.LMS || act.SetsWork) }

// strayed reports whether what is on screen earns no marks.
func (act *activity) strayed() bool {
	free, isFree := act.front().(screen.FreeScreen)
	return !slices.Contains(act.setScreens(), act.Screen) || isFree && !free.OnTask()
}

func (act *activity) offTask() bool { return act.showsTask() && act.strayed() && !act.score().Done }

// taskBar tells a pupil what will be marked, with a way back to it. A screen of lessons,
// challenges or tasks says that itself, so there the bar shows only when the pupil has left it.
// In a platform a tower's is always there, so that the board never shifts.
func (a *App) taskBar() *ui.Node {
	if a.isCovered() || a.asksWho || !a.showsTask() {
		return nil
	}
	set := a.setScreens()
	task := locale.M("task-bar.screen", locale.M("screen."+set[0]))
	free, isFree := a.screens[set[0]].(screen.FreeScreen)
	if isFree {
		task = free.Task()
	}
	strayed := a.strayed()
	// Outside a platform a pupil is free to look around, until a win might pass for the work.
	misled := strayed && a.Screen == home && a.Game().Solved() && a.Game().ByHand()
	if !misled && (!a.Device.LMS || !isFree && !strayed) {
		return nil
	}
	// "Done!" would contradict the warning that the platform has not got it.
	if a.isUnsent() && a.score().Done {
		return nil
	}
	back := ui.Button("back-to-task", a.T("task-bar.back"), func() {
		a.show(set[0])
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
	case a.score().Done:
		sentences, tone = append(sentences, locale.M("task-bar.done")), ui.Good
	case strayed:
		sentences, tone = append(sentences, locale.M("task-bar.strayed")), ui.Warn
	}
	bar := ui.Row(ui.Text(a.Lang.Join(sentences...), ui.Small).Named("assignment").Growing(1), ui.If(strayed, back))
	return bar.Named("task-bar").Labelled(a.Plain("task-bar.label")).Styled(ui.Note, tone).Sized(device.ControlSize + 4)
}
