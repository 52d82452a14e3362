package panel

import (
	"math/bits"
	"slices"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

// speeds are the choices of speed, in moves per second.
var speeds = []float64{settings.MinSpeed, 0.5, 1, 2, 4, 8, 16, 64, 256, 1e3, 1e4, 1e5, 1e6, 1e9, 1e12, 1e15, settings.MaxSpeed}

// transport returns the timeline's controls, on one line where width allows and otherwise on two.
func (p *page) transport(width int) *ui.Node {
	g, reach := p.game, p.Reach()
	play := p.iconButton("play", ui.IconPlay).Styled(ui.Primary).Enabled(!reach.IsZero())
	if p.board.Playing {
		play.Icon, play.Label = ui.IconPause, p.plain("button.pause")
	}
	card := ui.Column().Named("transport").Labelled(p.plain("watch.label")).Styled(ui.Card, ui.Slim, ui.Tight)
	if p.hides("solve") && !p.display.Replay {
		// A link may both autoplay and hide the solver, and what moves must be able to stop.
		return ui.If(p.board.Playing && p.Screen == "play", card.Add(ui.Row(play)))
	}
	// The slider also reaches both ends, so their buttons give way before the board does.
	ends := width >= 512 || width >= 340 && p.fit == stacked
	open := !p.hides("minimum") || p.display.Replay
	buttons := ui.Row(
		ui.If(ends, p.iconButton("first", ui.IconFirst).Enabled(!g.Head.IsZero())),
		p.iconButton("back", ui.IconBack).Enabled(!g.Head.IsZero()),
		play,
		p.iconButton("forward", ui.IconForward).Enabled(g.Head != reach),
		ui.If(ends && open, p.iconButton("last", ui.IconLast).Enabled(g.Head != reach)),
	).Named("transport-line").Styled(ui.Tight)

	const digitWidth, sliderWidth, speedWidth, promptWidth = 8, 64, 108, 72
	number := &ui.Node{Kind: ui.KindField, ID: "seek", Label: p.plain("watch.move"), Value: p.Lang.Number(g.Head), Style: ui.Numeric + " " + ui.Small}
	slider, total, digits := ui.Spacer(), "", len(number.Value)+1
	if open {
		slider, total, digits = p.slider(reach), "/ "+p.shortly(reach), len(p.Lang.Number(reach))
	}
	number.Sized(max(controlSize+4, min(digits*digitWidth+14, 204)))
	totalText := ui.Text(total, ui.Small, ui.Muted).Named("total")
	speed := p.speedChoice().Sized(speedWidth)
	if p.display.Speed > app.AnimatedSpeed {
		speed.Sized(speedWidth + 24)
	}

	spare := width - len(buttons.Children)*(controlSize+4) - speed.Size - 20
	if spare >= sliderWidth+number.Size+len(locale.Strip(total))*digitWidth {
		return card.Add(buttons.Add(slider, number, totalText, speed))
	}
	// Where the window cannot scroll, a second line would squeeze the board. The side panel has the count.
	if p.fit != stacked && spare >= sliderWidth+promptWidth {
		if number.Size > promptWidth {
			number.Sized(promptWidth).Value = p.plain("watch.go-to")
		}
		return card.Add(buttons.Add(slider, number, speed))
	}
	if width < sliderWidth+number.Size+len(locale.Strip(total))*digitWidth {
		totalText = nil
	}
	second := ui.Row(slider, number, totalText, ui.Row().Sized(2)).Named("transport-second").Styled(ui.Tight)
	if spare < 8 {
		speed.Growing(1)
	} else {
		buttons.Add(ui.Spacer())
	}
	return card.Add(buttons.Add(speed), second)
}

func (p *page) slider(reach count.Count) *ui.Node {
	steps := reach.Min(count.Of(app.SliderSteps))
	return &ui.Node{
		Kind: ui.KindSlider, ID: "scrub", Label: p.plain("watch.timeline"), Text: p.plain("watch.position", p.game.Head, reach),
		Value: steps.Share(p.game.Head, reach).String(), Max: int(steps.Uint64()), Grow: 1,
	}
}

// shortly writes a long total as 2ⁿ − 1, plus any detour.
func (p *page) shortly(total count.Count) string {
	const longest = 9_999_999
	exponent := bits.Len64(total.Uint64() - total.Uint64()>>2)
	if tower := count.Of(1<<exponent - 1); total.Uint64() > longest && total == tower {
		return p.t("watch.tower-total", exponent)
	} else if total.Uint64() > longest {
		return p.t("watch.about-total", exponent)
	}
	return p.Lang.Number(total)
}

func (p *page) speedChoice() *ui.Node {
	choice := &ui.Node{Kind: ui.KindChoice, ID: "speed", Label: p.plain("watch.speed"), Style: ui.Small}
	offered := speeds
	if i, found := slices.BinarySearch(speeds, p.display.Speed); !found {
		offered = slices.Insert(slices.Clone(speeds), i, p.display.Speed)
	}
	for _, speed := range offered {
		option := ui.Option{Value: strconv.FormatFloat(speed, 'f', -1, 64), Text: p.plain("speed.moves", speed)}
		if key := "speed." + strconv.FormatFloat(speed, 'e', -1, 64); locale.Has(key) {
			option.Text = p.plain(key)
		}
		if choice.Options = append(choice.Options, option); speed == p.display.Speed {
			choice.Value = option.Value
		}
	}
	return choice
}
