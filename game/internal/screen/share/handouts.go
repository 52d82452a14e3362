package share

import (
	"cmp"
	"encoding/json"
	"strings"

	"hanoi/game/internal/model/task"

	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

var tabs = []string{"link", "snippet", "files", "worksheet"}

// handouts returns the half of Share that holds the link, the files and the worksheet.
func (s *Dialog) handouts() []*ui.Node {
	tab := s.tab
	var content []*ui.Node
	switch tab {
	case "files":
		content = s.fileControls()
	case "worksheet":
		content = s.worksheetControls()
	default:
		content = s.linkControls(tab)
	}
	// The page's notices and its announcer are behind the dialog, so it has its own.
	problem := cmp.Or(s.env.NewNotice(), s.env.Lang.Say(s.refusal), s.env.Lang.Say(s.addressProblem()))
	spoken := problem
	if s.env.IsLatest(s.copied) {
		spoken = s.env.T("share.copied")
	}
	return []*ui.Node{
		ui.Tabs("share-tab", s.env.Plain("share.take"), tab, s.env.Options("share.tab", tabs), func(tab string) { s.tab = tab }).Styled(ui.Small),
		ui.Text(problem, ui.Note, ui.Bad, ui.Small).Named("share-problem"),
		ui.Column(content...).Named("share-for-" + tab),
		(&ui.Node{Kind: ui.KindText, ID: "share-status", Text: spoken}).Styled(ui.Unseen, ui.Live),
	}
}

func (s *Dialog) takeButton(what string, take func()) *ui.Node {
	return ui.Button("share-take:"+what, s.env.T("share.take-"+what), take)
}

// fileButton asks the page for the single file, or for the SCORM package around it.
func (s *Dialog) fileButton(what string) *ui.Node {
	return s.takeButton(what, func() {
		d := s.draft()
		s.env.Ask(effect.Effect{Kind: "share-" + what, Name: s.pupilsTitle(), Data: queryOf(d), Editors: strings.Join(task.Editors(tasksIn(d)), " ")})
	})
}

// tasksIn returns the tasks that a file must be able to open. One that sets no work, and has the menu, is the whole game.
func tasksIn(d settings.Settings) []string {
	if kind := kindOf(d); kind == pasteKind || kind == "play" && !d.Hide.Has("menu") {
		return task.IDs
	}
	return d.Tasks
}

// printButton asks the page to print the worksheet, or its key.
func (s *Dialog) printButton(what string) *ui.Node {
	return s.takeButton(what, func() { s.env.Ask(effect.Effect{Kind: "share-print", Name: what}) })
}

func (s *Dialog) project() {
	data, _ := json.Marshal([]string{s.Link(), s.env.Plain("share.qr"), s.env.Plain("button.close")})
	s.env.Ask(effect.Effect{Kind: "share-projector", Name: s.pupilsTitle(), Data: string(data)})
}

func (s *Dialog) warning(key string) *ui.Node {
	return ui.Text(s.env.T(key), ui.Note, ui.Warn, ui.Small)
}

func (s *Dialog) sandboxWarning() *ui.Node {
	return ui.Text(s.env.Lang.Join(locale.M("share.sandboxed"), s.env.OwnPageAdvice()), ui.Note, ui.Warn, ui.Small).Named("share-sandboxed")
}

// linkControls returns the link with its QR code, or the snippet.
func (s *Dialog) linkControls(tab string) []*ui.Node {
	var nodes []*ui.Node
	link, why := s.Link(), s.Unhosted()
	if why != "" {
		nodes = append(nodes,
			ui.If(s.hostedCopy() == "", s.warning("share.unhosted-"+why)).Named("share-unhosted"),
			ui.Field("share-address", s.env.T("share.address"), locale.Clean(s.Address), func(typed string) { s.Address = typed }).Limited(2*maxAddress),
		)
	}
	if link == "" {
		return append(nodes, s.fileControls()...)
	}
	text := link
	if tab == "snippet" {
		text = s.Snippet()
	}
	copier := s.takeButton(tab, func() {
		s.env.Copy(text, func() { s.copied = s.env.ThisChange() })
	}).Styled(ui.Primary)
	if s.env.IsLatest(s.copied) {
		copier.Text, copier.Icon = s.env.T("share.copied"), ui.IconCheck
	}
	if tab == "snippet" {
		return append(nodes,
			ui.Text(s.env.T("share.about-snippet"), ui.Small), copier,
			ui.Text(text, ui.Code, ui.Note).Named("share-snippet"),
		)
	}
	code := &ui.Node{Kind: ui.KindEmbed, ID: "share-qr", Value: link + "\n" + s.env.Plain("share.qr")}
	return append(nodes,
		ui.Equal(copier, s.takeButton("projector", s.project)).Named("share-takes").Styled(ui.Fill),
		ui.Row(ui.Text(locale.Clean(link), ui.Code, ui.Note).Named("share-link").Growing(3), code.Growing(2)).Named("share-code").Styled(ui.Fill),
	)
}

func (s *Dialog) fileControls() []*ui.Node {
	kind, free := kindOf(s.draft()), !s.env.Device.Page.Sandboxed
	marked, about := kind != pasteKind && kind != "legend", "share.scorm-unmarked"
	if marked {
		about = "share.scorm-" + kind
	}
	return []*ui.Node{
		ui.If(!free, s.sandboxWarning()),
		s.fileButton("file").Styled(ui.Primary),
		ui.Text(s.env.T("share.about-file"), ui.Small),
		s.fileButton("scorm").Styled(ui.Primary).Enabled(marked),
		ui.Text(s.env.T(about), ui.Small),
	}
}

// worksheetLessons returns the lessons that the worksheet covers, or none for the general sheet.
func (s *Dialog) worksheetLessons() []string {
	d := s.Shared()
	switch {
	case len(d.Lessons) > 0:
		return settings.Set(d.Lessons).InOrder(lesson.IDs)
	case d.Screen == "lessons":
		return lesson.IDs
	case d.Screen == "play" && d.Rule != solver.Classic:
		return []string{"variants"}
	}
	return nil
}

func (s *Dialog) worksheetControls() []*ui.Node {
	seed, lessons := s.worksheetSeed(), s.worksheetLessons()
	about := s.env.T("worksheet.about", len(lessons))
	if d := s.Shared(); d.Screen != "lessons" && len(d.Lessons) == 0 {
		about = s.env.T("worksheet.general")
	}
	return []*ui.Node{
		ui.If(s.env.Device.Page.Sandboxed, s.sandboxWarning()),
		ui.Row(
			ui.Field("share-sheet-seed", s.env.T("share.sheet-seed"), seed, func(typed string) { s.SheetSeed = s.parse(settings.Values{}, "seed", typed).Seed }).Growing(2),
			ui.Text(about, ui.Small).Growing(3),
		).Named("share-sheet-setup").Styled(ui.Bottom),
		ui.Equal(s.printButton("worksheet").Styled(ui.Primary), s.printButton("key")).Named("share-prints"),
		// The value is whatever the sheet depends on, so that the page redraws it.
		{Kind: ui.KindEmbed, ID: "share-sheet", Value: strings.Join(lessons, ",") + " " + string(s.pupilsLang()) + " " + seed + " " + s.pupilsTitle()},
	}
}
