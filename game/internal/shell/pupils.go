package shell

import (
	"strconv"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/steps"
)

// knowsWho is the flag of a tab that need not ask whose work it is.
const knowsWho = "knows-who"

// askWho has set work wait behind a question, if it may be someone else's and this tab has not asked yet.
func (a *App) askWho(alreadyKnown bool) {
	if !a.SetsWork || a.OnePupil || a.Present {
		return
	}
	work := a.PupilsWork()
	hasWork := steps.MarkOf(steps.OfWork(work).Results(work, nil)).Begun || a.progress.Worth(save.Link) > save.Nothing
	if alreadyKnown || a.roster.Current().Name == "" && !hasWork {
		a.Saves.SetFlag(knowsWho, "yes")
	}
	a.Do(func() { a.asksWho = a.Saves.Flag(knowsWho) == "" })
}

// asksName reports whether a path waits for its pupil's name.
func (a *App) asksName() bool { return a.Plan.Alone && !a.OnePupil && a.Roster.Current().Name == "" }

// isWaiting reports whether one of those two questions stands in for the work.
func (a *App) isWaiting() bool { return a.asksWho || a.asksName() }

// choosePupil follows a choice that was made in this tab.
func (a *App) choosePupil() {
	a.Saves.SetFlag(knowsWho, "yes")
	a.asksWho = false
	a.followRoster()
}

func (a *App) readRoster() (news bool) {
	news, fault := a.rosterSlot.Read(a.roster.Merge)
	if fault != nil {
		a.roster.Rebuild(a.Saves.Folders())
		a.rebuilt = true
	}
	return news
}

func (a *App) keepRoster() (news bool, err error) {
	news = a.readRoster()
	_, err = a.rosterSlot.Update(a.roster)
	return news, err
}

// followOtherTab asks again who is working if another tab has changed pupil, since the person at this one may not have.
func (a *App) followOtherTab() {
	left := a.kept.folder
	a.followRoster()
	if a.kept.folder != left && a.roster.Has(left) && a.SetsWork && !a.Present {
		a.Saves.SetFlag(knowsWho, "")
		a.Do(func() {
			a.asksWho = true
			a.Dismiss("pupil")
		})
	}
}

// followRoster opens the same link for the current pupil, if this tab or another has changed who that is.
func (a *App) followRoster() {
	if left, current := a.kept, a.roster.Current(); current.Folder() != left.folder {
		erased := !a.roster.Has(left.folder)
		if !erased {
			_, _ = left.progress.Keep(false) // what a store refuses waits in memory
		}
		// The new activity is warned afresh of a store that fails.
		a.activity, a.refused = left, false
		a.turns++
		a.drawSeed(current.ID)
		a.resume(save.Opening{Link: left.opened, Reloaded: true}, nil, nil)
		a.Do(a.pupils.Greet)
		if erased {
			a.Do(func() { a.Mention("pupil", locale.M("notice.forgotten")) })
		}
	}
	if a.rebuilt {
		a.rebuilt = false
		a.Do(func() { a.Notify("pupils-rebuilt", locale.M("pupils.rebuilt")) })
	}
}

// drawSeed replaces the seed that was drawn, so that the next person gets other questions.
func (a *App) drawSeed(occasion string) {
	// It is as short as a page's, since it goes into the hand-in code.
	const seeds = 36 * 36 * 36 * 36 * 36 * 36
	a.drawnSeed = strconv.FormatUint(chance.New(a.drawnSeed, occasion).Uint64()%seeds, 36)
}

// hasWork reports whether anything has been played in a pupil's name, under any link.
func (a *App) hasWork(p roster.Pupil) bool {
	return p.Folder() == a.kept.folder && a.kept.progress.Worth() > save.Nothing || a.Saves.HasWork(p.Folder())
}

// erasePupil changes the list before it erases, so that no other tab writes the records back.
func (a *App) erasePupil(p roster.Pupil, successor string) {
	choosing := a.pupils.IsChoosing()
	a.roster.Remove(p, successor)
	_, _ = a.keepRoster() // Keep tries again, once the erasing has made room
	err := a.Saves.Erase(p.Folder())
	a.choosePupil()
	if choosing {
		a.pupils.OpenChange()
	}
	if err != nil {
		a.Notify("not-erased", locale.M("notice.not-erased"))
	}
}
