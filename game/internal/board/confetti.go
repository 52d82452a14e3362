package board

import (
	"math"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// drawConfetti draws a burst from the finished tower. Each piece's place is a
// function of time alone, so there is no state to keep.
func (p *Painter) drawConfetti() {
	const pieces = 80
	t, random := 1-p.Board.confettiLeft/confettiTime, chance.New("confetti")
	share := func() float64 { return float64(random.Between(0, 1000)) / 1000 }
	origin := Measure(p.Area, p.Game.Position).Slot(p.Game.Position.TowerPeg(), p.Discs)
	spread := 1 - math.Pow(1-t, 4)
	for piece := range pieces {
		x := origin.X + (p.Area.X+share()*p.Area.W-origin.X)*spread
		y := origin.Y - (0.2+share())*(origin.Y-p.Area.Y)*spread + t*t*p.Area.H*(0.5+share()*0.5)
		flutter := math.Abs(math.Sin(t*9 + share()*6))
		p.Fill(sprite.Around(sprite.At(x, y), 8, 2+6*flutter), 0, theme.Fade(p.Palette.Disc(piece+1), (1-t)*4))
	}
}
