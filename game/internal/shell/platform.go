package shell

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/scorm"
	"hanoi/game/internal/screen"
)

// setScreens returns the screens whose work the link sets: its own and any that
// it lists work for or, if none of those has a score, its game.
func (act *activity) setScreens() []string {
	names := slices.DeleteFunc(act.Link.ListedScreens().With(act.Link.Screen, true), func(name string) bool {
		_, marked := act.screens[name].Score()
		return !marked
	})
	if len(names) == 0 || act.Link.Screen == home {
		return []string{home}
	}
	return names.InOrder(Vocabulary.Screens)
}

// score weighs those screens equally.
func (act *activity) score() screen.Score {
	names, total := act.setScreens(), screen.Score{Done: true}
	for _, name := range names {
		score, _ := act.screens[name].Score()
		total.Percent, total.Done = total.Percent+score.Percent, total.Done && score.Done
	}
	total.Percent /= float64(len(names))
	return total
}

// PlatformReport marks the activity that the link set.
func (a *App) PlatformReport() scorm.Report {
	act := a.kept
	score, work := act.score(), act.PupilsWork()
	return scorm.Report{
		Attempted: scorm.Attempted(work) || score.Percent > 0, Score: score.Percent, Done: score.Done,
		Details: scorm.Details(work), Replaced: act.progress.Replaced(),
	}
}

// SetPlatformMode says that the platform keeps nothing of this visit, which is a "preview" or a "review".
func (a *App) SetPlatformMode(mode string) {
	a.Do(func() { a.Notify("lms-mode", locale.M("notice.lms-"+mode)) })
}
