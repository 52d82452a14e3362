package shell

import (
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen"
)

func (a *App) presentButton() *ui.Node {
	return ui.If(a.May.UseMenu, a.Button("present", a.present))
}

func (a *App) present() {
	if Vocabulary.Presented.Has(a.Screen) {
		a.chooseScreen(a.Screen)
	} else {
		a.chooseScreen(home)
	}
	a.restBoard()
	a.Choose("present", "1")
	a.focusStage()
}

func (a *App) leavePresent() {
	a.Choose("present", "0")
	a.focusStage()
}

// focusStage puts the keyboard on the board, where there is one.
func (a *App) focusStage() {
	if a.Board() != nil {
		a.Focus(board.AreaID)
	} else {
		a.Focus("main")
	}
}

// presentFrame returns what fills the window in Present.
func (a *App) presentFrame() *ui.Node {
	leave := ui.Button("leave", a.T("present.leave"), a.leavePresent).Styled(ui.Quiet)
	if a.isPosing() {
		leave = ui.Button("class-back", a.T("class.back"), func() { a.uncover("class-show") }).Keyed("Escape")
	}
	content := a.front().(screen.Presenter).Presentation(a.SoundButton(), leave)
	title := ui.Heading(1, a.T("title")).Named("title").Styled(ui.Unseen)
	content.Children = append([]*ui.Node{title}, content.Children...)
	return content
}

// enlarge makes the root Present's, where even a notice has no small type.
func enlarge(root *ui.Node) {
	root.Styled(ui.Present)
	root.Walk(func(n *ui.Node) { n.Style = strings.ReplaceAll(n.Style, ui.Small, "") })
}
