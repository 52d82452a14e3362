package panel

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

// The narrowest windows whose header has room for each of these.
const (
	widthForScreens = 800
	widthForWords   = 1100
)

func (p *page) header() *ui.Node {
	width, menu := p.Device.Width, !p.hides("menu")
	header := ui.Row(ui.Heading(1, p.t("title")).Named("title")).Named("header").Styled(ui.Header)
	if menu && width >= widthForScreens {
		header.Add(ui.Tabs("screen", p.plain("screen.label"), p.Screen, p.options("screen", settings.Screens)))
	}
	help, more := ui.IconButton("dialog:help", ui.IconHelp, p.plain("help.title")), ui.IconButton("dialog:menu", ui.IconMenu, p.plain("menu.title"))
	header.Add(ui.Spacer())
	if width >= widthForWords {
		help = ui.Button(help.ID, help.Label)
		header.Add(p.shareButton())
	} else {
		header.Styled(ui.Tight)
	}
	return header.Add(help, p.languageButton(width >= widthForScreens), more)
}

func (p *page) shareButton() *ui.Node {
	return ui.If(!p.hides("menu") && !p.Device.Desktop, ui.Button("dialog:share", p.t("button.share")))
}

// languageButton offers the other language, in that language.
func (p *page) languageButton(inFull bool) *ui.Node {
	other := locale.All[(slices.Index(locale.All, p.Lang)+1)%len(locale.All)]
	// The ID does not name the language, so that focus stays on the button.
	button := ui.Button("other-lang", other.T("language.name"))
	if button.Lang = string(other); !inFull {
		button.Text, button.Label = other.T("language.code"), other.Plain("language.code")+", "+button.Text
		button.Sized(controlSize)
	}
	return button
}

// notices returns the box of things that went wrong. It scrolls rather than push the game away.
func (p *page) notices() *ui.Node {
	if len(p.Notices) == 0 {
		return nil
	}
	texts := ui.Column().Styled(ui.Tight).Growing(1)
	for _, notice := range p.Notices {
		texts.Add(ui.Text(p.Lang.Join(notice.Text...), ui.Small).Named("notice-" + notice.ID))
	}
	box := ui.Row(texts, p.iconButton("dismiss", ui.IconClose)).Named("notices").Labelled(p.plain("notice.label")).Styled(ui.Note, ui.Warn)
	if p.fit != stacked && len(p.Notices) > 2 {
		texts.Styled(ui.Scroll)
		box.Children[1] = ui.Column(box.Children[1])
		box.Styled(ui.Fill).Sized(88)
	}
	return box
}
