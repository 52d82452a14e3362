package board

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

// hazeTime is how many seconds a disc must rest before it comes out of the haze, so that it cannot flash.
const hazeTime = 1.5 / flashRate

// Blurring reports whether fast playback avoids flashing by drawing what moves
// as a haze. With reduced motion it changes the picture less often instead.
func (b *Board) Blurring() bool { return b.Racing() && !b.env.Device.ReducedMotion }

// Blurred returns how many of the smallest discs move too often to be shown
// without flashing. Views draw those as a steady blur. On more than three pegs
// there are none, since even the smallest disc rests for long spells: see stir.
func (b *Board) Blurred() int {
	z := b.Game.Puzzle
	if !b.Blurring() || z.Pegs() > solver.MinPegs {
		return 0
	}
	return min(z.DiscsFasterThan(flashRate, b.Display().Speed), z.Discs())
}

// Fleeting reports whether a call is over too soon to be shown, given its largest disc and its moves.
func (p *Painter) Fleeting(largest int, moves uint64) bool {
	if p.Game.Position.Pegs() > solver.MinPegs {
		return p.Blurring && float64(moves)*flashRate < p.Display.Speed
	}
	return largest <= p.Blurred
}

// stir puts in the haze each disc that is not where it was before a step.
func (b *Board) stir(before solver.Position) {
	now := b.Game.Position
	if now.Pegs() == solver.MinPegs || !b.Blurring() {
		return
	}
	for peg := 1; peg <= now.Pegs(); peg++ {
		was, stirred := before.Stack(peg), false
		for height, disc := range now.Stack(peg) {
			stirred = stirred || height >= len(was) || was[height] != disc
			if stirred {
				b.stirredFor[disc] = hazeTime
			}
		}
	}
}

func (b *Board) calm(seconds float64) {
	for disc, left := range b.stirredFor {
		b.stirredFor[disc] = max(left-seconds, 0)
	}
}

func (p *Painter) isStirred(disc int) bool { return p.Blurring && p.Board.stirredFor[disc] > 0 }

// DrawTooFast takes the place of a view of single moves, which would only flicker.
func (p *Painter) DrawTooFast() {
	font, centre := p.Font(14), p.Area.Centre()
	for i, line := range font.Wrap(p.Lang.T("list.racing"), p.Area.W-16) {
		p.Text(line, sprite.At(centre.X, centre.Y+(float64(i)-0.5)*font.Size*1.35), sprite.Centre, font, p.Palette.Muted)
	}
}
