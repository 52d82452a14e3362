package panel

import (
	"strconv"
	"strings"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/legend"
)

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
	more = append(more, ui.If(!p.Device.NoCanvas && (l.Part == "wheat" || p.showsText()), ui.Row(ui.Toggle("text-views", p.t("view.as-text"), p.showsText()))))
	if p.fit == stacked {
		height := min(p.Device.Width, 620)
		if l.Part == "growth" || p.showsText() {
			height = max(height, 480)
		}
		return ui.Column(side, figure.Sized(height), ui.Column(more...).Named("side-rest").Styled(ui.Card))
	}
	return ui.Row(figure, side.Add(more...).Styled(ui.Scroll).Sized(p.sideWidth(true))).Styled(ui.Fill)
}

// sizeTable returns a row for each size from 1 to 64, under the headings "NAME.1" to "NAME.3".
func (p *page) sizeTable(name string, cells func(n int) (string, string)) *ui.Node {
	table := ui.Table(p.plain(name+".title"), [][]string{{p.t(name + ".1"), p.t(name + ".2"), p.t(name + ".3")}})
	for n := 1; n <= legend.Discs; n++ {
		second, third := cells(n)
		table.Rows = append(table.Rows, []string{strconv.Itoa(n), p.breakable(second), p.breakable(third)})
	}
	table.Min = p.Legend.Size
	return p.textView(name, table)
}

// breakable lets a very long number go over two lines on a phone, breaking after a separator.
func (p *page) breakable(text string) string {
	const narrow, longest, group = 480, len("000,000,000,000"), len("000,")
	end := strings.IndexByte(text+" ", ' ')
	if p.Device.Width >= narrow || end <= longest {
		return text
	}
	middle := end + 1 - (end/group+2)/2*group
	return text[:middle] + " " + text[middle:]
}

func (p *page) growthPart(tabs *ui.Node) *ui.Node {
	l := &p.Legend
	moves := legend.Moves(l.Size)
	sentence := p.t("legend.growth-sentence", l.Size, moves, legend.Duration(moves, l.Speed))
	charts := ui.Tabs("legend-chart", p.plain("legend.charts"), l.Chart, p.options("legend.chart", app.LegendCharts)).Styled(ui.Small)
	figure := p.viewCard("growth", ui.If(!p.showsText(), charts))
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
