package share

import (
	"cmp"
	"encoding/json"
	"strings"

	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen/share/worksheet"
	"hanoi/solver"
)

// longestInQR keeps a code coarse enough for a phone to read from a screen.
const longestInQR = 1000

// ways offers each way of giving the work out, with one of them unfolded.
func (s *Dialog) ways(d draft) *ui.Node {
	list := s.scrolling(waysPane)
	for _, way := range []string{"link", "snippet", "file", "scorm", "worksheet", "department"} {
		open := way == s.way && d.hasSteps()
		list.Add(ui.Button("share-way:"+way, s.env.T("share.way."+way), func() {
			s.way = way
			if open {
				s.way = ""
			}
		}).Unfolding(open).Styled(ui.Quiet).Enabled(d.hasSteps()))
		if open {
			list.Add(ui.Column(s.wayControls(d)...).Named("share-for-" + way))
		}
	}
	return list
}

func (s *Dialog) wayControls(d draft) []*ui.Node {
	e := s.env
	if s.way == "link" || s.way == "snippet" {
		return s.linkControls(d)
	}
	sandboxed := ui.Text(e.Lang.Join(locale.M("share.sandboxed"), e.OwnPageAdvice()), ui.Note, ui.Warn, ui.Small).Named("share-sandboxed")
	nodes := []*ui.Node{ui.If(e.Device.Page.Sandboxed, sandboxed)}
	switch s.way {
	case "worksheet":
		return append(nodes, s.worksheetControls(d)...)
	case "department":
		return append(nodes, s.printButton(s.way).Styled(ui.Primary), s.department(d))
	}
	// The page makes the single file, or the SCORM package around it.
	download := s.takeButton(s.way, func() {
		e.Ask(effect.Effect{Kind: "share-" + s.way, Name: s.pupilsTitle(d), Data: s.queryOf(d, ""), Editors: strings.Join(task.Editors(d.tasks()), " ")})
	})
	if s.way == "scorm" && (d.isPaste() || d.Open && !d.hasTower(d.Steps[0])) {
		return append(nodes, ui.Text(e.T("share.scorm-unmarked"), ui.Small))
	}
	return append(nodes, ui.Text(e.T("share.about-"+s.way), ui.Small), download.Styled(ui.Primary))
}

// tasks returns those that a file must be able to open. One that sets no work, and has the menu, is the whole game.
func (d draft) tasks() []string {
	if d.isPaste() || d.Open && !d.link.Hide.Has("menu") {
		return task.IDs
	}
	return d.IDs(steps.Task)
}

func (s *Dialog) takeButton(what string, take func()) *ui.Node {
	return ui.Button("share-take:"+what, s.env.T("share.take-"+what), take)
}

// printButton asks the page to print the worksheet, its key or the department's sheet.
func (s *Dialog) printButton(what string) *ui.Node {
	return s.takeButton(what, func() { s.env.Ask(effect.Effect{Kind: "share-print", Name: what}) })
}

// copyButton copies the link or the snippet. It also shows it, for where the game may not copy or has no address to give.
func (s *Dialog) copyButton(d draft, what string) *ui.Node {
	e := s.env
	button := s.takeButton(what, func() {
		s.pane, s.way = waysPane, what
		text := s.Link()
		if text == "" {
			e.Focus("share-address")
			return
		}
		if what == "snippet" {
			text = s.Snippet()
		}
		e.Copy(text, func() { s.copied, s.news = e.ThisChange(), locale.M("share.copied") })
	})
	if e.IsLatest(s.copied) && s.way == what {
		button.Text, button.Icon = e.T("share.copied"), ui.IconCheck
	}
	return button.Styled(ui.Primary).Enabled(d.hasSteps())
}

// linkControls returns the link with its QR code, or the snippet.
func (s *Dialog) linkControls(d draft) (nodes []*ui.Node) {
	e, link := s.env, s.Link()
	if why := s.Unhosted(); why != "" {
		nodes = append(nodes,
			ui.If(s.hostedCopy() == "", ui.Text(e.T("share.unhosted-"+why), ui.Note, ui.Warn, ui.Small)).Named("share-unhosted"),
			ui.Field("share-address", e.T("share.address"), locale.Clean(s.Address), func(typed string) { s.Address = typed }).Limited(2*maxAddress),
		)
	}
	shown := ui.Text(locale.Clean(link), ui.Code, ui.Note).Named("share-link")
	switch {
	case link == "":
		return nodes
	case s.way == "snippet":
		return append(nodes, ui.Text(e.T("share.about-snippet"), ui.Small), s.copyButton(d, s.way), ui.Text(s.Snippet(), ui.Code, ui.Note).Named("share-snippet"))
	case len(link) > longestInQR:
		return append(nodes, ui.Text(e.T("share.no-qr", len(link), longestInQR), ui.Note, ui.Warn, ui.Small).Named("share-no-qr"), shown)
	}
	return append(nodes, &ui.Node{Kind: ui.KindEmbed, ID: "share-qr", Value: link + "\n" + e.Plain("share.qr")}, s.takeButton("projector", func() {
		data, _ := json.Marshal([]string{link, e.Plain("share.qr"), e.Plain("button.close")})
		e.Ask(effect.Effect{Kind: "share-projector", Name: s.pupilsTitle(d), Data: string(data)})
	}), shown)
}

// pupilsLang returns the language of whatever is written for the pupils.
func (s *Dialog) pupilsLang(d draft) locale.Lang { return cmp.Or(d.link.Lang, s.env.Lang).Spoken() }

func (s *Dialog) pupilsTitle(d draft) string { return d.titleIn(s.pupilsLang(d)) }

// titleIn returns the teacher's title, or else the unit's, or else the product's.
func (d draft) titleIn(lang locale.Lang) string {
	if d.Unit != nil {
		return cmp.Or(d.link.Title, lang.Say(d.Unit.Title()))
	}
	return cmp.Or(d.link.Title, lang.Plain("title"))
}

// worksheetSeed returns the seed typed for the worksheet, else the work's, else the teacher's own.
func (s *Dialog) worksheetSeed(d draft) string {
	return cmp.Or(locale.Clean(s.SheetSeed), d.link.Seed, s.env.Link.Seed)
}

// Worksheet returns the worksheet, or its answer key.
func (s *Dialog) Worksheet(key bool) worksheet.Sheet {
	d := s.draft()
	lessons := d.IDs(steps.Lesson)
	if d.Open && d.link.Rule != solver.Classic {
		lessons = []string{"variants"}
	}
	var written []steps.Question
	for _, id := range d.IDs(steps.Write) {
		written = append(written, d.Question(id))
	}
	return worksheet.New(s.pupilsLang(d), s.pupilsTitle(d), s.worksheetSeed(d), lessons, key, written...)
}

func (s *Dialog) worksheetControls(d draft) []*ui.Node {
	e, seed := s.env, s.worksheetSeed(d)
	return []*ui.Node{
		ui.Text(e.T("worksheet.about"), ui.Small),
		ui.Field("share-sheet-seed", e.T("share.limited", e.Plain("share.seed"), settings.LongestID), seed, func(typed string) {
			s.SheetSeed = strings.ToLower(strings.TrimSpace(typed))
		}).Limited(settings.LongestID),
		ui.Equal(s.printButton("worksheet").Styled(ui.Primary), s.printButton("key")).Named("share-prints"),
		// The value is whatever the sheet depends on, so that the page redraws it.
		{Kind: ui.KindEmbed, ID: "share-sheet", Value: s.queryOf(d, "") + " " + string(s.pupilsLang(d)) + " " + seed},
	}
}
