package shell

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/path"
)

// path is for a plan that has one.
func (act *activity) path() path.Path {
	page, _ := act.openPage()
	return path.New(act.Env, act.results(), page)
}

func (act *activity) showsPath() bool { return act.Plan.HasPath() && !act.Present }

// nextStep is Env.NextStep.
func (act *activity) nextStep() *ui.Node {
	if !act.showsPath() {
		return nil
	}
	return act.path().NextButton()
}

// evidence is Env.Evidence.
func (act *activity) evidence(step steps.Step) *ui.Node {
	if witness, ok := act.screens[step.Kind.Screen()].(screen.Witness); ok {
		return witness.Evidence(step.ID)
	}
	return nil
}

// mayShow reports whether the pupil may go to a screen.
func (act *activity) mayShow(name string) bool {
	return act.May.UseMenu || act.Plan.Screens().Has(name)
}

// pathPlace says where the window has room for the path.
type pathPlace int

const (
	nowhere pathPlace = iota
	atSide
	inHeader
	underHeader
)

func (a *App) pathPlace() pathPlace {
	switch {
	case !a.showsPath() || a.isWaiting() || teachersScreens.Has(a.Screen):
		return nowhere
	case path.FitsAtSide(a.Env):
		return atSide
	case a.May.UseMenu || a.Device.Width < device.WidthForTabs:
		return underHeader
	}
	return inHeader
}

// note returns the teacher's, where a pupil is at work.
func (a *App) note(width int) *ui.Node {
	return ui.If(!teachersScreens.Has(a.Screen), path.Note(a.Env, width))
}

// workFrame returns the screen in front, and the rows of the window that hold it: the header, the path and the teacher's note.
func (a *App) workFrame() (header, content *ui.Node, body []*ui.Node) {
	place, room := a.pathPlace(), a.Device
	if place == atSide {
		room.Width -= path.SideWidth + device.Gap
	}
	note, bar := a.note(room.InnerWidth()), a.taskBar()
	for _, takesRow := range []bool{note != nil, place == underHeader} {
		if lower := room; takesRow { // but the layout stays of one kind with the window's
			lower.Height -= path.RowHeight
			if lower.Fit() != device.Stacked || room.Fit() == device.Stacked {
				room = lower
			}
		}
	}
	whole := a.Device
	a.Device = room
	content = a.front().Controls()
	a.Device = whole
	if place == nowhere {
		return a.header(nil), content, []*ui.Node{note, bar, content}
	}
	p := a.path()
	content.Subject += "/" + p.Subject()
	next := ui.If(content.Find(path.NextID) == nil, p.NextButton())
	strip := func(width int) *ui.Node { return p.Strip(width, next) }
	switch place {
	case inHeader:
		return a.header(strip), content, []*ui.Node{note, bar, content}
	case underHeader:
		return a.header(nil), content, []*ui.Node{strip(whole.InnerWidth()), note, bar, content}
	}
	where := func(int) *ui.Node {
		return ui.If(!a.May.UseMenu, ui.Row(ui.Text(p.Place(), ui.Muted).Named("path-place")))
	}
	return a.header(where), content, []*ui.Node{ui.Row(p.Side(next), ui.Column(note, bar, content).Growing(1)).Named("beside-path").Styled(ui.Fill).Growing(1)}
}
