package shell

import (
	"cmp"
	"time"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
)

// setsWork reports whether the link is a teacher's activity, as opposed to a visit.
func (act *activity) setsWork() bool {
	return !teachersScreens.Has(act.Link.Screen) && (len(act.namedScreens()) > 0 || act.Link.Title != "" || act.Link.ID != "" || act.Device.Package && !act.Device.LMS)
}

// namedScreens returns those, Play apart, that the link lists work for or opens on.
func (act *activity) namedScreens() settings.Set {
	names := act.Link.ListedScreens()
	if _, hasWork := act.screens[act.Link.Screen].(screen.Markable); hasWork && act.Link.Screen != home {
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
		Activity: handin.TagOf(save.LinkKey(act.opened)), Title: cmp.Or(act.Link.Title, act.Link.ID),
	}
	if act.Link.Title != "" { // a teacher gives two classes the same work under two titles
		work.Activity = handin.TagOf(save.LinkKey(act.opened), act.Link.Title)
	}
	set := act.namedScreens()
	free := len(set) == 0 && !act.Device.LMS
	if free || act.Device.LMS || act.Link.Screen == home {
		set = append(set, act.setScreens()...)
	}
	for _, name := range Vocabulary.Screens {
		if s, hasWork := act.screens[name].(screen.Markable); hasWork && (free || set.Has(name)) {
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
