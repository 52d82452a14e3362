package shell

import (
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/ui"
)

func (a *App) presentButton() *ui.Node {
	return ui.If(a.May.UseMenu, a.Button("present", a.present))
}

func (a *App) present() {
	a.chooseScreen("play")
	a.restBoard()
	a.Choose("present", "1")
	a.Focus(board.AreaID)
}

func (a *App) leavePresent() {
	a.Choose("present", "0")
	a.Focus(board.AreaID)
}

// frame returns the header, and what fills the window under it.
func (a *App) frame() (header, content *ui.Node) {
	if !a.Present {
		return a.header(), a.front().Controls()
	}
	if a.isPosing() {
		content = a.posedStep()
	} else {
		leave := ui.Button("leave", a.T("present.leave"), a.leavePresent).Styled(ui.Quiet)
		content = a.play().Presentation(a.soundButton(), leave)
	}
	title := ui.Heading(1, a.T("title")).Named("title").Styled(ui.Unseen)
	content.Children = append([]*ui.Node{title}, content.Children...)
	return nil, content
}

// enlarge makes the root Present's, where even a notice has no small type.
func enlarge(root *ui.Node) {
	root.Styled(ui.Present)
	root.Walk(func(n *ui.Node) { n.Style = strings.ReplaceAll(n.Style, ui.Small, "") })
}
