package shell

import (
	"bytes"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/screen/share/worksheet"
)

func (a *App) export() {
	a.CloseDialog()
	a.Download("hanoi-game.json", string(a.activity.save(saveBudget, part.Save)))
}

// OpenFile takes a file that a person chose or dropped: an exported game or a list of moves.
func (a *App) OpenFile(name string, content []byte) {
	looksSaved := bytes.Contains(content[:min(len(content), 64)], []byte(`"`+saveFormat+`"`))
	if looksSaved || a.Dialog == menuDialog || a.Screen != "program" && !a.May.UseMenu {
		a.OpenGame(name, content)
		return
	}
	a.Do(func() {
		a.CloseDialog()
		a.show("program")
		a.program.Open(name, content)
	})
}

// OpenGame takes an exported game. If it cannot, it returns the notice that it shows.
func (a *App) OpenGame(name string, content []byte) (refusal []locale.Msg) {
	const notOpened = "save"
	a.Do(func() {
		a.CloseDialog()
		opened, problem := a.readSave(content, a.opened, nil)
		if a.Device.LMS {
			problem = locale.M("notice.platform-only") // or a classmate's file would earn the mark
		}
		if !problem.IsZero() {
			refusal = []locale.Msg{locale.M("notice.not-opened", locale.Excerpt(name, 40)), problem}
			a.Notify(notOpened, refusal...)
			return
		}
		a.Dismiss(notOpened)
		a.adopt(opened)
	})
	return refusal
}

// adopt carries on with an activity that was read from a file.
func (a *App) adopt(opened *activity) {
	// The game in progress stays at the start of the undo history.
	opened.Game().KeepBehind(a.Game())
	if lessons := a.screens["lessons"].Save(saveBudget); opened.screens["lessons"].Save(saveBudget) == nil && lessons != nil {
		_ = opened.screens["lessons"].Restore(lessons) // it has just been written
	}
	if a.May.UseMenu && !opened.Chosen.Has("screen") {
		opened.Screen = "play"
	}
	for _, name := range a.Chosen {
		if name != "screen" && !opened.Chosen.Has(name) {
			opened.Choose(name, a.Current().Value(name))
		}
	}
	opened.Notices = a.Notices
	a.begin(opened)
}

// ShowList judges a list on the program screen, and replays it from its start.
func (a *App) ShowList(name string, content []byte, reading movelist.Options) {
	a.Do(func() {
		a.show("program")
		a.program.ShowList(name, content, reading)
	})
}

// Worksheet returns the worksheet that Share describes, or its answer key.
func (a *App) Worksheet(key bool) worksheet.Sheet { return a.share.Worksheet(key) }
