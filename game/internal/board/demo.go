package board

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/solver"
)

// When each part of the demo ends, in seconds. It is brief because its last picture stays, and says the same.
const (
	demoLanded  = 0.7
	demoRefused = 1.4
	demoTime    = 1.8
)

// mostDemoDiscs keeps the demo to discs that are thick enough to show it.
const mostDemoDiscs = 8

// A demo shows the rules with ghosts of the two smallest discs. It is only a picture.
type demo struct {
	on      bool
	elapsed float64
}

// StartDemo shows the rules on a whole tower, until the board is touched or put to Rest.
func (b *Board) StartDemo() {
	p := b.Game.Position
	b.demo = demo{on: p.TowerPeg() != 0 && p.Discs() > 1 && p.Discs() <= mostDemoDiscs}
}

// StopDemo takes the demo away.
func (b *Board) StopDemo() { b.demo = demo{} }

func (b *Board) demoMoves() bool {
	return b.demo.on && b.demo.elapsed < demoTime && !b.env.Device.ReducedMotion
}

func (b *Board) advanceDemo(seconds float64) {
	if b.demoMoves() {
		b.demo.elapsed += seconds
		b.env.Picture++
	}
}

// drawDemo sends the smallest disc to every peg that it may go to, so as to favour none, and has the next one refused on top of it.
func (p *Painter) drawDemo(g Geometry) {
	b, from := p.Board, p.Game.Position.TowerPeg()
	if !b.demo.on || b.env.Device.Printing {
		return
	}
	now := demoTime
	if b.demoMoves() {
		now = b.demo.elapsed
	}
	refusing := 0
	for to := g.Pegs; to >= 1; to-- {
		if !p.Game.Puzzle.Legal(p.Game.Position, from, to) {
			continue
		}
		p.Dots(g.Arc(from, to), 1.8, 10, p.Palette.Muted)
		ghost := g.ghostAt(solver.Move{Disc: 1, From: from, To: to}, 0, now/demoLanded)
		p.drawDemoDisc(1, ghost, p.Palette.Edge(p.Colour(1)))
		if now >= demoLanded {
			p.drawVerdict(ghost, ui.IconCheck, p.Palette.Good)
		}
		refusing = to
	}
	if now < demoLanded {
		return
	}
	ghost := g.ghostAt(solver.Move{Disc: 2, From: from, To: refusing}, 1, (now-demoLanded)/(demoRefused-demoLanded))
	if now < demoRefused {
		p.drawDemoDisc(2, ghost, p.Palette.Edge(p.Colour(2)))
		return
	}
	recoil := (now - demoRefused) / (demoTime - demoRefused)
	ghost.X += 8 * (1 - recoil) * math.Sin(2*math.Pi*recoil)
	ghost.Y -= g.Pitch * 0.3 * sprite.Ease(recoil)
	p.drawDemoDisc(2, ghost, p.Palette.Bad)
	p.drawVerdict(ghost, ui.IconClose, p.Palette.Bad)
}

// ghostAt returns a disc that is a share of the way from its place in the whole tower to one with some discs under it.
func (g Geometry) ghostAt(m solver.Move, under int, share float64) sprite.Rect {
	way := append(append(sprite.Trail{g.Slot(m.From, g.Discs-m.Disc)}, g.Arc(m.From, m.To)...), g.Slot(m.To, under))
	return sprite.Around(way.After(way.Length()*sprite.Ease(min(share, 1))), g.Width(m.Disc), g.Thickness)
}

func (p *Painter) drawDemoDisc(disc int, r sprite.Rect, edge theme.Color) {
	p.Fill(r, r.H/2, theme.Fade(p.Colour(disc), 0.35))
	p.Outline(r, r.H/2, p.Stroke(2), edge)
}

// drawVerdict puts a badge beside a ghost.
func (p *Painter) drawVerdict(ghost sprite.Rect, icon ui.Icon, colour theme.Color) {
	radius := sprite.Clamp(ghost.H*0.42, 9, 20)
	centre := sprite.At(min(ghost.Right()+radius+4, p.Area.Right()-radius), ghost.Centre().Y)
	p.Dot(centre, radius, colour)
	p.Icon(icon, centre, math.Round(radius*1.6), theme.InkOn(colour))
}
