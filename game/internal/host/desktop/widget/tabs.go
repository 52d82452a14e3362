package widget

import (
	"slices"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const (
	tabMargin      = 14
	leastTabMargin = 5
	underline      = 3
	tabGap         = 2
	pillInset      = 3 // a pill looks lower than the place that takes the click
)

// chosen returns the index of the option that a choice or tabs hold, or -1.
func (b *box) chosen() int {
	return slices.IndexFunc(b.Options, func(o ui.Option) bool { return o.Value == b.Value })
}

func (b *box) choose(index int) {
	if index >= 0 && index < len(b.Options) && index != b.chosen() {
		b.screen.host.Use(b.ID, b.Options[index].Value)
	}
}

// moveAmong returns where a key leads in a list of options.
func moveAmong(count, index int, k Key) (int, bool) {
	by, ok := map[string]int{"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1, "Home": -count, "End": count}[k.Name]
	return clamp(index+by, 0, count-1), ok
}

// tabs is a line of pills that are one stop for the Tab key.
type tabs struct{ *box }

func (t tabs) widths() (least, natural float64) {
	for _, option := range t.Options {
		width := t.labelFont().Width(option.Text) + tabGap
		least, natural = max(least, width+2*leastTabMargin), natural+width+2*t.naturalMargin()
	}
	if t.parent != nil && t.parent.Is(ui.Header) && t.parent.Kind == ui.KindRow { // the title gives way, so that the header keeps its height
		least = natural - 2*(t.naturalMargin()-leastTabMargin)*float64(len(t.Options))
	}
	return least, natural
}

// naturalMargin is the one that they ask for. Small tabs are for where room is short, so they ask for no more than they need.
func (t tabs) naturalMargin() float64 {
	if t.Is(ui.Small) {
		return leastTabMargin
	}
	return tabMargin
}

// pills returns each option's place in the box. They close up, and then wrap.
func (t tabs) pills() (pills []sprite.Rect) {
	lacking := (t.natural - t.frame.W) / float64(2*max(len(t.Options), 1))
	margin := clamp(t.naturalMargin()-lacking, leastTabMargin, tabMargin)
	var x, y float64
	for _, option := range t.Options {
		width := min(t.labelFont().Width(option.Text)+2*margin, t.frame.W)
		if x+width > t.frame.W+slack {
			x, y = 0, y+controlHeight
		}
		pills = append(pills, sprite.Rect{X: x, Y: y, W: width, H: controlHeight})
		x += width + tabGap
	}
	return pills
}

func (t tabs) onScreen(pill sprite.Rect) sprite.Rect {
	pill.X, pill.Y = pill.X+t.rect.X, pill.Y+t.rect.Y
	return pill
}

func (t tabs) height() (height float64) {
	for _, pill := range t.pills() {
		height = pill.Bottom()
	}
	return height
}

func (t tabs) ring() (sprite.Rect, float64) {
	if t.chosen() < 0 {
		return t.rect, controlRadius
	}
	return t.onScreen(t.pills()[t.chosen()]), 0
}

func (t tabs) draw(c *sprite.Canvas) {
	s := t.screen
	for i, pill := range t.pills() {
		pill = t.onScreen(pill)
		fill, ink, font := theme.Color{}, s.palette.Muted, t.labelFont()
		if i == t.chosen() {
			ink, font.Bold = s.palette.Ink, true
			c.Fill(sprite.Rect{X: pill.X, Y: pill.Bottom() - underline, W: pill.W, H: underline}, 0, t.dimmed(s.palette.Accent))
		} else if s.pointer.over == t.ID && pill.Contains(s.pointer.at) {
			fill = theme.Fade(s.palette.Ink, 0.08)
		}
		c.Fill(pill.Inset(0, pillInset), controlRadius, t.dimmed(fill))
		text := t.Options[i].Text
		c.Text(text, pill.Centre(), sprite.Centre, font.Fit(text, pill.W-leastTabMargin), t.dimmed(ink))
	}
}

func (t tabs) click(at sprite.Point) {
	t.choose(slices.IndexFunc(t.pills(), func(pill sprite.Rect) bool { return t.onScreen(pill).Contains(at) }))
}

func (t tabs) key(k Key) bool {
	index, ok := moveAmong(len(t.Options), t.chosen(), k)
	if ok {
		t.choose(index)
	}
	return ok
}
