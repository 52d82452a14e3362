package lessons

import (
	"math"
	"math/bits"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// A sketch is a lesson's picture being drawn, on a grid of these lengths.
type sketch struct{ *ui.Surface }

const (
	sketchWidth, sketchHeight = 160, 80
	floor                     = 68 // what towers stand on
	discHeight                = 9
)

// pictures shows what each lesson is about, without giving away its answers.
var pictures = map[string]struct {
	tint int // the disc whose colour is behind it
	draw func(sketch)
}{
	"rules":     {1, sketch.rules},
	"pattern":   {6, sketch.pattern},
	"tricks":    {5, sketch.tricks},
	"rhythm":    {4, sketch.rhythm},
	"binary":    {5, sketch.binary},
	"recursion": {8, sketch.recursion},
	"growth":    {2, sketch.growth},
	"beyond":    {3, sketch.beyond},
	"variants":  {7, sketch.variants},
	"induction": {4, sketch.induction},
}

// picture returns a lesson's picture. Its card says the same in words.
func picture(id string) *ui.Node {
	return ui.Picture("picture-"+id, "", func(s *ui.Surface) {
		s.Fill(s.Area, 10, theme.Mix(s.Palette.Card, s.Palette.Disc(pictures[id].tint), 0.14))
		scale := min(s.Area.W/sketchWidth, s.Area.H/sketchHeight)
		sheet := sprite.Around(s.Area.Centre(), sketchWidth*scale, sketchHeight*scale)
		s.Scaled(sprite.At(sheet.X, sheet.Y), scale, func() { pictures[id].draw(sketch{s}) })
	})
}

func (s sketch) disc(disc int, centre sprite.Point, colour theme.Color) {
	s.Fill(sprite.Around(centre, 9+7*float64(disc), discHeight-0.6), discHeight/2, colour)
}

// restingAt returns the middle of a disc that has some others under it.
func restingAt(x float64, under int) sprite.Point {
	return sprite.At(x, floor-discHeight*(float64(under)+0.5))
}

// peg draws a peg and its discs, from the bottom.
func (s sketch) peg(x, height float64, discs ...int) {
	s.Fill(sprite.Box(x-1.5, floor-height, 3, height+2), 1.5, s.Palette.Wood)
	for under, disc := range discs {
		s.disc(disc, restingAt(x, under), s.Palette.Disc(disc))
	}
}

func (s sketch) base(left, right float64) {
	s.Fill(sprite.Box(left, floor, right-left, 4), 2, s.Palette.WoodDark)
}

func (s sketch) label(text string, centre sprite.Point, size float64, colour theme.Color) {
	s.Text(text, centre, sprite.Centre, sprite.Bold(size), colour)
}

// bead draws a label on a dot of a disc's colour.
func (s sketch) bead(disc int, text string, centre sprite.Point) {
	s.Dot(centre, 9.5, s.Palette.Disc(disc))
	s.label(text, centre, 14, theme.InkOn(s.Palette.Disc(disc)))
}

// arc dots part of an ellipse, clockwise, between two angles in turns from its right.
func (s sketch) arc(oval sprite.Rect, from, to float64) {
	var trail sprite.Trail
	for turn := from; turn <= to; turn += 0.01 {
		sin, cos := math.Sincos(2 * math.Pi * turn)
		trail = append(trail, sprite.At(oval.Centre().X+cos*oval.W/2, oval.Centre().Y+sin*oval.H/2))
	}
	s.Dots(trail, 1.1, 5, s.Palette.Accent)
}

// begunBoard draws a tower that its smallest disc has left, and the flag.
func (s sketch) begunBoard(height float64) {
	s.peg(34, height, 4, 3, 2)
	s.peg(80, height)
	s.peg(126, height)
	s.base(10, 150)
	s.Icon(ui.IconPennant, sprite.At(135, floor-height+6), 16, s.Palette.Good)
}

// rules is a disc on its way to the flag.
func (s sketch) rules() {
	s.begunBoard(38)
	s.arc(sprite.Box(34, 12, 92, 28), 0.5, 1)
	s.disc(1, sprite.At(88, 12), s.Palette.Disc(1))
}

// pattern is a row of towers, all but the first with its minimum to be found.
func (s sketch) pattern() {
	tower := []int{4, 3, 2, 1}
	for i, x := range []float64{21, 48, 83, 126} {
		height := discHeight*float64(i+1) + 5
		s.peg(x, height, tower[3-i:]...)
		s.label("1???"[i:i+1], sprite.At(x, floor-height-10), 15, s.Palette.Ink)
	}
	s.base(10, 150)
}

// tricks is the smallest disc's circuit, and a tower in two colours.
func (s sketch) tricks() {
	s.arc(sprite.Around(sprite.At(46, 43), 52, 52), 0, 0.98)
	for i, at := range []sprite.Point{{X: 46, Y: 17}, {X: 68.5, Y: 56}, {X: 23.5, Y: 56}} {
		s.Dot(at, 9.5, s.Palette.WoodDark)
		s.label(strconv.Itoa(i+1), at, 14, theme.White)
	}
	s.Icon(ui.IconUp, sprite.At(20, 38), 15, s.Palette.Accent)
	s.disc(1, sprite.At(69, 32), s.Palette.Pair[0])
	s.peg(120, 54)
	for under := range 5 {
		s.disc(5-under, restingAt(120, under), s.Palette.Pair[under%2])
	}
	s.base(92, 148)
}

// rhythm is the first beats of three discs.
func (s sketch) rhythm() {
	row := func(disc int) float64 { return 21*float64(disc) - 2 }
	for disc := 1; disc <= 3; disc++ {
		s.Line(sprite.At(20, row(disc)), sprite.At(150, row(disc)), 1, s.Palette.Line)
		s.bead(disc, locale.DiscLabel(disc, 3), sprite.At(18, row(disc)))
	}
	for move := uint(1); move <= 7; move++ {
		disc := bits.TrailingZeros(move) + 1
		s.Dot(sprite.At(25+16.5*float64(move), row(disc)), 3.5+1.5*float64(disc), s.Palette.Disc(disc))
	}
}

// binary is the counter at five, each bit under its disc.
func (s sketch) binary() {
	for disc := 1; disc <= 4; disc++ {
		x, colour := 167-35*float64(disc), s.Palette.Disc(disc)
		cell := sprite.Around(sprite.At(x, 33), 30, 42)
		if disc%2 == 1 {
			s.Fill(cell, 6, colour)
			s.label("1", cell.Centre(), 26, theme.InkOn(colour))
		} else {
			s.Fill(cell, 6, s.Palette.Card)
			s.Outline(cell, 6, 1.5, colour)
			s.label("0", cell.Centre(), 26, s.Palette.Muted)
		}
		s.Fill(sprite.Around(sprite.At(x, 65), 8+5.5*float64(disc), 8), 4, colour)
	}
}

// recursion is the tree of calls for three discs.
func (s sketch) recursion() { s.call(3, sprite.At(80, 17)) }

func (s sketch) call(discs int, at sprite.Point) {
	if discs > 1 {
		for _, side := range []float64{-1, 1} {
			inner := sprite.At(at.X+side*18*float64(discs-1), at.Y+24)
			s.Line(at, inner, 1.5, s.Palette.Line)
			s.call(discs-1, inner)
		}
	}
	s.bead(discs, strconv.Itoa(discs), at)
}

// growth is bars that double.
func (s sketch) growth() {
	for i := range 6 {
		height := 1.9 * float64(int(1)<<i)
		s.Fill(sprite.Box(17+21.5*float64(i), floor-height, 18, height+3), 2.5, s.Palette.Disc(i+1))
	}
	s.base(10, 150)
	s.label("×2", sprite.At(46, 30), 26, s.Palette.Ink)
}

// beyond is the map, beside a board with four pegs.
func (s sketch) beyond() {
	s.triangles(sprite.Box(8, 9, 72, 63), 3, 0)
	s.peg(102, 36, 3, 2)
	s.peg(119, 36)
	s.peg(132, 36)
	s.peg(145, 36, 1)
	s.base(86, 154)
}

// triangles draws Sierpinski's triangle, each of its largest thirds in a colour of its own.
func (s sketch) triangles(r sprite.Rect, depth, third int) {
	if depth == 0 {
		s.Triangle(r, s.Palette.Disc(third+3))
		return
	}
	for i, corner := range []sprite.Point{{X: r.W / 4}, {Y: r.H / 2}, {X: r.W / 2, Y: r.H / 2}} {
		if depth == 3 {
			third = i
		}
		s.triangles(sprite.Box(r.X+corner.X, r.Y+corner.Y, r.W/2, r.H/2), depth-1, third)
	}
}

// variants is a disc that has to stop on the middle peg.
func (s sketch) variants() {
	s.begunBoard(32)
	s.arc(sprite.Box(34, 12, 46, 40), 0.5, 1)
	s.arc(sprite.Box(80, 12, 46, 40), 0.5, 1)
	s.disc(1, sprite.At(57, 12), s.Palette.Disc(1))
}

// induction is a row of dominoes, the first ones falling.
func (s sketch) induction() {
	const height = 44
	for i, lean := range []float64{0.95, 0.7, 0.3, 0, 0, 0} {
		sin, cos := math.Sincos(lean)
		foot := sprite.At(18+24*float64(i), floor-5)
		s.Line(foot, sprite.At(foot.X+sin*(height-10), foot.Y-cos*(height-10)), 10, s.Palette.Disc(i+1))
	}
	s.base(10, 150)
	s.label("1", sprite.At(22, 34), 14, s.Palette.Ink)
	s.label("k", sprite.At(112, 13), 14, s.Palette.Ink)
	s.label("k+1", sprite.At(138, 13), 14, s.Palette.Ink)
}
