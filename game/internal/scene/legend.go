package scene

import (
	"math"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/legend"
)

func (v *view) drawLegend(id string) {
	switch {
	case v.state.Legend.Size == 0: // an area from before a new link was loaded
	case id == "growth":
		v.drawGrowth()
	case id == "wheat":
		v.drawWheat()
	}
}

// offersSize reports whether the pointer is on the part of a figure that chooses a size.
func (v *view) offersSize(r rect, size int) bool {
	pointed := v.pointsAt(r)
	if pointed {
		v.chosen = app.Action{Name: "legend-size", Value: strconv.Itoa(size)}
	}
	return pointed
}

// drawGrowth draws a bar for each tower. The linear scale follows the chosen
// one, since no single scale could show both 7 and 2⁶⁴ − 1.
func (v *view) drawGrowth() {
	l, colours := &v.state.Legend, v.palette
	font := v.font(clamp(v.area.W/50, 12, 16))
	left, below := font.Size*4.4, font.Size*2.8
	plot := box(v.area.X+left, v.area.Y+font.Size*2, v.area.W-left-8, v.area.H-font.Size*2-below)
	top := math.Max(float64(legend.Moves(l.Size))*1.6, 4)
	height := func(moves float64) float64 { return plot.H * moves / top }
	if l.Chart == "log" {
		// The axis starts a little under 1, so that the first bar has a height.
		height = func(moves float64) float64 { return plot.H * (math.Log10(moves) + 0.3) / 20.3 }
	}
	rule := func(moves, width float64, colour theme.Color) float64 {
		y := math.Round(plot.Bottom() - height(moves))
		v.Fill(box(plot.X, y, plot.W, width), 0, colour)
		return y
	}
	tick := func(digit, exponent int) {
		factor := float64(digit)
		moves := factor * math.Pow10(exponent)
		if digit >= 10 {
			factor, exponent = factor/10, exponent+1
		}
		label := v.lang.T("legend.power", factor, exponent)
		if moves < 1e5 {
			label = v.lang.Number(moves)
		} else if factor == 1 {
			label = v.lang.T("legend.power-of-ten", exponent)
		}
		if height(moves) <= plot.H+0.5 {
			v.Text(label, at(plot.X-6, rule(moves, 1, colours.Faint)), sprite.Right, font, colours.Muted)
		}
	}
	if l.Chart == "log" {
		for exponent := 0; exponent <= 20; exponent += 4 {
			tick(1, exponent)
		}
	} else {
		exponent := int(math.Log10(top / 2))
		step := 1 + int(top/math.Pow10(exponent)/5)
		for digit := 0; digit < 20; digit += step {
			tick(digit, exponent)
		}
	}
	v.Text(v.lang.T("growth.2"), at(v.area.X, v.area.Y+font.Size*0.6), sprite.Left, font, colours.Muted)
	v.Text(v.lang.T("growth.1"), at(plot.Centre().X, v.area.Bottom()-font.Size*0.6), sprite.Centre, font, colours.Muted)

	pitch := plot.W / legend.Discs
	middle := func(n int) float64 { return plot.X + (float64(n)-0.5)*pitch }
	for n := 1; n <= legend.Discs; n++ {
		tall := height(float64(legend.Moves(n)))
		colour, x := theme.Mix(colours.Card, colours.Accent, 0.7), middle(n)
		if tall > plot.H {
			colour = theme.Mix(colours.Card, colours.Accent, 0.16) // it goes on, far off the chart
		}
		if v.offersSize(box(x-pitch/2, plot.Y, pitch, plot.H+below), n) {
			colour = colours.Accent
		}
		if tall = clamp(tall, 1, plot.H); n == l.Size {
			colour = colours.Disc(3)
		}
		v.Fill(box(x-pitch*0.38, plot.Bottom()-tall, pitch*0.76, tall), 0, colour)
		if under := at(x, plot.Bottom()+font.Size*0.9); n == l.Size {
			v.Text(strconv.Itoa(n), under, sprite.Centre, bold(font.Size+1), colours.Ink)
		} else if (n == 1 || n%8 == 0) && math.Abs(x-middle(l.Size)) > font.Size*1.5 {
			v.Text(strconv.Itoa(n), under, sprite.Centre, font, colours.Muted)
		}
	}
	v.Fill(box(plot.X, plot.Bottom(), plot.W, v.stroke(1)), 0, colours.Line)

	// Labels go on the side away from the chosen bar, except where the logarithm leaves the left free.
	anchor, align := plot.X+4, sprite.Left
	if l.Chart != "log" && l.Size < legend.Discs/2 {
		anchor, align = plot.Right()-4, sprite.Right
	}
	previous := math.Inf(1)
	for i := len(legend.Landmarks) - 1; i >= 0; i-- {
		landmark := legend.Landmarks[i]
		moves := float64(landmark.Seconds) * l.Speed
		if tall := height(moves); tall <= plot.H && previous-tall > font.Size*1.5 && tall >= 2 {
			previous = tall
			v.caption(v.lang.T(landmark.Key), at(anchor, rule(moves, v.stroke(1.5), colours.Warn)-font.Size*0.8), align, font, colours.Warn)
		}
	}
}

// caption writes a label that stays legible over whatever lies under it.
func (v *view) caption(text string, anchor point, align sprite.Align, font sprite.Font, colour theme.Color) {
	width := font.Width(text)
	v.Fill(box(anchor.X-width*float64(align)-3, anchor.Y-font.Size*0.65, width+6, font.Size*1.3), 3, v.palette.Card)
	v.Text(text, anchor, align, font, colour)
}

// drawWheat draws the chessboard, filled as far as the chosen square.
func (v *view) drawWheat() {
	const side, countable = 8, 7 // squares whose grains are drawn one by one
	light, dark := theme.Mix(v.palette.Wood, theme.White, 0.8), theme.Mix(v.palette.Wood, theme.White, 0.5)
	grain := theme.Mix(v.palette.WoodDark, theme.Black, 0.1)
	cell, size := math.Floor(min(v.area.W, v.area.H)/side), v.state.Legend.Size
	board := sprite.Around(v.area.Centre(), cell*side, cell*side)
	font := bold(clamp(cell/4.4, 11, 22))
	square := func(i int) rect {
		return box(math.Floor(board.X)+float64(i%side)*cell, math.Floor(board.Y)+float64(i/side)*cell, cell, cell)
	}
	for i := range legend.Discs {
		r := square(i)
		v.Fill(r, 0, [2]theme.Color{light, dark}[(i+i/side)%2])
		if v.offersSize(r, i+1) {
			v.Outline(r, 0, 2, theme.Black)
		}
		if i >= size {
			continue
		}
		heap := box(r.X+3, r.Y+3, cell-6, cell-font.Size*1.5-4)
		if i < countable {
			// Grains double alternately across and down.
			across, down := 1<<((i+1)/2), 1<<(i/2)
			gap := min(heap.H/float64(down), heap.W/float64(across), cell/6)
			for g := range across * down {
				x, y := float64(g%across)-float64(across-1)/2, float64(g/across)-float64(down-1)/2
				v.Dot(at(heap.Centre().X+x*gap, heap.Centre().Y+y*gap), gap*0.42, grain)
			}
		} else {
			share := 0.4 + 0.6*float64(i)/legend.Discs
			v.Triangle(box(heap.Centre().X-heap.W*share/2, heap.Bottom()-heap.H*share, heap.W*share, heap.H*share), grain)
		}
		label := string(explain.Power(v.lang, i))
		v.Text(label, at(r.Centre().X, r.Bottom()-font.Size*0.7), sprite.Centre, font.Fit(label, cell-4), theme.Black)
	}
	v.Outline(square(size-1), 0, v.stroke(3), v.palette.Disc(3))
}
