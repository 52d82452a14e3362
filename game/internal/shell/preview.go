package shell

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
)

// isCovered reports whether a teacher has put an activity that is never saved in front of their own.
func (a *App) isCovered() bool { return a.previewed || a.posed }

// uncover goes back to the teacher's own activity, and to a control of it.
func (a *App) uncover(focus string) {
	a.activity = a.kept
	a.Focus(focus)
}

// preview opens a shared activity in place.
func (a *App) preview(link settings.Settings) {
	a.begin(a.newActivity(link, nil, a.Link.Seed))
	a.Roster, a.OnePupil, a.previewed = roster.New(a.drawnSeed), true, true
	a.Focus("share-back")
}

// previewBar is the way back from trying an activity as a pupil.
func (a *App) previewBar() *ui.Node {
	if !a.isCovered() || a.isPosing() {
		return nil
	}
	bar := ui.Row(ui.Text(a.T("share.previewing"), ui.Small).Growing(1), a.backToShare("share-back"))
	return bar.Named("preview-bar").Labelled(a.Plain("share.preview")).Styled(ui.Note, ui.Warn, ui.Region)
}

func (a *App) backToShare(id string) *ui.Node {
	return ui.Button(id, a.T("share.back"), func() { a.uncover("share-try") }).Styled(ui.Primary)
}

// pose is Env.Pose.
func (a *App) pose(values settings.Values, step int) {
	link, _ := Vocabulary.Parse(values)
	act := a.newActivity(link, nil, a.Link.Seed)
	act.Lang, act.Theme, act.Present, act.posed = a.Lang, a.Theme, true, true
	act.front().(screen.Poser).Pose(step)
	a.begin(act)
	a.ScrollToTop()
}

// isPosing is false once the page API has brought another screen to the front.
func (act *activity) isPosing() bool { return act.posed && act.Screen == act.Link.Screen }
