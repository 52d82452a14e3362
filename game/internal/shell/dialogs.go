package shell

import (
	"cmp"

	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/help"
	"hanoi/game/internal/screen/path"
)

// The values of Env.Dialog.
const (
	helpDialog     = "help"
	menuDialog     = "menu"
	teachersDialog = "teachers"
	guideDialog    = "guide"
	licencesDialog = "licences"
	shareDialog    = "share"
)

func (a *App) dialogButton(name, text string) *ui.Node {
	return ui.Button("dialog:"+name, text, func() {
		a.restBoard()
		a.Dialog, a.share.Behind = name, ""
	})
}

func (a *App) dialog() *ui.Node {
	switch a.Dialog {
	case helpDialog:
		return help.Dialog(a.Env, a.Board())
	case menuDialog:
		return a.Modal(a.T("menu.title"), 420, a.menu()...)
	case teachersDialog:
		return a.Modal(a.T("menu.teachers"), 420, a.teachersMenu()...)
	case guideDialog:
		return a.share.Guide(a.May.UseMenu && !a.isCovered(), func() { a.Dialog = shareDialog })
	case licencesDialog:
		return a.Modal(a.T("menu.licences"), 760, &ui.Node{Kind: ui.KindEmbed, ID: a.Dialog, Value: string(a.Lang)})
	case shareDialog:
		if a.isCovered() {
			return a.Modal(a.T("button.share"), 420, ui.Text(a.T("share.previewing")), a.backToShare("share-back:dialog"))
		}
		return a.share.Controls()
	}
	if a.Dialog == path.ListDialog && a.showsPath() {
		return a.path().Dialog()
	}
	return cmp.Or(a.pupils.Dialog(), path.NoteDialog(a.Env), a.front().Dialog())
}

func (a *App) menu() []*ui.Node {
	device := a.Device
	enlarge := a.hostButton("fullscreen")
	if device.NoFullScreen {
		enlarge = ui.If(device.Framed, a.hostButton("new-tab"))
	}
	progress := a.T("menu.progress")
	if name := a.Roster.Current().Name; name != "" {
		progress = a.T("pupils.progress-of", name)
	}
	menu := []*ui.Node{
		ui.Equal(a.dialogButton(helpDialog, a.T("help.title")), enlarge),
		ui.Equal(a.languageChoice(a.T("share.lang")), ui.Choice("theme", a.T("theme.label"), a.Theme, a.Options("theme", settings.Themes), a.preferTheme)).
			Add(ui.If(a.headerIsCrowded(), a.SoundButton())),
		ui.Heading(3, progress),
		ui.Equal(ui.If(!a.SetsWork, a.pupils.HandInButton()), a.pupils.ChangeButton()),
		ui.Equal(a.Button("export", a.export), ui.If(!device.LMS, ui.FileButton("open-game", a.T("button.open")))),
		a.pupils.ForgetButton(),
	}
	teachers := ui.Row(a.teachersMenu()...).Nodes()
	if teachers != nil && !a.teachersInHeader() {
		menu = append(append(menu, ui.Heading(3, a.T("menu.teachers"))), ui.Grid(min(len(teachers), 2), teachers)...)
	}
	return append(menu, ui.If(!device.Desktop, a.dialogButton(licencesDialog, a.T("menu.licences")).Styled(ui.Quiet, ui.Small)))
}

// teachersMenu returns what only a teacher needs. Only the page has links to share, and carries the guide.
func (a *App) teachersMenu() []*ui.Node {
	if a.Plan.Alone {
		return nil
	}
	onPage := !a.Device.Desktop
	menu := []*ui.Node{a.presentButton(), ui.If(onPage && a.May.UseMenu, a.dialogButton(shareDialog, a.T("button.share")))}
	for _, name := range teachersScreens {
		menu = append(menu, ui.If(a.May.UseMenu && !a.isCovered(), ui.Button("screen:"+name, a.T("screen."+name), func() {
			a.chooseScreen(name)
			a.Focus("main")
		})))
	}
	return append(menu, ui.If(onPage, a.dialogButton(guideDialog, a.T("menu.guide"))))
}

// hostButton returns a button of the menu that asks the host for the effect of its name.
func (a *App) hostButton(kind string) *ui.Node {
	return a.Button(kind, func() {
		a.CloseDialog()
		a.Ask(effect.Effect{Kind: kind})
	})
}
