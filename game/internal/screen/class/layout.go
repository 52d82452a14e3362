package class

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
)

// linesInPage keeps a large class on one page. More are shown in pages that are quick to turn.
func linesInPage(lines int) int {
	const largeClass = 40
	if lines <= largeClass {
		return largeClass
	}
	return largeClass / 2
}

func (s *Screen) isWide() bool { return s.env.Device.Fit() == device.Wide }

func (s *Screen) isStacked() bool { return s.env.Device.Fit() == device.Stacked }

func (s *Screen) title() *ui.Node {
	e, shown := s.env, s.onShow()
	text := e.T("screen.class")
	if a := shown.only(); a != nil {
		text = e.T("class.title", a.Name(e.Lang), len(shown.pupils))
	} else if len(shown.pupils) > 0 {
		text = e.T("class.title", e.Plain("screen.class"), len(shown.pupils))
	}
	title := ui.Heading(2, text).Named("class-title")
	if e.Device.Fit() == device.Compact && !e.Device.Printing {
		return title
	}
	return title.Styled(ui.Title)
}

// layout puts the tab in front beside the cards about it.
func (s *Screen) layout() *ui.Node {
	e := s.env
	first, last := s.statusCards()
	card, tab := s.tabsCard()
	var about, side *ui.Node
	switch pupil := s.chosenPupil(); {
	case tab == questionsTab:
		about = s.questionCard(s.lesson())
	case tab == writtenTab:
		about = s.modelCard()
	case pupil != nil && s.isWide() && e.Dialog != pupilDialog:
		side = s.pupilCard(pupil)
	default:
		about = s.startCard()
	}
	if s.isStacked() {
		middle := []*ui.Node{card, about}
		if tab == questionsTab { // the commonest mistake goes above the long table
			middle = []*ui.Node{card}
			card.Children = slices.Insert(card.Children, slices.IndexFunc(card.Children, func(n *ui.Node) bool { return n.Is(ui.Scroll) }), ui.Column(about.Nodes()...).Named("class-question"))
		}
		return ui.Column(s.title(), s.unkeptWarning(), s.keepingQuestion(), ui.Equal(s.actions()...).Styled(ui.Fill), first).Add(middle...).Add(last)
	}
	if side == nil {
		side = ui.Column(first, about, last).Named("class-side:" + tab).Labelled(e.Plain("class.side")).Styled(ui.Scroll)
	}
	return ui.Column(
		ui.Row(s.title().Growing(1)).Add(s.actions()...),
		s.unkeptWarning(), s.keepingQuestion(),
		ui.Row(card.Growing(1), side.Sized(s.sideWidth())).Styled(ui.Fill).Growing(1),
	)
}

func (s *Screen) sideWidth() int { return min(max(s.env.Device.Width*33/100, 250), 560) }

func (s *Screen) actions() []*ui.Node {
	e := s.env
	add := ui.Button("class-add", e.T("class.add"), func() {
		e.Dialog = addDialog
		e.Focus("class-text")
	})
	printing := ui.Button("class-print", e.T("class.print"), func() { e.Ask(effect.Effect{Kind: "print"}) })
	download := ui.Button("class-download", e.T("class.download"), s.downloadMarks).Styled(ui.Primary)
	return []*ui.Node{add, ui.If(!e.Device.Desktop, printing), download}
}

// mostActivities keeps forged codes from making more columns and options than can be laid out.
const mostActivities = 100

// activityOptions returns nil if there is only one.
func (s *Screen) activityOptions() (options []ui.Option) {
	all := s.results().Activities
	for i := 0; len(all) > 1 && i < min(len(all), mostActivities); i++ {
		options = append(options, ui.Option{Value: all[i].Tag.String(), Text: all[i].Name(s.env.Lang)})
	}
	return options
}

func (s *Screen) pupilOptions(pupils []*gradebook.Pupil) (options []ui.Option) {
	for _, p := range pupils {
		options = append(options, ui.Option{Value: string(p.Key), Text: s.name(p)})
	}
	return options
}

// frontTab returns the chosen tab, if there is anything for it to show.
func (s *Screen) frontTab() string {
	if s.tab == questionsTab && len(s.onShow().lessons) > 0 || s.tab == writtenTab && len(s.questions()) > 0 {
		return s.tab
	}
	return pupilsTab
}

func (s *Screen) tabs() *ui.Node {
	e := s.env
	options := []ui.Option{{Value: pupilsTab, Text: e.Plain("class.tab.pupils")}}
	if len(s.onShow().lessons) > 0 {
		options = append(options, ui.Option{Value: questionsTab, Text: e.Plain("class.tab.questions")})
	}
	written := ui.Option{Value: writtenTab, Text: e.Plain("class.tab.written-short")}
	if toRead := s.toRead(); s.isWide() && toRead > 0 {
		written.Text = e.Plain("class.tab.to-read", toRead)
	} else if s.isWide() {
		written.Text = e.Plain("class.tab.written")
	}
	if len(s.questions()) > 0 {
		options = append(options, written)
	}
	return ui.Tabs("class-tab", e.Plain("class.tables"), s.frontTab(), options, func(tab string) { s.tab, s.page = tab, 0 })
}

// tabsCard returns the tabs with what the one in front holds, and which that is.
func (s *Screen) tabsCard() (card *ui.Node, tab string) {
	const roomForActivity = 1300
	e := s.env
	hide := ui.Toggle("class-hide", e.T("class.hide-names"), s.book.NamesHidden(), func() {
		hidden := !s.book.NamesHidden()
		s.book.Change(func(b *gradebook.Book) { b.HideNames(hidden) })
		s.page = 0
	})
	if !s.isWide() {
		hide.Iconic(ui.IconEye, e.Plain("class.hide-names"))
	}
	var activity *ui.Node
	if options := s.activityOptions(); options != nil {
		options = slices.Insert(options, 0, ui.Option{Text: e.Plain("class.all-activities")})
		activity = ui.Choice("class-activity", "", "", options, s.choose).Labelled(e.Plain("class.activity"))
		if s.onShow().only() != nil {
			activity.Value = s.activity
		}
	}
	card = ui.Column().Named("class-card").Styled(ui.Card, ui.Tight)
	if e.Device.Width >= roomForActivity && s.isWide() {
		card.Add(ui.Row(s.tabs().Growing(1), activity.Sized(180), hide))
	} else {
		card.Add(ui.Equal(activity), ui.Row(s.tabs().Growing(1), hide).Styled(ui.Tight))
	}
	tab = s.frontTab()
	switch tab {
	case questionsTab:
		return card.Add(s.questionsTab()...), tab
	case writtenTab:
		return card.Add(s.writtenTab()...), tab
	}
	return card.Add(s.pupilsTab()...), tab
}

// scrolling returns a group whose id changes with what it holds, so that it opens at its top.
func (s *Screen) scrolling(subject string, content ...*ui.Node) *ui.Node {
	group := ui.Column(content...).Named("class-rows:" + subject + ":" + strconv.Itoa(s.page)).Labelled(s.env.Plain("class.rows")).Styled(ui.Scroll)
	if !s.isStacked() {
		group.Growing(1)
	}
	return group
}

// pager names each page by its first and last pupil, so that one can be found among a thousand. It also returns the lines on show.
func (s *Screen) pager(lines int, pupilAt func(line int) *gradebook.Pupil) (pager *ui.Node, from, to int) {
	e, size := s.env, linesInPage(lines)
	page := min(s.page, (lines-1)/size)
	var pages []string
	for first := 0; first < lines; first += size {
		pages = append(pages, s.name(pupilAt(first))+" – "+s.name(pupilAt(min(first+size, lines)-1)))
	}
	turn := func(to int) { s.page = to }
	return ui.If(len(pages) > 1, ui.Row(
		ui.IconButton("class-previous", ui.IconBack, e.Plain("class.previous-page"), func() { turn(page - 1) }).Enabled(page > 0),
		ui.IndexChoice("class-page", e.Plain("class.page"), page, pages, turn).Growing(1),
		ui.IconButton("class-next", ui.IconForward, e.Plain("class.next-page"), func() { turn(page + 1) }).Enabled(page < len(pages)-1),
	).Styled(ui.Tight)), page * size, min((page+1)*size, lines)
}

// paper is the marks or, from the tab of questions, every lesson's table. It has every pupil, and nothing to press.
func (s *Screen) paper() *ui.Node {
	e, shown := s.env, s.onShow()
	sheet := ui.Column(s.title())
	if s.frontTab() != questionsTab {
		table := s.pupilsTable(shown.pupils)
		sheet.Add(ui.Column(table, s.key(table, stepLooks), s.unreadNote()))
		return sheet.Add(ui.Text(e.T("class.forgeable"), ui.Small, ui.Muted))
	}
	for _, t := range shown.lessons {
		table := s.questionsTable(t.Fill(), t.Lines, "class-table:"+t.ID)
		part := ui.Column(ui.Heading(2, e.Lang.Say(t.Title())), table, s.key(table, questionLooks))
		if hardest := t.Hardest(); hardest >= 0 {
			part.Add(s.questionHeading(t, hardest)).Add(s.mistakes(t.Question(hardest), ui.Small)...)
		}
		sheet.Add(part)
	}
	return sheet.Add(ui.Text(e.T("class.forgeable"), ui.Small, ui.Muted))
}
