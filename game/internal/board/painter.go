package board

import (
	"cmp"
	"math"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// A Painter draws a board, or a view of it, on one surface.
type Painter struct {
	*ui.Surface
	Board   *Board
	Game    *game.Game
	Display Display
	Lang    locale.Lang
	Discs   int
	// Base is that of the counter, if the puzzle has one.
	Base game.Base
	// Racing, Blurring and Blurred are the board's, worked out once for the picture.
	Racing, Blurring bool
	Blurred          int
	// Current is the disc whose mark is at the playhead, or 0 when that would flicker.
	// Lit is the disc that every view lights: the one pointed at, or else Current.
	Current, Lit int
	// Pairs is true when discs wear the two colours of the colour trick.
	Pairs bool
}

// Painter returns a painter of the board as it stands now.
func (b *Board) Painter(s *ui.Surface) *Painter {
	d, z := b.Display(), b.Game.Puzzle
	p := &Painter{
		Surface: s, Board: b, Game: b.Game, Display: d, Lang: b.env.Lang, Discs: z.Discs(), Base: z.Patterns().Base,
		Racing: b.Racing(), Blurring: b.Blurring(), Blurred: b.Blurred(), Pairs: b.Pairs(),
	}
	switch {
	case p.Racing:
	case b.ByCounter():
		p.Current = p.Base.DiscOf(b.Game.Counter())
	default:
		p.Current = b.Game.Last.Disc
	}
	p.Lit = cmp.Or(s.Pointed, p.Current)
	if b.env.Present {
		s.LeastText = feature.PresentText
	}
	if s.Canvas != nil {
		s.DiscColour = p.Colour
	}
	return p
}

// ByCounter reports whether the rhythm is read off the counter, which keeps its periods
// after a detour. A player who is still discovering them sees the moves really made.
func (b *Board) ByCounter() bool {
	g := b.Game
	return g.Puzzle.Patterns().Counter && (!b.Display().Discovering || g.Head == count.Of(g.Counter()))
}

// Pairs reports whether discs wear the two colours of the colour trick.
func (b *Board) Pairs() bool { return b.Display().Colours() && b.Game.Puzzle.Patterns().Tricks }

// Label names a disc.
func (p *Painter) Label(disc int) string { return p.Game.Notation().Disc(disc) }

// Colour returns a disc's colour, which is the same in every view.
func (p *Painter) Colour(disc int) theme.Color {
	if p.Pairs {
		return p.Palette.Pair[p.Game.Puzzle.ColourOf(disc)]
	}
	return p.Palette.Disc(disc)
}

// Tag draws a disc's label on a small pill of its colour.
func (p *Painter) Tag(disc int, centre sprite.Point, height float64) {
	colour := p.Colour(disc)
	height = max(height, p.LeastText*1.25)
	p.Fill(sprite.Around(centre, height*1.6, height), height/2, colour)
	p.Text(p.Label(disc), centre, sprite.Centre, sprite.Bold(height*0.74), theme.InkOn(colour))
}

// DrawMiniature draws a position, small and without labels, as a preview.
func (p *Painter) DrawMiniature(area sprite.Rect, position solver.Position) {
	column := area.W / float64(position.Pegs())
	pitch, floor := min((area.H-6)/float64(position.Discs()), 9), area.Bottom()-3
	for peg := 1; peg <= position.Pegs(); peg++ {
		x := area.X + (float64(peg)-0.5)*column
		p.Fill(sprite.Box(x-1, area.Y, 2, area.H), 1, p.Palette.Wood)
		for under, disc := range position.Stack(peg) {
			width := (column - 3) * (0.25 + 0.75*float64(disc)/float64(position.Discs()))
			p.Fill(sprite.Box(x-width/2, floor-float64(under+1)*pitch, width, pitch), math.Floor(pitch/2), p.Colour(disc))
		}
	}
	p.Fill(sprite.Box(area.X, floor, area.W, 3), 1.5, p.Palette.WoodDark)
}

// DrawPattern marks one colour of the pair with dots and the other with bars,
// keeping clear of the middle.
func (p *Painter) DrawPattern(r sprite.Rect, pair int, clear float64) {
	ink, centre := theme.Fade(theme.InkOn(p.Palette.Pair[pair]), 0.45), r.Centre()
	step := max(r.H*0.5, 9)
	for offset := clear + step/2; offset < r.W/2-r.H*0.35; offset += step {
		for _, x := range [2]float64{centre.X - offset, centre.X + offset} {
			if pair == 0 {
				p.Dot(sprite.At(x, centre.Y), max(r.H/9, 1.5), ink)
			} else {
				p.Fill(sprite.Around(sprite.At(x, centre.Y), max(r.H/12, 1.5), r.H*0.56), 0, ink)
			}
		}
	}
}
