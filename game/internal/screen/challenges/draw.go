package challenges

import (
	"math"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/solver"
)

// The outline of a star, and the same filled.
const (
	hollowStar ui.Icon = "M12 2.5L14.9 8.7L21.6 9.5L16.7 14.1L17.9 20.8L12 17.5L6.1 20.8L7.3 14.1L2.4 9.5L9.1 8.7L12 2.5"
	fullStar           = hollowStar + "Z"
)

const (
	starSize = 17
	// A win's stars arrive one after another, once the last disc has landed. These are seconds.
	starsDelay, starTime = 0.3, 0.35
	starsTime            = starsDelay + challenge.MostStars*starTime
)

// drawStar tells a star that is earned by its filling, and not by colour alone.
func drawStar(s *ui.Surface, centre sprite.Point, size float64, earned bool) {
	if !earned {
		s.Icon(hollowStar, centre, size, theme.Fade(s.Palette.Line, 0.7))
		return
	}
	gold := s.Palette.Disc(1)
	s.Icon(fullStar, centre, size, gold)
	s.Icon(hollowStar, centre, size, s.Palette.Edge(gold))
}

// starPicture returns one star, as large as its place allows.
func starPicture(earned bool) *ui.Node {
	return ui.Picture("", "", func(s *ui.Surface) { drawStar(s, s.Area.Centre(), math.Floor(min(s.Area.W, s.Area.H)), earned) })
}

// starsPicture returns a challenge's three stars, of which some are earned.
func starsPicture(id, description string, earned int) *ui.Node {
	return ui.Picture(id, description, func(s *ui.Surface) {
		for i := range challenge.MostStars {
			drawStar(s, sprite.At(s.Area.Centre().X+float64(i-1)*(starSize+1), s.Area.Centre().Y), starSize, i < earned)
		}
	}).Sized(challenge.MostStars * (starSize + 1))
}

// puzzlePicture returns a challenge's board, small. Its tile says the same in words.
func puzzlePicture(c *challenge.Challenge, position solver.Position) *ui.Node {
	return ui.Picture("picture:"+c.ID, "", func(s *ui.Surface) {
		const baseHeight = 3
		area := sprite.Box(s.Area.X+6, s.Area.Y+5, s.Area.W-12, s.Area.H-5)
		column, floor := area.W/float64(position.Pegs()), area.Bottom()-baseHeight
		pitch := math.Floor(min((floor-area.Y-3)/float64(max(c.Discs(), 4)), column/4))
		for peg := 1; peg <= position.Pegs(); peg++ {
			x := math.Round(area.X + (float64(peg)-0.5)*column)
			if flag := math.Round(sprite.Clamp(column/3, 9, 20)); peg == c.Puzzle.To {
				s.Icon(ui.IconPennant, sprite.At(x+flag/2+1, area.Y+flag*0.4), flag, s.Palette.Good)
			}
			s.Fill(sprite.Box(x-1, area.Y, 2, area.H), 1, s.Palette.Wood)
			for under, disc := range position.Stack(peg) {
				width := (column - 2) * (0.3 + 0.7*float64(disc)/float64(max(c.Discs(), 2)))
				s.Fill(sprite.Box(x-width/2, floor-float64(under+1)*pitch, width, pitch), math.Floor(pitch/2), s.Palette.Disc(disc))
			}
			if peg > 1 {
				drawWay(s, c.Puzzle.Rule, sprite.At(x-column/2, area.Y+9), math.Round(sprite.Clamp(column/2.6, 13, 24)))
			}
		}
		s.Fill(sprite.Box(area.X, floor, area.W, baseHeight), baseHeight/2.0, s.Palette.WoodDark)
	})
}

// drawWay shows how a rule lets discs pass between two neighbours.
func drawWay(s *ui.Surface, rule solver.Rule, centre sprite.Point, size float64) {
	const (
		oneWay   ui.Icon = "M3 12L21 12M15 6L21 12L15 18"
		bothWays ui.Icon = "M3 7L21 7M17 3L21 7L17 11M21 17L3 17M7 13L3 17L7 21"
	)
	switch rule {
	case solver.Adjacent:
		s.Icon(bothWays, centre, size, s.Palette.Accent)
	case solver.Cyclic:
		s.Icon(oneWay, centre, size, s.Palette.Accent)
	case solver.Classic:
	}
}

// A prize is a win's stars, on a card over the pegs that the tower has left empty.
type prize struct {
	board.NoOverlay
	screen *Screen
}

func (z prize) DrawOver(p *board.Painter, g board.Geometry) []string {
	since := starsTime - z.screen.starsLeft - starsDelay
	if !p.Board.Won() || p.Board != z.screen.board || since < 0 {
		return nil
	}
	empty := g.Column * float64(g.Pegs-1)
	size := math.Floor(min(empty/4.4, (g.Floor-g.Area.Y)/2, 104))
	centre := sprite.At(min(g.Area.Centre().X, g.Area.X+empty-size*2.1), (g.PegTop+g.Floor)/2)
	card := sprite.Around(centre, size*4, size*1.6)
	p.Fill(sprite.Box(card.X, card.Y+3, card.W, card.H), size*0.3, theme.Fade(theme.Black, 0.14))
	p.Fill(card, size*0.3, p.Palette.Card)
	p.Outline(card, size*0.3, p.Stroke(1), p.Palette.Faint)
	for i := range challenge.MostStars {
		at := sprite.At(centre.X+float64(i-1)*size*1.15, centre.Y)
		grown := min(since/starTime-float64(i), 1)
		if i >= z.screen.earned() || grown < 0.5 {
			drawStar(p.Surface, at, size, false)
		}
		if i < z.screen.earned() && grown > 0 {
			// It swells and settles, in a few steps since each size costs room in the atlas.
			const steps = 8
			swell := grown + 0.6*math.Sin(grown*math.Pi)
			drawStar(p.Surface, at, math.Round(size*math.Ceil(swell*steps-0.01)/steps), true)
		}
	}
	return nil
}
