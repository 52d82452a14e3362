package shell

import (
	"bytes"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/screen"
)

func (a *App) export() {
	a.CloseDialog()
	a.Download("hanoi-game.json", string(a.progress.File(a.Roster.Sign())), nil)
}

// TakesManyFiles reports whether files are for a screen that gathers them. Anywhere else a host opens only one.
func (a *App) TakesManyFiles() bool {
	opener, opens := a.front().(screen.FileOpener)
	return opens && opener.TakesManyFiles() && a.Dialog != menuDialog
}

// OpenFile takes a file that a person chose or dropped: a save, or whatever a screen opens.
func (a *App) OpenFile(name string, content []byte) {
	if a.TakesManyFiles() {
		a.Do(func() { a.front().(screen.FileOpener).OpenFile(name, content, true) })
		return
	}
	forScreen := !looksSaved(name, content) && a.Dialog != menuDialog && !a.isWaiting()
	for _, entry := range screens {
		opener, opens := a.screens[entry.name].(screen.FileOpener)
		if inFront := a.Screen == entry.name; forScreen && opens && !opener.TakesManyFiles() && (inFront || a.mayShow(entry.name) && !a.Plan.Alone) {
			a.Do(func() {
				a.CloseDialog()
				a.DropPassingNotices()
				a.show(entry.name)
				opener.OpenFile(name, content, inFront)
			})
			return
		}
	}
	a.OpenGame(name, content)
}

// looksSaved reports whether a file is meant for a save: even one that is damaged, has text round it, or failed to download.
func looksSaved(name string, content []byte) bool {
	text := slices.DeleteFunc(textfile.AsUTF8(content[:min(len(content), save.MaxSize)]), func(b byte) bool { return b <= ' ' })
	has := func(words string) bool { return bytes.Contains(text, []byte(words)) }
	return has(`"format":"hanoi`) || has(`"game":{`) && has(`"steps":[`) || len(text) == 0 && strings.HasSuffix(name, ".json")
}

// OpenGame takes a save, as the work of the pupil who signed it. If it cannot, it returns the notice that it shows.
func (a *App) OpenGame(name string, content []byte) (refusal []locale.Msg) {
	name = locale.Excerpt(name, 40)
	a.Do(func() {
		a.CloseDialog()
		a.DropPassingNotices()
		file, owner, problem := a.readFile(textfile.AsUTF8(content))
		if !problem.IsZero() {
			refusal = []locale.Msg{locale.M("notice.not-opened", name), problem}
			a.Mention("save", refusal...)
			return
		}
		current := a.Roster.Current()
		switch known, isKnown := a.Roster.Owner(owner); {
		case a.OnePupil:
		case isKnown:
			if !a.hasWork(known) { // the name was given just before, and the teacher knows the file's pupil
				a.Roster.Identify(known, owner.ID)
			}
			a.Roster.Open(known)
		case owner.Name != "":
			a.pupils.Start(owner.Name, owner.ID)
		case current.Name != "" || a.hasWork(current):
			a.pupils.AskWhoseFile(name, func() { a.takeIn(name, file) })
			return
		}
		a.choosePupil()
		a.takeIn(name, file)
	})
	return refusal
}

// readFile returns the link's activity as a file has it, or a sentence that says why it cannot.
func (a *App) readFile(content []byte) (*activity, save.Owner, locale.Msg) {
	if a.Device.LMS {
		return nil, save.Owner{}, locale.M("notice.platform-only") // or a classmate's file would earn the mark
	}
	if len(bytes.TrimSpace(content)) == 0 {
		return nil, save.Owner{}, locale.M("notice.save-empty")
	}
	header := save.ReadHeader(content)
	link := a.opened
	link.Seed, header.Pupil.Name = header.Seed, handin.FitName(header.Pupil.Name)
	file := a.newActivity(link, nil, "")
	if err := file.progress.Restore(content); err != nil {
		return nil, save.Owner{}, describeFault(err)
	}
	return file, header.Pupil, locale.Msg{}
}

// takeIn adds what a file holds to the current pupil's activity.
func (a *App) takeIn(name string, file *activity) {
	a.Dismiss("pupil")
	said, scopes := []locale.Msg{locale.M("notice.opened", name)}, []save.Scope{save.Work, save.Link, save.Place}
	if owner := a.Roster.Current().Name; owner != "" {
		said[0] = locale.M("notice.opened-as", name, owner)
	}
	if a.opened.Seed != "" && file.Link.Seed != a.opened.Seed && file.progress.Worth(save.Work) > save.Nothing {
		said, scopes = append(said, locale.M("notice.opened-other-marks", file.Link.Seed)), scopes[1:]
	}
	a.Mention("save", said...)
	a.restBoard()
	a.progress.Import(file.progress, scopes...)
	if a.May.UseMenu && !file.Chosen.Has("screen") && (file.progress.Worth(save.Work) == save.Nothing || !file.Game().Untouched()) {
		a.show(home)
	}
	a.front().Enter()
}

// Ran takes the trace of a run of the pupil's Python, which the effect "run" asked for under an id.
func (a *App) Ran(id, trace string) {
	a.Do(func() {
		for _, act := range []*activity{a.activity, a.kept} { // a preview may have begun since
			for _, s := range act.screens {
				if runner, runs := s.(screen.Runner); runs {
					runner.Ran(id, trace)
				}
			}
		}
	})
}
