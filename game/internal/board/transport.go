package board

import (
	"math/bits"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

// SliderSteps is the most positions that a slider along the timeline has.
const SliderSteps = 1024

// Speeds holds every speed worth naming, in moves per second.
var Speeds = []float64{settings.MinSpeed, 0.5, 1, 2, 4, 8, 16, 64, 256, 1e3, 1e4, 1e5, 1e6, 1e9, 1e12, 1e15, settings.MaxSpeed}

// Transport returns the timeline's controls, on one line where width allows and otherwise on two.
func (b *Board) Transport(width int) *ui.Node {
	e, g, reach, d := b.env, b.Game, b.Reach(), b.Display()
	card := ui.Column().Named("transport").Labelled(e.Plain("watch.label")).Styled(ui.Card, ui.Slim, ui.Tight)
	if !d.May.Seek() {
		// A link may both autoplay and hide the solver, and what moves must be able to stop.
		return ui.If(b.Playing && !b.Driven, card.Add(ui.Row(b.PlayButton())))
	}
	const gap, digitWidth, sliderWidth, speedWidth, promptWidth = 4, 8, 52, 108, 60
	const buttonWidth = device.ControlSize + gap
	open := d.May.SeeMinimum || d.May.Replay
	slider, total, digits := ui.Spacer(), "", len(e.Lang.Number(g.Head))+1
	if open {
		slider, total, digits = b.slider(reach), "/ "+b.shortTotal(reach), len(e.Lang.Number(reach))
	}
	number := ui.Field("seek", "", e.Lang.Number(g.Head), b.seekTyped).Labelled(e.Plain("watch.move")).Styled(ui.Numeric, ui.Small)
	number.Sized(max(buttonWidth, min(digits*digitWidth+14, 204)))
	caption, totalText := ui.Text(e.T("watch.go-to-move"), ui.Small).Named("seek-caption"), ui.Text(total, ui.Small, ui.Muted).Named("total")
	small := sprite.Font{Size: 14}
	captionWidth, totalWidth := int(small.Width(caption.Text))+2*gap, int(small.Width(total))+2*gap
	speed := b.SpeedChoice("speed", "", b.suitableSpeeds()).Labelled(e.Plain("watch.speed")).Styled(ui.Small).Sized(speedWidth)
	if d.Speed > AnimatedSpeed {
		speed.Sized(speedWidth + 24)
	}
	// The slider also reaches both ends, so their buttons are the first to give way.
	buttons := func(spare int) *ui.Node {
		back, forward := b.StepButtons()
		first := e.IconButton("first", ui.IconFirst, b.seekFirst).Enabled(!g.Head.IsZero()).Styled(ui.Quiet)
		last := e.IconButton("last", ui.IconLast, b.seekLast).Enabled(g.Head != reach).Styled(ui.Quiet)
		ends := spare >= 2*buttonWidth
		return ui.Row(ui.If(ends, first), back, b.PlayButton(), forward, ui.If(ends && open, last)).Named("transport-line").Styled(ui.Tight)
	}

	b.WithEndKeys(card)
	width -= 2 * gap // the card's padding
	spare, whole := width-3*buttonWidth-speed.Size, sliderWidth+captionWidth+number.Size+totalWidth+gap
	switch {
	case spare >= whole:
		return card.Add(buttons(spare-whole-sliderWidth).Add(slider, caption, number, totalText, speed))
	// Where the window cannot scroll, a second line would squeeze the board.
	case e.Device.Fit() != device.Stacked && spare >= sliderWidth+promptWidth+2*gap:
		number.Sized(promptWidth).Value = e.Plain("watch.go-to")
		if open && spare < 2*sliderWidth+promptWidth && reach.Less(count.Of(2*sliderWidth)) {
			number = nil // with its room, the slider has a pixel for every move
		}
		return card.Add(buttons(spare-3*sliderWidth-promptWidth).Add(slider, number, speed))
	}
	if width < whole {
		totalText = nil
	}
	switch {
	case width < sliderWidth+promptWidth+number.Size: // a number cut short would be a false one
		caption, number.Value = nil, e.Plain("watch.go-to")
		number.Sized(2 * promptWidth)
	case width < whole-totalWidth:
		caption.Text = e.T("watch.go-to")
	}
	second := ui.Row(slider, caption, number, totalText, ui.Row().Sized(2)).Named("transport-second").Styled(ui.Tight)
	if spare < 0 {
		speed.Growing(1)
	}
	return card.Add(buttons(spare-gap).Add(ui.If(spare >= gap, ui.Spacer()), speed), second)
}

// GoToField returns a field that goes to a move, for where the transport may be out of sight.
func (b *Board) GoToField() *ui.Node {
	return ui.If(b.May().Seek(), ui.Field("go-to", b.env.T("watch.go-to-move"), "", b.seekTyped).Styled(ui.Numeric))
}

func (b *Board) slider(reach count.Count) *ui.Node {
	return MoveSlider("scrub", b.env.Plain("watch.timeline"), b.env.Plain("watch.position", b.Game.Head, reach), b.Game.Head, reach, b.Seek)
}

// MoveSlider returns a slider over the moves from 0 to last, however many they are.
func MoveSlider(id, label, spoken string, at, last count.Count, goTo func(count.Count)) *ui.Node {
	steps := last.Min(count.Of(SliderSteps))
	slide := func(step int) { goTo(last.Share(count.Of(uint64(step)), steps)) }
	return ui.Slider(id, label, spoken, int(steps.Share(at, last).Uint64()), int(steps.Uint64()), slide).Growing(1)
}

// shortTotal writes a long total as 2ⁿ − 1, plus any detour.
func (b *Board) shortTotal(total count.Count) string {
	const longest = 9_999_999
	exponent := bits.Len64(total.Uint64() - total.Uint64()>>2)
	switch {
	case total.Uint64() <= longest:
		return b.env.Lang.Number(total)
	case total == count.Of(1<<exponent-1):
		return b.env.T("watch.tower-total", exponent)
	}
	return b.env.T("watch.about-total", exponent)
}

// suitableSpeeds returns five speeds, from one to read by to one that finishes the tower in moments.
func (b *Board) suitableSpeeds() []float64 {
	const seconds = 20
	brisk := slices.Index(Speeds, 4)
	fastest, _ := slices.BinarySearch(Speeds, float64(b.Game.Total().Uint64())/seconds)
	if fastest <= brisk+1 {
		return Speeds[brisk-3 : brisk+2]
	}
	fastest = min(fastest, len(Speeds)-1)
	return []float64{0.5, 1, 4, Speeds[(brisk+fastest+1)/2], Speeds[fastest]}
}

// SpeedChoice returns a drop-down of some speeds, in order, and the current one.
func (b *Board) SpeedChoice(id, caption string, speeds []float64) *ui.Node {
	current, offered := b.Display().Speed, speeds
	if i, found := slices.BinarySearch(speeds, current); !found {
		offered = slices.Insert(slices.Clone(speeds), i, current)
	}
	written := func(speed float64) string { return strconv.FormatFloat(speed, 'f', -1, 64) }
	var options []ui.Option
	for _, speed := range offered {
		option := ui.Option{Value: written(speed), Text: b.env.Plain("speed.moves", speed)}
		if key := "speed." + strconv.FormatFloat(speed, 'e', -1, 64); locale.Has(key) {
			option.Text = b.env.Plain(key)
		}
		options = append(options, option)
	}
	return ui.Choice(id, caption, written(current), options, b.setSpeed)
}

func (b *Board) setSpeed(value string) {
	if b.owner.SetSpeed == nil {
		b.env.Choose("speed", value)
		return
	}
	speed, _ := strconv.ParseFloat(value, 64) // it is one of the options
	b.owner.SetSpeed(speed)
}
