package shell

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/class"
	"hanoi/game/internal/screen/lessons"
)

const classScreen = "class"

func (act *activity) class() *class.Screen { return act.screens[classScreen].(*class.Screen) }

func (a *App) classButton() *ui.Node {
	return ui.If(a.May.UseMenu && a.teacher == nil, ui.Button("screen:class", a.T("screen.class"), func() {
		a.chooseScreen(classScreen)
		a.Focus("class-title")
	}))
}

// TakesManyFiles reports whether files are for the class's table. Anywhere else a host opens only one.
func (a *App) TakesManyFiles() bool { return a.Screen == classScreen && a.Dialog != menuDialog }

// pose puts one step of a lesson in front of the class. Like a preview, it is an activity that is never saved.
func (a *App) pose(lesson, seed string, step int) {
	link, _ := Vocabulary.Parse(settings.Values{"lesson": lesson, "hide": "menu"})
	act := a.newActivity(link, nil, seed)
	act.Lang, act.Theme, act.Present = a.Lang, a.Theme, true
	act.posed = act.screens["lessons"].(*lessons.Screen)
	act.posed.Pose(step)
	a.teacher = a.activity
	a.begin(act)
	a.Focus("lesson-question")
	a.ScrollToTop()
}

// isPosing is false once the page API has brought another screen to the front.
func (act *activity) isPosing() bool { return act.posed != nil && act.Screen == "lessons" }

func (a *App) posedStep() *ui.Node {
	back := ui.Button("class-back", a.T("class.back"), func() {
		a.activity, a.teacher = a.teacher, nil
		a.Focus("class-show")
	})
	return a.posed.Presentation(back.Keyed("Escape"))
}
