package scene

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// Draw paints the pieces.
func (s Scene) Draw(on *ui.Surface) {
	for _, p := range s.Pieces {
		switch p.Shape {
		case Arrow:
			drawCurve(on, p.bowed, p.Edge)
		case Brace:
			corners := sprite.Trail{sprite.At(p.X, p.Bottom()), sprite.At(p.X, p.Y), sprite.At(p.Right(), p.Y), sprite.At(p.Right(), p.Bottom())}
			for i, corner := range corners[1:] {
				on.Line(corners[i], corner, on.Stroke(1.5), p.Edge)
			}
		case Icon:
			on.Icon(ui.Icon(p.Text), p.Centre(), p.W, p.Ink)
		case Gear:
			p.drawGear(on)
		default:
			p.drawBox(on)
		}
	}
}

func (p Piece) drawBox(on *ui.Surface) {
	on.Fill(p.Rect, p.Radius, p.Fill)
	if p.Shape == Disc && p.W > 1.5*p.H {
		shine := sprite.Box(p.X+p.H*0.4, p.Y+p.H*0.11, p.W-p.H*0.8, p.H*0.24)
		on.Fill(shine, shine.H/2, theme.Fade(theme.White, 0.26*float64(p.Fill.A)/255))
	}
	on.Outline(p.Rect, p.Radius, on.Stroke(2), p.Edge)
	if p.Text != "" && p.Ink.A != 0 {
		on.Text(p.Text, p.Centre(), sprite.Centre, p.Font, p.Ink)
	}
}

// bowed returns the point a share of the way along an Arrow.
func (p Piece) bowed(share float64) sprite.Point {
	aside := 4 * share * (1 - share) * p.Bow / max(math.Hypot(p.W, p.H), 1)
	return sprite.At(p.X+p.W*share+p.H*aside, p.Y+p.H*share-p.W*aside)
}

// drawCurve paints an arrow along a curve.
func drawCurve(on *ui.Surface, at func(share float64) sprite.Point, colour theme.Color) {
	const segments = 16
	width := on.Stroke(2.5)
	for i := range segments {
		on.Line(at(float64(i)/segments), at(float64(i+1)/segments), width, colour)
	}
	on.Arrowhead(at(0.9), at(1), sprite.Clamp(at(0).Distance(at(1))/4, 5, 10), width, colour)
}

func (p Piece) drawGear(on *ui.Surface) {
	centre, radius := p.Centre(), p.W/2
	rim := func(angle, reach float64) sprite.Point {
		return sprite.At(centre.X+reach*math.Cos(angle), centre.Y+reach*math.Sin(angle))
	}
	pitch := 2 * math.Pi / float64(p.Teeth)
	tooth := radius * pitch / 4.4
	for i := range p.Teeth {
		on.Dot(rim((p.Turn+float64(i))*pitch, radius-tooth/3), tooth, p.Fill)
	}
	p.Rect, p.Radius = p.Inset(tooth*0.8, tooth*0.8), radius
	p.drawBox(on)
	drawCurve(on, func(share float64) sprite.Point { return rim(-math.Pi/2+p.Bow*(share-0.5)*2.4, radius*0.58) }, p.Ink)
}
