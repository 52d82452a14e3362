package shell

import (
	"cmp"
	"strconv"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/storage"
)

// Launch is what a host knows when it starts.
type Launch struct {
	Settings settings.Settings
	Problems []settings.Problem
	// Lang is the reader's language, and Seed a freshly drawn one; the settings beat both.
	Lang   locale.Lang
	Seed   string
	Device feature.Device
	// Store is nil for a host that keeps Save and SavePreferences itself.
	Store storage.Store
	// Saved and Preferences are what those last returned, if anything. They beat the Store's.
	Saved, Preferences []byte
	// Pupils is what HeldPupils returned with Saved.
	Pupils string
	// Reloaded resumes the save even for a link with move or autoplay.
	Reloaded bool
	// Afresh sets the Store's save aside, after an error that it may have caused.
	Afresh bool
}

// New returns the product for a launch.
func New(l Launch) *App {
	l.Device.Width, l.Device.Height = cmp.Or(l.Device.Width, 1280), cmp.Or(l.Device.Height, 720)
	a := &App{keeper: newKeeper(l.Store, l.Seed), drawnSeed: l.Seed}
	k := &a.keeper
	k.roster.Resume(l.Pupils)
	k.folder = k.roster.Current().Folder()
	a.readStore()
	// A save in memory opens as its own pupil's, and the first Keep follows any change.
	if len(l.Saved) == 0 {
		k.folder = k.roster.Current().Folder()
	} else if !k.roster.Has(k.folder) {
		l.Saved, k.folder = nil, k.roster.Current().Folder()
	}
	if len(l.Preferences) == 0 {
		l.Preferences = a.keeper.preferences
	}
	preferred := feature.ReadPreferences(l.Preferences)
	a.activity = &activity{Env: &feature.Env{
		Host:    &feature.Host{Device: l.Device, Class: gradebook.Kept{Store: l.Store}},
		Choices: feature.Choices{Lang: cmp.Or(preferred.Lang, l.Lang), Theme: cmp.Or(preferred.Theme, "auto"), Preferences: preferred},
	}}
	k.preferences = feature.ReadPreferences(k.preferences).Query()
	a.resume(l)
	return a
}

// resume opens a link where the pupil left it.
func (a *App) resume(l Launch) {
	stored := a.readOwnSave(l)
	if len(l.Saved) == 0 {
		l.Saved = []byte(stored)
	}
	a.Unreadable = false
	act, resumed := a.firstActivity(l)
	if resumed && string(l.Saved) == stored {
		act.kept.stored = stored
	}
	a.open(act, stored == "" || a.Unreadable)
}

// readStore reads what holds for every link. The first Keep reports a store that fails.
func (a *App) readStore() {
	k := &a.keeper
	if k.store == nil {
		return
	}
	preferences, _ := k.store.Read(storage.Record{Kind: storage.Preferences})
	k.preferences = []byte(preferences)
	k.generation, _ = k.store.Read(storage.Record{Kind: storage.Generation})
	_, k.rebuilt, _ = k.roster.Read(k.store)
}

func (a *App) readOwnSave(l Launch) (stored string) {
	store := a.keeper.store
	if store == nil {
		return ""
	}
	record := storage.Record{Kind: storage.Game, Folder: a.keeper.folder, Key: SaveKey(l.Settings)}
	if l.Afresh {
		_ = store.SetAside(record)
		return ""
	}
	stored, _ = store.Read(record)
	return stored
}

func (a *App) firstActivity(l Launch) (act *activity, resumed bool) {
	if len(l.Saved) == 0 {
		return a.newActivity(l.Settings, l.Problems, l.Seed), false
	}
	saved, problem := a.readSave(l.Saved, l.Settings, l.Problems)
	opensAtAMove := !l.Settings.Move.IsZero() || l.Settings.Autoplay
	if problem.IsZero() && (l.Reloaded || !opensAtAMove) {
		return saved, true
	}
	fresh := a.newActivity(l.Settings, l.Problems, l.Seed)
	if !problem.IsZero() {
		a.Unreadable = true
		fresh.Notify("set-aside", problem, locale.M("notice.set-aside"))
	}
	return fresh, false
}

// open puts a link's activity in front. An earlier save stays until something
// changes; without one, the seed that was drawn is worth writing at once.
func (a *App) open(act *activity, writeAtOnce bool) {
	a.Do(func() { a.begin(act) })
	if a.keeper.store != nil {
		a.gatherMarks(act)
		_ = a.readGame(act, false) // the first Keep reports a store that fails
		_ = a.keepMarks(act)
	}
	if !writeAtOnce {
		act.settle()
	}
}

func (a *App) isStored(act *activity) bool {
	if a.keeper.store == nil {
		return false
	}
	stored, _ := a.keeper.store.Read(act.gameRecord())
	return stored != ""
}

// forget erases everything that is kept, and starts afresh.
func (a *App) forget() {
	if store := a.keeper.store; store != nil && store.Erase() != nil {
		a.CloseDialog()
		a.Notify("not-erased", locale.M("notice.not-erased"))
		return
	}
	a.startOver()
}

// drawSeed replaces the seed that was drawn, so that the next person gets other questions.
func (a *App) drawSeed(occasion string) {
	// It is as short as a page's, since it goes into the hand-in code.
	const seeds = 36 * 36 * 36 * 36 * 36 * 36
	a.drawnSeed = strconv.FormatUint(chance.New(a.drawnSeed, occasion).Uint64()%seeds, 36)
}

// startOver drops all that is in memory, once the store has been erased here or elsewhere.
func (a *App) startOver() {
	a.turns++
	a.drawSeed("forget")
	opened := a.saved().opened
	a.Preferences, a.Theme, a.teacher = feature.Preferences{}, "auto", nil
	a.keeper = newKeeper(a.keeper.store, a.drawnSeed)
	a.Class = gradebook.Kept{Store: a.Class.Store}
	a.begin(a.newActivity(opened, nil, a.drawnSeed))
	a.settle()
	a.Mention("forgotten", locale.M("notice.forgotten"))
}
