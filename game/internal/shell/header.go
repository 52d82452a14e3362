package shell

import (
	"cmp"
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
)

// widthForWords is the narrowest window whose header has room for Teachers.
const widthForWords = 1000

// widthForLargeTabs is the narrowest whose header has room for the tabs in ordinary type.
const widthForLargeTabs = 1100

// header has, after the title, whatever fits itself to the width that is left there. That may be nil.
func (a *App) header(afterTitle func(width int) *ui.Node) *ui.Node {
	width := a.Device.Width
	tabbed := slices.DeleteFunc(slices.Clone(Vocabulary.Screens), func(name string) bool {
		return teachersScreens.Has(name) || name == steps.Write.Screen() && a.Plan.IDs(steps.Write) == nil
	})
	tabs := ui.If(a.May.UseMenu, ui.Tabs("screen", a.Plain("screen.label"), a.Screen, a.Options("screen", tabbed), a.chooseScreen))
	if tabs != nil && !a.tabsFit() {
		tabs.Kind = ui.KindChoice
	} else if a.headerRoom() < widthForLargeTabs {
		tabs.Styled(ui.Small)
	}
	row := ui.Row(a.heading(), ui.If(width >= device.WidthForTabs, tabs)).Styled(ui.Tight)
	filler := ui.Spacer()
	if afterTitle != nil {
		filler = cmp.Or(afterTitle(a.roomAfterTitle()), filler).Growing(1)
	}
	row.Add(filler)
	row.Add(a.pupilButton(), ui.If(a.SetsWork, a.pupils.HandInButton()))
	if a.teachersInHeader() {
		row.Add(a.dialogButton(teachersDialog, a.T("menu.teachers")).Styled(ui.Quiet))
	}
	if !a.headerIsCrowded() {
		row.Add(a.otherLanguage(), a.SoundButton().Styled(ui.Quiet))
	}
	row.Add(a.dialogButton(menuDialog, "").Iconic(ui.IconMenu, a.Plain("menu.title")).Styled(ui.Quiet))
	style := ui.Header
	if a.SetsWork {
		style += " " + ui.Pinned
	}
	if width >= device.WidthForTabs {
		return row.Named("header").Styled(style)
	}
	return ui.Column(row.Named("header-row"), tabs).Named("header").Styled(style, ui.Tight)
}

// tabsFit reports whether they have room, in a row of their own or beside the title. Otherwise the screens are in a drop-down.
func (a *App) tabsFit() bool {
	const widthForRow, widthForBoldRow, roomBesideTitle = 360, 390, 600
	switch width := a.Device.Width; {
	case width >= device.WidthForTabs:
		return a.headerRoom() >= roomBesideTitle
	case a.Palette().Heavy:
		return width >= widthForBoldRow
	default:
		return width >= widthForRow
	}
}

// headerRoom returns the window's width, less what Hand in takes of it.
func (a *App) headerRoom() int {
	const handInWidth = 96
	if a.SetsWork {
		return a.Device.Width - handInWidth
	}
	return a.Device.Width
}

// roomAfterTitle returns what a crowded header has left between its title and its buttons.
func (a *App) roomAfterTitle() int {
	const titleWidth, nameWidth = 260, 150
	room := a.headerRoom() - 2*device.Margin - titleWidth - device.ControlSize
	if a.nameHasButton() {
		return room - nameWidth
	}
	return room
}

// teachersInHeader reports whether the Teachers menu has a button of its own. Otherwise it is part of the main menu.
func (a *App) teachersInHeader() bool { return a.May.UseMenu && a.Device.Width >= widthForWords }

func (a *App) chooseScreen(name string) {
	a.CloseDialog()
	a.show(name)
	a.ScrollToTop()
}

// otherLanguage changes to the likeliest other language in one press. Its ID names none, so that focus stays where it is.
func (a *App) otherLanguage() *ui.Node {
	other := a.Lang.Fallback()
	if other == a.Lang {
		other = locale.Spanish
	}
	button := ui.Button("other-lang", other.Name(), func() { a.preferLanguage(string(other)) }).Styled(ui.Quiet)
	button.Lang = string(other)
	return button
}

// languageChoice offers every language, each by its own name.
func (a *App) languageChoice(caption string) *ui.Node {
	var options []ui.Option
	for _, lang := range locale.All {
		options = append(options, ui.Option{Value: string(lang), Text: lang.Name(), Lang: string(lang)})
	}
	return ui.Choice("lang", caption, string(a.Lang), options, a.preferLanguage)
}

// headerIsCrowded reports whether the title has too little room, so that the language and the sound are only in the menu.
func (a *App) headerIsCrowded() bool {
	const widthForAll, widthForAllAndTabs, widthForHandIn, widthForHandInAndTabs = 380, 840, 490, 930
	width := a.Device.Width
	if a.pathPlace() == inHeader {
		return true
	}
	if a.May.UseMenu && width >= device.WidthForTabs {
		return width < widthForAllAndTabs || a.SetsWork && width < widthForHandInAndTabs
	}
	return width < widthForAll || a.SetsWork && width < widthForHandIn
}
