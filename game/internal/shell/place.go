package shell

import (
	"cmp"

	"hanoi/game/internal/feature"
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
	back := feature.WayBack{Screen: act.Screen}
	back.Part, _ = act.openPart()
	act.show(name)
	act.WayBack = back
	act.ScrollToTop()
	act.Focus("main") // the control that was used has gone, and a part may know a better place
	if parted, ok := act.front().(screen.Parted); ok {
		parted.OpenPart(part)
	}
}

// place returns where the reader is. A dialog covers the place, and so do a preview, Present and a board that stands in for the screen's.
func (a *App) place() ui.Place {
	part, _ := a.kept.openPart()
	covered := a.Dialog != "" || a.isCovered() || a.Present || a.Board() != a.front().Board()
	return ui.Place{Screen: a.kept.Screen, Part: part, Covered: covered}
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
		if a.Present {
			a.leavePresent()
		}
		if b := a.front().Board(); b != nil {
			b.StandIn = nil
		}
		if a.May.UseMenu && a.screens[place.Screen] != nil {
			a.show(place.Screen)
		}
		parted, ok := a.front().(screen.Parted)
		if ok && a.Screen == place.Screen {
			parted.OpenPart(place.Part)
		}
	})
}
