package shell

import (
	"cmp"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/scorm"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/screen"
)

// setsWork reports whether the link is a teacher's activity, as opposed to a visit.
func (act *activity) setsWork() bool {
	link := act.Link
	return !teachersScreens.Has(link.Screen) && (!act.Plan.Open || link.Title != "" || link.ID != "" || act.Device.Package && !act.Device.LMS)
}

// PupilsWork returns all the work that the link sets, begun or not. A link that sets
// only a tower leaves the pupil free, so whatever they have begun elsewhere goes with it.
func (act *activity) PupilsWork() handin.Work {
	pupil, plan := act.Roster.Current(), act.Plan
	work := handin.Work{
		Name: pupil.Name, Pupil: handin.TagOf(pupil.Signature()), Time: time.UnixMilli(act.Now),
		Activity: handin.TagOf(save.LinkKey(act.opened)), Title: cmp.Or(act.Link.Title, act.Link.ID), Unit: act.Link.Unit,
	}
	if act.Link.Title != "" { // a teacher gives two classes the same work under two titles
		work.Activity = handin.TagOf(save.LinkKey(act.opened), act.Link.Title)
	}
	if plan.Alone {
		work.Steps = steps.Words(plan.Steps)
	}
	set, free := plan.Screens(), plan.Open && !act.Device.LMS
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

// results returns how the link's steps have gone.
func (act *activity) results() []steps.Result { return act.Plan.Results(act.PupilsWork(), nil) }

// PlatformReport marks the activity that the link set.
func (a *App) PlatformReport() scorm.Report {
	report := scorm.ReportOf(a.kept.PupilsWork())
	report.Replaced = a.kept.progress.Replaced()
	return report
}

// SetPlatformMode says that the platform keeps nothing of this visit, which is a "preview" or a "review".
func (a *App) SetPlatformMode(mode string) {
	a.Do(func() { a.Notify("lms-mode", locale.M("notice.lms-"+mode)) })
}
