package legend

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// The story's picture has its own colours: it is dusk there, whatever the theme.
var (
	night     = theme.Color{R: 30, G: 32, B: 84, A: 255}
	dusk      = theme.Color{R: 140, G: 70, B: 128, A: 255}
	sunset    = theme.Color{R: 250, G: 160, B: 96, A: 255}
	river     = theme.Color{R: 38, G: 52, B: 108, A: 255}
	stone     = theme.Color{R: 232, G: 184, B: 138, A: 255}
	darkStone = theme.Color{R: 184, G: 120, B: 92, A: 255}
	hall      = theme.Color{R: 52, G: 24, B: 52, A: 255}
	gold      = theme.Color{R: 255, G: 208, B: 72, A: 255}
	darkGold  = theme.Color{R: 208, G: 142, B: 26, A: 255}
	saffron   = theme.Color{R: 238, G: 108, B: 30, A: 255}
	skin      = theme.Color{R: 190, G: 128, B: 88, A: 255}
)

// The temple is drawn on a grid whose origin is the middle of the waterline. Up is negative.
const (
	sceneWidth, sceneHeight = 108, 84
	riverDepth              = 6
	hallFloor, hallCeiling  = -6, -41
)

// drawTemple draws the temple by the Ganges, and the monks at their 64 discs.
func drawTemple(s *ui.Surface) {
	const radius = 14
	area := s.Area
	scale := min(area.W/sceneWidth, area.H/sceneHeight)
	waterline := math.Floor(area.Bottom() - max(riverDepth*scale, radius))
	// A shade has square corners, so it runs between two rounded ends.
	middle := math.Floor((area.Y + waterline) / 2)
	s.Fill(sprite.Box(area.X, area.Y, area.W, 3*radius), radius, night)
	s.Fill(sprite.Box(area.X, waterline-radius, area.W, area.Bottom()-waterline+radius), radius, river)
	s.Shade(sprite.Box(area.X, area.Y+radius, area.W, middle-area.Y-radius+1), night, dusk)
	s.Shade(sprite.Box(area.X, middle, area.W, waterline-middle), dusk, sunset)
	for star := range 46 {
		_, across := math.Modf(float64(star) * 0.618)
		_, down := math.Modf(float64(star*star) * 0.137)
		at := sprite.At(area.X+radius+across*(area.W-2*radius), area.Y+radius/2+down*(middle-area.Y))
		s.Dot(at, 1+float64(star%3)/3, theme.Fade(theme.White, 1-down*0.8))
	}
	s.Scaled(sprite.At(area.Centre().X, waterline), scale, func() {
		glow(s, sprite.At(40, -66), 9, theme.White)
		s.Dot(sprite.At(40, -66), 4, theme.Mix(theme.White, gold, 0.2))
		drawCity(s, area.W/scale/2)
		drawBuilding(s)
		drawDiscs(s)
		drawMonks(s)
		for i, width := range []float64{30, 18, 8} {
			for _, x := range []float64{-26, 4, 30} {
				s.Fill(slab(x+float64(i*i), 1.2+1.5*float64(i), width*0.7, 0.5), 0.25, theme.Fade(gold, 0.45))
			}
		}
	})
}

// slab returns a rectangle by its middle and its top.
func slab(x, top, width, height float64) sprite.Rect {
	return sprite.Box(x-width/2, top, width, height)
}

func glow(s *ui.Surface, centre sprite.Point, radius float64, colour theme.Color) {
	for ring := range 3 {
		s.Dot(centre, radius*(1-0.2*float64(ring)), theme.Fade(colour, 0.07))
	}
}

// drawCity draws distant roofs, as far as some way to each side.
func drawCity(s *ui.Surface, reach float64) {
	far := theme.Mix(dusk, night, 0.25)
	for i := range int(reach-38) / 7 {
		for _, side := range []float64{-1, 1} {
			x, height := side*(48+7*float64(i)), 7+float64((i*5+int(side)+1)%9)
			s.Fill(slab(x, -height, 7.2, height), 0, far)
			s.Dot(sprite.At(x, -height), 2.8, far)
			s.Fill(slab(x, -height-5, 0.5, 3), 0, far)
			s.Fill(slab(x, 2-height, 1.2, 2), 0.6, gold)
		}
	}
}

// drawSpire draws a curved tower of courses of stone, with a pennant.
func drawSpire(s *ui.Surface, x, width float64, courses int) {
	const course, roof = 2.4, hallCeiling - 4
	top := roof - course*float64(courses)
	s.Fill(slab(x, top-7, 0.5, 7), 0, gold)
	s.Icon(ui.IconPennant, sprite.At(x+2.2, top-5.6), 4, saffron)
	s.Dot(sprite.At(x, top-2.2), 1.2, gold)
	s.Fill(slab(x, top-1.6, width*0.36, 2), 1, darkGold)
	for i := courses - 1; i >= 0; i-- {
		share := float64(i) / float64(courses)
		across, y := width*(1-0.8*share*share), roof-course*float64(i+1)
		s.Fill(slab(x, y, across, course+1), 1, darkStone)
		s.Fill(slab(x, y, across, course-0.6), 0.9, stone)
		s.Fill(slab(x, y, across*0.3, course-0.6), 0, theme.Mix(stone, theme.White, 0.35))
	}
}

func drawBuilding(s *ui.Surface) {
	const height = hallFloor - hallCeiling
	for _, side := range []float64{-1, 1} {
		drawSpire(s, side*36, 13, 4)
		drawSpire(s, side*20, 17, 6)
	}
	drawSpire(s, 0, 27, 10)
	s.Shade(slab(0, hallCeiling-1, 84, height+2), hall, theme.Mix(hall, saffron, 0.3))
	glow(s, sprite.At(-21, -22), 18, gold)
	for _, x := range []float64{-41, 41} {
		s.Fill(slab(x, hallCeiling, 4.5, height), 0, stone)
		s.Fill(slab(x+1.5, hallCeiling, 1.5, height), 0, darkStone)
		s.Fill(slab(x, hallCeiling-1, 7, 3), 0.8, stone)
		s.Fill(slab(x, hallFloor-2, 7, 3), 0.8, stone)
	}
	for bead := range 19 {
		s.Dot(sprite.At(4*float64(bead-9), hallCeiling), 1.9, darkStone)
	}
	s.Fill(slab(0, hallCeiling-4.4, 90, 3), 0.8, darkStone)
	s.Fill(slab(0, hallCeiling-2.2, 96, 2.2), 1.1, stone)
	for step := range 3 {
		y, width := hallFloor+2*float64(step), 92+5*float64(step)
		s.Fill(slab(0, y, width, 2), 0, darkStone)
		s.Fill(slab(0, y, width, 1.2), 0, stone)
	}
}

// drawDiscs draws the three needles, with every disc but the smallest, which a monk is carrying.
func drawDiscs(s *ui.Surface) {
	const thickness = 0.56
	needles := []struct {
		x                 float64
		largest, smallest int
	}{{-21, Discs, 15}, {7, 14, 6}, {28, 5, 2}}
	for _, needle := range needles {
		s.Fill(slab(needle.x, hallFloor-31, 0.8, 31), 0.4, theme.Mix(theme.White, river, 0.15))
		for disc := needle.smallest; disc <= needle.largest; disc++ {
			top := hallFloor - thickness*float64(needle.largest-disc+1)
			r := slab(needle.x, top, 5+0.42*float64(disc), thickness*1.3)
			s.Fill(r, thickness/2, [2]theme.Color{gold, darkGold}[disc%2])
		}
	}
	s.Fill(slab(17.5, -21.6, 7, 1.2), 0.6, gold)
}

func drawMonks(s *ui.Surface) {
	for _, side := range []float64{-1, 1} {
		s.Line(sprite.At(17.5+side*2, -13.5), sprite.At(17.5+side*3, -20.5), 1.1, skin)
	}
	drawMonk(s, 17.5, hallFloor)
	drawMonk(s, -3, hallFloor+2)
	drawMonk(s, 35, hallFloor+4)
}

func drawMonk(s *ui.Surface, x, feet float64) {
	s.Dot(sprite.At(x, feet-11), 2, skin)
	for _, side := range []float64{-1, 1} {
		s.Dot(sprite.At(x+side*0.7, feet-11), 0.25, hall)
	}
	s.Fill(slab(x, feet-9.2, 5.4, 9), 2.4, saffron)
	s.Fill(slab(x, feet-5, 5.4, 5), 0.5, saffron)
	s.Line(sprite.At(x-1.7, feet-8.2), sprite.At(x+2.2, feet-3.4), 1.1, theme.Mix(saffron, hall, 0.4))
}
