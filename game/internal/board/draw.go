package board

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

func (p *Painter) drawBoard(overlays []Overlay) {
	g := Measure(p.Area, p.Game.Position)
	p.drawStand(g)
	p.drawDirections(g)
	for _, overlay := range overlays {
		overlay.DrawUnder(p, g)
	}
	airborne, where := g.Airborne(p.Board)
	p.drawHint(g, airborne)
	p.drawGuides(g, airborne)
	p.drawStacks(g, p.Game.Position, airborne, p.Blurred)
	for i := 1; i <= p.Board.Flight.Riders; i++ {
		p.drawDisc(airborne-i, sprite.Around(sprite.At(where.X, where.Y-float64(i)*g.Pitch), g.Width(airborne-i), g.Thickness))
	}
	var pegNames []string
	for _, overlay := range overlays {
		if names := overlay.DrawOver(p, g); pegNames == nil {
			pegNames = names
		}
	}
	p.drawPegLabels(g, pegNames)
	p.drawDemo(g)
	if airborne != 0 {
		held := sprite.Around(where, max(g.Width(airborne), 22), g.heldThickness())
		p.Fill(sprite.Box(held.X+2, held.Y+4, held.W-4, held.H), held.H/2, theme.Fade(theme.Black, 0.16))
		p.drawDisc(airborne, held)
		edge := p.Palette.Ink
		if p.Board.Flight.Bounce != 0 {
			edge = p.Palette.Bad
		}
		p.Outline(held.Inset(-1, -1), held.H/2+1, 2.5, edge)
	}
	if p.Board.confettiLeft > 0 && p.Display.May.SeeWin {
		p.drawConfetti()
	}
}

// drawStand draws the base and the pegs, with a flag on the goal.
func (p *Painter) drawStand(g Geometry) {
	margin := max((g.Column-g.Wide)/2-18, min((g.Column-g.Wide)/3, 18))
	base := sprite.Box(g.Area.X+margin, g.Floor, g.Area.W-2*margin, g.BaseHeight)
	width := math.Round(sprite.Clamp(g.narrow/7, 3, g.BaseHeight))
	for peg := 1; peg <= g.Pegs; peg++ {
		if size := sprite.Clamp(g.Column/7, 18, 44); p.Display.May.SeeRoles && explain.Role(p.Game.Puzzle, peg) == "goal" {
			p.Icon(ui.IconPennant, sprite.At(g.PegX(peg)+width/2+size*0.46, g.PegTop+size*0.38), size, p.Palette.Good)
		}
		p.Fill(sprite.Box(g.PegX(peg)-width/2, g.PegTop, width, g.Floor-g.PegTop+width/2), width/2, p.Palette.Wood)
	}
	p.Fill(base, g.BaseHeight/2.5, p.Palette.WoodDark)
}

// drawStacks draws the discs at rest. The smallest, if blurred, are a steady
// haze over every peg.
func (p *Painter) drawStacks(g Geometry, position solver.Position, airborne, blurred int) {
	for peg := 1; peg <= g.Pegs; peg++ {
		// The stirred discs change from frame to frame, so each keeps its height in the whole tower, and the haze stays still.
		for disc := 1; disc <= g.Discs; disc++ {
			if p.isStirred(disc) {
				p.drawHaze(disc, g.Disc(disc, peg, g.Discs-disc))
			}
		}
		under, top := 0, 0
		for _, disc := range position.Stack(peg) {
			if (disc > airborne || disc < airborne-p.Board.Flight.Riders) && disc > blurred && !p.isStirred(disc) {
				p.drawDisc(disc, g.Disc(disc, peg, under))
				p.lightDisc(disc, g, g.Disc(disc, peg, under))
				under, top = under+1, disc
			}
		}
		for disc := blurred; disc >= 1; disc-- {
			p.drawHaze(disc, g.Disc(disc, peg, under+blurred-disc))
		}
		// Thin discs have no room for labels, so the one that can move gets a tag.
		if top != 0 && !p.Blurring && g.Thickness < p.minLabelled() {
			p.Tag(top, sprite.At(g.PegX(peg), g.Slot(peg, under).Y-9), 16)
		}
	}
}

func (p *Painter) drawHaze(disc int, r sprite.Rect) {
	p.Fill(r, roundness(r), theme.Fade(p.Colour(disc), 0.3))
}

// lightDisc rings the disc whose mark and bit are lit, and points at the one under the pointer.
func (p *Painter) lightDisc(disc int, g Geometry, r sprite.Rect) {
	if p.PointsAt(sprite.Around(r.Centre(), r.W, g.Pitch)) {
		p.Target.Disc = disc
	}
	overlaid := p.Display.Views.Has("rhythm") || p.Display.Views.Has("binary")
	// While a class predicts, a ring would pass for the answer.
	if disc == p.Lit && overlaid && !p.Display.Covered && p.Display.May.SeeLabels && !p.Game.Solved() {
		p.Outline(r.Inset(-1, -1), roundness(r)+1, sprite.Clamp(r.H/12, 1.5, 3), p.Palette.Ink)
	}
}

// minLabelled returns the height of the thinnest disc that carries its label.
func (p *Painter) minLabelled() float64 { return max(11, p.LeastText) }

// roundness returns the radius of a disc's ends. On a thin one it would not show, and a square end is cheaper.
func roundness(disc sprite.Rect) float64 {
	if disc.H < 5 {
		return 0
	}
	return disc.H / 2
}

func (p *Painter) drawDisc(disc int, r sprite.Rect) {
	colour := p.Colour(disc)
	p.Fill(sprite.Box(r.X, r.Y, r.W, math.Ceil(r.H)), roundness(r), colour)
	if r.H < p.minLabelled() {
		return
	}
	if p.Pairs {
		p.DrawPattern(r, p.Game.Puzzle.ColourOf(disc), r.H*0.55)
	} else {
		p.Fill(sprite.Box(r.X+r.H*0.4, r.Y+r.H*0.11, r.W-r.H*0.8, r.H*0.24), r.H*0.12, theme.Fade(theme.White, 0.26))
	}
	if p.Palette.Heavy {
		p.Outline(r, r.H/2, 2, p.Palette.Ink)
	}
	p.Text(p.Label(disc), r.Centre(), sprite.Centre, sprite.Bold(sprite.Clamp(r.H*0.64, 10, 40)), theme.InkOn(colour))
}

// drawGuides shows where the disc in the air is going or may go.
func (p *Painter) drawGuides(g Geometry, airborne int) {
	b, position := p.Board, p.Game.Position
	if m := b.Flight.Move; m.From != m.To && b.Flight.Origin == FromStack {
		p.Dots(g.Arc(m.From, m.To), 1.4, 9, p.Palette.Edge(p.Colour(m.Disc)))
		p.drawGhost(g, m.Disc, m.To, position.Height(m.To)-1-b.Flight.Riders, false)
	}
	for to := 1; to <= g.Pegs && b.Lifted != 0; to++ {
		if p.Game.Puzzle.Legal(position, b.Lifted, to) {
			p.drawGhost(g, airborne, to, position.Height(to), b.Drag.Over == to)
		}
	}
}

// drawGhost outlines the place where a disc would land.
func (p *Painter) drawGhost(g Geometry, disc, peg, under int, strong bool) {
	r, colour, opacity := g.Disc(disc, peg, under), p.Colour(disc), 0.14
	if strong {
		opacity = 0.4
	}
	p.Fill(r, r.H/2, theme.Fade(colour, opacity))
	p.Outline(r, r.H/2, p.Stroke(1.5), theme.Fade(p.Palette.Edge(colour), 0.45+opacity))
}

// drawPegLabels writes each peg's number and role. Names,
// if given, replace the puzzle's roles: a recursive call's, or a list's own.
func (p *Painter) drawPegLabels(g Geometry, names []string) {
	strip := g.Area.Bottom() - g.Floor - g.BaseHeight
	for peg := 1; peg <= g.Pegs; peg++ {
		role, number := explain.Role(p.Game.Puzzle, peg), locale.Bold(strconv.Itoa(peg))
		line, colour := number+" "+p.Lang.T("role."+role), p.Palette.Muted
		if names != nil {
			line, colour = number+" "+names[peg-1], p.Palette.AccentInk
		} else if !p.Display.May.SeeRoles || p.Display.Narrated || role == "spare" && g.Column < 76 {
			line = number
		}
		font := p.Font(sprite.Clamp(min(strip*0.66, g.Column/7.5), 13, 24)).Fit(line, g.Column-6)
		if font.Size < max(11, p.LeastText) {
			font, line = p.Font(13), number
		}
		centre := sprite.At(g.PegX(peg), g.Area.Bottom()-strip/2)
		p.Text(line, centre, sprite.Centre, font, colour)
	}
}
