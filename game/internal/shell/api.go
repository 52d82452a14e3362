package shell

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/share/worksheet"
)

// The page API acts on the home screen's game, whatever the link hides.

// Report describes the game.
func (a *App) Report() game.Report { return a.Game().Report() }

// Move makes a move by hand. It returns why not, if it is illegal.
func (a *App) Move(from, to int) locale.Msg {
	a.Do(func() {
		a.show(home)
		a.homeBoard().Move(from, to)
	})
	return a.homeBoard().Remark.Text
}

// Seek puts the playhead at a move, or at the end if that comes first. It
// returns why not, if the text is no whole number.
func (a *App) Seek(digits string) locale.Msg {
	move, ok := count.Parse(digits)
	if !ok {
		return locale.M("watch.range", a.Game().Total())
	}
	a.Do(func() {
		a.show(home)
		a.homeBoard().Seek(move)
	})
	return locale.Msg{}
}

// Load starts a fresh game from a query string, with a freshly drawn seed. A learning platform
// goes on keeping and marking the activity that it launched.
func (a *App) Load(query, seed string) {
	link, problems := Vocabulary.Parse(settings.FromQueries(query))
	a.activity = a.kept
	act := a.newActivity(link, problems, seed)
	act.Fresh = true
	if a.Device.LMS {
		a.Do(func() { a.begin(act) })
		return
	}
	act.progress.HideWork(a.newActivity(link, nil, seed).progress)
	a.open(act, a.Saves.Open(act.progress, save.Opening{Folder: act.folder, Link: link, Apart: true}))
}

// Show brings a screen to the front for a host, and returns it.
func (a *App) Show(name string) screen.Screen {
	a.show(name)
	return a.front()
}

// Worksheet returns the worksheet that Share describes, or its answer key.
func (a *App) Worksheet(key bool) worksheet.Sheet { return a.share.Worksheet(key) }
