package panel

import (
	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

func (p *page) listView() *ui.Node {
	last := p.LastRow()
	row, steps := p.List.Row.Min(last), last.Min(count.Of(app.SliderSteps))
	format := &ui.Node{
		Kind: ui.KindChoice, ID: "list-format", Label: p.plain("list.format"), Style: ui.Small, Grow: 1,
		Value: app.ListFormats[p.List.Format], Options: p.options("list.format", app.ListFormats),
	}
	tools := ui.Row(format).Named("list-tools").Styled(ui.Tight)
	for _, id := range [...]string{"list-copy", "list-save"} {
		button := p.button(id).Styled(ui.Small).Enabled(!last.IsZero())
		if count.Of(app.ListLimit).Less(last) {
			button.Label = button.Text + ". " + p.plain("list.limit", app.ListLimit)
		}
		tools.Add(button)
	}
	place := p.plain("list.place", row, last)
	scroller := ui.Row(
		ui.IconButton("list-page:-1", ui.IconUp, p.plain("list.earlier")).Enabled(!row.IsZero()),
		ui.IconButton("list-page:1", ui.IconDown, p.plain("list.later")).Enabled(row != last),
		&ui.Node{
			Kind: ui.KindSlider, ID: "list-scroll", Label: p.plain("list.scroll"), Text: place, Grow: 1,
			Value: steps.Share(row, last).String(), Max: int(steps.Uint64()), Disabled: last.IsZero(),
		},
	).Named("list-scroller").Styled(ui.Tight)
	if steps != last { // the slider skips rows
		find := &ui.Node{Kind: ui.KindField, ID: "list-find", Label: p.plain("list.find"), Value: p.Lang.Number(row), Style: ui.Numeric + " " + ui.Small, Grow: 1}
		if scroller.Add(find); len(find.Value) > len("999,999") { // a number cut short would be a false one
			find.Value = p.plain("watch.go-to")
		}
	}
	if !p.showsText() {
		return p.viewCard("list", tools, ui.Area("list", place).Styled(ui.Wheel), scroller)
	}
	rows := p.textView("list").Styled(ui.Tight)
	end := row.Minus(app.ListPage/2 - 1).Plus(app.ListPage - 1).Min(last)
	for k := end.Minus(app.ListPage - 1); !end.Less(k); k = k.Plus(1) {
		move, after := p.game.At(k)
		text := p.t("list.row", k, p.RowText(move, after))
		if waste := p.Waste(k, move, after); waste > 0 {
			text += " " + locale.Bold(p.t("list.wastes", waste))
		}
		rows.Add(ui.Toggle("row:"+k.String(), text, k == p.game.Head))
	}
	return p.viewCard("list", tools, rows, scroller)
}
