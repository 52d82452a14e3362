package shell

import (
	"cmp"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen"
)

// openPart returns the page within the screen in front, if it has pages.
func (act *activity) openPart() (id, title string) {
	parted, ok := act.front().(screen.Parted)
	if !ok {
		return "", ""
	}
	return parted.Part()
}

// visit is Env.Visit.
func (act *activity) visit(name, part string) {
	act.show(name)
	act.ScrollToTop()
	act.Focus("main") // the control that was used has gone, and a part may know a better place
	if parted, ok := act.front().(screen.Parted); ok {
		parted.OpenPart(part)
	}
}

// place returns where the reader is. A preview covers the teacher's place, as a dialog does.
func (a *App) place() ui.Place {
	part, _ := a.kept.openPart()
	return ui.Place{Screen: a.kept.Screen, Part: part, Covered: a.Dialog != "" || a.isCovered()}
}

// title names the open dialog, or else the lesson or the screen, and then the activity or the product.
func (a *App) title(dialog *ui.Node) string {
	_, place := a.openPart()
	whole := cmp.Or(a.Link.Title, a.Plain("title"))
	switch {
	case dialog != nil:
		place = dialog.Text
	case place != "":
	case a.Screen == home:
		return whole
	default:
		place = a.T("screen." + a.Screen)
	}
	return locale.Strip(place) + " · " + whole
}

// GoTo goes to a place of the browser's history, as far as the link allows, and uncovers it.
func (a *App) GoTo(place ui.Place) {
	a.Do(func() {
		a.activity = a.kept
		a.CloseDialog()
		if a.May.UseMenu && a.screens[place.Screen] != nil {
			a.show(place.Screen)
		}
		parted, ok := a.front().(screen.Parted)
		if ok && a.Screen == place.Screen {
			parted.OpenPart(place.Part)
		}
	})
}
