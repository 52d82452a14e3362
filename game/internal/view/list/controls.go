package list

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

func (v *view) Controls() *ui.Node {
	e, b := v.Env, v.Board()
	last := lastRow(b)
	row := v.row.Min(last)
	place := e.Plain("list.place", row, last)
	var rows *ui.Node
	if e.ShowsText() {
		rows = v.textRows(b, row, last)
	} else {
		rows = ui.Area("list", place, func(s *ui.Surface) { drawing{b.Painter(s), v, v.layout(b)}.draw() }).Styled(ui.Wheel)
		rows.OnScroll = func(pixels float64) bool {
			row, past := v.row, v.past
			v.scrollTo(v.past + pixels/v.layout(b).height)
			return v.row != row || v.past != past
		}
	}
	return e.Card("list", v.tools(last), rows, v.scroller(place, row, last))
}

func (v *view) tools(last count.Count) *ui.Node {
	e := v.Env
	formats := e.Options("list.format", []string{letters, sentences, stacks})
	format := ui.Choice("list-format", "", v.format, formats, func(format string) { v.format = format })
	exporter := func(id, done string, handOver func(string, func())) *ui.Node {
		button := e.Button(id, func() { v.export(handOver, done) }).Styled(ui.Small).Enabled(!last.IsZero())
		if count.Of(exportLimit).Less(last) {
			button.Label = button.Text + ". " + e.Plain("list.limit", exportLimit)
		}
		return button
	}
	return ui.Row(
		format.Labelled(e.Plain("list.format")).Styled(ui.Small).Growing(1),
		exporter("list-copy", "list.copied", e.Copy),
		exporter("list-save", "list.saved", func(text string, done func()) { e.Download("hanoi-moves.txt", text, done) }),
	).Named("list-tools").Styled(ui.Tight)
}

func (v *view) scroller(place string, row, last count.Count) *ui.Node {
	e := v.Env
	scroller := ui.Row(
		ui.IconButton("list-page:-1", ui.IconUp, e.Plain("list.earlier"), func() { v.scrollTo(-pageRows) }).Enabled(!row.IsZero()),
		ui.IconButton("list-page:1", ui.IconDown, e.Plain("list.later"), func() { v.scrollTo(pageRows) }).Enabled(row != last),
		board.MoveSlider("list-scroll", e.Plain("list.scroll"), place, row, last, func(k count.Count) { v.showRow(k, 0) }).Enabled(!last.IsZero()),
	).Named("list-scroller").Styled(ui.Tight)
	if !count.Of(board.SliderSteps).Less(last) {
		return scroller // the slider reaches every row
	}
	number := e.Lang.Number(row)
	if len(number) > len("999,999") { // a number cut short would be a false one
		number = e.Plain("watch.go-to")
	}
	return scroller.Add(ui.Field("list-find", "", number, v.find).Labelled(e.Plain("list.find")).Styled(ui.Numeric, ui.Small).Growing(1))
}

func (v *view) textRows(b *board.Board, row, last count.Count) *ui.Node {
	e, g := v.Env, b.Game
	rows := e.TextView("list").Styled(ui.Tight)
	end := row.Minus(pageRows/2 - 1).Plus(pageRows - 1).Min(last)
	for k := end.Minus(pageRows - 1); !end.Less(k); k = k.Plus(1) {
		text := e.T("list.row", k, locale.Rich(v.rowText(g.At(k))))
		if waste := g.WasteOf(k); waste > 0 {
			text += " " + locale.Bold(e.T("list.wastes", waste))
		}
		rows.Add(ui.Toggle(rowID(k), text, k == g.Head, func() { v.goTo(k) }))
	}
	return rows
}
