package shell

import (
	"maps"
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/storage"
)

// HeldPupils returns the list of pupils, for a host to hold with Save, whose owner it names.
func (a *App) HeldPupils() string { return a.keeper.roster.Held() }

// keepPupils brings the list of pupils and the store into step.
func (a *App) keepPupils() error {
	k := &a.keeper
	news, rebuilt, err := k.roster.Read(k.store)
	k.rebuilt = k.rebuilt || rebuilt
	if news {
		a.Do(func() {})
	}
	if err != nil {
		return err
	}
	return k.roster.Write(a.write)
}

// followRoster opens the same link for the current pupil, if this tab or another has changed who that is.
func (a *App) followRoster() {
	k, left := &a.keeper, a.saved()
	if current := k.roster.Current(); current.Folder() != k.folder {
		if k.roster.Has(k.folder) && !a.keepsAll(left) {
			k.parked[left.gameRecord()] = a.Save()
		}
		// The new activity is warned afresh of a store that fails.
		k.folder, k.failing, a.teacher = current.Folder(), false, nil
		a.turns++
		a.drawSeed(current.ID)
		record := storage.Record{Kind: storage.Game, Folder: k.folder, Key: SaveKey(left.opened)}
		parked := k.parked[record]
		delete(k.parked, record)
		a.resume(Launch{Settings: left.opened, Seed: a.drawnSeed, Saved: parked, Reloaded: true})
		if parked != nil {
			a.kept.own = nil
		}
		a.Do(a.pupils.Greet)
	}
	if k.rebuilt {
		k.rebuilt = false
		a.Do(func() { a.Notify("pupils-rebuilt", locale.M("pupils.rebuilt")) })
	}
}

// keepsAll stores an activity, and reports whether that worked.
func (a *App) keepsAll(act *activity) bool {
	if a.keeper.store == nil {
		return false
	}
	_, err := a.keepActivity(act, false)
	return err == nil
}

// hasWork reports whether anything has been played in a pupil's name, under any link.
func (a *App) hasWork(p roster.Pupil) bool {
	k := &a.keeper
	var records []string
	if k.store != nil {
		records = k.store.Contents(p.Folder())
	}
	if p.Folder() == k.folder {
		records = append(records, string(a.Save()), a.saved().marks())
	}
	for record, save := range k.parked {
		if record.Folder == p.Folder() {
			records = append(records, string(save))
		}
	}
	return slices.ContainsFunc(records, func(content string) bool { return content != "" && storage.WorthOf(content) != storage.Empty })
}

// erasePupil changes the list before it erases, so that no other tab writes the records back.
// If it is the current pupil, whoever takes their place gets a name.
func (a *App) erasePupil(p roster.Pupil, successor string) {
	k := &a.keeper
	k.roster.Remove(p, successor)
	maps.DeleteFunc(k.parked, func(r storage.Record, _ []byte) bool { return r.IsIn(p.Folder()) })
	var err error
	if k.store != nil {
		_ = a.keepPupils() // Keep tries again, once the erasing has made room
		err = k.store.EraseFolder(p.Folder())
	}
	a.followRoster()
	if err != nil {
		a.Notify("not-erased", locale.M("notice.not-erased"))
	}
}

func (a *App) removePupil(p roster.Pupil) {
	a.erasePupil(p, "")
	a.pupils.OpenChange()
}

// forgetOwn starts the current pupil afresh, and leaves the others.
func (a *App) forgetOwn() {
	a.erasePupil(a.Roster.Current(), a.Roster.Current().Name)
	a.Mention("pupil", locale.M("notice.forgotten"))
}
