package panel

import (
	"math/bits"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/legend"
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
	return p.arrangeReading(lead, []*ui.Node{
		equal(p.startField(), p.monksSpeed()).Named("legend-choices"), p.remarkNote(), p.dateQuestion(),
		equal(ui.If(!p.hides("solve"), p.yearField()), p.clockButton()).Named("legend-travel"),
		ui.If(known, p.monksFacts()), ui.Text(p.t("legend.lucas"), ui.Small).Named("legend-lucas"),
	}, ui.If(!p.game.Head.IsZero() && p.board.Remark.Text.IsZero(), p.sentence()))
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
		return ui.Button("legend-clock", p.t("legend.stop-clock")).Enabled(!p.game.Solved())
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
