package shell

import (
	"slices"

	"hanoi/game/internal/kit/ui"
)

const overlongID = "too-long"

// RefuseText says that a field was offered more than its limit. What it held stays.
func (a *App) RefuseText(id string) {
	if a.Tree().Find(id) != nil {
		a.Do(func() {
			a.overlong = id
			a.ScrollTo(overlongID)
		})
	}
}

// explainOverlong puts the reason for that refusal under the field, or under the row that holds it.
func (a *App) explainOverlong(root *ui.Node) {
	if a.overlong == "" {
		return
	}
	var column *ui.Node
	holdsField := func(n *ui.Node) bool { return n.Find(a.overlong) != nil }
	root.Walk(func(n *ui.Node) {
		if (n.Kind == ui.KindColumn || n.Kind == ui.KindDialog) && slices.ContainsFunc(n.Children, holdsField) {
			column = n
		}
	})
	if column != nil {
		note := ui.Text(a.T("notice.too-long", root.Find(a.overlong).Limit), ui.Note, ui.Bad, ui.Small, ui.Alert).Named(overlongID)
		column.Children = slices.Insert(column.Children, slices.IndexFunc(column.Children, holdsField)+1, note)
	}
}
