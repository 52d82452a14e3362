package shell

import (
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// The narrowest windows whose header has room for each of these.
const (
	widthForScreens = 800
	widthForWords   = 1100
)

func (a *App) header() *ui.Node {
	width := a.Device.Width
	header := ui.Row(ui.Heading(1, a.T("title")).Named("title")).Named("header").Styled(ui.Header)
	if a.May.UseMenu && width >= widthForScreens {
		header.Add(ui.Tabs("screen", a.Plain("screen.label"), a.Screen, a.Options("screen", Vocabulary.Screens), a.chooseScreen))
	}
	header.Add(ui.Spacer())
	if width >= widthForWords {
		header.Add(a.shareButton(), a.dialogButton(helpDialog, a.Plain("help.title")))
	} else {
		header.Styled(ui.Tight).Add(a.dialogButton(helpDialog, "").Iconic(ui.IconHelp, a.Plain("help.title")))
	}
	return header.Add(a.languageControl(width >= widthForScreens), a.soundButton(), a.dialogButton(menuDialog, "").Iconic(ui.IconMenu, a.Plain("menu.title")))
}

func (a *App) chooseScreen(name string) {
	a.CloseDialog()
	a.show(name)
	a.ScrollToTop()
}

func (a *App) shareButton() *ui.Node {
	return ui.If(a.May.UseMenu && !a.Device.Desktop, a.dialogButton(shareDialog, a.T("button.share")))
}

// languageControl offers the other languages, each by its own name. Its ID
// does not name a language, so that focus stays on it.
func (a *App) languageControl(inFull bool) *ui.Node {
	others := slices.DeleteFunc(slices.Clone(locale.All), func(l locale.Lang) bool { return l == a.Lang })
	if len(others) != 1 {
		var options []ui.Option
		for _, lang := range locale.All {
			options = append(options, ui.Option{Value: string(lang), Text: lang.Name()})
		}
		return ui.Choice("lang", "", string(a.Lang), options, a.preferLanguage).Labelled(a.Plain("share.lang"))
	}
	other := others[0]
	button := ui.Button("other-lang", other.Name(), func() { a.preferLanguage(string(other)) })
	button.Lang = string(other)
	if !inFull {
		button.Text, button.Label = other.T("language.code"), other.Plain("language.code")+", "+button.Text
		button.Sized(feature.ControlSize)
	}
	return button
}
