package shell

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/settings"
)

// preview opens a shared activity in place, with the teacher's set aside.
func (a *App) preview(link settings.Settings) {
	a.teacher = a.activity
	a.begin(a.newActivity(link, nil, a.Link.Seed))
	a.Roster, a.OnePupil = roster.New(a.drawnSeed), true
	a.Focus("share-back")
}

// saved returns the activity to save: the teacher's own during a preview.
func (a *App) saved() *activity {
	if a.teacher != nil {
		return a.teacher
	}
	return a.activity
}

// previewBar is the way back from trying an activity as a pupil.
func (a *App) previewBar() *ui.Node {
	if a.teacher == nil || a.isPosing() {
		return nil
	}
	bar := ui.Row(ui.Text(a.T("share.previewing"), ui.Small).Growing(1), a.backToShare("share-back"))
	return bar.Named("preview-bar").Labelled(a.Plain("share.preview")).Styled(ui.Note, ui.Warn)
}

func (a *App) backToShare(id string) *ui.Node {
	return ui.Button(id, a.T("share.back"), func() {
		a.activity, a.teacher = a.teacher, nil
		a.Focus("share-try")
	}).Styled(ui.Primary)
}
