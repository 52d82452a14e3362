package scene

import (
	"math"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// drawConfetti draws a burst from the finished tower. Each piece's place is a
// function of time alone, so there is no state to keep.
func (v *view) drawConfetti() {
	const pieces = 80
	t, random := v.board.PartyProgress(), chance.New("confetti")
	share := func() float64 { return float64(random.Between(0, 1000)) / 1000 }
	origin := Measure(v.area, v.game.Position).slot(v.game.Position.TowerPeg(), v.discs)
	spread := 1 - math.Pow(1-t, 4)
	for piece := range pieces {
		x := origin.X + (v.area.X+share()*v.area.W-origin.X)*spread
		y := origin.Y - (0.2+share())*(origin.Y-v.area.Y)*spread + t*t*v.area.H*(0.5+share()*0.5)
		flutter := math.Abs(math.Sin(t*9 + share()*6))
		v.Fill(sprite.Around(at(x, y), 8, 2+6*flutter), 0, theme.Fade(v.palette.Disc(piece+1), (1-t)*4))
	}
}
