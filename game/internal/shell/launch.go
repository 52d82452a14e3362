package shell

import (
	"cmp"
	"encoding/json"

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
	Saved     string
	Folder    save.Folder
	Unwritten json.RawMessage
}

// Handover returns all that is only in memory.
func (a *App) Handover() Handover {
	h := Handover{Folder: a.kept.folder, Unwritten: a.Saves.Unwritten()}
	if !a.asksWho {
		h.Saved = string(a.Save())
	}
	return h
}

// New returns the product for a launch.
func New(l Launch) *App {
	l.Device.Width, l.Device.Height = cmp.Or(l.Device.Width, 1280), cmp.Or(l.Device.Height, 720)
	saves := save.New(l.Store, l.Tab)
	saves.Inherit(l.Unwritten)
	a := &App{drawnSeed: l.Seed, storage: storage{
		roster:     roster.New(l.Seed),
		rosterSlot: saves.Slot(save.Record{Kind: save.Pupils}), preferencesSlot: saves.Slot(save.Record{Kind: save.Preferences}),
	}}
	var preferred preferences.Preferences
	a.preferencesSlot.Read(preferred.Merge)
	a.activity = &activity{Env: &feature.Env{
		Host:    &feature.Host{Device: l.Device, Saves: saves},
		Choices: feature.Choices{Lang: cmp.Or(preferred.Lang, l.Lang), Theme: cmp.Or(preferred.Theme, "auto"), Preferences: preferred},
	}}
	a.readRoster()
	opening := save.Opening{Link: l.Settings, Reloaded: l.Reloaded, Afresh: l.Afresh}
	if l.Folder == a.roster.Current().Folder() && !l.Afresh {
		opening.Shown = []byte(l.Saved)
	}
	a.resume(opening, l.Problems)
	return a
}

// resume opens a link where the current pupil left it.
func (a *App) resume(o save.Opening, problems []settings.Problem) {
	o.Folder = a.roster.Current().Folder()
	act := a.newActivity(o.Link, problems, cmp.Or(a.Saves.Seed(o), a.drawnSeed))
	a.open(act, o)
	a.askWho(len(o.Shown) > 0)
}

// open puts an activity in front, with what is stored of it, and has Keep store it.
func (a *App) open(act *activity, o save.Opening) {
	fault := a.Saves.Open(act.progress, o)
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
