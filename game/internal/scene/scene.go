// Package scene turns the state into sprite placements, inside the rectangles
// that a presenter reports. There is one file for the board and one per view.
package scene

import (
	"math"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/game"
)

// An Area is a drawing area of the control tree, and where it was laid out.
type Area struct {
	ID string
	sprite.Rect
}

// Draw appends an area's picture to the canvas. If the pointer is not nil,
// what lies under it is highlighted, and Draw returns what choosing it does.
// Drawing and hit testing are one pass, so they cannot disagree.
func Draw(canvas *sprite.Canvas, s *app.State, area Area, pointer *sprite.Point) (chosen app.Action) {
	v := newView(canvas, s, area.Rect)
	if pointer != nil && area.Contains(*pointer) {
		v.pointer = pointer
	}
	if area.W < 40 || area.H < 24 {
		return app.Action{}
	}
	canvas.Clip(area.Rect)
	switch area.ID {
	case "board":
		v.drawBoard()
	case "rhythm":
		v.drawRhythm()
	case "binary":
		v.drawBinary()
	case "recursion":
		v.drawRecursion()
	case "map":
		v.drawMap()
	case "list":
		v.drawList()
	default:
		v.drawLegend(area.ID)
	}
	return v.chosen
}

// A view is one area being drawn.
type view struct {
	*sprite.Canvas
	area    sprite.Rect
	state   *app.State
	board   *app.Board
	game    *game.Game
	display app.Display
	palette *theme.Palette
	lang    locale.Lang
	discs   int
	pointer *sprite.Point
	chosen  app.Action
}

func newView(canvas *sprite.Canvas, s *app.State, area sprite.Rect) *view {
	b := s.Board()
	return &view{
		Canvas: canvas, area: area, state: s, board: b, game: b.Game, display: s.Display(),
		palette: s.Palette(), lang: s.Lang, discs: b.Game.Puzzle.Discs(),
	}
}

type (
	point = sprite.Point
	rect  = sprite.Rect
)

func at(x, y float64) point       { return point{X: x, Y: y} }
func box(x, y, w, h float64) rect { return rect{X: x, Y: y, W: w, H: h} }

// pointsAt reports whether the pointer is inside r. The caller then sets v.chosen.
func (v *view) pointsAt(r rect) bool { return v.pointer != nil && r.Contains(*v.pointer) }

func (v *view) font(size float64) sprite.Font {
	return sprite.Font{Size: math.Floor(size), Bold: v.palette.Heavy}
}

func bold(size float64) sprite.Font { return sprite.Font{Size: math.Floor(size), Bold: true} }

// stroke returns a line's width, which a projector needs thicker.
func (v *view) stroke(width float64) float64 {
	if v.palette.Heavy {
		return width + 1
	}
	return width
}

func (v *view) label(disc int) string { return locale.DiscLabel(disc, v.discs) }

// colour returns a disc's colour, which is the same in every view.
func (v *view) colour(disc int) theme.Color {
	if v.paintsPairs() {
		return v.palette.Pair[v.game.Puzzle.ColourOf(disc)]
	}
	return v.palette.Disc(disc)
}

func (v *view) paintsPairs() bool { return v.display.Colours() && v.game.Puzzle.Pegs() == 3 }

// tag draws a disc's label on a small pill of its colour.
func (v *view) tag(disc int, centre point, height float64) {
	colour := v.colour(disc)
	v.Fill(sprite.Around(centre, height*1.6, height), height/2, colour)
	v.Text(v.label(disc), centre, sprite.Centre, bold(height*0.74), theme.InkOn(colour))
}

func clamp(n, low, high float64) float64 { return max(min(n, high), low) }

// ease starts and ends a movement gently.
func ease(t float64) float64 { return t * t * (3 - 2*t) }
