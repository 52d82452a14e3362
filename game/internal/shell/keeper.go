package shell

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/storage"
	"hanoi/game/internal/screen"
)

// A keeper holds what is needed to share a store with other tabs and windows.
// Each writes only what it has changed, over whatever is stored by then.
type keeper struct {
	store storage.Store
	// generation is the store's, once it has been seen. When it changes, everything was erased.
	generation string
	// preferences are the reader's as they were last read or written.
	preferences []byte
	failing     bool

	roster *roster.Roster
	// folder is that of the pupil whose activity is open.
	folder storage.Folder
	// parked holds the saves that could not be stored when their pupils left.
	parked map[storage.Record][]byte
	// rebuilt means that the list of pupils was unreadable, and that nobody has been told.
	rebuilt bool
}

func newKeeper(store storage.Store, seed string) keeper {
	return keeper{store: store, roster: roster.New(seed), parked: map[storage.Record][]byte{}}
}

// A keptState is how an activity stood with the store at the last Keep.
type keptState struct {
	// stored and storedMarks are the two records as they were last read or written.
	stored, storedMarks string
	// own and ownMarks are what the activity would have saved then. own is nil to force a write.
	own      savedFields
	ownMarks string
	// unseen holds the stored fields that the activity has not taken in.
	unseen savedFields
	// fresh means that a script asked for a new start, so that no stored marks are shown.
	fresh bool
}

const notKept = "not-kept"

func (act *activity) gameRecord() storage.Record {
	return storage.Record{Kind: storage.Game, Folder: act.folder, Key: SaveKey(act.opened)}
}

// settle takes the activity as it stands to need no writing.
func (act *activity) settle() { act.kept.own = act.fields(saveBudget, part.Save) }

// Keep brings the activity and the store into step, and reports whether it
// wrote the game. With catchUp it takes in a game that was played elsewhere;
// without, it only spares it. A host calls it after every change, and whenever
// another tab or window may have written.
func (a *App) Keep(catchUp bool) (wrote bool) {
	k := &a.keeper
	if k.store == nil {
		return false
	}
	generation, err := k.store.Read(storage.Record{Kind: storage.Generation})
	if generation == storage.Erasing {
		if k.generation != "" {
			return false
		}
		generation, err = "", k.store.Erase() // whoever began it may have been cut off
	}
	// Two tabs that open an empty store together both name it, before either has anything to drop.
	if err == nil && k.generation != "" && generation != k.generation && storage.WorthOf(string(a.Save())) != storage.Empty {
		a.Do(a.startOver)
	}
	if err == nil {
		k.generation = generation
		pupilsErr := a.keepPupils()
		a.followRoster()
		wrote, err = a.keepActivity(a.saved(), catchUp)
		err = errors.Join(err, pupilsErr, a.keepPreferences())
	}
	if a.Screen == classScreen && a.Class.Refresh() {
		a.Do(func() {}) // another tab has changed the table on show
	}
	a.ReportKept(err == nil)
	return wrote
}

func (a *App) keepActivity(act *activity, catchUp bool) (wrote bool, err error) {
	if err := errors.Join(a.readGame(act, catchUp), a.keepMarks(act)); err != nil {
		return false, err
	}
	return a.writeGame(act)
}

// ReportKept warns once when progress cannot be stored, and withdraws the warning when it can again.
func (a *App) ReportKept(kept bool) {
	if a.keeper.failing != kept {
		return
	}
	a.keeper.failing = !kept
	a.Do(func() {
		a.Dismiss(notKept)
		switch {
		case kept:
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
func (a *App) isUnsent() bool { return a.Device.LMS && a.keeper.failing }

func (a *App) write(r storage.Record, content string) error {
	k := &a.keeper
	if k.generation == "" {
		if err := k.store.Write(storage.Record{Kind: storage.Generation}, a.drawnSeed); err != nil {
			return err
		}
		k.generation = a.drawnSeed
	}
	return k.store.Write(r, content)
}

// readGame looks at what others have stored since the last time.
func (a *App) readGame(act *activity, catchUp bool) error {
	stored, err := a.keeper.store.Read(act.gameRecord())
	if err != nil || stored == act.kept.stored {
		return err
	}
	other, problem := a.readSave([]byte(stored), act.opened, nil)
	if !problem.IsZero() { // it has gone, or is corrupt or newer
		err = a.keeper.store.SetAside(act.gameRecord())
		if err == nil {
			act.kept.stored, act.kept.unseen = "", nil
		}
		return err
	}
	theirs, mine := readFields([]byte(stored)), act.fields(saveBudget, part.Save)
	before := readFields([]byte(act.kept.stored))
	act.kept.stored = stored
	a.Do(func() {
		for _, p := range act.parts {
			gatherer, gathers := p.Feature.(screen.Gatherer)
			switch name := p.field; {
			case gathers && !act.kept.fresh:
				if gatherer.Gather(json.RawMessage(theirs[name]), catchUp) {
					delete(act.kept.own, name) // another tab has written over what it had not yet seen
				} else if act.kept.own != nil && mine[name] == act.kept.own[name] { // what was only taken in needs no writing
					act.kept.own = with(act.kept.own, name, act.fields(saveBudget, part.Save)[name])
				}
			case p.Marks() != nil || other.part(name).Marks() != nil: // marks are merged, and never replaced
			case theirs[name] == before[name] || theirs[name] == mine[name]:
			case catchUp && mine[name] == act.kept.own[name] && act.kept.unseen[name] == "":
				act.replace(name, theirs[name])
				act.kept.own = with(act.kept.own, name, act.fields(saveBudget, part.Save)[name])
			default:
				act.kept.unseen = with(act.kept.unseen, name, theirs[name])
			}
		}
	})
	return a.storeMarks(act, other)
}

func with(fields savedFields, name, value string) savedFields {
	if fields == nil {
		fields = savedFields{}
	}
	fields[name] = value
	if value == "" {
		delete(fields, name)
	}
	return fields
}

// writeGame writes the activity if it has changed, leaving the unseen fields that it has not.
func (a *App) writeGame(act *activity) (wrote bool, err error) {
	kept, mine := &act.kept, act.fields(saveBudget, part.Save)
	if kept.own != nil && maps.Equal(mine, kept.own) {
		return false, nil
	}
	if unseen := kept.unseen[gameField]; unseen != "" && mine[gameField] != kept.own[gameField] {
		a.Do(func() { act.play().Spare(json.RawMessage(unseen)) })
		mine = act.fields(saveBudget, part.Save)
	}
	maps.DeleteFunc(kept.unseen, func(name, _ string) bool { return mine[name] != kept.own[name] })
	merged := maps.Clone(mine)
	maps.Copy(merged, kept.unseen)
	content := string(act.join(merged))
	if err := a.write(act.gameRecord(), content); err != nil {
		return false, err
	}
	kept.stored, kept.own = content, mine
	return true, nil
}

// keepPreferences writes the preferences that have changed here, over those that are stored.
func (a *App) keepPreferences() error {
	k, record, mine := &a.keeper, storage.Record{Kind: storage.Preferences}, a.SavePreferences()
	if slices.Equal(mine, k.preferences) {
		return nil
	}
	stored, err := k.store.Read(record)
	if err == nil {
		err = a.write(record, feature.MergePreferences(stored, string(k.preferences), string(mine)))
	}
	if err == nil {
		k.preferences = mine
	}
	return err
}
