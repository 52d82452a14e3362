package panel

import (
	"math/bits"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/explain"
	"hanoi/game/internal/legend"
	"hanoi/game/internal/locale"
	"hanoi/game/internal/ui"
)

func (p *page) legendScreen() *ui.Node {
	l := &p.Legend
	tabs := ui.Tabs("legend-part", p.plain("legend.parts"), l.Part, p.options("legend.part", app.LegendParts)).Styled(ui.Small)
	switch l.Part {
	case "growth":
		return p.growthPart(tabs)
	case "wheat":
		return p.wheatPart(tabs)
	}
	known := !p.hides("minimum")
	lead := []*ui.Node{ui.If(known, tabs), ui.Text(p.t("legend.story"), ui.Small).Named("legend-story"), p.monksStatus()}
	rest := []*ui.Node{
		equal(p.startField(), p.monksSpeed()).Named("legend-choices"), p.remarkNote(), p.dateQuestion(),
		equal(ui.If(!p.hides("solve"), p.yearField()), p.clockButton()).Named("legend-travel"),
		ui.If(known, p.monksFacts()), ui.Text(p.t("legend.lucas"), ui.Small).Named("legend-lucas"),
		ui.If(!p.game.Head.IsZero() && p.board.Remark.Text.IsZero(), p.sentence()),
	}
	if p.fit == stacked {
		// The date and the speed belong beside what they change.
		lead, rest = append(lead, rest[:4]...), rest[4:]
	}
	return p.arrange(stage{label: p.plain("screen.legend"), reading: true, lead: lead, rest: append(rest, p.viewControls()...)})
}

// monksStatus says where the monks are, and when.
func (p *page) monksStatus() *ui.Node {
	l, head := &p.Legend, p.game.Head.Uint64()
	date := l.DateOf(head).Words()
	when, moved := locale.M("legend.on", date), locale.M("legend.moved", bits.Len64(head))
	switch {
	case p.game.Solved():
		when, moved = locale.M("legend.ends", date), locale.M("legend.all-moved")
	case head == 0:
		when, moved = locale.M("legend.begins", date), locale.Msg{}
	case l.Live && !l.Paused:
		when = locale.M("legend.now")
	}
	if next := bits.Len64(head); head > 0 && next < legend.Discs {
		moved = locale.M("legend.next-disc", moved, next+1, l.DateOf(1<<next).Words())
	}
	count := locale.M("legend.count", p.game.Head)
	// Nobody can listen to a number that changes every second.
	if l.Ticking(p.State) && p.board.Playing {
		p.announcement = p.t("legend.working", l.Start.Words())
	} else if !p.board.Playing {
		p.announcement = p.Lang.Join(when, count) + ". " + p.Lang.Say(moved)
	}
	if remark := p.board.Remark.Text; !remark.IsZero() {
		p.announcement = p.Lang.Say(remark)
	}
	return ui.Column(
		ui.Text(p.Lang.Say(when), ui.Small).Named("legend-when"), ui.Text(p.Lang.Say(count)).Named("legend-count"),
		ui.Text(p.Lang.Say(moved), ui.Small).Named("legend-moved"),
	).Named("legend-status").Styled(ui.Note, ui.Tight)
}

// clockButton stops the clock or returns to it. It has one ID, so that it keeps the focus.
func (p *page) clockButton() *ui.Node {
	if l := &p.Legend; l.Live && !l.Paused {
		return ui.Button("legend-clock", p.t("button.pause")).Enabled(!p.game.Solved())
	}
	return ui.Button("legend-clock", p.t("legend.back-to-now")).Styled(ui.Primary)
}

func (p *page) startField() *ui.Node {
	l := &p.Legend
	value := l.Typed
	if value == "" {
		value = l.Start.Typed(p.Lang)
	}
	return ui.Field("legend-start", p.t("legend.start"), value)
}

func (p *page) monksSpeed() *ui.Node {
	choice := p.speedChoice().Named("legend-speed")
	choice.Text, choice.Label, choice.Style = p.t("legend.speed"), "", ""
	return choice
}

func (p *page) yearField() *ui.Node {
	year := p.Legend.DateOf(p.game.Head.Uint64()).Year
	value := strconv.FormatInt(year, 10)
	if len(value) > 4 {
		value = p.Lang.Number(year)
	}
	return ui.Field("legend-year", p.t("legend.go-to-year"), value).Styled(ui.Numeric)
}

// dateQuestion offers the days that a typed date may mean, or else suggests one to type.
func (p *page) dateQuestion() *ui.Node {
	l := &p.Legend
	if l.Typed == "" {
		return ui.Text(p.t("legend.date-help"), ui.Small, ui.Muted).Named("legend-date-help")
	}
	question := ui.Column().Named("legend-question").Styled(ui.Tight)
	for _, d := range l.Meanings {
		question.Add(ui.Button("legend-start:"+d.String(), p.Lang.Say(d.Words())))
	}
	return question.OrNil()
}

func (p *page) monksFacts() *ui.Node {
	const quintillion = 1e18
	l, total := &p.Legend, legend.Moves(legend.Discs)
	return ui.List(
		p.t("legend.total", total, total/quintillion),
		p.t("legend.takes", legend.Duration(total, l.Speed)),
		p.t("legend.finish", l.DateOf(total).Words()),
	).Named("legend-facts").Styled(ui.Small)
}

// figurePart lays out a large figure beside the controls that choose a size.
func (p *page) figurePart(tabs, figure *ui.Node, intro, sentence string, more ...*ui.Node) *ui.Node {
	l := &p.Legend
	key := "legend." + l.Part
	size := &ui.Node{
		Kind: ui.KindStepper, ID: "legend-size", Text: p.t(key + "-size"), Value: strconv.Itoa(l.Size), Min: 1, Max: legend.Discs,
		Options: p.options(key, []string{"fewer", "more"}),
	}
	slider := &ui.Node{Kind: ui.KindSlider, ID: "legend-slide", Label: p.plain(key + "-size"), Text: size.Value, Value: strconv.Itoa(l.Size - 1), Max: legend.Discs - 1}
	if p.board.Remark.Text.IsZero() {
		p.announcement = sentence
	}
	side := ui.Column(
		tabs, ui.Text(intro, ui.Small), ui.Row(size.Sized(140), slider.Growing(1)).Named("legend-sizes").Styled(ui.Bottom), p.remarkNote(),
		ui.Text(sentence, ui.Note, ui.Small).Named("legend-sentence").Sized(98),
	).Named("side").Labelled(p.plain("screen.legend")).Styled(ui.Card)
	more = append(more, ui.If(!p.Device.NoCanvas && l.Part == "wheat", ui.Row(ui.Toggle("text-views", p.t("view.as-text"), p.showsText()))))
	if p.fit == stacked {
		return ui.Column(side, figure.Sized(min(max(p.Device.Width+30, 400), 620)), ui.Column(more...).Named("side-rest").Styled(ui.Card))
	}
	return ui.Row(figure, side.Add(more...).Styled(ui.Scroll).Sized(p.sideWidth(true))).Styled(ui.Fill)
}

// sizeTable returns a row for each size from 1 to 64, under the headings "NAME.1" to "NAME.3".
func (p *page) sizeTable(name string, cells func(n int) (string, string)) *ui.Node {
	table := ui.Table(p.plain(name+".title"), [][]string{{p.t(name + ".1"), p.t(name + ".2"), p.t(name + ".3")}})
	for n := 1; n <= legend.Discs; n++ {
		second, third := cells(n)
		table.Rows = append(table.Rows, []string{strconv.Itoa(n), second, third})
	}
	table.Min = p.Legend.Size
	return p.textView(name, table)
}

func (p *page) growthPart(tabs *ui.Node) *ui.Node {
	l := &p.Legend
	moves := legend.Moves(l.Size)
	sentence := p.t("legend.growth-sentence", l.Size, moves, legend.Duration(moves, l.Speed))
	charts := ui.Tabs("legend-chart", p.plain("legend.charts"), l.Chart, p.options("legend.chart", app.LegendCharts)).Styled(ui.Small)
	figure := p.viewCard("growth", ui.If(!p.Device.NoCanvas, charts))
	if l.Chart == "table" || p.showsText() {
		figure.Add(p.sizeTable("growth", func(n int) (string, string) {
			return p.Lang.Number(legend.Moves(n)), p.Lang.Say(legend.Duration(legend.Moves(n), l.Speed))
		}))
	} else {
		figure.Add(ui.Area("growth", locale.Strip(sentence)), ui.Text(p.t("legend.about-"+l.Chart), ui.Small, ui.Muted))
	}
	landmarks := [][]string{{p.t("legend.within"), p.t("legend.tallest")}}
	for _, landmark := range legend.Landmarks {
		landmarks = append(landmarks, []string{p.t(landmark.Key) + " (" + p.t(landmark.Key+"-length") + ")", strconv.Itoa(landmark.Tallest(l.Speed))})
	}
	return p.figurePart(tabs, figure, p.t("legend.growth-intro"), sentence,
		p.monksSpeed(), ui.Table(p.plain("legend.landmarks"), landmarks).Named("legend-landmarks"), ui.Text(p.t("legend.year-length"), ui.Small, ui.Muted))
}

func (p *page) wheatPart(tabs *ui.Node) *ui.Node {
	n := p.Legend.Size
	sentence := p.t("legend.wheat-sentence", n, uint64(1)<<(n-1), legend.Moves(n))
	content := ui.Area("wheat", locale.Strip(sentence))
	if p.showsText() {
		content = p.sizeTable("wheat", func(n int) (string, string) {
			return p.Lang.Number(uint64(1) << (n - 1)), p.Lang.Number(legend.Moves(n))
		})
	}
	weight, harvests := legend.Weight(legend.Moves(n))
	return p.figurePart(tabs, p.viewCard("wheat", content), p.t("legend.wheat-intro"), sentence,
		ui.Text(p.t("legend.weighs", weight, harvests), ui.Small).Named("legend-weight"), ui.Text(p.t("legend.one-less", explain.Power(p.Lang, n)), ui.Small))
}
