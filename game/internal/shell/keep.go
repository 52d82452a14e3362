package shell

import (
	"errors"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/save"
)

// storage is what is kept for the whole computer, and how keeping has gone.
type storage struct {
	roster                      *roster.Roster
	rosterSlot, preferencesSlot *save.Slot
	unwritten                   save.Memory
	// rebuilt means that the list of pupils was unreadable, and that nobody has been told.
	rebuilt bool
	// refused means that a store has not taken the latest work, and unsent that a learning platform's server may not have it.
	refused, unsent bool
}

// Keep brings the game and its stores into step. With catchUp it takes in a game that was played
// elsewhere; without, it only spares it. A host calls it after every change, and whenever
// another tab or window may have written.
func (a *App) Keep(catchUp bool) {
	rosterNews, rosterErr := a.keepRoster()
	a.followOtherTab()
	news, err := a.kept.progress.Keep(catchUp || a.Device.LMS)
	preferencesNews, preferencesErr := a.preferencesSlot.Update(&a.kept.Preferences)
	if a.front().Refresh() || rosterNews || news || preferencesNews {
		a.Do(func() {})
	}
	a.reportKept(&a.refused, errors.Join(rosterErr, err, preferencesErr) != nil)
}

// Save returns the activity as it is on show.
func (a *App) Save() []byte { return a.kept.progress.File(save.Owner{}) }

// ReportSent says whether a learning platform's server has everything, as far as the page can tell.
func (a *App) ReportSent(sent bool) { a.reportKept(&a.unsent, !sent) }

func (a *App) isFailing() bool { return a.refused || a.unsent }

// reportKept warns once when progress cannot be stored, and withdraws the warning when it can again.
func (a *App) reportKept(cause *bool, fails bool) {
	const notKept = "not-kept"
	wasFailing := a.isFailing()
	*cause = fails
	if a.isFailing() == wasFailing {
		return
	}
	a.Do(func() {
		a.Dismiss(notKept)
		switch {
		case wasFailing:
		case a.Device.LMS && a.SetsWork:
			a.Notify(notKept, locale.M("notice.lms-not-kept"), locale.M("notice.lms-hand-in"))
		case a.Device.LMS:
			a.Notify(notKept, locale.M("notice.lms-not-kept"), locale.M("notice.lms-hand-in-menu"))
		default:
			a.Notify(notKept, locale.M("notice.not-kept"), a.OwnPageAdvice())
		}
	})
}

// isUnsent reports whether a learning platform is still waiting for the pupil's latest work.
func (a *App) isUnsent() bool { return a.Device.LMS && a.isFailing() }

func describeFault(fault error) locale.Msg {
	if errors.Is(fault, save.ErrNewer) {
		return locale.M("notice.save-newer")
	}
	return locale.M("notice.save-damaged")
}
