package widget

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/sprite"
)

const (
	knobRadius  = 11
	trackHeight = 6
)

// filled returns a slider's or progress bar's value as a share of its range.
func (b *box) filled() float64 {
	value, _ := strconv.Atoi(b.Value)
	return clamp(float64(value)/float64(max(b.Max, 1)), 0, 1)
}

func (b *box) drawBar(c *sprite.Canvas, bar sprite.Rect) {
	c.Fill(bar, bar.H/2, b.screen.palette.Faint)
	bar.W *= b.filled()
	c.Fill(bar, bar.H/2, b.dimmed(b.screen.palette.Accent))
}

type progress struct{ *box }

func (progress) widths() (least, natural float64) { return 40, 160 }
func (progress) height() float64                  { return 10 }
func (p progress) draw(c *sprite.Canvas)          { p.drawBar(c, p.rect.Inset(0, (p.rect.H-p.height())/2)) }

type slider struct{ *box }

func (slider) widths() (least, natural float64) { return controlHeight, 160 }
func (slider) height() float64                  { return controlHeight }

func (s slider) bar() sprite.Rect { return s.rect.Inset(knobRadius+1, (s.rect.H-trackHeight)/2) }

func (s slider) ring() (sprite.Rect, float64) {
	bar := s.bar()
	knob := sprite.Point{X: bar.X + bar.W*s.filled(), Y: bar.Centre().Y}
	return sprite.Around(knob, 2*knobRadius, 2*knobRadius), knobRadius
}

func (s slider) draw(c *sprite.Canvas) {
	p := s.screen.palette
	knob, _ := s.ring()
	s.drawBar(c, s.bar())
	c.Fill(knob, knobRadius, p.Card)
	c.Outline(knob, knobRadius, s.screen.border(), s.dimmed(p.Accent))
	c.Dot(knob.Centre(), knobRadius-3, s.dimmed(s.touched(p.Accent)))
}

func (s slider) drag(at sprite.Point, _ bool) {
	bar := s.bar()
	share := clamp((at.X-bar.X)/max(bar.W, 1), 0, 1)
	if value := strconv.Itoa(int(math.Round(share * float64(s.Max)))); value != s.Value {
		s.screen.host.Use(s.ID, value)
	}
}

func (s slider) key(k Key) bool {
	page := max(s.Max/10, 1)
	by, ok := map[string]int{
		"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1,
		"PageDown": -page, "PageUp": page, "Home": -s.Max, "End": s.Max,
	}[k.Name]
	if value, possible := stepped(s.Node, by); possible {
		s.screen.host.Use(s.ID, value)
	}
	return ok
}
