package legend

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// figurePart lays out a large figure beside the controls that choose a size.
func (s *Screen) figurePart(tabs, figure *ui.Node, intro, sentence string, more ...*ui.Node) *ui.Node {
	e, key := s.env, "legend."+s.Part
	size := ui.Stepper("legend-size", e.T(key+"-size"), s.Size, 1, Discs, e.Steps(key), s.typeSize)
	slider := ui.Slider("legend-slide", e.Plain(key+"-size"), size.Value, s.Size-1, Discs-1, func(step int) { s.setSize(step + 1) })
	side := ui.Column(
		tabs, ui.Text(intro, ui.Small), ui.Row(size.Sized(140), slider.Growing(1)).Named("legend-sizes").Styled(ui.Bottom), s.tower.RemarkNote(),
		ui.Text(sentence, ui.Note, ui.Small).Named("legend-sentence").Sized(98),
	).Named("side").Labelled(e.Plain("screen.legend")).Styled(ui.Card)
	if s.tower.Remark.Text.IsZero() {
		side.Announcing(s.tower.Announce(sentence))
	}
	more = append(more, ui.If(s.Part == "wheat" || e.ShowsText(), ui.Row(e.TextToggle()).OrNil()))
	if e.Device.Fit() != device.Stacked {
		return ui.Row(figure, side.Add(more...).Styled(ui.Scroll).Sized(e.Device.ReadingWidth())).Styled(ui.Fill)
	}
	height := min(e.Device.Width, 620)
	if s.Part == "growth" || e.ShowsText() {
		height = max(height, 480)
	}
	return ui.Column(side, figure.Sized(height), ui.Column(more...).Named("side-rest").Styled(ui.Card))
}

// sizeTable returns a row for each size from 1 to 64, under the headings "NAME.1" to "NAME.3".
func (s *Screen) sizeTable(name string, cells func(n int) (string, string)) *ui.Node {
	e := s.env
	table := ui.Table(e.Plain(name+".title"), [][]string{{e.T(name + ".1"), e.T(name + ".2"), e.T(name + ".3")}})
	for n := 1; n <= Discs; n++ {
		second, third := cells(n)
		table.Rows = append(table.Rows, []string{strconv.Itoa(n), s.breakable(second), s.breakable(third)})
	}
	table.MarkedRow = s.Size
	return e.TextView(name, table)
}

// breakable lets a very long number go over two lines on a phone, breaking after a separator.
func (s *Screen) breakable(text string) string {
	const narrow, longest, group = 480, len("000,000,000,000"), len("000,")
	end := strings.IndexByte(text+" ", ' ')
	if s.env.Device.Width >= narrow || end <= longest {
		return text
	}
	middle := end + 1 - (end/group+2)/2*group
	return text[:middle] + " " + text[middle:]
}

func (s *Screen) growthPart(tabs *ui.Node) *ui.Node {
	e, moves := s.env, Moves(s.Size)
	sentence := e.T("legend.growth-sentence", s.Size, moves, Duration(moves, s.Speed))
	chartTabs := ui.Tabs("legend-chart", e.Plain("legend.charts"), s.Chart, e.Options("legend.chart", charts), func(chart string) { s.Chart = chart })
	figure := e.Card("growth", ui.If(!e.ShowsText(), chartTabs.Styled(ui.Small)))
	if s.Chart == "table" || e.ShowsText() {
		figure.Add(s.sizeTable("growth", func(n int) (string, string) {
			return e.Lang.Number(Moves(n)), e.Lang.Say(Duration(Moves(n), s.Speed))
		}))
	} else {
		figure.Add(ui.Area("growth", locale.Strip(sentence), s.drawGrowth), ui.Text(e.T("legend.about-"+s.Chart), ui.Small, ui.Muted))
	}
	landmarks := [][]string{{e.T("legend.within"), e.T("legend.tallest")}}
	for _, landmark := range Landmarks {
		landmarks = append(landmarks, []string{e.T(landmark.Key) + " (" + e.T(landmark.Key+"-length") + ")", s.tallest(landmark)})
	}
	return s.figurePart(tabs, figure, e.T("legend.growth-intro"), sentence,
		s.speedChoice(), ui.Table(e.Plain("legend.landmarks"), landmarks).Named("legend-landmarks"), ui.Text(e.T("legend.year-length"), ui.Small, ui.Muted))
}

// tallest writes the most discs for a landmark, which are counted only as far as the legend's.
func (s *Screen) tallest(landmark Landmark) string {
	if discs := landmark.Tallest(s.Speed); discs < Discs {
		return strconv.Itoa(discs)
	}
	return s.env.T("legend.or-more", Discs)
}

func (s *Screen) wheatPart(tabs *ui.Node) *ui.Node {
	e, n := s.env, s.Size
	sentence := e.T("legend.wheat-sentence", n, uint64(1)<<(n-1), Moves(n))
	content := ui.Area("wheat", locale.Strip(sentence), s.drawWheat)
	if e.ShowsText() {
		content = s.sizeTable("wheat", func(n int) (string, string) {
			return e.Lang.Number(uint64(1) << (n - 1)), e.Lang.Number(Moves(n))
		})
	}
	weight, harvests := Weight(Moves(n))
	return s.figurePart(tabs, e.Card("wheat", content), e.T("legend.wheat-intro"), sentence,
		ui.Text(e.T("legend.weighs", weight, harvests), ui.Small).Named("legend-weight"), ui.Text(e.T("legend.one-less", explain.Power(e.Lang, n)), ui.Small))
}
