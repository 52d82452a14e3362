package shell

import (
	"cmp"
	"time"
	"unicode/utf8"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/pupils"
)

// setsWork reports whether the link is a teacher's activity, as opposed to a visit.
func (act *activity) setsWork() bool {
	return act.Link.Screen != "class" && (len(act.namedScreens()) > 0 || act.Link.Title != "" || act.Link.ID != "")
}

// namedScreens returns those, Play apart, that the link lists work for or opens on.
func (act *activity) namedScreens() settings.Set {
	names := act.Link.ListedScreens()
	if _, hasWork := act.screens[act.Link.Screen].(screen.Worked); hasWork && act.Link.Screen != "play" {
		return names.With(act.Link.Screen, true)
	}
	return names
}

// PupilsWork returns all the work that the link sets, begun or not. A link that sets
// only a tower leaves the pupil free, so whatever they have begun elsewhere goes with it.
func (act *activity) PupilsWork() handin.Work {
	pupil := act.Roster.Current()
	work := handin.Work{
		Name: pupil.Name, Pupil: handin.TagOf(pupil.ID), Time: time.UnixMilli(act.Now),
		Activity: handin.TagOf(SaveKey(act.opened)), Title: cmp.Or(act.Link.Title, act.Link.ID),
	}
	set := act.namedScreens()
	free := len(set) == 0 && !act.Device.LMS
	if free || act.Device.LMS || act.Link.Screen == "play" {
		set = append(set, act.setScreens()...)
	}
	for _, name := range Vocabulary.Screens {
		if s, hasWork := act.screens[name].(screen.Worked); hasWork && (free || set.Has(name)) {
			s.AddWork(&work, set.Has(name))
		}
	}
	// Nobody set the tower of a plain visit, so it counts only if it was played.
	others := len(work.Lessons) + len(work.Challenges) + len(work.Tasks)
	if free && !act.SetsWork && others > 0 && act.Game().Untouched() {
		work.Tower = nil
	}
	return work
}

func (a *App) handInButton() *ui.Node {
	return a.dialogButton(pupils.HandInDialog, a.T("hand-in.title"))
}

// headerIsCrowded reports whether Hand in leaves the title too little room, so that the language and the sound go in the menu.
func (a *App) headerIsCrowded() bool {
	const widthForAll, widthForAllAndTabs = 360, 800
	width := a.Device.Width
	return a.SetsWork && (width < widthForAll || a.May.UseMenu && width >= feature.WidthForTabs && width < widthForAllAndTabs)
}

// isRoomy reports whether the header has width to spare, beside any tabs.
func (a *App) isRoomy() bool {
	return a.Device.Width >= feature.WideWidth || a.Device.Width >= feature.WidthForTabs && !a.May.UseMenu
}

// pupilButton shows whose progress is open, where there is room for a button.
func (a *App) pupilButton() *ui.Node {
	const longest = 14
	name := a.Roster.Current().Name
	if name == "" || a.OnePupil || !a.isRoomy() {
		return nil
	}
	shown := locale.Excerpt(name, longest)
	button := a.dialogButton(pupils.ChangeDialog, shown).Named("pupil").Labelled(a.Plain("pupils.chip", name))
	button.Icon = ui.IconPerson
	return button.Styled(ui.Quiet)
}

// titleBlock names the activity, or else the product, over the pupil's name if that has no button. It is no taller than a control.
func (a *App) titleBlock() *ui.Node {
	title := ui.Heading(1, cmp.Or(a.Link.Title, a.T("title"))).Named("title")
	if name := a.Roster.Current().Name; name != "" && a.pupilButton() == nil {
		owner := ui.Text(name, ui.Small, ui.Muted).ClippedTo(1).Named("pupil-owner")
		return ui.Column(title.Styled(ui.Small).ClippedTo(1), owner).Named("title-block").Styled(ui.Tight)
	}
	const longestLarge = 24
	if a.Link.Title != "" && (!a.isRoomy() || utf8.RuneCountInString(a.Link.Title) > longestLarge) {
		title.Styled(ui.Small)
	}
	if a.SetsWork {
		title.ClippedTo(2)
	}
	return title
}
