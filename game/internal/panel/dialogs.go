package panel

import (
	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

func (p *page) dialog() *ui.Node {
	switch p.Dialog {
	case "help":
		return p.modal(p.t("help.title"), 640, p.help()...)
	case "menu":
		return p.modal(p.t("menu.title"), 420, p.menu()...)
	case "forget":
		return p.modal(p.t("button.forget"), 420, ui.Text(p.t("menu.forget-warning")),
			equal(ui.Button("close:keep", p.t("menu.keep")), ui.Button("forget", p.t("menu.forget-now")).Styled(ui.Primary)))
	case "guide", "licences":
		return p.modal(p.t("menu."+p.Dialog), 760, &ui.Node{Kind: ui.KindEmbed, ID: p.Dialog, Value: string(p.Lang)})
	case "share":
		return p.shareDialog()
	}
	return nil
}

func (p *page) modal(title string, width int, children ...*ui.Node) *ui.Node {
	dialog := &ui.Node{Kind: ui.KindDialog, ID: "modal-" + p.Dialog, Text: title, Label: p.plain("button.close"), Size: width}
	return dialog.Add(children...)
}

func (p *page) help() []*ui.Node {
	keys := [][]string{{p.t("help.key"), p.t("help.does")}}
	for _, key := range []string{"pegs", "escape", "undo", "hint", "play", "step", "ends", "tab"} {
		keys = append(keys, []string{p.t("help.key-" + key), p.t("help.does-" + key)})
	}
	return []*ui.Node{
		ui.Text(p.t("help.aim")),
		ui.List(p.t("help.rule-one"), p.t("help.rule-top"), p.t("help.rule-size")),
		ui.Text(p.t("help.how"), ui.Note),
		ui.Heading(3, p.t("help.views")),
		ui.List(p.t("help.rhythm"), p.t("help.binary")),
		ui.Heading(3, p.t("help.keyboard")),
		ui.Table(p.plain("help.keyboard"), keys),
		ui.Row(ui.Toggle(app.NoShortcuts, p.t("help.shortcuts"), !p.Switches.Has(app.NoShortcuts))).Styled(ui.Wrap),
	}
}

func (p *page) menu() []*ui.Node {
	var screens, share *ui.Node
	if !p.hides("menu") && p.Device.Width < widthForScreens {
		screens = ui.Column()
		for _, screen := range settings.Screens {
			button := ui.Button("screen:"+screen, p.t("screen."+screen))
			if screens.Add(button); screen == p.Screen {
				button.Styled(ui.Primary)
			}
		}
	}
	if p.Device.Width < widthForWords {
		share = p.shareButton()
	}
	enlarge := p.button("fullscreen")
	if p.Device.NoFullScreen {
		enlarge = ui.If(p.Device.Framed, p.button("new-tab"))
	}
	return []*ui.Node{
		screens,
		ui.Choice("theme", p.t("theme.label"), p.Theme, p.options("theme", settings.Themes)),
		equal(enlarge, share),
		ui.Heading(3, p.t("menu.progress")),
		equal(p.button("export"), ui.If(!p.Device.LMS, &ui.Node{Kind: ui.KindFile, ID: "open-game", Text: p.t("button.open")})),
		ui.If(!p.Device.LMS && !p.Previewing(), ui.Button("dialog:forget", p.t("button.forget"))),
		p.documents(),
	}
}

// documents links to the pages that the host carries: the guide and the licences.
func (p *page) documents() *ui.Node {
	if p.Device.Desktop {
		return nil
	}
	return equal(ui.Button("dialog:guide", p.t("menu.guide")), ui.Button("dialog:licences", p.t("menu.licences")))
}
