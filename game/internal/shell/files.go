package shell

import (
	"bytes"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/share/worksheet"
)

func (a *App) export() {
	a.CloseDialog()
	a.Download("hanoi-game.json", string(a.save(saveBudget, part.Save)), nil)
}

// OpenFile takes a file that a person chose or dropped: hand-in codes, an exported game, a Python program or a list of moves.
func (a *App) OpenFile(name string, content []byte) {
	if a.TakesManyFiles() {
		a.Do(func() { a.class().Open(name, content) })
		return
	}
	if looksSaved(content) || a.Dialog == menuDialog || a.Screen != "program" && !a.May.UseMenu {
		a.OpenGame(name, content)
		return
	}
	a.Do(func() {
		a.CloseDialog()
		a.DropPassingNotices()
		onShow := a.Screen == "program"
		a.show("program")
		if !a.Device.Desktop && strings.HasSuffix(strings.ToLower(name), ".py") {
			a.program().OpenCode(name, textfile.AsUTF8(content), onShow)
			return
		}
		a.program().OpenList(name, content)
	})
}

// looksSaved reports whether a file is meant for a save, even a damaged one, whatever the order of its keys.
func looksSaved(content []byte) bool {
	text := bytes.TrimSpace(textfile.AsUTF8(content[:min(len(content), MaxSaveSize)]))
	has := func(word string) bool { return bytes.Contains(text, []byte(`"`+word+`"`)) }
	return bytes.HasPrefix(text, []byte("{")) && (has("format") && has(saveFormat) || has(gameField) && has("steps"))
}

// OpenGame takes an exported game. If it cannot, it returns the notice that it shows.
func (a *App) OpenGame(name string, content []byte) (refusal []locale.Msg) {
	name = locale.Excerpt(name, 40)
	a.Do(func() {
		a.CloseDialog()
		a.DropPassingNotices()
		opened, problem := a.readSave(content, a.opened, nil)
		if a.Device.LMS {
			problem = locale.M("notice.platform-only") // or a classmate's file would earn the mark
		}
		if !problem.IsZero() {
			refusal = []locale.Msg{locale.M("notice.not-opened", name), problem}
			a.Mention("save", refusal...)
			return
		}
		a.Mention("save", append([]locale.Msg{locale.M("notice.opened", name)}, a.takeIn(opened)...)...)
	})
	return refusal
}

// takeIn adds what a file holds to the activity, loses nothing of its own, and says what it did.
func (a *App) takeIn(file *activity) (said []locale.Msg) {
	g := file.Game()
	said = append(said, locale.M("notice.opened-game", g.Puzzle.Discs(), g.Head))
	if !a.Game().Untouched() {
		g.Succeed(a.Game())
		said = append(said, locale.M("notice.opened-undo"))
	}
	a.play().SetGame(g)
	a.Shuffles = max(a.Shuffles, file.Shuffles)
	switch before := a.marks(); {
	case file.marks() == "":
	case a.opened.Seed != "" && file.Link.Seed != a.opened.Seed:
		said = append(said, locale.M("notice.opened-other-marks", file.Link.Seed))
	default:
		a.program().Notebook.Add(file.program().Notebook)
		_ = a.mergeMarks(file.marks()) // they have just been written
		if a.marks() != before {
			said = append(said, locale.M("notice.opened-marks"))
		}
	}
	for _, p := range file.parts {
		saved := p.Save(saveBudget)
		if gatherer, gathers := a.part(p.field).Feature.(screen.Gatherer); gathers {
			gatherer.Gather(saved, false)
		} else if saved != nil && p.Marks() == nil && a.part(p.field).Save(saveBudget) == nil {
			a.replace(p.field, string(saved))
		}
	}
	for _, name := range file.Chosen {
		if name != "screen" {
			a.Choose(name, file.Current().Value(name))
		}
	}
	if a.May.UseMenu && file.Chosen.Has("screen") {
		a.show(file.Screen)
	} else if a.May.UseMenu && (file.marks() == "" || !file.Game().Untouched()) {
		a.show("play")
	}
	return said
}

// ShowList judges a list on the program screen, and replays it from its start.
func (a *App) ShowList(name string, content []byte, reading movelist.Options) {
	a.Do(func() {
		a.show("program")
		a.program().ShowList(name, content, reading)
	})
}

// Ran takes the trace of a run of the pupil's Python, which the effect "run" asked for under an id.
func (a *App) Ran(id, trace string) {
	a.Do(func() {
		a.program().Write.Ran(id, trace)
		a.saved().program().Write.Ran(id, trace) // a preview may have begun since
	})
}

// Worksheet returns the worksheet that Share describes, or its answer key.
func (a *App) Worksheet(key bool) worksheet.Sheet { return a.share.Worksheet(key) }
