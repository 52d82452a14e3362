package panel

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

var shareTabs = []string{"link", "snippet", "files", "worksheet"}

// takeaways returns the half of Share that holds the link, the files and the worksheet.
func (p *page) takeaways() []*ui.Node {
	tab := p.Share.Tab
	if !slices.Contains(shareTabs, tab) {
		tab = "link"
	}
	var content []*ui.Node
	switch tab {
	case "files":
		content = p.shareFiles()
	case "worksheet":
		content = p.shareWorksheet()
	default:
		content = p.shareLink(tab)
	}
	// The page's notices and its announcer are behind the dialog, so it has its own.
	problem := p.Lang.Say(p.Share.Refusal)
	if len(p.Notices) > 0 && p.NoticeIsNew() {
		problem = p.Lang.Join(p.Notices[len(p.Notices)-1].Text...)
	}
	spoken := problem
	if p.JustCopied() {
		spoken = p.t("share.copied")
	}
	return []*ui.Node{
		ui.Tabs("share-tab", p.plain("share.take"), tab, p.options("share.tab", shareTabs)).Styled(ui.Small),
		ui.Text(problem, ui.Note, ui.Bad, ui.Small).Named("share-problem"),
		ui.Column(content...).Named("share-for-" + tab),
		(&ui.Node{Kind: ui.KindText, ID: "share-status", Text: spoken}).Styled(ui.Unseen, ui.Live),
	}
}

func (p *page) takeButton(what string) *ui.Node {
	return ui.Button("share-take:"+what, p.t("share.take-"+what))
}

func (p *page) shareWarning(key string) *ui.Node {
	return ui.Text(p.t(key), ui.Note, ui.Warn, ui.Small)
}

// shareLink returns the link with its QR code, or the snippet.
func (p *page) shareLink(tab string) []*ui.Node {
	var nodes []*ui.Node
	link, why := p.ShareLink(), p.Unhosted()
	if why != "" {
		nodes = append(nodes,
			ui.If(p.Share.Address == "", p.shareWarning("share.unhosted-"+why)).Named("share-unhosted"),
			ui.Field("share-address", p.t("share.address"), p.Share.Address),
		)
	}
	if link == "" {
		return append(nodes, p.shareFiles()...)
	}
	copier := p.takeButton(tab).Styled(ui.Primary)
	if p.JustCopied() {
		copier.Text, copier.Icon = p.t("share.copied"), ui.IconCheck
	}
	if tab == "snippet" {
		return append(nodes,
			ui.Text(p.t("share.about-snippet"), ui.Small), copier,
			ui.Text(p.ShareSnippet(), ui.Code, ui.Note).Named("share-snippet"),
		)
	}
	code := &ui.Node{Kind: ui.KindEmbed, ID: "share-qr", Value: link + "\n" + p.plain("share.qr")}
	return append(nodes,
		ui.Text(locale.Clean(link), ui.Code, ui.Note).Named("share-link"),
		ui.Row(code.Growing(1), ui.Column(copier, p.takeButton("projector")).Growing(1)).Named("share-code"),
	)
}

func (p *page) shareFiles() []*ui.Node {
	screen, free := p.Draft().Screen, !p.Share.Page.Sandboxed
	marked, about := screen == "play" || screen == "lessons", "share.scorm-unmarked"
	if marked {
		about = "share.scorm-" + screen
	}
	return []*ui.Node{
		ui.If(!free, p.shareWarning("share.sandboxed")).Named("share-sandboxed"),
		p.takeButton("file").Styled(ui.Primary),
		ui.Text(p.t("share.about-file"), ui.Small),
		p.takeButton("scorm").Styled(ui.Primary).Enabled(marked),
		ui.Text(p.t(about), ui.Small),
	}
}

func (p *page) shareWorksheet() []*ui.Node {
	seed := p.WorksheetSeed()
	return []*ui.Node{
		ui.If(p.Share.Page.Sandboxed, p.shareWarning("share.sandboxed")).Named("share-sandboxed"),
		ui.Row(
			ui.Field("share-sheet-seed", p.t("share.sheet-seed"), seed).Growing(2),
			ui.Text(p.t("share.about-worksheet"), ui.Small).Growing(3),
		).Named("share-sheet-setup").Styled(ui.Bottom),
		equal(p.takeButton("worksheet").Styled(ui.Primary), p.takeButton("key")).Named("share-prints"),
		// The value is whatever the sheet depends on, so that the page redraws it.
		{Kind: ui.KindEmbed, ID: "share-sheet", Value: string(p.SharedLang()) + " " + seed + " " + p.Share.Title},
	}
}
