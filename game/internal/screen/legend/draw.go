package legend

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// offerSize has the place under the pointer choose a size.
func (s *Screen) offerSize(surface *ui.Surface, size int) {
	surface.Offer("legend-size:"+strconv.Itoa(size), func() { s.setSize(size) })
}

// drawGrowth draws a bar for each tower. The linear scale follows the chosen
// one, since no single scale could show both 7 and 2⁶⁴ − 1.
func (s *Screen) drawGrowth(surface *ui.Surface) {
	colours := surface.Palette
	font := surface.Font(sprite.Clamp(surface.Area.W/50, 12, 16))
	left, below := font.Size*4.4, font.Size*2.8
	plot := sprite.Box(surface.Area.X+left, surface.Area.Y+font.Size*2, surface.Area.W-left-8, surface.Area.H-font.Size*2-below)
	top := math.Max(float64(Moves(s.Size))*1.6, 4)
	height := func(moves float64) float64 { return plot.H * moves / top }
	if s.Chart == "log" {
		// The axis starts a little under 1, so that the first bar has a height.
		height = func(moves float64) float64 { return plot.H * (math.Log10(moves) + 0.3) / 20.3 }
	}
	rule := func(moves, width float64, colour theme.Color) float64 {
		y := math.Round(plot.Bottom() - height(moves))
		surface.Fill(sprite.Box(plot.X, y, plot.W, width), 0, colour)
		return y
	}
	tick := func(digit, exponent int) {
		factor := float64(digit)
		moves := factor * math.Pow10(exponent)
		if digit >= 10 {
			factor, exponent = factor/10, exponent+1
		}
		label := s.env.Lang.T("legend.power", factor, exponent)
		if moves < 1e5 {
			label = s.env.Lang.Number(moves)
		} else if factor == 1 {
			label = s.env.Lang.T("legend.power-of-ten", exponent)
		}
		if height(moves) <= plot.H+0.5 {
			surface.Text(label, sprite.At(plot.X-6, rule(moves, 1, colours.Faint)), sprite.Right, font, colours.Muted)
		}
	}
	if s.Chart == "log" {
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
	surface.Text(s.env.Lang.T("growth.2"), sprite.At(surface.Area.X, surface.Area.Y+font.Size*0.6), sprite.Left, font, colours.Muted)
	surface.Text(s.env.Lang.T("growth.1"), sprite.At(plot.Centre().X, surface.Area.Bottom()-font.Size*0.6), sprite.Centre, font, colours.Muted)

	pitch := plot.W / Discs
	middle := func(n int) float64 { return plot.X + (float64(n)-0.5)*pitch }
	for n := 1; n <= Discs; n++ {
		tall := height(float64(Moves(n)))
		colour, x := theme.Mix(colours.Card, colours.Accent, 0.7), middle(n)
		if tall > plot.H {
			colour = theme.Mix(colours.Card, colours.Accent, 0.16) // it goes on, far off the chart
		}
		if surface.PointsAt(sprite.Box(x-pitch/2, plot.Y, pitch, plot.H+below)) {
			s.offerSize(surface, n)
			colour = colours.Accent
		}
		tall = sprite.Clamp(tall, 1, plot.H)
		if n == s.Size {
			colour = colours.Disc(3)
		}
		surface.Fill(sprite.Box(x-pitch*0.38, plot.Bottom()-tall, pitch*0.76, tall), 0, colour)
		if under := sprite.At(x, plot.Bottom()+font.Size*0.9); n == s.Size {
			surface.Text(strconv.Itoa(n), under, sprite.Centre, sprite.Bold(font.Size+1), colours.Ink)
		} else if (n == 1 || n%8 == 0) && math.Abs(x-middle(s.Size)) > font.Size*1.5 {
			surface.Text(strconv.Itoa(n), under, sprite.Centre, font, colours.Muted)
		}
	}
	surface.Fill(sprite.Box(plot.X, plot.Bottom(), plot.W, surface.Stroke(1)), 0, colours.Line)

	// Labels go on the side away from the chosen bar, except where the logarithm leaves the left free.
	anchor, align := plot.X+4, sprite.Left
	if s.Chart != "log" && s.Size < Discs/2 {
		anchor, align = plot.Right()-4, sprite.Right
	}
	previous := math.Inf(1)
	for i := len(Landmarks) - 1; i >= 0; i-- {
		landmark := Landmarks[i]
		moves := float64(landmark.Seconds) * s.Speed
		if tall := height(moves); tall <= plot.H && previous-tall > font.Size*1.5 && tall >= 2 {
			previous = tall
			caption(surface, s.env.Lang.T(landmark.Key), sprite.At(anchor, rule(moves, surface.Stroke(1.5), colours.Warn)-font.Size*0.8), align, font, colours.Warn)
		}
	}
}

// caption writes a label that stays legible over whatever lies under it.
func caption(surface *ui.Surface, text string, anchor sprite.Point, align sprite.Align, font sprite.Font, colour theme.Color) {
	width := font.Width(text)
	surface.Fill(sprite.Box(anchor.X-width*float64(align)-3, anchor.Y-font.Size*0.65, width+6, font.Size*1.3), 3, surface.Palette.Card)
	surface.Text(text, anchor, align, font, colour)
}

// drawWheat draws the chessboard, filled as far as the chosen square.
func (s *Screen) drawWheat(surface *ui.Surface) {
	const side, countable = 8, 7 // squares whose grains are drawn one by one
	light, dark := theme.Mix(surface.Palette.Wood, theme.White, 0.8), theme.Mix(surface.Palette.Wood, theme.White, 0.5)
	grain := theme.Mix(surface.Palette.WoodDark, theme.Black, 0.1)
	cell, size := math.Floor(min(surface.Area.W, surface.Area.H)/side), s.Size
	board := sprite.Around(surface.Area.Centre(), cell*side, cell*side)
	font := sprite.Bold(sprite.Clamp(cell/4.4, 11, 22))
	square := func(i int) sprite.Rect {
		return sprite.Box(math.Floor(board.X)+float64(i%side)*cell, math.Floor(board.Y)+float64(i/side)*cell, cell, cell)
	}
	for i := range Discs {
		r := square(i)
		surface.Fill(r, 0, [2]theme.Color{light, dark}[(i+i/side)%2])
		if surface.PointsAt(r) {
			s.offerSize(surface, i+1)
			surface.Outline(r, 0, 2, theme.Black)
		}
		if i >= size {
			continue
		}
		heap := sprite.Box(r.X+3, r.Y+3, cell-6, cell-font.Size*1.5-4)
		if i < countable {
			// Grains double alternately across and down.
			across, down := 1<<((i+1)/2), 1<<(i/2)
			gap := min(heap.H/float64(down), heap.W/float64(across), cell/6)
			for g := range across * down {
				x, y := float64(g%across)-float64(across-1)/2, float64(g/across)-float64(down-1)/2
				surface.Dot(sprite.At(heap.Centre().X+x*gap, heap.Centre().Y+y*gap), gap*0.42, grain)
			}
		} else {
			share := 0.4 + 0.6*float64(i)/Discs
			surface.Triangle(sprite.Box(heap.Centre().X-heap.W*share/2, heap.Bottom()-heap.H*share, heap.W*share, heap.H*share), grain)
		}
		label := string(explain.Power(s.env.Lang, i))
		surface.Text(label, sprite.At(r.Centre().X, r.Bottom()-font.Size*0.7), sprite.Centre, font.Fit(label, cell-4), theme.Black)
	}
	surface.Outline(square(size-1), 0, surface.Stroke(3), surface.Palette.Disc(3))
}
