// Package figure has the parts that the chapters' pictures are made of. A part keeps the keys of
// its pieces from one picture to the next, and says in words what it shows.
package figure

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/solver"
)

// A Sheet is a scene that is being laid out.
type Sheet struct {
	scene.Scene
	scene.Frame
}

// Whole returns the room for figures.
func (s *Sheet) Whole() sprite.Rect {
	const widest = 1120
	return s.Area.Inset(max((s.Area.W-widest)/2, 2), 4)
}

// Split returns a share of the room's height, and the rest under it.
func (s *Sheet) Split(share float64) (top, bottom sprite.Rect) {
	r := s.Whole()
	gap := r.H / 32
	return sprite.Box(r.X, r.Y, r.W, r.H*share-gap), sprite.Box(r.X, r.Y+r.H*share, r.W, r.H*(1-share))
}

// Beside returns a share of a rectangle's width, and the rest.
func Beside(r sprite.Rect, share float64) (left, right sprite.Rect) {
	gap := r.W / 40
	return sprite.Box(r.X, r.Y, r.W*share-gap, r.H), sprite.Box(r.X+r.W*share, r.Y, r.W*(1-share), r.H)
}

// Band returns the part of a rectangle between two shares of its height.
func Band(r sprite.Rect, from, to float64) sprite.Rect {
	return sprite.Box(r.X, r.Y+r.H*from, r.W, r.H*(to-from))
}

// Key names a piece.
func Key(kind string, numbers ...int) string {
	for _, n := range numbers {
		kind += ":" + strconv.Itoa(n)
	}
	return kind
}

// Letter names a disc, and its bit.
func Letter(disc int) string { return locale.DiscLabel(disc, disc) }

func letters(discs []int) string {
	names := make([]string, len(discs))
	for i, disc := range discs {
		names[i] = Letter(disc)
	}
	return strings.Join(names, ", ")
}

// PairOf returns which of the colour trick's two colours a disc has.
func PairOf(disc int) int { return disc % 2 }

// Colour returns a disc's, and its bit's.
func (s *Sheet) Colour(disc int) theme.Color {
	if s.Paired {
		return s.Palette.Pair[PairOf(disc)]
	}
	return s.Palette.Disc(disc)
}

// Say adds the message "why.shows.NAME" to the words.
func (s *Sheet) Say(name string, args ...any) {
	s.Words = append(s.Words, locale.M("why.shows."+name, args...))
}

// font returns the largest type for a line in a rectangle, and whether it is large enough to read.
func (s *Sheet) font(text string, r sprite.Rect, largest float64) (font sprite.Font, fits bool) {
	least := max(s.LeastText, 10)
	font = sprite.Bold(sprite.Clamp(r.H*0.72, least, max(min(largest, r.W*0.8), least))).Fit(text, r.W-2)
	return font, font.Size >= least
}

// Label writes a line in the middle of a rectangle, if it fits.
func (s *Sheet) Label(key, text string, r sprite.Rect, ink theme.Color) {
	if font, fits := s.font(text, r, 19); fits {
		s.Add(scene.Piece{Key: key, Rect: r, Text: text, Font: font, Ink: ink})
	}
}

// Chip returns a box of a disc's colour, with a line in it if that fits.
func (s *Sheet) Chip(key string, disc int, text string, r sprite.Rect) scene.Piece {
	p := scene.Piece{Key: key, Rect: r, Radius: min(r.W/4, r.H/3, 10), Fill: s.Colour(disc), Ink: theme.InkOn(s.Colour(disc))}
	if font, fits := s.font(text, r, 20); fits {
		p.Text, p.Font = text, font
	}
	return p
}

// Hollow returns a Chip with only its outline.
func (s *Sheet) Hollow(p scene.Piece) scene.Piece {
	p.Fill, p.Edge, p.Ink = theme.Color{}, s.Palette.Edge(p.Fill), s.Palette.Ink
	return p
}

// Arrow draws one that is bent to the left of its way by bow.
func (s *Sheet) Arrow(key string, from, to sprite.Point, bow float64, colour theme.Color) *scene.Piece {
	s.Add(scene.Piece{Key: key, Shape: scene.Arrow, Rect: sprite.Box(from.X, from.Y, to.X-from.X, to.Y-from.Y), Bow: bow, Edge: colour})
	return &s.Pieces[len(s.Pieces)-1]
}

// Hold has the pieces from the first on follow a grip.
func (s *Sheet) Hold(first int, grip scene.Grip) {
	for i := first; i < len(s.Pieces); i++ {
		s.Pieces[i].Grip = grip.ID
	}
	s.Grips = append(s.Grips, grip)
}

// The pegs of every tower in the chapters.
const (
	Start = 1
	Spare = 2
	Goal  = 3
)

// A Tower is a number of discs, and their shortest way from Start to Goal.
type Tower int

func (t Tower) route() *solver.Route {
	start, _ := solver.Tower(int(t), solver.MinPegs, Start) // the chapters ask for sizes that exist
	route, _ := solver.Solve(start, Goal)
	return route
}

// Moves returns how many it takes.
func (t Tower) Moves() int { return int(t.route().Len()) }

// Move returns one of them, from 1.
func (t Tower) Move(m int) solver.Move {
	move, _ := t.route().At(uint64(m))
	return move
}

// After returns the position after some of them.
func (t Tower) After(moves int) solver.Position {
	_, position := t.route().At(uint64(moves))
	return position
}

// Discs returns the disc that makes each move.
func (t Tower) Discs() (discs []int) {
	for move := range t.route().Moves(0) {
		discs = append(discs, move.Disc)
	}
	return discs
}

// Clockwise reports whether a disc goes round from peg 1 to peg 2 to peg 3.
func (t Tower) Clockwise(disc int) bool { return solver.Direction(int(t), disc, Start, Goal) > 0 }
