package pupils

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
)

// contents returns the button that shows all that a code holds, step by step, and that list while it is on show.
func (d *Dialogs) contents(work handin.Work) []*ui.Node {
	e := d.env
	button := ui.Button("hand-in-show", e.T("hand-in.show"), func() { d.showsContents = !d.showsContents }).Styled(ui.Quiet, ui.Small).Unfolding(d.showsContents)
	if !d.showsContents {
		return []*ui.Node{ui.Row(button)}
	}
	plan, list := steps.OfWork(work), ui.Column().Named("hand-in-contents").Styled(ui.Tight)
	for _, r := range plan.Results(work, nil) {
		list.Add(ui.Text(e.T("hand-in.step", plan.Title(r.Step), r.Says()), ui.Small))
		if t := work.Task(r.ID); r.Kind == steps.Task && r.Begun {
			effort := []locale.Msg{locale.M("hand-in.effort", t.Runs, t.Hints, (t.Seconds+59)/60)}
			if t.Helped {
				effort = append(effort, locale.M("hand-in.helped"))
			}
			list.Add(ui.Text(e.Lang.Join(effort...), ui.Small, ui.Muted), ui.Text(strings.TrimSpace(locale.CleanLines(t.Code)), ui.Code, ui.Note, ui.Small))
		} else if r.Kind == steps.Write {
			list.Add(ui.Text(locale.CleanLines(work.Answer(r.ID).Text), ui.Note, ui.Small))
		}
	}
	return []*ui.Node{ui.Row(button), list}
}
