package shell

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/help"
	"hanoi/game/internal/screen/pupils"
)

// The values of Env.Dialog.
const (
	helpDialog     = "help"
	menuDialog     = "menu"
	teachersDialog = "teachers"
	forgetDialog   = "forget"
	guideDialog    = "guide"
	licencesDialog = "licences"
	shareDialog    = "share"
)

func (a *App) dialogButton(name, text string) *ui.Node {
	return ui.Button("dialog:"+name, text, func() {
		a.restBoard()
		a.Dialog = name
		if name == forgetDialog {
			a.Class.Refresh() // the warning depends on it
		}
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
	case forgetDialog:
		return a.Modal(a.T("button.forget"), 420, a.forgetChoices()...)
	case pupils.ChangeDialog:
		return a.pupils.ChangeControls()
	case pupils.HandInDialog:
		return a.pupils.HandInControls()
	case guideDialog:
		return a.share.Guide(a.May.UseMenu && a.teacher == nil, func() { a.Dialog = shareDialog })
	case licencesDialog:
		return a.Modal(a.T("menu.licences"), 760, &ui.Node{Kind: ui.KindEmbed, ID: a.Dialog, Value: string(a.Lang)})
	case shareDialog:
		if a.teacher != nil {
			return a.Modal(a.T("button.share"), 420, ui.Text(a.T("share.previewing")), a.backToShare("share-back:dialog"))
		}
		return a.share.Controls()
	}
	return a.class().Dialog()
}

func (a *App) forgetChoices() []*ui.Node {
	keep := ui.Button("close:keep", a.T("menu.keep"), a.CloseDialog)
	table := ui.If(a.Class.Len() > 0, ui.Text(a.T("class.forget-too"), ui.Note, ui.Warn))
	if len(a.Roster.Pupils()) == 1 {
		return []*ui.Node{ui.Text(a.T("menu.forget-warning")), table, ui.Equal(keep, ui.Button("forget", a.T("menu.forget-now"), a.forget).Styled(ui.Primary))}
	}
	own := ui.Button("forget-own", a.T("pupils.forget-mine", a.pupils.NameOf(a.Roster.Current())), a.forgetOwn).Styled(ui.Primary)
	return []*ui.Node{ui.Text(a.T("pupils.forget-which")), own, table, ui.Equal(keep, ui.Button("forget", a.T("pupils.forget-all"), a.forget))}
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
		ui.Choice("theme", a.T("theme.label"), a.Theme, a.Options("theme", settings.Themes), a.preferTheme),
		ui.If(a.headerIsCrowded(), ui.Row(a.languageControl(true).Growing(1), a.soundButton())),
		ui.Heading(3, progress),
		ui.Equal(ui.If(!a.SetsWork, a.pupils.HandInButton()), a.pupils.ChangeButton()),
		ui.Equal(a.Button("export", a.export), ui.If(!device.LMS, ui.FileButton("open-game", a.T("button.open")))),
		ui.If(!device.LMS && a.teacher == nil, a.dialogButton(forgetDialog, a.T("button.forget"))),
	}
	teachers := ui.Row(a.teachersMenu()...).Nodes()
	if teachers != nil && !a.teachersInHeader() {
		menu = append(append(menu, ui.Heading(3, a.T("menu.teachers"))), ui.Grid(min(len(teachers), 2), teachers)...)
	}
	return append(menu, ui.If(!device.Desktop, a.dialogButton(licencesDialog, a.T("menu.licences")).Styled(ui.Quiet, ui.Small)))
}

// teachersMenu returns what only a teacher needs. Only the page has links to share, and carries the guide.
func (a *App) teachersMenu() []*ui.Node {
	onPage := !a.Device.Desktop
	return []*ui.Node{
		a.presentButton(),
		ui.If(onPage && a.May.UseMenu, a.dialogButton(shareDialog, a.T("button.share"))),
		a.classButton(),
		ui.If(onPage, a.dialogButton(guideDialog, a.T("menu.guide"))),
	}
}

// hostButton returns a button of the menu that asks the host for the effect of its name.
func (a *App) hostButton(kind string) *ui.Node {
	return a.Button(kind, func() {
		a.CloseDialog()
		a.Ask(feature.Effect{Kind: kind})
	})
}
