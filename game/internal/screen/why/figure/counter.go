package figure

import (
	"math/bits"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/screen/why/scene"
)

// A Counter is a row of wheels, like a car's odometer. Wheel 1 is on the right.
type Counter struct {
	Base, Wheels, Count int
	// Heading, if set, gives what is written over a wheel.
	Heading func(wheel int) string
	// Under is the line below them.
	Under string
}

// Worth returns what a bit adds to the count, as a Heading.
func Worth(bit int) string { return strconv.Itoa(1 << (bit - 1)) }

// TurnedOn returns the bit, from 1, that turns on when the counter reaches a count.
func TurnedOn(count int) int { return bits.TrailingZeros(uint(count)) + 1 }

// Digits writes the count with a digit for each wheel.
func (c Counter) Digits() string {
	digits := strconv.FormatInt(int64(c.Count), c.Base)
	return strings.Repeat("0", max(c.Wheels-len(digits), 0)) + digits
}

// Counter draws the wheels, and an arrow for each carry of the last step. A wheel waits for its carry before it rolls.
func (s *Sheet) Counter(r sprite.Rect, c Counter) {
	line := sprite.Clamp(r.H/7, 17, 28)
	height := min((r.H-2*line)/1.25, r.W/float64(max(c.Wheels, 4))*1.3, 150)
	pitch := min(height*0.9, r.W/float64(max(c.Wheels, 4)))
	top := r.Centre().Y - height*1.25/2
	turns, carrying := c.Count, c.Count > 0
	for wheel := 1; wheel <= c.Wheels; wheel, turns = wheel+1, turns/c.Base {
		x := r.Centre().X + (float64(c.Wheels+1)/2-float64(wheel))*pitch
		face, wait := sprite.Box(x-pitch*0.45, top, pitch*0.9, height), 0.7*float64(wheel-1)/float64(c.Wheels)
		box, ink := scene.Piece{Key: Key("wheel", wheel), Rect: face, Radius: pitch / 7, Edge: s.Palette.Muted, Wait: wait}, s.Palette.Ink
		if c.Base == 2 {
			box.Edge, ink = s.Palette.Edge(s.Colour(wheel)), s.Palette.Muted
		}
		if c.Base == 2 && turns%2 == 1 {
			box.Fill, box.Edge, ink = s.Colour(wheel), s.Colour(wheel), theme.InkOn(s.Colour(wheel))
		}
		s.Add(box, scene.Piece{
			Key: Key("digit", c.Base, wheel, turns), Rect: face, Text: strconv.Itoa(turns % c.Base),
			Font: sprite.Bold(min(height*0.6, pitch*0.8)), Ink: ink, Roll: height * 0.3, Wait: wait,
		})
		if c.Heading != nil {
			s.Label(Key("heading", wheel), c.Heading(wheel), sprite.Box(face.X, top-line-1, face.W, line), s.Palette.Ink)
		}
		carrying = carrying && turns%c.Base == 0
		if carrying {
			y := face.Bottom() + 4
			s.Arrow(Key("carry", wheel), sprite.At(x-pitch*0.12, y), sprite.At(x-pitch*0.88, y), height*0.15, s.Palette.Accent).Wait = wait
		}
	}
	s.Label("under", c.Under, sprite.Box(r.X, top+height*1.25, r.W, line), s.Palette.Ink)
	s.Say("counter", strings.Join(strings.Split(c.Digits(), ""), " "), c.Count)
}
