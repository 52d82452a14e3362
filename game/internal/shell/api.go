package shell

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
)

// The page API acts on the play screen's game, whatever the link hides.

// Report describes the game.
func (a *App) Report() game.Report { return a.Game().Report() }

// Move makes a move by hand. It returns why not, if it is illegal.
func (a *App) Move(from, to int) locale.Msg {
	a.Do(func() {
		a.show("play")
		a.play().Board().Move(from, to)
	})
	return a.play().Board().Remark.Text
}

// Seek puts the playhead at a move, or at the end if that comes first. It
// returns why not, if the text is no whole number.
func (a *App) Seek(digits string) locale.Msg {
	move, ok := count.Parse(digits)
	if !ok {
		return locale.M("watch.range", a.Game().Total())
	}
	a.Do(func() {
		a.show("play")
		a.play().Board().Seek(move)
	})
	return locale.Msg{}
}

// Load starts a fresh game from a query string, with a freshly drawn seed.
func (a *App) Load(query, seed string) {
	link, problems := Vocabulary.Parse(settings.FromQueries(query))
	act := a.newActivity(link, problems, seed)
	a.teacher, act.kept.fresh = nil, true
	a.open(act, !a.isStored(act))
}
