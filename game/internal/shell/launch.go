package shell

import (
	"cmp"
	"maps"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/preferences"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

// Launch is what a host knows when it starts.
type Launch struct {
	Settings settings.Settings
	Problems []settings.Problem
	// Lang is the reader's language, and Seed a freshly drawn one; the settings beat both.
	Lang   locale.Lang
	Seed   string
	Device device.Device
	// Store outlasts the tab or window, and Tab only a reload. Without them, memory does instead.
	Store, Tab save.Store
	// Reloaded resumes the save even for a link with move or autoplay.
	Reloaded bool
	// Afresh sets the link's save aside, after an error that it may have caused.
	Afresh bool
	Handover
}

// A Handover is what a page holds for the next engine, in case this one stops.
type Handover struct {
	// Saved is what Save returned, and Folder that of its pupil.
	Saved  string
	Folder save.Folder
	// Unwritten is what the stores have refused.
	Unwritten save.Memory
}

// Handover returns all that is only in memory.
func (a *App) Handover() Handover {
	h := Handover{Folder: a.kept.folder, Unwritten: maps.Clone(a.unwritten)}
	if !a.asksWho {
		h.Saved = string(a.Save())
	}
	return h
}

// New returns the product for a launch.
func New(l Launch) *App {
	l.Device.Width, l.Device.Height = cmp.Or(l.Device.Width, 1280), cmp.Or(l.Device.Height, 720)
	unwritten := save.Memory{}
	maps.Copy(unwritten, l.Unwritten)
	saves := save.New(l.Store, l.Tab, unwritten.Store())
	a := &App{drawnSeed: l.Seed, storage: storage{
		roster: roster.New(l.Seed), unwritten: unwritten,
		rosterSlot: saves.Slot(save.Record{Kind: save.Pupils}), preferencesSlot: saves.Slot(save.Record{Kind: save.Preferences}),
	}}
	var preferred preferences.Preferences
	_, _ = a.preferencesSlot.Read(preferred.Merge) // any text will do for them
	a.activity = &activity{Env: &feature.Env{
		Host:    &feature.Host{Device: l.Device, Saves: saves},
		Choices: feature.Choices{Lang: cmp.Or(preferred.Lang, l.Lang), Theme: cmp.Or(preferred.Theme, "auto"), Preferences: preferred},
	}}
	a.readRoster()
	if l.Folder != a.roster.Current().Folder() {
		l.Saved = ""
	}
	a.resume(save.Opening{Link: l.Settings, Reloaded: l.Reloaded, Afresh: l.Afresh}, l.Problems, []byte(l.Saved))
	return a
}

// resume opens a link where the current pupil left it, or else as an engine that has stopped was showing it.
func (a *App) resume(o save.Opening, problems []settings.Problem, shown []byte) {
	o.Folder, o.Apart = a.roster.Current().Folder(), len(shown) > 0
	act := a.newActivity(o.Link, problems, cmp.Or(save.ReadHeader(shown).Seed, a.Saves.Seed(o), a.drawnSeed))
	var fault error
	if o.Apart {
		fault = act.progress.Restore(shown)
	}
	a.open(act, cmp.Or(fault, a.Saves.Open(act.progress, o)))
	a.askWho(o.Apart)
}

// open puts an activity in front, and has Keep store it. The fault is why some of its save could not be read.
func (a *App) open(act *activity, fault error) {
	a.kept, a.Unreadable, a.asksWho = act, fault != nil, false
	a.Do(func() {
		a.begin(act)
		if fault != nil {
			a.Notify("set-aside", describeFault(fault), locale.M("notice.set-aside"))
		}
		if a.Device.Package && !a.Device.LMS {
			a.Notify("lms-missing", locale.M("notice.lms-missing"))
		}
	})
}
