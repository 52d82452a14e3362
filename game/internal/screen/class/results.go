package class

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
)

// linesInPage is a large class. More are shown a page at a time.
const linesInPage = 50

func (s *Screen) textSize() ui.Style {
	if s.env.Device.Fit() == device.Compact {
		return ui.Small
	}
	return ""
}

func (s *Screen) title() *ui.Node {
	return ui.Heading(2, s.env.T("screen.class")).Named("class-title").Styled(ui.Title)
}

// results lays out the table, with the cards about it.
func (s *Screen) results() *ui.Node {
	e, t := s.env, s.table()
	first, last := s.statusCards()
	table, question := s.tableCard(t), s.questionCard(t)
	heading := ui.Column(s.title()).Styled(ui.Tight)
	// Of several activities, the table's menu has the names.
	if activities := s.book.Results().Activities; len(activities) == 1 {
		heading.Add(ui.Text(activities[0].Title, ui.Muted, ui.Small).Named("class-activity-name"))
	}
	if e.Device.Fit() == device.Stacked {
		return ui.Column(heading, s.keepingQuestion(), ui.Equal(s.actions()...).Styled(ui.Fill), first, question, table, last)
	}
	side := ui.Column(first, question, last).Named("class-side").Labelled(e.Plain("class.side")).Styled(ui.Scroll)
	return ui.Column(
		ui.Row(heading.Growing(1)).Add(s.actions()...),
		s.keepingQuestion(),
		ui.Row(table.Growing(1), side.Sized(s.sideWidth())).Styled(ui.Fill).Growing(1),
	)
}

func (s *Screen) actions() []*ui.Node {
	e := s.env
	add := ui.Button("class-add", e.T("class.add"), func() {
		e.Dialog = addDialog
		e.Focus("class-text")
	})
	printing := ui.Button("class-print", e.T("class.print"), func() { e.Ask(effect.Effect{Kind: "print"}) })
	download := ui.Button("class-download", e.T("class.download"), s.download).Styled(ui.Primary)
	if e.Device.Fit() == device.Stacked {
		download.Text = e.T("class.download-short")
	}
	return []*ui.Node{add, ui.If(!e.Device.Desktop, printing), download}
}

// download always has the names, in their order: a file is not projected.
func (s *Screen) download() {
	rows := slices.DeleteFunc(slices.Clone(s.book.Results().Rows), func(row *gradebook.Row) bool {
		return s.activity > 0 && row.Activity != s.book.Results().Activities[s.activity-1].Activity
	})
	s.env.Download(s.env.Plain("class.csv.file"), gradebook.CSV(rows, s.env.Lang, s.env.Zone()), nil)
}

// activityNames numbers any that have the same name.
func (s *Screen) activityNames() (names []string) {
	const mostActivities = 100
	activities, seen := s.book.Results().Activities, map[string]int{}
	for _, row := range activities[:min(len(activities), mostActivities)] {
		name := row.ActivityName(s.env.Lang)
		seen[name]++
		if seen[name] > 1 || name == "" {
			name += " (" + strconv.Itoa(seen[name]) + ")"
		}
		names = append(names, name)
	}
	return names
}

func (s *Screen) tableCard(t *gradebook.Table) *ui.Node {
	e := s.env
	hide := ui.Toggle("class-hide", e.T("class.hide-names"), s.book.NamesHidden(), func() {
		hidden := !s.book.NamesHidden()
		s.book.Change(func(b *gradebook.Book) { b.HideNames(hidden) })
		s.page = 0
	})
	var activity *ui.Node
	if names := s.activityNames(); len(names) > 1 {
		activity = ui.IndexChoice("class-activity", e.Plain("class.activity"), s.activity, append([]string{e.Plain("class.all-activities")}, names...), func(i int) {
			s.activity, s.column, s.page = i, 0, 0
		})
	}
	card := ui.Column().Named("class-card").Styled(ui.Card, ui.Tight)
	if t == nil {
		return card.Add(ui.Row(activity, hide).Styled(ui.Wrap), ui.Text(e.T("class.no-work"), ui.Muted))
	}
	if e.Device.Fit() == device.Wide {
		card.Add(ui.Row(s.tabs(t, activity != nil).Growing(1), activity.Sized(220), hide))
	} else {
		card.Add(ui.Equal(activity), ui.Row(s.tabs(t, false).Growing(1), hide))
	}
	page := min(s.page, (len(t.Lines)-1)/linesInPage)
	lines := t.Lines[page*linesInPage : min((page+1)*linesInPage, len(t.Lines))]
	// The group's id changes with what it holds, so that it opens at its top.
	scrolled := ui.Column(s.marks(t, lines, "class-table")).Named("class-rows:" + tabOf(t) + strconv.Itoa(page)).Labelled(e.Plain("class.rows")).Styled(ui.Scroll)
	if e.Device.Fit() != device.Stacked {
		scrolled.Growing(1)
	}
	return card.Add(scrolled, s.key(t), s.pager(t, page))
}

// tabs offers the tables, in a drop-down if they would not fit in a line.
func (s *Screen) tabs(t *gradebook.Table, crowded bool) *ui.Node {
	const toggleAndMargins, activityWidth, letterWidth, tabPadding = 240, 230, 8, 30
	e := s.env
	room := e.Device.Width - toggleAndMargins
	if e.Device.Fit() != device.Stacked {
		room -= s.sideWidth()
	}
	if crowded {
		room -= activityWidth
	}
	var options []ui.Option
	for _, each := range s.onShow().tables {
		options = append(options, ui.Option{Value: tabOf(each), Text: locale.Strip(e.Lang.Say(each.Title()))})
		room -= tabPadding + letterWidth*len(options[len(options)-1].Text)
	}
	tabs := ui.Tabs("class-tab", e.Plain("class.tables"), tabOf(t), options, func(tab string) { s.tab, s.column, s.page = tab, 0, 0 })
	if room < 0 {
		tabs.Kind = ui.KindChoice
	}
	return tabs
}

func (s *Screen) sideWidth() int { return min(max(s.env.Device.Width*27/100, 268), 440) }

// pager names each page by its first and last pupil, so that one can be found among a thousand.
func (s *Screen) pager(t *gradebook.Table, page int) *ui.Node {
	e := s.env
	var pages []string
	for lines := range slices.Chunk(t.Lines, linesInPage) {
		pages = append(pages, s.name(lines[0].Row)+" – "+s.name(lines[len(lines)-1].Row))
	}
	turn := func(to int) { s.page = to }
	return ui.If(len(pages) > 1, ui.Row(
		ui.IconButton("class-previous", ui.IconBack, e.Plain("class.previous-page"), func() { turn(page - 1) }).Enabled(page > 0),
		ui.IndexChoice("class-page", e.Plain("class.page"), page, pages, turn).Growing(1),
		ui.IconButton("class-next", ui.IconForward, e.Plain("class.next-page"), func() { turn(page + 1) }).Enabled(page < len(pages)-1),
	).Styled(ui.Tight))
}

// paper is every table of the chosen activity, whole, and nothing to press.
func (s *Screen) paper() *ui.Node {
	e, shown := s.env, s.onShow()
	sheet := ui.Column(s.title())
	if s.activity > 0 || len(shown.results.Activities) == 1 {
		sheet.Add(ui.Text(shown.rows[0].Title))
	}
	for _, t := range shown.tables {
		part := ui.Column(ui.Heading(2, e.Lang.Say(t.Title())), s.marks(t, t.Lines, "class-table:"+tabOf(t)), s.key(t))
		if hardest := t.Hardest(); hardest >= 0 && t.Kind == gradebook.Lesson {
			part.Add(s.questionHeading(t, hardest)).Add(s.mistakes(t.Question(hardest), ui.Small)...)
		}
		sheet.Add(part)
	}
	return sheet.Add(ui.Text(e.T("class.forgeable"), ui.Small, ui.Muted))
}
