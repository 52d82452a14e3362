package shell

import (
	"cmp"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen"
)

// openPage returns the page within the screen in front, if it has pages.
func (act *activity) openPage() (id, title string) {
	paged, ok := act.front().(screen.Paged)
	if !ok {
		return "", ""
	}
	return paged.Page()
}

// visit is Env.Visit.
func (act *activity) visit(name, page string) {
	back := feature.WayBack{Screen: act.Screen}
	back.Page, _ = act.openPage()
	act.show(name)
	act.WayBack = back
	act.ScrollToTop()
	act.Focus("main") // the control that was used has gone, and a page may know a better place
	if paged, ok := act.front().(screen.Paged); ok {
		paged.OpenPage(page)
	}
}

// place returns where the reader is. A dialog covers the place, and so do a preview, Present and a board that stands in for the screen's.
func (a *App) place() ui.Place {
	page, _ := a.kept.openPage()
	covered := a.Dialog != "" || a.isCovered() || a.Present || a.Board() != a.front().Board()
	return ui.Place{Screen: a.kept.Screen, Page: page, Covered: covered}
}

// title names the open dialog, or else the lesson or the screen, and then the activity or the product.
func (a *App) title(dialog *ui.Node) string {
	_, place := a.openPage()
	whole := cmp.Or(a.workTitle(), a.Plain("title"))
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
		if a.mayShow(place.Screen) && a.screens[place.Screen] != nil {
			a.show(place.Screen)
		}
		paged, ok := a.front().(screen.Paged)
		if ok && a.Screen == place.Screen {
			paged.OpenPage(place.Page)
		}
	})
}
